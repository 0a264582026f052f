//! A node of the program's own search tree.

use super::sources::Sources;
use super::turn::Turn;
use crate::geometry::{Cell, Direction};
use crate::referee::boards::{FishSet, OwnBoard};
use crate::referee::recording::{Moment, SiteId, Span};

/// How the board that a round starts from compares with the board at its fork, less the fish that was eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartingBoard {
    Exact,
    OtherDirections,
    /// The board was right until the change at this moment, which came with the meal.
    ChangedByMeal(Moment),
    /// It is the board from before the parent's fish moved.
    BoardBeforeRound,
    OtherBoard,
}

/// A meal, and the round of moves after it.
pub struct PlayedNode {
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub shark: Cell,
    pub shark_direction: Option<Direction>,
    /// It is `None` if the shark's cell held no fish.
    pub prey: Option<u8>,
    /// The fish eaten so far, in order.
    pub route: Vec<u8>,
    /// When the prey was seen to vanish.
    pub meal: Option<Moment>,
    pub entry: StartingBoard,
    /// Whether the round that was played just before is another than the parent.
    pub follows_backtrack: bool,
    /// Whether no branch had been left before this round.
    pub is_on_first_descent: bool,

    pub span: Span,
    /// The head of the fish loop. It is `None` if only whole boards were seen.
    pub head: Option<SiteId>,
    /// The frame that the loop is in.
    pub frame: usize,
    pub sources: Option<Sources>,
    pub start: OwnBoard,
    pub turns: Vec<Turn>,
    pub end: OwnBoard,
    pub is_finished: bool,
    /// The right board and the program's, where only the end of a wrong round was seen.
    pub wrong_end: Option<(OwnBoard, OwnBoard)>,
}

impl PlayedNode {
    /// Makes a node of a round. Its meal and its place in the tree are filled in later.
    pub(super) fn new(
        span: Span,
        start: OwnBoard,
        end: OwnBoard,
        turns: Vec<Turn>,
        is_finished: bool,
    ) -> Self {
        Self {
            parent: None,
            children: Vec::new(),
            shark: Cell::START,
            shark_direction: None,
            prey: None,
            route: Vec::new(),
            meal: None,
            entry: StartingBoard::Exact,
            follows_backtrack: false,
            is_on_first_descent: true,
            span,
            head: None,
            frame: 0,
            sources: None,
            start,
            turns,
            end,
            is_finished,
            wrong_end: None,
        }
    }

    pub fn eaten(&self) -> FishSet {
        self.route.iter().copied().collect()
    }

    /// Returns the fish on whose turns the board changes.
    pub fn movers(&self) -> FishSet {
        self.turns.iter().filter(|turn| turn.changes_the_board()).map(|turn| turn.fish).collect()
    }

    pub fn total(&self) -> i64 {
        self.route.iter().copied().map(i64::from).sum()
    }

    /// Returns the fish that the rules let the shark eat next on the program's own board, nearest first.
    pub fn options(&self) -> Vec<(Cell, u8)> {
        let living = self.end.positions.without(self.eaten());
        let cells = self.shark_direction.into_iter().flat_map(|direction| self.shark.ray(direction));
        cells.filter_map(|cell| Some((cell, living.fish_at(cell)?))).collect()
    }

    pub fn has_option_at(&self, cell: Cell) -> bool {
        self.options().iter().any(|&(option, _)| option == cell)
    }

    /// Returns how many cells ahead of the shark the cell is. It is 0 if the cell is not on the shark's way.
    pub fn distance_to(&self, cell: Cell) -> usize {
        let mut way = self.shark_direction.into_iter().flat_map(|direction| self.shark.ray(direction));
        way.position(|each| each == cell).map_or(0, |index| index + 1)
    }

    pub fn is_a_dead_end(&self) -> bool {
        self.shark_direction.is_some() && self.options().is_empty()
    }
}
