//! A board as a program holds it, which may break any rule.

use std::ops::RangeInclusive;

use crate::board::{Board, Fish};
use crate::game::State;
use crate::geometry::{Cell, Direction};

pub const FISH: RangeInclusive<u8> = 1..=16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FishSet(u32);

impl FishSet {
    pub fn contains(self, fish: u8) -> bool {
        self.0 >> fish & 1 == 1
    }

    pub fn with(self, fish: u8) -> Self {
        Self(self.0 | 1 << fish)
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        FISH.filter(move |&fish| self.contains(fish))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn of(test: impl Fn(u8) -> bool) -> Self {
        FISH.filter(|&fish| test(fish)).collect()
    }
}

impl FromIterator<u8> for FishSet {
    fn from_iter<T: IntoIterator<Item = u8>>(fish: T) -> Self {
        fish.into_iter().fold(Self::default(), Self::with)
    }
}

/// By fish number: a bit for each cell that the fish is in. A faulty board can have it in none, or in two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Positions([u16; 17]);

impl Positions {
    pub fn add(&mut self, fish: u8, cell: Cell) {
        self.0[usize::from(fish)] |= 1 << cell.index();
    }

    pub fn has(&self, fish: u8, cell: Cell) -> bool {
        self.0[usize::from(fish)] >> cell.index() & 1 == 1
    }

    pub fn cells(&self, fish: u8) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.has(fish, cell))
    }

    /// Returns the fish's cell, if it is in exactly one.
    pub fn cell(&self, fish: u8) -> Option<Cell> {
        let bits = self.0[usize::from(fish)];
        bits.is_power_of_two().then(|| Cell::from_index(bits.trailing_zeros() as usize))
    }

    pub fn fish_at(&self, cell: Cell) -> Option<u8> {
        FISH.into_iter().find(|&fish| self.has(fish, cell))
    }

    pub fn present(&self) -> FishSet {
        FishSet::of(|fish| self.0[usize::from(fish)] != 0)
    }

    /// Returns whether no fish is in two cells.
    pub fn is_whole(&self) -> bool {
        self.0.iter().all(|bits| bits.count_ones() <= 1)
    }

    pub fn without(mut self, removed: FishSet) -> Self {
        for fish in removed.iter() {
            self.0[usize::from(fish)] = 0;
        }
        self
    }

    /// The fish that are placed differently in `other`.
    pub fn differences(&self, other: &Self) -> FishSet {
        FishSet::of(|fish| self.0[usize::from(fish)] != other.0[usize::from(fish)])
    }

    /// Returns whether the cell holds different fish in `other`.
    pub fn differs_at(&self, other: &Self, cell: Cell) -> bool {
        FISH.into_iter().any(|fish| self.has(fish, cell) != other.has(fish, cell))
    }

    /// Returns the positions after the contents of two cells have been exchanged.
    pub fn exchanged(&self, one: Cell, other: Cell) -> Self {
        let both = 1 << one.index() | 1 << other.index();
        Self(self.0.map(|bits| if (bits & both).count_ones() == 1 { bits ^ both } else { bits }))
    }

    /// Returns whether `after` is this board with one fish moved, or with two that have changed places.
    pub fn is_one_move_from(&self, after: &Self) -> bool {
        let changed: Vec<_> =
            self.differences(after).iter().map(|fish| (self.cell(fish), after.cell(fish))).collect();
        match changed[..] {
            [(Some(_), Some(_))] => true,
            [(Some(from), Some(to)), other] => other == (Some(to), Some(from)),
            _ => false,
        }
    }

    /// Returns the fish that `after` lacks, if that is the only difference.
    pub fn only_loss(&self, after: &Self) -> Option<u8> {
        let changed = self.differences(after);
        changed
            .iter()
            .next()
            .filter(|&fish| changed.len() == 1 && after.cells(fish).count() < self.cells(fish).count())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OwnBoard {
    pub positions: Positions,
    /// By fish number, where they are known.
    pub directions: [Option<Direction>; 17],
    /// By cell: what a grid holds where it has no fish.
    pub marks: [Option<i16>; 16],
    /// By fish number: the row and the column in a table that the program keeps beside its grid.
    pub table: [[Option<i16>; 2]; 17],
}

impl OwnBoard {
    pub fn of_input(board: &Board) -> Self {
        Self::of_fish(Cell::all().map(|cell| (cell, board.fish(cell))))
    }

    pub fn of_state(state: &State) -> Self {
        Self::of_fish(state.living())
    }

    fn of_fish(all: impl Iterator<Item = (Cell, Fish)>) -> Self {
        let mut own = Self::default();
        for (cell, fish) in all {
            own.positions.add(fish.number, cell);
            own.directions[usize::from(fish.number)] = Some(fish.direction);
        }
        own
    }

    pub fn direction(&self, fish: u8) -> Option<Direction> {
        self.directions[usize::from(fish)]
    }

    /// The fish that are known to face another way in `other`.
    pub fn turned(&self, other: &Self) -> FishSet {
        FishSet::of(|fish| {
            self.direction(fish).zip(other.direction(fish)).is_some_and(|(one, two)| one != two)
        })
    }

    /// Returns whether the table puts the fish somewhere else than the grid does.
    pub fn is_table_stale(&self, fish: u8) -> bool {
        self.positions.cell(fish).is_some_and(|cell| {
            let mut pairs = self.table[usize::from(fish)].into_iter().zip([cell.row(), cell.column()]);
            pairs.any(|(stored, actual)| stored.is_some_and(|stored| stored != i16::from(actual)))
        })
    }

    /// Returns the game that the rules would play from here. It is `None` if the board is not one that they
    /// allow.
    pub fn to_state(self, eaten: FishSet, shark: Cell, shark_direction: Direction) -> Option<State> {
        let mut cells = [None; 16];
        for number in self.positions.present().without(eaten).iter() {
            let cell = self.positions.cell(number).filter(|&cell| cell != shark)?;
            let fish = Fish { number, direction: self.direction(number)? };
            if cells[cell.index()].replace(fish).is_some() {
                return None;
            }
        }
        Some(State { cells, shark, shark_direction, moved_up_to: 16 })
    }
}
