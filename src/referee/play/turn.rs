//! One fish's turn, held against the rules from the program's own board.

use crate::game::{Obstacle, obstacle, swim};
use crate::geometry::{Cell, Direction};
use crate::referee::boards::{FishSet, OwnBoard, Positions};
use crate::referee::recording::Span;

/// What the rules have the fish do.
#[derive(Clone, Copy, Debug)]
pub struct Expected {
    pub from: Cell,
    pub faced: Direction,
    pub direction: Direction,
    pub to: Cell,
    pub other: Option<u8>,
}

/// What a turn did to the positions of the fish. Each but the first two belongs to one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Legal,
    /// The fish is eaten and stays put, or the board is so damaged that the rules say nothing.
    NotJudged,
    Stayed,
    WrongCell,
    MovedTwice,
    BadSwap,
    EatenFishMoved,
    /// The program looked for the fish in a cell where it no longer was.
    Misled,
}

#[derive(Clone)]
pub struct Turn {
    pub fish: u8,
    /// The moments of the turn. The span is empty if the loop had no pass for the fish.
    pub span: Span,
    pub before: OwnBoard,
    pub after: OwnBoard,
    /// The cells that the fish was in, one after another.
    pub visited: Vec<Cell>,
    pub expected: Option<Expected>,
    pub outcome: Outcome,
}

impl Turn {
    pub fn new(fish: u8, span: Span, before: OwnBoard, after: OwnBoard) -> Self {
        Self { fish, span, before, after, visited: Vec::new(), expected: None, outcome: Outcome::NotJudged }
    }

    pub fn changes_the_board(&self) -> bool {
        self.before.positions != self.after.positions || self.visited.len() > 2
    }

    /// Returns the cell that the fish went to, if it has entered exactly one.
    pub fn arrival(&self) -> Option<Cell> {
        let mut entered =
            self.after.positions.cells(self.fish).filter(|&cell| !self.before.positions.has(self.fish, cell));
        entered.next().filter(|_| entered.next().is_none())
    }

    /// Returns the direction in which the fish did step.
    pub fn step_direction(&self) -> Option<Direction> {
        self.before.positions.cell(self.fish)?.direction_to(self.arrival()?)
    }

    /// What the fish had to turn away from, in order.
    pub fn obstacles(&self, shark: Cell) -> Vec<(Direction, Obstacle)> {
        let Some(expected) = self.expected else { return Vec::new() };
        std::iter::successors(Some(expected.faced), |direction| Some(direction.turned()))
            .map_while(|direction| Some((direction, obstacle(expected.from, direction, shark)?)))
            .collect()
    }

    /// Returns the program's board, had the fish moved by the rules.
    pub fn right_board(&self) -> OwnBoard {
        let mut board = self.before;
        if let Some(expected) = self.expected {
            board.positions = board.positions.exchanged(expected.from, expected.to);
            board.directions[usize::from(self.fish)] = Some(expected.direction);
        }
        board
    }

    pub fn judge(&mut self, eaten: FishSet, shark: Cell) {
        let living = |positions: Positions| positions.without(eaten);
        let (before, after) = (living(self.before.positions), living(self.after.positions));
        self.expected = before.cell(self.fish).zip(self.before.direction(self.fish)).map(|(from, faced)| {
            let (direction, to) = swim(from, faced, shark);
            Expected { from, faced, direction, to, other: before.fish_at(to) }
        });
        self.outcome = match self.expected {
            None if eaten.contains(self.fish) && self.changes_the_board() => Outcome::EatenFishMoved,
            None => Outcome::NotJudged,
            Some(_) if self.visited.len() > 2 => Outcome::MovedTwice,
            Some(_) if after == living(self.right_board().positions) => Outcome::Legal,
            Some(_) if after == before => Outcome::Stayed,
            Some(expected) if after.has(self.fish, expected.to) => Outcome::BadSwap,
            Some(expected) if self.arrival().is_none() && before.differs_at(&after, expected.to) => {
                Outcome::BadSwap
            }
            Some(_) => Outcome::WrongCell,
        };
    }
}
