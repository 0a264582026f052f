//! Bytes to boards, a chunk at a time, so that memory stays flat however long the input is.
//!
//! `lines` decodes and splits, `words` reads one line, and `boards` gathers the numbers.

mod boards;
mod lines;
mod words;

use self::boards::Assembler;
use self::lines::Splitter;
use crate::board::{Board, Flaw};

/// The longest line, in bytes of UTF-8.
pub const MAX_LINE: usize = 1 << 20;

/// Both count from 1; columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    NoBoard,
    NotText,
    LineTooLong,
    NotANumber(String),
    /// A board with this many numbers, and the first of its lines that looks wrong, with its numbers.
    Size {
        numbers: usize,
        odd_line: Option<(u64, usize)>,
    },
    Count {
        announced: i128,
        found: u64,
    },
    /// With the board's position in the input, from 1.
    Board(u64, Flaw),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub place: Place,
    pub problem: Problem,
}

#[derive(Default)]
pub struct Parser {
    splitter: Splitter,
    assembler: Assembler,
}

impl Parser {
    /// Reads more input, which may end anywhere.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), ParseError> {
        self.splitter.feed(bytes, false, &mut self.assembler)
    }

    pub fn finish(&mut self) -> Result<(), ParseError> {
        self.splitter.feed(&[], true, &mut self.assembler)?;
        self.assembler.finish()
    }

    /// The boards that have been read and not yet taken.
    pub fn boards(&mut self) -> &mut Vec<Board> {
        &mut self.assembler.boards
    }
}

/// Every board in a complete input.
pub fn parse(bytes: &[u8]) -> Result<Vec<Board>, ParseError> {
    let mut parser = Parser::default();
    parser.feed(bytes)?;
    parser.finish()?;
    Ok(parser.assembler.boards)
}
