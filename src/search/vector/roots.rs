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
    // One byte for each cell, as that halves the work of transposing: `direction << 4 | fish`, from 0.
    let bytes = &whole_vector.as_flattened()[..32 * Bytes::<S>::LEN];
    let (mut cells, mut flaws) = ([splat(simd, 0); 16], splat(simd, 0));
    for (packed, pairs) in cells.iter_mut().zip(bytes.chunks_exact(2 * Bytes::<S>::LEN)) {
        let (numbers, directions) = load(simd, pairs).deinterleave(load(simd, &pairs[Bytes::<S>::LEN..]));
        let (fish, directions) = (numbers - 1, directions - 1);
        flaws |= fish & !15 | directions & !7;
        *packed = directions << 4 | fish;
    }
    let cells = transpose::<S>(cells);

    // Sixteen cells hold sixteen different fish exactly when every fish is found.
    // Eight are looked for at a time, which fits in AVX2's registers.
    for first in [0, 8] {
        let mut found = [splat(simd, EATEN); 8];
        for (cell, &packed) in cells.iter().enumerate() {
            let (number, piece) = ((packed & 15) - first as u8, packed & 0x70 | cell as u8);
            for (fish, found) in found.iter_mut().enumerate() {
                *found = number.simd_eq(fish as u8).select(piece, *found);
            }
        }
        for (fish, &found) in found.iter().enumerate() {
            flaws |= found & EATEN;
            stack.write::<S>(first + fish, found);
        }
    }
    stack.write::<S>(SHARK, cells[0] & 0x70);
    stack.push(boards.len());
    answers[..boards.len()].copy_from_slice(&((cells[0] & 15) + 1).as_slice()[..boards.len()]);
    flaws.simd_eq(0).all_true()
}

/// From sixteen bytes for each board in turn to a vector for each cell. Four rounds of "evens first" do it.
#[inline(always)]
fn transpose<S: Simd>(mut vectors: [Bytes<S>; 16]) -> [Bytes<S>; 16] {
    for _ in 0..4 {
        let before = vectors;
        for pair in 0..8 {
            (vectors[pair], vectors[pair + 8]) = before[2 * pair].deinterleave(before[2 * pair + 1]);
        }
    }
    vectors
}
