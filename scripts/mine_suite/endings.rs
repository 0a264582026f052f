//! Boards whose best route ends in a way that is too rare to turn up among random ones.
//!
//! Some turn up on about one board in a million, so they are found by hill climbing.

use teen_shark::board::Board;
use teen_shark::generate::Dealer;
use teen_shark::geometry::{Cell, Direction};
use teen_shark::search::solve;

use crate::tree::Tree;

const STARTS: usize = 2000;
const STEPS: usize = 2000;

/// Where the shark is at the end of a route, and which way it faces.
#[derive(Clone, Copy, Debug)]
struct Ending {
    cell: Cell,
    facing: Direction,
}

impl Ending {
    /// Returns 0 if the only best route ends in this way. Otherwise it counts what is amiss after the meal
    /// that comes nearest: the shark's cell, its direction, and each fish on its line.
    fn distance(self, board: &Board) -> i64 {
        let tree = Tree::new(board);
        let on_best_route = tree.0.iter().filter(|node| node.best == tree.answer());
        let amiss = on_best_route.map(|node| {
            let state = node.after_round;
            let fish = self.cell.ray(self.facing).filter(|cell| state.cells[cell.index()].is_some()).count();
            fish + usize::from(state.shark != self.cell) + usize::from(state.shark_direction != self.facing)
        });
        amiss.min().unwrap() as i64 + i64::from(!tree.has_one_best_route())
    }
}

/// Returns a board for each ending that `suite` lacks, and reports any that none was found for.
pub fn mine(suite: &[Board], dealer: &mut Dealer) -> Vec<Board> {
    let endings = Cell::all()
        .flat_map(|cell| (0..8).map(move |index| Ending { cell, facing: Direction::from_index(index) }));
    let mut boards = Vec::new();
    for ending in endings.filter(|ending| suite.iter().all(|board| ending.distance(board) > 0)) {
        let found = (0..STARTS).find_map(|_| {
            // A line can be empty only after several meals.
            let start = dealer.find(|board| solve(board) >= 70).unwrap();
            let board = dealer.improve(start, STEPS, |board| -ending.distance(board));
            (ending.distance(&board) == 0).then_some(board)
        });
        match found {
            Some(board) => boards.push(board),
            None => eprintln!("No board was found for {ending:?}"),
        }
    }
    boards
}
