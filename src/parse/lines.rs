//! Chunks of text to lines.

use super::boards::Assembler;
use super::{MAX_LINE, ParseError, Problem};

/// Whatever an editor may show as the end of a line. A comment must not run past one.
fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{1C}'..='\u{1E}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

#[derive(Default)]
pub struct Splitter {
    /// The unfinished last line.
    tail: String,
    /// A line feed that comes next belongs to the line break before it.
    after_carriage_return: bool,
}

impl Splitter {
    pub fn feed(&mut self, mut text: &str, assembler: &mut Assembler) -> Result<(), ParseError> {
        while !text.is_empty() {
            if std::mem::take(&mut self.after_carriage_return) {
                text = text.strip_prefix('\n').unwrap_or(text);
            }
            if self.tail.is_empty()
                && let Some(length) = assembler.take_clean_board(text.as_bytes())
            {
                text = &text[length..];
                continue;
            }
            let (piece, rest) = text.split_once(is_line_break).unwrap_or((text, ""));
            if self.tail.len() + piece.len() > MAX_LINE {
                return Err(assembler.refuse_next_line(Problem::LineTooLong));
            }
            self.tail.push_str(piece);
            if piece.len() < text.len() {
                self.after_carriage_return = text[piece.len()..].starts_with('\r');
                self.end_line(assembler)?;
            }
            text = rest;
        }
        Ok(())
    }

    pub fn end_line(&mut self, assembler: &mut Assembler) -> Result<(), ParseError> {
        if self.tail.contains('\0') {
            return Err(assembler.refuse_next_line(Problem::NotText));
        }
        assembler.take_line(&std::mem::take(&mut self.tail))
    }
}
