//! One board at a time in ordinary registers, for a CPU without a vector unit that can shuffle.
//!
//! An eaten fish stays on the board, but it never takes a turn. Every cell then holds a
//! fish and every move is a swap, so there is no "is it empty?" branch to mispredict.

use super::tables::{MOVES, REACH, STRIDE};
use crate::board::Board;
use crate::geometry::Cell;

/// Sixteen values under 16.
#[derive(Clone, Copy, Default)]
struct Nibbles(u64);

impl Nibbles {
    fn get(self, index: usize) -> usize {
        (self.0 >> (4 * index)) as usize & 15
    }

    fn xor(&mut self, index: usize, bits: usize) {
        self.0 ^= (bits as u64) << (4 * index);
    }
}

/// Fish are counted from 0 here.
#[derive(Clone, Copy, Default)]
struct Position {
    fish_in_cell: Nibbles,
    cell_of_fish: Nibbles,
    direction_of_fish: Nibbles,
    living: u16,
}

/// The answer for one board.
pub fn solve(board: &Board) -> u8 {
    search(board, &mut |_| ())
}

/// Returns the number of meals in a board's search tree, and in its longest route.
pub fn nodes_and_depth(board: &Board) -> (u32, u8) {
    let (mut nodes, mut fewest_living) = (0, 16);
    search(board, &mut |living| {
        nodes += 1;
        fewest_living = fewest_living.min(living.count_ones() as u8);
    });
    (nodes, 16 - fewest_living)
}

/// Returns the answer. `on_meal` is given a bit for each fish that is left after each meal.
fn search(board: &Board, on_meal: &mut impl FnMut(u16)) -> u8 {
    let mut position = Position { living: u16::MAX, ..Position::default() };
    for cell in Cell::all() {
        let fish = board.fish(cell);
        let index = usize::from(fish.number - 1);
        position.fish_in_cell.xor(cell.index(), index);
        position.cell_of_fish.xor(index, cell.index());
        position.direction_of_fish.xor(index, fish.direction.index());
    }
    position.eat(Cell::START.index(), on_meal)
}

impl Position {
    /// The most that the shark gains by eating the fish in `shark` and playing on.
    #[inline(always)]
    fn eat(self, shark: usize, on_meal: &mut impl FnMut(u16)) -> u8 {
        let fish = self.fish_in_cell.get(shark);
        let piece = self.direction_of_fish.get(fish) << 4 & 0x70 | shark;
        let living = self.living & !(1 << fish);
        on_meal(living);
        // Facing the edge, the shark goes home whatever the fish do: skip their round.
        let later = if REACH[piece] == 0 { 0 } else { Self { living, ..self }.hunt(piece, on_meal) };
        fish as u8 + 1 + later
    }

    fn hunt(mut self, piece: usize, on_meal: &mut impl FnMut(u16)) -> u8 {
        let (mut cell, stride) = (piece as u8 & 15, STRIDE[piece >> 4]);
        self.move_fish(&MOVES[usize::from(cell)]);
        let mut best = 0;
        for _ in 0..REACH[piece] {
            cell = cell.wrapping_add(stride);
            if self.living >> self.fish_in_cell.get(cell.into()) & 1 == 1 {
                best = best.max(self.eat(usize::from(cell & 15), on_meal));
            }
        }
        best
    }

    #[inline(always)]
    fn move_fish(&mut self, moves: &[u8; 128]) {
        let (mut waiting, directions) = (self.living, self.direction_of_fish);
        while waiting != 0 {
            let fish = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            let (from, direction) = (self.cell_of_fish.get(fish), directions.get(fish) & 7);
            let moved = usize::from(moves[(direction << 4) + from]);
            let to = moved & 15;
            let other = self.fish_in_cell.get(to);
            self.direction_of_fish.xor(fish, direction ^ (moved >> 4));
            self.cell_of_fish.xor(fish, from ^ to);
            self.cell_of_fish.xor(other, from ^ to);
            self.fish_in_cell.xor(from, fish ^ other);
            self.fish_in_cell.xor(to, fish ^ other);
        }
    }
}
