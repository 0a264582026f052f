//! One board, with a whole position in half a vector: a byte for each fish.
//!
//! A fish's move is then a few instructions, and a vector plays two of the shark's choices at
//! once. An eaten fish stays on the board without a heading, so every move is a swap.

use fearless_simd::{prelude::*, u8x16, u8x32};

use super::tables::{HEADING_BIT, LINES, OPEN, STRIDE, TARGETS};
use crate::board::Board;
use crate::geometry::Cell;

/// Two positions in which the shark is about to choose, with a lane for each fish.
#[derive(Default)]
#[repr(align(32))]
struct Forks {
    cells: [u8; 32],
    /// Times 16, which is how far apart their rows of [`TARGETS`] are.
    headings: [u8; 32],
    /// The score after eating this fish, if the shark can.
    scores: [u8; 32],
}

/// The answer for one board.
pub fn solve<S: Simd>(simd: S, board: &Board) -> u8 {
    let mut start = Forks::default();
    for cell in Cell::all() {
        let fish = board.fish(cell);
        let lane = usize::from(fish.number - 1) % 16;
        start.cells[lane] = cell.index() as u8;
        start.headings[lane] = STRIDE[fish.direction.index()] << 4;
    }
    let first = board.fish(Cell::START).number;
    start.scores = [first; 32];
    hunt(simd, &start, 1 << (first - 1))
}

/// The best score after any of `meals`, which has a bit for each lane of `forks`.
fn hunt<S: Simd>(simd: S, forks: &Forks, mut meals: u32) -> u8 {
    simd.vectorize(
        #[inline(always)]
        move || {
            let mut best = 0;
            while meals != 0 {
                let pair = [meals.trailing_zeros() as usize, meals.ilog2() as usize];
                meals &= !(1 << pair[0] | 1 << pair[1]);
                let (next, further) = play(simd, forks, pair);
                best = best.max(u8x32::from_slice(simd, &next.scores).reduce_max());
                if further != 0 {
                    best = best.max(hunt(simd, &next, further));
                }
            }
            best
        },
    )
}

/// Eats the fish in lanes `a` and `b`, one in each half of a vector, and moves the others. Gives
/// the new positions, and the meals after which the shark can move again.
#[inline(always)]
fn play<S: Simd>(simd: S, forks: &Forks, [a, b]: [usize; 2]) -> (Forks, u32) {
    let (shark_a, shark_b) = (usize::from(forks.cells[a] % 16), usize::from(forks.cells[b] % 16));
    let (headings_a, headings_b) = (half(&forks.headings, a), half(&forks.headings, b));
    let fish_in_lane = u8x32::from_fn(simd, |lane| lane as u8 % 16);
    let mut cells = join(simd, half(&forks.cells, a), half(&forks.cells, b));
    let mut strides = u8x32::splat(simd, 0);
    // The fish queue: the mover is in the first lane, and goes to the last.
    let mut from = look_up(cells, u8x32::splat(simd, 0));
    for (&heading_a, &heading_b) in headings_a.iter().zip(headings_b) {
        let targets = join(simd, row(&TARGETS[shark_a], heading_a), row(&TARGETS[shark_b], heading_b));
        let to = look_up(targets, from);
        let next = look_up(cells, u8x32::splat(simd, 1));
        strides = strides.slide_within_blocks::<1>(to - from);
        cells = cells.simd_eq(to).select(from, cells).slide_within_blocks::<1>(to);
        // The same as looking in the new `cells`, without waiting for them.
        from = next.simd_eq(to).select(from, next);
    }

    let line = join(simd, row(&LINES[shark_a], forks.headings[a]), row(&LINES[shark_b], forks.headings[b]));
    // An eaten fish has no heading bit, so this is 0 for every fish that the shark cannot eat.
    let prey = look_up(line, cells) & look_up(join(simd, &HEADING_BIT, &HEADING_BIT), strides & 15);
    let score = u8x16::splat(simd, forks.scores[a]).combine(u8x16::splat(simd, forks.scores[b]));
    let scores = prey.simd_eq(0).select(score, score + fish_in_lane + 1);
    let ends = (prey & look_up(join(simd, &OPEN[0], &OPEN[0]), cells)).simd_eq(0).to_bitmask() as u32;
    let next = Forks { cells: cells.into(), headings: (strides << 4).into(), scores: scores.into() };
    // A meal that was left without a partner is in both halves.
    (next, !ends & if a == b { 0xFFFF } else { u32::MAX })
}

/// The position that `lane` is in.
#[inline(always)]
fn half(lanes: &[u8; 32], lane: usize) -> &[u8; 16] {
    &lanes.as_chunks().0[lane / 16]
}

#[inline(always)]
fn row(table: &[[u8; 16]; 16], heading: u8) -> &[u8; 16] {
    &table[usize::from(heading >> 4)]
}

#[inline(always)]
fn join<S: Simd>(simd: S, low: &[u8; 16], high: &[u8; 16]) -> u8x32<S> {
    u8x16::from_slice(simd, low).combine(u8x16::from_slice(simd, high))
}

/// Each half of `indices` in its own half of `tables`.
#[inline(always)]
fn look_up<S: Simd>(tables: u8x32<S>, indices: u8x32<S>) -> u8x32<S> {
    tables.swizzle_dyn_within_blocks(indices)
}
