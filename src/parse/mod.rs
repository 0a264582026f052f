//! Text to boards, a chunk at a time, so that memory stays flat however long the input is.
//!
//! `lines` splits it, `words` reads one line, `boards` gathers the numbers, and `titles` decides what
//! may be skipped between them. `error_values` tells a spreadsheet's `#DIV/0!` from a comment.

mod boards;
mod error_values;
mod lines;
mod titles;
mod words;

use self::boards::Assembler;
use self::lines::Splitter;
use crate::board::{Board, Flaw};

/// The longest line, in bytes of UTF-8.
pub const MAX_LINE: usize = 1 << 20;

/// Both count from 1; columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextPosition {
    pub line: u64,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    NoBoard,
    NotText,
    MixedEncodings,
    /// What would be skipped as titles has the numbers for a board.
    HiddenBoard,
    LineTooLong,
    NotANumber(String),
    /// A spreadsheet's error value, such as `#DIV/0!`.
    ErrorValue(String),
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
    pub place: TextPosition,
    pub problem: Problem,
}

#[derive(Default)]
pub struct Parser {
    splitter: Splitter,
    assembler: Assembler,
}

impl Parser {
    /// Reads more input, which may end anywhere.
    pub fn feed(&mut self, text: &str) -> Result<(), ParseError> {
        self.splitter.feed(text, &mut self.assembler)
    }

    pub fn finish(&mut self) -> Result<(), ParseError> {
        self.splitter.end_line(&mut self.assembler)?;
        self.assembler.finish()
    }

    /// The boards that have been read and not yet taken.
    pub fn boards(&mut self) -> &mut Vec<Board> {
        &mut self.assembler.boards
    }
}

/// Every board in a complete input.
pub fn parse(text: &str) -> Result<Vec<Board>, ParseError> {
    let mut parser = Parser::default();
    parser.feed(text)?;
    parser.finish()?;
    Ok(parser.assembler.boards)
}
