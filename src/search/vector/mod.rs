//! Many search nodes at once, one in each byte lane.
//!
//! A node is a position in which the shark has just eaten. Nodes from many boards share one
//! [`Stack`]. Each pass pops two vectors of them, plays a [`RoundResult`] on each, and pushes the meals
//! after which the shark can move again. When the stack runs low, new boards top it up.
//!
//! A node knows neither its board nor its score. Each pass keeps a note of its meals instead, and
//! [`add_up`] runs the notes backwards, from the leaves to the roots.
//!
//! Everything is `inline(always)`, and closures are avoided, so that the code is compiled with the
//! CPU features of the caller.

mod lanes;
mod roots;
mod round;
mod stack;

use std::ops::Range;

use fearless_simd::prelude::*;

use self::lanes::{Bytes, load, splat, store};
use self::round::{GOES_ON, RoundResult};
use self::stack::Stack;
use crate::board::RawBoard;

/// Vectors in a pass. With only one, each pass would wait for the stores of the pass before.
const WIDTH: usize = 2;

/// What a pass did.
struct PassResult<S: Simd> {
    /// Where on the stack its nodes were. Their children took their place.
    nodes: Range<usize>,
    /// The boards whose roots were the last of those nodes.
    boards: Range<usize>,
    meals: [[Bytes<S>; 3]; WIDTH],
}

/// Fills `answers`. Returns `false`, with the work unfinished, if any board is invalid.
#[inline(always)]
pub fn solve<S: Simd>(simd: S, boards: &[RawBoard], answers: &mut [u8]) -> bool {
    let lanes = Bytes::<S>::LEN;
    let mut stack = Stack::new();
    let mut rounds = [RoundResult::new(simd); WIDTH];
    // A random board has a little over seven nodes.
    let mut notes = Vec::with_capacity(8 * boards.len() / (WIDTH * lanes) + 16);
    let mut loaded = 0;
    while stack.len() > 0 || loaded < boards.len() {
        let first = loaded;
        while stack.len() < WIDTH * lanes && loaded < boards.len() {
            let count = lanes.min(boards.len() - loaded);
            if !roots::push(simd, &mut stack, &boards[loaded..][..count], &mut answers[loaded..]) {
                return false;
            }
            loaded += count;
        }
        let nodes = stack.pop(WIDTH * lanes);
        let mut meals = [[splat(simd, 0); 3]; WIDTH];
        for ((at, round), meals) in nodes.clone().step_by(lanes).zip(&mut rounds).zip(&mut meals) {
            *meals = round.play(simd, &stack, at, lanes.min(nodes.end - at));
        }
        for round in &rounds[..nodes.len().div_ceil(lanes)] {
            round.push_children(simd, &mut stack);
        }
        notes.push(PassResult { nodes, boards: first..loaded, meals });
    }
    add_up(simd, &notes, answers);
    true
}

/// Undoes the passes on a stack of gains: the most that the shark eats after each node.
#[inline(always)]
fn add_up<S: Simd>(simd: S, notes: &[PassResult<S>], answers: &mut [u8]) {
    let mut gains = [0; stack::CAPACITY];
    for PassResult { nodes, boards, meals } in notes.iter().rev() {
        let mut child = nodes.start;
        let mut best = [splat(simd, 0); WIDTH];
        for (best, meals) in best.iter_mut().zip(meals) {
            for &meal in meals {
                let goes_on = meal.simd_ge(GOES_ON);
                *best = best.max((meal & !GOES_ON) + load(simd, &gains[child..]).expand(goes_on));
                child += goes_on.to_bitmask().count_ones() as usize;
            }
        }
        for (index, &best) in best.iter().enumerate() {
            store::<S>(best, &mut gains[nodes.start + index * Bytes::<S>::LEN..]);
        }
        for (answer, gain) in answers[boards.clone()].iter_mut().zip(&gains[nodes.end - boards.len()..]) {
            *answer += gain;
        }
    }
}
