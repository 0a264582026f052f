//! `cell_not_emptied`: the cell that the shark leaves is empty, and a fish may enter it.
//!
//! ```python
//! board[row][column] = SHARK  # and its old cell still says `SHARK`
//! ```
//!
//! Many right programs have one mark for the shark and for an empty cell. So this is a fault only if the fish
//! avoid the old mark.

use super::{Case, Fault, Stage};
use crate::referee::lines;
use crate::referee::play::{Game, Outcome, Play, PlayedNode, Turn};
use crate::referee::steps::{Step, Tally};

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let tally = tally(case.play)?;
    let Step { game, node, .. } = *tally.example();
    let site = lines::meal(game, node).or(lines::recursive_call(case.play));
    Some(Fault { shared: None, ..Fault::new("cell_not_emptied", Stage::SharkMove, &tally, site) })
}

pub fn tally<'p>(play: &'p Play) -> Option<Tally<'p>> {
    let facing = play.turns().filter(|&(game, node, turn)| {
        matches!(turn.outcome, Outcome::Legal | Outcome::WrongCell) && faces_an_old_mark(game, node, turn)
    });
    let tally = Tally::of(facing.map(|each| Step::of_turn(each, each.2.outcome != Outcome::Legal)))?;
    (tally.failing.len() > 4 * tally.passing.len()).then_some(tally)
}

/// Returns whether the fish has to enter a cell where the shark once was, and which still has the shark's
/// mark.
pub fn faces_an_old_mark(game: &Game, node: &PlayedNode, turn: &Turn) -> bool {
    let Some(expected) = turn.expected else { return false };
    let mut earlier = std::iter::successors(game.parent(node), |each| game.parent(each));
    // A program that avoids 0 takes an empty cell for a wall, which is a fault of the fish's move.
    let mark = turn.before.marks[expected.to.index()].filter(|&mark| mark != 0);
    earlier.any(|each| {
        each.shark == expected.to && mark.is_some() && each.start.marks[each.shark.index()] == mark
    })
}
