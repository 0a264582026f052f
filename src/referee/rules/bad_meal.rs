//! `bad_meal`: a meal removes one fish, and changes no other.
//!
//! ```python
//! board[row - down][column - right] = EMPTY  # after a jump, that is not the cell that the shark left
//! ```

use super::{Case, Fault, Stage};
use crate::referee::lines;
use crate::referee::play::{Game, PlayedNode, StartingBoard};
use crate::referee::steps::{Step, Tally};

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let children = case.play.nodes().filter(|(_, node)| node.parent.is_some());
    let tally = Tally::of(children.map(|(game, node)| Step::of_node(game, node, is_bad(game, node))))?;
    // On a board that was not restored, a meal can look like anything.
    if case.leaks.any() && !tally.failing.iter().any(|step| step.node.is_on_first_descent) {
        return None;
    }
    let Step { game, node, .. } = *tally.example();
    let site = match node.entry {
        StartingBoard::ChangedByMeal(moment) => game.recording.author(moment),
        _ => lines::meal(game, node),
    };
    Some(Fault::new("bad_meal", Stage::SharkMove, &tally, site.or(lines::recursive_call(case.play))))
}

pub fn is_bad(game: &Game, node: &PlayedNode) -> bool {
    match node.entry {
        StartingBoard::ChangedByMeal(_) => !lacks_only_other_prey(game, node),
        // A meal touches no more than two cells, so more turned fish than that came with a copy.
        StartingBoard::OtherDirections => {
            !node.follows_backtrack
                && node.start.turned(game.fork(node.parent)).without(node.eaten()).len() <= 2
        }
        _ => false,
    }
}

/// Returns whether the only fish that are out of place are those that other branches of the same fork eat.
fn lacks_only_other_prey(game: &Game, node: &PlayedNode) -> bool {
    let Some(parent) = game.parent(node) else { return false };
    let displaced = parent.end.positions.differences(&node.start.positions).without(node.eaten());
    let is_other_prey = |fish: u8| game.children(parent).any(|sibling| sibling.prey == Some(fish));
    !game.is_in_recursion(node) && displaced.iter().all(is_other_prey)
}
