//! The parser on arbitrary text. Encodings, and the wording of errors, are tested from Python.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use teen_shark::board::Board;
use teen_shark::generate::Dealer;
use teen_shark::parse::{ParseError, Parser, parse};
use teen_shark::search::solve;

/// Chunks this short never take the fast path.
fn parse_in_chunks(text: &str, size: usize) -> Result<Vec<Board>, ParseError> {
    let mut parser = Parser::default();
    let characters: Vec<_> = text.chars().collect();
    characters.chunks(size).try_for_each(|chunk| parser.feed(&String::from_iter(chunk)))?;
    parser.finish()?;
    Ok(parser.boards().clone())
}

fn dealt(seed: u64, line_break: &str) -> (Vec<Board>, String) {
    let boards: Vec<_> = Dealer::new(seed, false).take(4).collect();
    let text: String = boards.iter().map(|board| format!("{board}\n").replace('\n', line_break)).collect();
    (boards, text)
}

/// How one board is written. In `fish`, `N` and `D` stand for its numbers; in `after`, `A` for the answer.
#[derive(Clone, Debug)]
struct Dress {
    before: &'static str,
    label: &'static str,
    margin: &'static str,
    fish: &'static str,
    between: &'static str,
    fish_in_line: usize,
    comment: &'static str,
    after: &'static str,
    line_break: &'static str,
}

impl Dress {
    fn write(&self, board: &Board) -> String {
        let fish = |[number, direction]: &[u8; 2]| {
            self.fish.replace('N', &number.to_string()).replace('D', &direction.to_string())
        };
        let line = |pairs: &[[u8; 2]]| {
            let row = pairs.iter().map(fish).collect::<Vec<_>>().join(self.between);
            format!("{}{row}{}\n", self.margin, self.comment)
        };
        let lines: String = board.raw().as_chunks().0.chunks(self.fish_in_line).map(line).collect();
        let after = self.after.replace('A', &solve(board).to_string());
        format!("{}{}{lines}{after}", self.before, self.label).replace('\n', self.line_break)
    }
}

/// What must be read, with the `labels`, `margins` and `fish` that may be refused instead.
fn dresses(
    labels: &[&'static str],
    margins: &[&'static str],
    fish: &[&'static str],
) -> impl Strategy<Value = Dress> + use<> {
    let before =
        ["", "\n", "예제 입력 1\n", "Case #2:\n", "Test 1 of 4\n", "-----\n", "```text\n", "# 1 2 3 4\n"];
    let parts = (
        select([&before[..], &["a1,b1,a2,b2,a3,b3,a4,b4\n", "https://example.com/problem/19236\n"]].concat()),
        select([&["", "", "board = "], labels].concat()),
        select([&["", "", "  ", "> "], margins].concat()),
        select([&["N D", "N,D", "(N, D)", "[N\tD]", "N\u{A0}D"], fish].concat()),
        select(vec![" ", ", ", " | ", ";"]),
        select(vec![1, 2, 4, 4, 16]),
        select(vec!["", "", ",", " # row 1", " // 7 6"]),
        select(vec!["", "\n", "예제 출력 1\nA\n", "Output\n\nA\n\n", "answer: A\n", "# the end\n"]),
        select(vec!["\n", "\n", "\r\n", "\r", "\u{2028}", "\u{2029}", "\u{85}", "\u{B}", "\u{C}"]),
    );
    parts.prop_map(|(before, label, margin, fish, between, fish_in_line, comment, after, line_break)| Dress {
        before,
        label,
        margin: if label.is_empty() { margin } else { "" },
        fish,
        between,
        fish_in_line,
        comment,
        after,
        line_break,
    })
}

fn dressed(seed: u64, dresses: &[Dress]) -> (Vec<Board>, String) {
    let boards: Vec<_> = Dealer::new(seed, false).take(dresses.len()).collect();
    let text = boards.iter().zip(dresses).map(|(board, dress)| dress.write(board)).collect();
    (boards, text)
}

fn odd_dresses() -> impl Strategy<Value = Dress> {
    dresses(
        &["Case #2: ", "Case # 2 ", "#2 ", "#2: ", "예제 입력 1 ", "2) ", "input // "],
        &["- ", "row: ", "1. ", "add ", "행\u{FFFD}"],
        &[
            "Fish(N, D)",
            "N:D",
            "N-D",
            "fN dD",
            "N번 D방향",
            "{n: N, d: D}",
            "N.0 D.0",
            "fish N\nway D",
            "N\u{FFFD}D",
            "N ↘",
        ],
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_reads_alike_in_any_chunks(text: String, size in 1..20usize) {
        prop_assert_eq!(parse(&text), parse_in_chunks(&text, size));
    }

    #[test]
    fn likely_text_reads_alike_in_any_chunks(text in "[0-9 \n\r,#/=:>a예\u{200B}\u{2028}\u{FFFD}+.-]{0,200}", size in 1..20usize) {
        prop_assert_eq!(parse(&text), parse_in_chunks(&text, size));
    }

    #[test]
    fn the_fast_path_accepts_nothing_extra(seed: u64, at in 0..280usize, byte in prop_oneof![any::<u8>(), b' '..=b'@']) {
        let mut text = dealt(seed, "\n").1;
        text.replace_range(at..=at, &char::from(byte).to_string());
        prop_assert_eq!(parse(&text), parse_in_chunks(&text, 7));
    }

    #[test]
    fn printed_boards_read_back(seed: u64, line_break in "\n|\r\n|\r| \n\n", size in 1..400usize) {
        let (boards, text) = dealt(seed, &line_break);
        prop_assert_eq!(parse_in_chunks(&text, size), Ok(boards));
    }

    #[test]
    fn boards_in_ordinary_dress_all_come_back(seed: u64, dresses in vec(dresses(&[], &[], &[]), 1..5)) {
        let (boards, text) = dressed(seed, &dresses);
        prop_assert_eq!(parse(&text), Ok(boards), "{}", text);
    }

    #[test]
    fn boards_in_any_dress_all_come_back_or_are_refused(
        seed: u64,
        mut dresses in vec(dresses(&[], &[], &[]), 1..4),
        odd in vec(odd_dresses(), 1..3),
        at in 0..2usize,
    ) {
        dresses.splice(at..at, odd);
        let (boards, text) = dressed(seed, &dresses);
        match parse(&text) {
            Ok(read) => prop_assert_eq!(read, boards, "{}", text),
            Err(error) => prop_assert!(error.place.line > 0, "{}", text),
        }
        prop_assert_eq!(parse(&text), parse_in_chunks(&text, 7));
    }
}
