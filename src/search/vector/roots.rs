//! Boards to the first nodes of their searches, validated on the way.

use fearless_simd::prelude::*;

use super::lanes::{Bytes, MAX_LANES, load, splat};
use super::stack::{EATEN, SHARK, Stack};
use crate::board::RawBoard;

/// Pushes a node for each of at most a vector of boards, and scores its first meal in `answers`.
/// Returns whether all are valid.
#[inline(always)]
pub fn push<S: Simd>(simd: S, stack: &mut Stack, boards: &[RawBoard], answers: &mut [u8]) -> bool {
    let mut padded;
    let whole_vector = if boards.len() == Bytes::<S>::LEN {
        boards
    } else {
        padded = [boards[0]; MAX_LANES];
        padded[..boards.len()].copy_from_slice(boards);
        &padded
    };
    let mut cells = transpose(simd, whole_vector);

    let mut flaws = splat(simd, 0);
    for (cell, [_, piece]) in cells.as_chunks_mut().0.iter_mut().enumerate() {
        let direction = *piece - 1;
        flaws |= direction & !7;
        *piece = direction << 4 | cell as u8;
    }
    // Sixteen cells hold sixteen different fish exactly when every fish is found.
    for fish in 0..16 {
        let mut found = splat(simd, EATEN);
        for &[number, piece] in cells.as_chunks().0 {
            found = number.simd_eq(fish as u8 + 1).select(piece, found);
        }
        flaws |= found & EATEN;
        stack.write::<S>(fish, found);
    }
    stack.write::<S>(SHARK, cells[1]);
    stack.push(boards.len());
    answers[..boards.len()].copy_from_slice(&cells[0].as_slice()[..boards.len()]);
    flaws.simd_eq(0).all_true()
}

/// Vector `n` of the result holds byte `n` of each board. Five rounds of "evens first" do it.
#[inline(always)]
fn transpose<S: Simd>(simd: S, boards: &[RawBoard]) -> [Bytes<S>; 32] {
    let bytes = &boards.as_flattened()[..32 * Bytes::<S>::LEN];
    let mut vectors = [splat(simd, 0); 32];
    for (index, vector) in vectors.iter_mut().enumerate() {
        *vector = load(simd, &bytes[index * Bytes::<S>::LEN..]);
    }
    for _ in 0..5 {
        let before = vectors;
        for pair in 0..16 {
            (vectors[pair], vectors[pair + 16]) = before[2 * pair].deinterleave(before[2 * pair + 1]);
        }
    }
    vectors
}
