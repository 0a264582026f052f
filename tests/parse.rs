//! The parser on arbitrary bytes. The wording of its errors is tested from Python.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use teen_shark::board::Board;
use teen_shark::generate::Dealer;
use teen_shark::parse::{ParseError, Parser, parse};

/// Chunks this short never take the fast path.
fn parse_in_chunks(bytes: &[u8], size: usize) -> Result<Vec<Board>, ParseError> {
    let mut parser = Parser::default();
    bytes.chunks(size).try_for_each(|chunk| parser.feed(chunk))?;
    parser.finish()?;
    Ok(parser.boards().clone())
}

fn dealt(seed: u64, line_break: &str) -> (Vec<Board>, String) {
    let boards: Vec<_> = Dealer::new(seed, false).take(4).collect();
    let text: String = boards.iter().map(|board| format!("{board}\n").replace('\n', line_break)).collect();
    (boards, text)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn arbitrary_bytes_read_alike_in_any_chunks(bytes: Vec<u8>, size in 1..20usize) {
        prop_assert_eq!(parse(&bytes), parse_in_chunks(&bytes, size));
    }

    #[test]
    fn arbitrary_text_reads_alike_in_any_chunks(text in "[0-9 \n\r,#/=a예\u{200B}+.-]{0,200}", size in 1..20usize) {
        prop_assert_eq!(parse(text.as_bytes()), parse_in_chunks(text.as_bytes(), size));
    }

    #[test]
    fn the_fast_path_accepts_nothing_extra(seed: u64, at in 0..280usize, byte in prop_oneof![any::<u8>(), b' '..=b'@']) {
        let mut bytes = dealt(seed, "\n").1.into_bytes();
        bytes[at] = byte;
        prop_assert_eq!(parse(&bytes), parse_in_chunks(&bytes, 7));
    }

    #[test]
    fn printed_boards_read_back(seed: u64, line_break in "\n|\r\n|\r| \n\n", size in 1..400usize, wide: bool) {
        let (boards, text) = dealt(seed, &line_break);
        let bytes = if wide { text.encode_utf16().flat_map(u16::to_le_bytes).collect() } else { text.into_bytes() };
        prop_assert_eq!(parse_in_chunks(&bytes, size), Ok(boards));
    }
}
