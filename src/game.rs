//! The rules, written to be read: one state, one move at a time.

use crate::board::{Board, Fish};
use crate::geometry::{Cell, Direction};

/// A moment in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The shark's own cell is `None`.
    pub cells: [Option<Fish>; 16],
    pub shark: Cell,
    pub shark_direction: Direction,
    /// Fish up to this number have had their turn in the current round.
    pub moved_up_to: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Obstacle {
    Edge,
    Shark,
}

/// What one fish did on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The fish as it was before it turned.
    pub fish: Fish,
    pub from: Cell,
    pub to: Cell,
    pub direction: Direction,
    pub swapped_with: Option<u8>,
}

/// What stops a fish at `from` from stepping in `direction`, if anything does.
pub const fn obstacle(from: Cell, direction: Direction, shark: Cell) -> Option<Obstacle> {
    match from.step(direction) {
        None => Some(Obstacle::Edge),
        Some(to) if to.index() == shark.index() => Some(Obstacle::Shark),
        Some(_) => None,
    }
}

/// The direction in which a fish leaves `from`, and the cell it reaches.
/// There always is one: a corner has three neighbours, and the shark blocks at most one.
pub const fn swim(from: Cell, mut direction: Direction, shark: Cell) -> (Direction, Cell) {
    while obstacle(from, direction, shark).is_some() {
        direction = direction.turned();
    }
    (direction, from.step(direction).unwrap())
}

impl Move {
    /// The reason for each 45° turn, in order.
    pub fn obstacles(&self, shark: Cell) -> impl Iterator<Item = Obstacle> {
        std::iter::successors(Some(self.fish.direction), |direction| Some(direction.turned()))
            .map_while(move |direction| obstacle(self.from, direction, shark))
    }
}

impl State {
    /// The shark has just eaten the fish at (0, 0).
    pub fn new(board: &Board) -> Self {
        let mut cells = std::array::from_fn(|index| Some(board.fish(Cell::from_index(index))));
        cells[Cell::START.index()] = None;
        let shark_direction = board.fish(Cell::START).direction;
        Self { cells, shark: Cell::START, shark_direction, moved_up_to: 0 }
    }

    pub fn living(&self) -> impl Iterator<Item = (Cell, Fish)> {
        Cell::all().filter_map(|cell| Some((cell, self.cells[cell.index()]?)))
    }

    /// The sum of the fish eaten so far.
    pub fn score(&self) -> u8 {
        (1..=16).sum::<u8>() - self.living().map(|(_, fish)| fish.number).sum::<u8>()
    }

    /// The fish whose turn it is; `None` when it is the shark's.
    pub fn next_fish(&self) -> Option<(Cell, Fish)> {
        self.living().filter(|(_, fish)| fish.number > self.moved_up_to).min_by_key(|(_, fish)| fish.number)
    }

    /// Moves the fish whose turn it is.
    pub fn move_one(&mut self) -> Option<Move> {
        let (from, fish) = self.next_fish()?;
        let (direction, to) = swim(from, fish.direction, self.shark);
        let other = self.cells[to.index()];
        self.cells[from.index()] = other;
        self.cells[to.index()] = Some(Fish { direction, ..fish });
        self.moved_up_to = fish.number;
        Some(Move { fish, from, to, direction, swapped_with: other.map(|other| other.number) })
    }

    /// Finishes the round.
    pub fn move_all(mut self) -> Self {
        while self.move_one().is_some() {}
        self
    }

    /// The fish along the shark's direction, nearest first.
    pub fn prey(&self) -> impl Iterator<Item = (Cell, Fish)> {
        self.shark.ray(self.shark_direction).filter_map(|cell| Some((cell, self.cells[cell.index()]?)))
    }

    /// The shark goes to `cell` and takes the direction of the fish there. A new round begins.
    pub fn eat(mut self, cell: Cell) -> Self {
        if let Some(fish) = self.cells[cell.index()].take() {
            self.shark_direction = fish.direction;
        }
        Self { shark: cell, moved_up_to: 0, ..self }
    }

    /// The largest total that the shark can end with.
    pub fn best(&self) -> u8 {
        let fork = self.move_all();
        fork.prey().map(|(cell, _)| fork.eat(cell).best()).max().unwrap_or_else(|| fork.score())
    }

    /// Measures the search tree that starts here.
    pub fn tree_size(&self) -> TreeSize {
        let fork = self.move_all();
        let mut tree = TreeSize { answer: fork.score(), nodes: 1, depth: 1, routes: 0 };
        for (cell, _) in fork.prey() {
            let branch = fork.eat(cell).tree_size();
            tree.answer = tree.answer.max(branch.answer);
            tree.nodes += branch.nodes;
            tree.depth = tree.depth.max(branch.depth + 1);
            tree.routes += branch.routes;
        }
        TreeSize { routes: tree.routes.max(1), ..tree }
    }
}

/// The size of a search tree. A node is one fish eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeSize {
    pub answer: u8,
    pub nodes: u32,
    /// Fish eaten on the longest route.
    pub depth: u8,
    /// Ways for the game to end: the tree's width.
    pub routes: u32,
}
