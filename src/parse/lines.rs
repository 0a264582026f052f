//! Chunks of bytes to lines of text.

use std::borrow::Cow;

use encoding_rs::{Decoder, EUC_KR, UTF_16BE, UTF_16LE};

use super::boards::Assembler;
use super::{MAX_LINE, ParseError, Problem};

#[derive(Default)]
enum Encoding {
    #[default]
    Undecided,
    /// UTF-8 or CP949. Neither hides a line break inside a character, so each line is decoded alone.
    Bytes,
    Utf16(Decoder),
}

#[derive(Default)]
pub struct Splitter {
    encoding: Encoding,
    /// The unfinished last line.
    tail: Vec<u8>,
    /// A line feed that comes next belongs to the line break before it.
    after_carriage_return: bool,
}

impl Splitter {
    pub fn feed(&mut self, bytes: &[u8], last: bool, assembler: &mut Assembler) -> Result<(), ParseError> {
        match &mut self.encoding {
            Encoding::Undecided => {
                self.tail.extend_from_slice(bytes);
                self.encoding = match self.tail[..] {
                    [] | [_] if !last => return Ok(()),
                    [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Encoding::Utf16(UTF_16LE.new_decoder()),
                    [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Encoding::Utf16(UTF_16BE.new_decoder()),
                    _ => Encoding::Bytes,
                };
                let start = std::mem::take(&mut self.tail);
                self.feed(&start, last, assembler)
            }
            Encoding::Bytes => self.split(bytes, last, assembler),
            Encoding::Utf16(decoder) => {
                let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a chunk fits in memory");
                let mut text = String::with_capacity(room);
                let _ = decoder.decode_to_string(bytes, &mut text, last);
                self.split(text.as_bytes(), last, assembler)
            }
        }
    }

    fn split(&mut self, mut bytes: &[u8], last: bool, assembler: &mut Assembler) -> Result<(), ParseError> {
        while let Some(&first) = bytes.first() {
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                bytes = &bytes[1..];
                continue;
            }
            if self.tail.is_empty()
                && let Some(rest) = assembler.take_clean_board(bytes)
            {
                bytes = rest;
                continue;
            }
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let piece = &bytes[..end.unwrap_or(bytes.len())];
            if self.tail.len() + piece.len() > MAX_LINE {
                return Err(assembler.refuse_next_line(Problem::LineTooLong));
            }
            self.tail.extend_from_slice(piece);
            let Some(end) = end else { break };
            self.end_line(assembler)?;
            self.after_carriage_return = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
        if last && !self.tail.is_empty() { self.end_line(assembler) } else { Ok(()) }
    }

    fn end_line(&mut self, assembler: &mut Assembler) -> Result<(), ParseError> {
        if self.tail.contains(&0) {
            return Err(assembler.refuse_next_line(Problem::NotText));
        }
        // The library's EUC-KR is the whole of CP949.
        let text = match std::str::from_utf8(&self.tail) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => EUC_KR.decode_without_bom_handling(&self.tail).0,
        };
        let result = assembler.take_line(&text);
        self.tail.clear();
        result
    }
}
