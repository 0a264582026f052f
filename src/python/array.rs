//! Integer arrays of any width, byte order and stride, read through the buffer protocol.

use std::ops::Range;

use pyo3::buffer::PyUntypedBuffer;

use crate::board::{RawBoard, narrow};
use crate::search::BoardSource;

pub struct BoardArray<'a> {
    /// From the array's lowest address to its highest.
    bytes: &'a [u8],
    boards: usize,
    /// Where the first board's numbers are in `bytes`, and how much further on each next board's are.
    offsets: [isize; 32],
    stride: isize,
    width: usize,
    signed: bool,
    big_endian: bool,
}

impl<'a> BoardArray<'a> {
    /// `None` unless `buffer` holds integers in the shape of boards.
    pub fn new(buffer: &'a PyUntypedBuffer) -> Option<Self> {
        let (big_endian, code) = match *buffer.format().to_bytes() {
            [code] | [b'@' | b'=', code] => (cfg!(target_endian = "big"), code),
            [b'<', code] => (false, code),
            [b'>' | b'!', code] => (true, code),
            _ => return None,
        };
        let width = buffer.item_size();
        let (shape, strides) = (buffer.shape(), buffer.strides());
        let is_boards = matches!(shape, [_, 16, 2] | [_, 4, 4, 2] | [_, 4, 8] | [_, 32]);
        let is_integer = b"bhilqn".contains(&code.to_ascii_lowercase()) && matches!(width, 1 | 2 | 4 | 8);
        if !is_boards || !is_integer || buffer.suboffsets().is_some() {
            return None;
        }

        let spans = || shape.iter().zip(strides).map(|(&length, stride)| (length as isize - 1) * stride);
        let (lowest, highest) =
            spans().fold((0, 0), |(low, high), span| (low + span.min(0), high + span.max(0)));
        let offsets = std::array::from_fn(|mut position| {
            let mut offset = -lowest;
            for (&length, stride) in shape.iter().zip(strides).skip(1).rev() {
                offset += (position % length) as isize * stride;
                position /= length;
            }
            offset
        });
        #[allow(unsafe_code, reason = "reading in place is what keeps a batch's memory flat")]
        let bytes = match shape[0] {
            0 => &[],
            // SAFETY: without suboffsets, a buffer's items all lie in one block of memory that the
            // exporter keeps in place until `buffer` is released, and `'a` ends before that. The
            // span runs from the first byte of one item to the last of another. As with any
            // extension that releases the GIL, callers must not write to the array meanwhile.
            _ => unsafe {
                std::slice::from_raw_parts(
                    buffer.buf_ptr().cast::<u8>().offset(lowest),
                    (highest - lowest) as usize + width,
                )
            },
        };
        let signed = code.is_ascii_lowercase();
        Some(Self { bytes, boards: shape[0], offsets, stride: strides[0], width, signed, big_endian })
    }

    pub fn len(&self) -> usize {
        self.boards
    }

    /// The bits of one board's numbers, each `WIDTH` bytes wide.
    fn bits<const WIDTH: usize>(&self, board: usize) -> [u64; 32] {
        std::array::from_fn(|position| {
            let at = (self.offsets[position] + board as isize * self.stride) as usize;
            let mut word = [0; 8];
            word[..WIDTH].copy_from_slice(&self.bytes[at..at + WIDTH]);
            if self.big_endian {
                u64::from_be_bytes(word) >> (64 - 8 * WIDTH)
            } else {
                u64::from_le_bytes(word)
            }
        })
    }

    fn unsigned(&self, board: usize) -> [u64; 32] {
        match self.width {
            1 => self.bits::<1>(board),
            2 => self.bits::<2>(board),
            4 => self.bits::<4>(board),
            _ => self.bits::<8>(board),
        }
    }

    /// One board's numbers as the user sees them, for an error message.
    pub fn values(&self, board: usize) -> [i128; 32] {
        let spare = 128 - 8 * self.width;
        self.unsigned(board)
            .map(|bits| if self.signed { i128::from(bits) << spare >> spare } else { bits.into() })
    }
}

impl BoardSource for BoardArray<'_> {
    fn read<'a>(&'a self, range: Range<usize>, scratch: &'a mut Vec<RawBoard>) -> &'a [RawBoard] {
        if self.width == 1 && self.stride == 32 && self.offsets.into_iter().eq(0..32) {
            return &self.bytes.as_chunks().0[range];
        }
        // The sign can be ignored: read as unsigned, a negative number is out of range too.
        scratch.clear();
        scratch.extend(range.map(|board| self.unsigned(board).map(narrow)));
        scratch
    }
}
