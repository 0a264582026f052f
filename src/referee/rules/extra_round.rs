//! `extra_round`: the fish move once after each meal.
//!
//! ```python
//! move_fish(board)
//! search(board)  # which begins by moving the fish again
//! ```

use super::{Case, Fault, Stage};
use crate::referee::lines;
use crate::referee::play::StartingBoard;
use crate::referee::steps::{Step, Tally};

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let nodes = case.play.nodes().filter(|(_, node)| node.entry == StartingBoard::Exact);
    let tally = Tally::of(nodes.map(|(game, node)| Step::of_node(game, node, game.is_extra_round(node))))?;
    let Step { game, node, .. } = *tally.example();
    // A round in the reverse order is meant to take the last one back.
    if node.turns.len() > 2 && node.turns.is_sorted_by(|one, next| one.fish > next.fish) {
        let site = lines::round_start(game, node);
        return Some(Fault::new("extra_round", Stage::Restore, &tally, site).variant("backwards"));
    }
    // If a search goes ever deeper and never has a meal, it is the shark that fails to move.
    let never_eats = tally.passing.iter().all(|step| step.node.parent.is_none());
    let (stage, site) = if never_eats && game.is_in_recursion(node) {
        (Stage::SharkMove, lines::recursive_call(case.play))
    } else {
        (Stage::FishMove, lines::round_start(game, node))
    };
    Some(Fault::new("extra_round", stage, &tally, site).harmless_to_the_board())
}
