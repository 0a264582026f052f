//! Skips the text between boards, and refuses text that may be a board in another notation.
//!
//! No single line shows a board in an unknown notation: `Fish(7, 6),` could be a heading. So the
//! numbers in all that was skipped since the last board are counted together.

use std::collections::HashMap;

use super::words::{TITLE_NUMBERS, Word, digit_runs, is_letter};
use super::{ParseError, Problem, TextPosition};

/// Text that reaches this count may be a board. A number up to 16 counts 1, or 2 in a line with others.
const COUNT_LIMIT: usize = 16;
/// Half the limit, so that the rows of a board cannot all pass for headers.
const HEADER_COUNT: usize = COUNT_LIMIT / 2;

#[derive(Default)]
pub struct Skipped {
    titles: Tally,
    misread: Tally,
}

#[derive(Default)]
struct Tally {
    count: usize,
    first_line: Option<u64>,
}

impl Tally {
    fn add(&mut self, count: usize, line: u64, problem: Problem) -> Result<(), ParseError> {
        self.count += count;
        self.first_line = self.first_line.or((count > 0).then_some(line));
        match self.first_line {
            Some(line) if self.count >= COUNT_LIMIT => {
                Err(ParseError { place: TextPosition { line, column: 1 }, problem })
            }
            _ => Ok(()),
        }
    }
}

impl Skipped {
    /// Skips a line for which [`is_title`] holds. Numbers after a `#` count too, as in `Case #2`.
    pub fn title(&mut self, words: &[Word<'_>], comment: &str, line: u64) -> Result<(), ParseError> {
        let texts = words.iter().map(|word| word.text).chain([comment]);
        let fits = |run: &&str| !run.is_ascii() || run.parse().is_ok_and(|number: u8| number <= 16);
        let count = match texts.flat_map(digit_runs).filter(fits).count() {
            _ if comment.is_empty() && is_header(words) => HEADER_COUNT,
            1 => 1,
            several => 2 * several,
        };
        self.titles.add(count, line, Problem::HiddenBoard)
    }

    /// Looks for ASCII that was read as UTF-16, which makes one character of `7 ` or `15`.
    pub fn any_line(&mut self, text: &str, line: u64) -> Result<(), ParseError> {
        let is_misread = |unit: &u16| {
            let bytes = unit.to_le_bytes();
            let fits = |byte: &u8| {
                byte.is_ascii_digit() || byte.is_ascii_whitespace() || byte.is_ascii_punctuation()
            };
            bytes.iter().any(u8::is_ascii_digit) && bytes.iter().all(fits)
        };
        self.misread.add(text.encode_utf16().filter(is_misread).count(), line, Problem::MixedEncodings)
    }
}

/// Whether words that are not all numbers are a heading (`예제 입력 3`), a rule (`-----`) or a header.
pub fn is_title(words: &[Word<'_>]) -> bool {
    let has_letters = words.iter().any(|word| word.text.contains(is_letter));
    let numeric = numeric(words).count();
    numeric == 0 || has_letters && numeric <= TITLE_NUMBERS || is_header(words)
}

fn numeric<'a>(words: &[Word<'a>]) -> impl Iterator<Item = &'a str> {
    words.iter().map(|word| word.text).filter(|text| text.contains(char::is_numeric))
}

/// Whether the words name columns, as `a1,b1,a2,b2` do: each name counts up from its beginning.
fn is_header(words: &[Word<'_>]) -> bool {
    let mut latest = HashMap::new();
    numeric(words).count() > TITLE_NUMBERS
        && numeric(words).all(|text| {
            let (digits, name): (String, String) = text.chars().partition(|character| character.is_numeric());
            let counts_up = match latest.insert(name, (digits.len(), digits.clone())) {
                Some(before) => before < (digits.len(), digits),
                None => digits.starts_with(['0', '1']),
            };
            counts_up && text.contains(is_letter)
        })
}
