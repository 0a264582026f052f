//! `illegal_meal`: the shark goes along its direction, and stops only on a fish.
//!
//! ```python
//! if row < 4 and column < 4:  # -1 passes, and is the far side of the board
//!     search(row, column)
//! ```

use super::{Case, Fault, Stage};
use crate::referee::lines;
use crate::referee::play::{Game, PlayedNode, StartingBoard};
use crate::referee::steps::{Step, Tally, Trait};

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let tally = Tally::of(judged(case).map(|(game, node, parent)| {
        let is_an_option = parent.has_option_at(node.shark);
        let first = parent.parent.is_none().then_some(Trait::FirstRound);
        let traits = parent.shark_direction.map(Trait::Goes).into_iter().chain(first).collect();
        Step { traits, ..Step::of_node(game, node, !is_an_option) }
    }))?;
    let Step { game, node, .. } = *tally.example();
    let is_in_line = game.parent(node)?.distance_to(node.shark) > 0;
    let site = lines::recursive_call(case.play).or(lines::meal(game, node));
    Some(Fault::new("illegal_meal", first_choice_stage(&tally), &tally, site).variant(if is_in_line {
        "empty"
    } else {
        ""
    }))
}

/// If only the shark's first choice goes wrong, it is the first meal that gave it a wrong direction.
pub fn first_choice_stage(tally: &Tally) -> Stage {
    if tally.shared == Some(Trait::FirstRound) { Stage::Setup } else { Stage::SharkMove }
}

/// Returns whether the round ends with each fish in one cell, and none in the shark's.
fn is_sound(node: &PlayedNode) -> bool {
    let living = node.end.positions.without(node.eaten());
    let has_all_fish = living.present().len() + node.route.len() == 16 || node.entry != StartingBoard::Exact;
    node.end.positions.is_whole() && living.fish_at(node.shark).is_none() && has_all_fish
}

/// Returns the meals whose fork is known for certain, each with its parent.
fn judged<'p>(case: &Case<'p>) -> impl Iterator<Item = (&'p Game<'p>, &'p PlayedNode, &'p PlayedNode)> {
    let children = case.play.nodes().filter_map(|(game, node)| Some((game, node, game.parent(node)?)));
    children.filter(|&(game, node, parent)| {
        let starts_at_fork =
            !matches!(node.entry, StartingBoard::BoardBeforeRound | StartingBoard::OtherBoard);
        let may_be_a_leak = case.leaks.any() && !node.is_on_first_descent;
        let eats_a_mark = case.leaves_marks && node.prey.is_none();
        starts_at_fork
            && !may_be_a_leak
            && !eats_a_mark
            && !game.is_extra_round(node)
            && case.knows_sharks_way(parent)
            && is_sound(parent)
    })
}
