//! The fish's round, and the shark's choices after it, for a vector of nodes.
//!
//! There is no grid. Each fish has a vector of cells, and finds the fish it swaps with by
//! comparing its target with all the others. That is most of a batch's time. A leaf would need only
//! the cells on the shark's line, but a node is not known to be a leaf until its round is over.

use fearless_simd::prelude::*;

use super::lanes::{Bytes, MAX_LANES, Mask, lane_numbers, load, look_up, splat, store};
use super::stack::{EATEN, SHARK, Stack};
use crate::search::tables::{BEFORE_WALLS, BIT, CHOICES, FACING, OPEN, PAST_WALLS, STRIDE, TURNED};

/// Set in a meal after which the shark can move again.
pub const GOES_ON: u8 = 0x80;
/// A child is named by its parent's lane, plus this for each cell that the shark passed over.
const STEP: u8 = MAX_LANES as u8;

/// A fish's move. The fish that was in `to`, if any, is now in `from`.
#[derive(Clone, Copy)]
struct Swap<S: Simd> {
    from: Bytes<S>,
    to: Bytes<S>,
}

/// What a round leaves for the children of its nodes.
#[derive(Clone, Copy)]
pub struct RoundResult<S: Simd> {
    /// Each fish after the round. Until its cell is final, this holds only its direction.
    pieces: [Bytes<S>; 16],
    swaps: [Swap<S>; 16],
    /// The shark after eating one, two and three cells away.
    sharks: [Bytes<S>; 3],
    children: [u8; 3 * MAX_LANES],
    child_count: usize,
}

impl<S: Simd> RoundResult<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = splat(simd, 0);
        let swaps = [Swap { from: zero, to: zero }; 16];
        Self { pieces: [zero; 16], swaps, sharks: [zero; 3], children: [0; 3 * MAX_LANES], child_count: 0 }
    }

    /// Plays the `count` nodes from `at` on. Gives the number of the fish that the shark can eat
    /// one, two and three cells away, or 0. Lanes past `count` hold nonsense that never goes on.
    #[inline(always)]
    pub fn play(&mut self, simd: S, stack: &Stack, at: usize, count: usize) -> [Bytes<S>; 3] {
        let shark = stack.read(simd, SHARK, at);
        let (shark_cell, shark_direction) = (shark & 15, shark >> 4);
        let stride = look_up(simd, &STRIDE, shark_direction);
        let line = [shark_cell + stride, shark_cell + stride + stride, shark_cell + stride + stride + stride];
        // One byte for the fish in each cell of the line: its direction, and its index in the low half.
        let mut found = [splat(simd, EATEN); 3];
        if Bytes::<S>::LEN == 32 {
            // AVX2 has half the registers of the others, too few for sixteen cells and a move. So the
            // fish move in two groups, and each group catches up with the other's swaps in one go.
            let mut low = read_cells::<S, 8>(simd, stack, at, 0);
            self.move_fish(simd, stack, at, 0, &mut low);
            let mut high = read_cells::<S, 8>(simd, stack, at, 8);
            follow(&mut high, &self.swaps[..8]);
            self.move_fish(simd, stack, at, 8, &mut high);
            self.settle(8, &high, &line, &mut found);
            follow(&mut low, &self.swaps[8..]);
            self.settle(0, &low, &line, &mut found);
        } else {
            let mut cells = read_cells::<S, 16>(simd, stack, at, 0);
            self.move_fish(simd, stack, at, 0, &mut cells);
            self.settle(0, &cells, &line, &mut found);
        }

        let in_use = lane_numbers(simd).simd_lt(count as u8);
        let (mut meals, mut children) = (found, 0);
        for (step, (&found, &cell)) in found.iter().zip(&line).enumerate() {
            let off_board = is_shut(simd, &OPEN[step], shark_cell, shark_direction);
            let edible = !off_board & found.simd_lt(EATEN) & in_use;
            let goes_on = edible & !is_shut(simd, &OPEN[0], cell, found >> 4);
            let meal = edible.select((found & 15) + 1, splat(simd, 0));
            meals[step] = goes_on.select(meal | GOES_ON, meal);
            self.sharks[step] = found & 0x70 | cell;
            let names = lane_numbers(simd) + step as u8 * STEP;
            store::<S>(names.compress(goes_on), &mut self.children[children..]);
            children += goes_on.to_bitmask().count_ones() as usize;
        }
        self.child_count = children;
        meals
    }

    /// Moves `N` fish from `first` on, and notes their directions and swaps.
    #[inline(always)]
    fn move_fish<const N: usize>(
        &mut self,
        simd: S,
        stack: &Stack,
        at: usize,
        first: usize,
        cells: &mut [Bytes<S>; N],
    ) {
        let shark = stack.read(simd, SHARK, at) & 15;
        // The cells form a queue, so that no index depends on the fish: the mover goes to the back.
        for fish in first..first + N {
            let from = cells[0];
            let (facing, to) = swim(simd, stack.read(simd, fish, at), from, shark);
            for place in 1..N {
                cells[place - 1] = cells[place].simd_eq(to).select(from, cells[place]);
            }
            cells[N - 1] = to;
            (self.pieces[fish], self.swaps[fish]) = (facing, Swap { from, to });
        }
    }

    /// Takes the final cells of some fish from `first` on, and puts those on `line` in `found`.
    #[inline(always)]
    fn settle(&mut self, first: usize, cells: &[Bytes<S>], line: &[Bytes<S>; 3], found: &mut [Bytes<S>; 3]) {
        for (fish, &cell) in (first..).zip(cells) {
            let facing = self.pieces[fish];
            self.pieces[fish] = facing | cell;
            for (found, &on_line) in found.iter_mut().zip(line) {
                *found = cell.simd_eq(on_line).select(facing | fish as u8, *found);
            }
        }
    }

    #[inline(always)]
    pub fn push_children(&self, simd: S, stack: &mut Stack) {
        for pushed in (0..self.child_count).step_by(Bytes::<S>::LEN) {
            let children = load(simd, &self.children[pushed..]);
            let parents = children & (STEP - 1);
            let mut shark = self.sharks[0].swizzle_dyn(parents);
            shark = children.simd_lt(STEP).select(shark, self.sharks[1].swizzle_dyn(parents));
            shark = children.simd_lt(2 * STEP).select(shark, self.sharks[2].swizzle_dyn(parents));
            stack.write::<S>(SHARK, shark);
            for (fish, piece) in self.pieces.iter().enumerate() {
                stack.write::<S>(fish, piece.swizzle_dyn(parents));
            }
            stack.push(Bytes::<S>::LEN.min(self.child_count - pushed));
        }
    }
}

/// The cells of `N` fish from `first` on, as the round begins.
#[inline(always)]
fn read_cells<S: Simd, const N: usize>(simd: S, stack: &Stack, at: usize, first: usize) -> [Bytes<S>; N] {
    let shark = stack.read(simd, SHARK, at);
    let mut cells = [shark; N];
    for (fish, cell) in (first..).zip(&mut cells) {
        // The last meal is taken off the board here, where it is one test instead of three.
        let piece = stack.read(simd, fish, at);
        *cell = piece.simd_eq(shark).select(splat(simd, EATEN), piece & (EATEN | 15));
    }
    cells
}

/// Moves each fish of a group that is in the way of one of the other group's `swaps`.
#[inline(always)]
fn follow<S: Simd>(cells: &mut [Bytes<S>; 8], swaps: &[Swap<S>]) {
    // Hiding the length keeps this a loop. Unrolled, it is compiled to load each swap eight times.
    for &Swap { from, to } in std::hint::black_box(swaps) {
        for cell in &mut *cells {
            *cell = cell.simd_eq(to).select(from, *cell);
        }
    }
}

#[inline(always)]
fn is_shut<S: Simd>(simd: S, open: &[u8; 16], cell: Bytes<S>, direction: Bytes<S>) -> Mask<S> {
    (look_up(simd, open, cell) & look_up(simd, &BIT, direction)).simd_eq(0)
}

/// [`crate::game::swim`] in every lane, for the fish that began the round as `piece` and is now in
/// `from`. Gives its direction in the high half of a byte, and its target. An eaten fish stays eaten.
#[inline(always)]
fn swim<S: Simd>(simd: S, piece: Bytes<S>, from: Bytes<S>, shark: Bytes<S>) -> (Bytes<S>, Bytes<S>) {
    if Bytes::<S>::LEN == 64 {
        // Two such vectors hold a table of all 128 pieces, which halves the wait for the result.
        let piece = piece & 0x70 | from & 15;
        let first = load(simd, &CHOICES[0]).concat_swizzle_dyn(load(simd, &CHOICES[0][64..]), piece);
        let second = load(simd, &CHOICES[1]).concat_swizzle_dyn(load(simd, &CHOICES[1][64..]), piece);
        let moved = (first & 15).simd_eq(shark).select(second, first);
        return (moved & 0x70, moved & 15 | from & EATEN);
    }
    let (direction, past_walls) = (piece >> 4, look_up(simd, &PAST_WALLS, from));
    let first =
        is_shut(simd, &OPEN[0], from, direction).select(past_walls, look_up(simd, &STRIDE, direction));
    // The second choice counts only if the first is towards the shark, so it need not wait for it.
    let to_shark = shark - from;
    let turned = look_up(simd, &TURNED, to_shark & 15);
    let second = look_up(simd, &BEFORE_WALLS, from).simd_eq(to_shark).select(past_walls, turned);
    let stride = first.simd_eq(to_shark).select(second, first);
    (look_up(simd, &FACING, stride & 15), from + stride)
}
