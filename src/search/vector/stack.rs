//! The nodes that wait, as a row of bytes for each field, so that any run of them loads as vectors.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::WIDTH;
use super::lanes::{Bytes, MAX_LANES, load, store};

/// Rows 0 to 15 hold the pieces of fish 1 to 16. The shark's piece is also that of its last meal.
pub const SHARK: usize = 16;
/// Set in the piece, and in the cell, of a fish that has been eaten.
pub const EATEN: u8 = 0x80;

/// A pass pushes at most three times what the next pops, so at most two passes' worth stays behind
/// for each of sixteen depths. The remainder is room for whole-vector stores.
pub const CAPACITY: usize = (2 * 16 + 4) * WIDTH * MAX_LANES + MAX_LANES;

pub struct Stack {
    rows: Box<[[u8; CAPACITY]; SHARK + 1]>,
    len: usize,
}

impl Stack {
    pub fn new() -> Self {
        // Built on the heap, as a caller's thread may have little stack.
        let rows = vec![[0; CAPACITY]; SHARK + 1].try_into().expect("the lengths are the same");
        Self { rows, len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Takes up to `count` nodes off. They can be read until the next push.
    pub fn pop(&mut self, count: usize) -> Range<usize> {
        let nodes = self.len.saturating_sub(count)..self.len;
        self.len = nodes.start;
        nodes
    }

    #[inline(always)]
    pub fn read<S: Simd>(&self, simd: S, row: usize, at: usize) -> Bytes<S> {
        load(simd, &self.rows[row][at..])
    }

    /// Writes one field of the nodes that are about to be pushed.
    #[inline(always)]
    pub fn write<S: Simd>(&mut self, row: usize, field: Bytes<S>) {
        store::<S>(field, &mut self.rows[row][self.len..]);
    }

    /// Keeps the first `count` lanes of what was written.
    pub fn push(&mut self, count: usize) {
        self.len += count;
    }
}
