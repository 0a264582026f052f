//! Many search nodes at once, one in each byte lane.
//!
//! A node is a position in which the shark has just eaten. Nodes from many boards share one stack,
//! kept as a row of bytes for each field, so that the top of every row loads as one vector. Each
//! pass pops a vector of nodes, moves their fish, notes the best meal in reach, and pushes the
//! meals after which the shark can move again. When the stack runs low, new boards top it up.
//!
//! There is no grid. Each fish has a vector of cells, and finds the fish it swaps with by
//! comparing its target with all the others. Lanes past the end of the stack compute nonsense
//! that is never pushed or scored.
//!
//! Everything is `inline(always)`, and closures are avoided, so that the code is compiled with the
//! CPU features of the caller.

use fearless_simd::{prelude::*, u8x16};

use super::CHUNK;
use super::tables::{BIT, CHOICES, PAST_WALLS, STRIDE, WALLS};
use crate::board::RawBoard;

const MAX_LANES: usize = 64;
/// Set in the piece of a fish that has been eaten.
const EATEN: u8 = 0x80;

/// Rows 0 to 15 of the stack hold the pieces of fish 1 to 16. The rest:
const BOARD_LOW: usize = 16;
const BOARD_HIGH: usize = 17;
const SHARK: usize = 18;
const SCORE: usize = 19;

/// A pass pushes at most three vectors and the next pops one, so at most two stay behind for each
/// of sixteen depths. The remainder is room for whole-vector stores.
const CAPACITY: usize = (2 * 16 + 5) * MAX_LANES;

#[repr(align(64))]
struct Stack {
    rows: [[u8; CAPACITY]; 20],
    len: usize,
}

/// Fills `answers`. Returns `false`, with the work unfinished, if any board is invalid.
#[inline(always)]
pub fn solve<S: Simd>(simd: S, boards: &[RawBoard], answers: &mut [u8]) -> bool {
    let lanes = S::u8s::LEN;
    let mut stack = Stack { rows: [[0; CAPACITY]; 20], len: 0 };
    let mut best = [0; CHUNK];
    let mut loaded = 0;
    loop {
        if stack.len < lanes && loaded < boards.len() {
            let count = lanes.min(boards.len() - loaded);
            if !push_boards(simd, &mut stack, &boards[loaded..][..count], loaded) {
                return false;
            }
            loaded += count;
        } else if stack.len > 0 {
            expand(simd, &mut stack, &mut best);
        } else {
            answers.copy_from_slice(&best[..boards.len()]);
            return true;
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, bytes: &[u8]) -> S::u8s {
    S::u8s::from_slice(simd, &bytes[..S::u8s::LEN])
}

#[inline(always)]
fn store<S: Simd>(vector: S::u8s, bytes: &mut [u8]) {
    vector.store_slice(&mut bytes[..S::u8s::LEN]);
}

#[inline(always)]
fn look_up<S: Simd>(simd: S, table: &[u8; 16], indices: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, table)).swizzle_dyn_within_blocks(indices)
}

#[inline(always)]
fn look_up_piece<S: Simd>(simd: S, table: &[u8; 128], pieces: S::u8s) -> S::u8s {
    load(simd, table).concat_swizzle_dyn(load(simd, &table[64..]), pieces)
}

#[inline(always)]
fn lane_numbers<S: Simd>(simd: S) -> S::u8s {
    S::u8s::from_fn(simd, |lane| lane as u8)
}

/// Pushes the first node of each board, validating on the way. `first` is a multiple of the lane count.
#[inline(always)]
fn push_boards<S: Simd>(simd: S, stack: &mut Stack, boards: &[RawBoard], first: usize) -> bool {
    let columns = if boards.len() == S::u8s::LEN {
        transpose(simd, boards)
    } else {
        let mut padded = [boards[0]; MAX_LANES];
        padded[..boards.len()].copy_from_slice(boards);
        transpose(simd, &padded)
    };

    // Sixteen cells hold sixteen different fish exactly when every fish is found.
    let mut pieces = [S::u8s::splat(simd, EATEN); 16];
    let mut flaws = S::u8s::splat(simd, 0);
    for cell in 0..16 {
        let direction = columns[2 * cell + 1] - 1;
        flaws |= direction & !7;
        let piece = direction << 4 | cell as u8;
        for (fish, slot) in pieces.iter_mut().enumerate() {
            *slot = columns[2 * cell].simd_eq(fish as u8 + 1).select(piece, *slot);
        }
    }

    let top = stack.len;
    for (row, &piece) in stack.rows.iter_mut().zip(&pieces) {
        flaws |= piece & EATEN;
        store::<S>(piece, &mut row[top..]);
    }
    store::<S>(lane_numbers(simd) + first as u8, &mut stack.rows[BOARD_LOW][top..]);
    store::<S>(S::u8s::splat(simd, (first >> 8) as u8), &mut stack.rows[BOARD_HIGH][top..]);
    store::<S>((columns[1] - 1) << 4, &mut stack.rows[SHARK][top..]);
    store::<S>(columns[0], &mut stack.rows[SCORE][top..]);
    stack.len += boards.len();
    flaws.simd_eq(0).all_true()
}

/// Vector `n` of the result holds byte `n` of each board. Five rounds of "evens first" do it.
#[inline(always)]
fn transpose<S: Simd>(simd: S, boards: &[RawBoard]) -> [S::u8s; 32] {
    let bytes = &boards.as_flattened()[..32 * S::u8s::LEN];
    let mut vectors = [S::u8s::splat(simd, 0); 32];
    for (index, vector) in vectors.iter_mut().enumerate() {
        *vector = load(simd, &bytes[index * S::u8s::LEN..]);
    }
    for _ in 0..5 {
        let before = vectors;
        for pair in 0..16 {
            (vectors[pair], vectors[pair + 16]) = before[2 * pair].deinterleave(before[2 * pair + 1]);
        }
    }
    vectors
}

/// Runs `$body` for each fish, written out, so that their vectors can stay in registers.
macro_rules! for_each_fish {
    (|$fish:ident| $body:block) => {
        for_each_fish!($fish, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($fish:ident, $body:block, $($index:literal)*) => {{ $({ let $fish: usize = $index; $body })* }};
}

/// One pass: pop, move the fish, score, push.
#[inline(always)]
fn expand<S: Simd>(simd: S, stack: &mut Stack, best: &mut [u8; CHUNK]) {
    let count = stack.len.min(S::u8s::LEN);
    stack.len -= count;
    let top = stack.len;
    let zero = S::u8s::splat(simd, 0);
    let shark = load(simd, &stack.rows[SHARK][top..]);
    let (shark_cell, shark_direction) = (shark & 15, shark >> 4);
    let score = load(simd, &stack.rows[SCORE][top..]);

    let (mut cells, mut directions) = ([zero; 16], [zero; 16]);
    for_each_fish!(|fish| {
        let piece = load(simd, &stack.rows[fish][top..]);
        // The last meal is taken off the board here, where it is one test instead of three.
        let piece = piece.simd_eq(shark).select(S::u8s::splat(simd, EATEN), piece);
        (cells[fish], directions[fish]) = (piece & (EATEN | 15), piece >> 4);
    });
    for_each_fish!(|fish| {
        let from = cells[fish];
        let to;
        (directions[fish], to) = swim(simd, from, directions[fish], shark_cell);
        for cell in &mut cells {
            *cell = cell.simd_eq(to).select(from, *cell);
        }
        cells[fish] = to;
    });

    // What a child inherits: the fish, and the board that it belongs to.
    let mut inherited = [zero; SHARK];
    for_each_fish!(|fish| { inherited[fish] = directions[fish] << 4 | cells[fish] });
    inherited[BOARD_LOW] = load(simd, &stack.rows[BOARD_LOW][top..]);
    inherited[BOARD_HIGH] = load(simd, &stack.rows[BOARD_HIGH][top..]);

    let in_use = lane_numbers(simd).simd_lt(count as u8);
    let mut parents = [0; 3 * MAX_LANES];
    let (mut target, mut best_meal, mut children) = (shark_cell, zero, 0);
    for walls in &WALLS {
        target += look_up(simd, &STRIDE, shark_direction);
        // One byte for the fish there: its direction, and its index in the low half.
        let mut found = S::u8s::splat(simd, EATEN);
        for_each_fish!(|fish| {
            found = cells[fish].simd_eq(target).select(directions[fish] << 4 | fish as u8, found)
        });
        let edible = is_open(simd, walls, shark_cell, shark_direction) & found.simd_lt(EATEN) & in_use;
        let meal = edible.select((found & 15) + 1, zero);
        best_meal = best_meal.max(meal);

        let goes_on = edible & is_open(simd, &WALLS[0], target, found >> 4);
        store::<S>(lane_numbers(simd).compress(goes_on), &mut parents[children..]);
        store::<S>((found & 0x70 | target).compress(goes_on), &mut stack.rows[SHARK][top + children..]);
        store::<S>((score + meal).compress(goes_on), &mut stack.rows[SCORE][top + children..]);
        children += goes_on.to_bitmask().count_ones() as usize;
    }

    for pushed in (0..children).step_by(S::u8s::LEN) {
        let parent = load(simd, &parents[pushed..]);
        for (row, field) in stack.rows.iter_mut().zip(&inherited) {
            store::<S>(field.swizzle_dyn(parent), &mut row[top + pushed..]);
        }
    }
    stack.len += children;
    record::<S>(best, inherited[BOARD_LOW], inherited[BOARD_HIGH], in_use.select(score + best_meal, zero));
}

/// Raises each lane's board to the lane's total.
#[inline(always)]
fn record<S: Simd>(best: &mut [u8; CHUNK], board_low: S::u8s, board_high: S::u8s, totals: S::u8s) {
    let mut boards = [0; 2 * MAX_LANES];
    let (first, second) = board_low.interleave(board_high);
    store::<S>(first, &mut boards);
    store::<S>(second, &mut boards[S::u8s::LEN..]);
    // Eight lanes are read at a time, so that no load of a board's number waits behind a store.
    for (&boards, &totals) in boards.as_chunks().0.iter().zip(totals.as_slice().as_chunks().0) {
        let (boards, totals) = (u128::from_le_bytes(boards), u64::from_le_bytes(totals));
        for lane in 0..8 {
            let best = &mut best[(boards >> (16 * lane)) as usize % CHUNK];
            let total = (totals >> (8 * lane)) as u8;
            // `max` compiles to a branch here, and its misses double the solver's time.
            *best = std::hint::select_unpredictable(total > *best, total, *best);
        }
    }
}

#[inline(always)]
fn is_open<S: Simd>(simd: S, walls: &[u8; 16], cell: S::u8s, direction: S::u8s) -> S::mask8s {
    (look_up(simd, walls, cell) & look_up(simd, &BIT, direction)).simd_eq(0)
}

/// [`crate::game::swim`] in every lane: past the walls, past the shark, and past the walls again.
#[inline(always)]
fn swim<S: Simd>(simd: S, from: S::u8s, direction: S::u8s, shark: S::u8s) -> (S::u8s, S::u8s) {
    if S::u8s::LEN == 64 {
        // Two such vectors hold a table of all 128 pieces, which halves the wait for the result.
        let piece = direction << 4 | from;
        let first = look_up_piece(simd, &CHOICES[0], piece);
        let second = look_up_piece(simd, &CHOICES[1], piece);
        let moved = (first & 15).simd_eq(shark).select(second, first);
        return (moved >> 4 | direction & 8, moved & 15 | from & EATEN);
    }
    let past_walls = look_up(simd, &PAST_WALLS, from);
    let first = is_open(simd, &WALLS[0], from, direction).select(direction, past_walls);
    let turned = (first + 1) & 7;
    let second = is_open(simd, &WALLS[0], from, turned).select(turned, past_walls);
    let direction = look_up(simd, &STRIDE, first).simd_eq(shark - from).select(second, first);
    (direction, from + look_up(simd, &STRIDE, direction))
}
