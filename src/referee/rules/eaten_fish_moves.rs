//! `eaten_fish_moves`: a fish that has been eaten takes no more turns.
//!
//! ```python
//! for fish in range(1, 17):
//!     row, column = position[fish]  # with no test of `alive[fish]`
//! ```
//!
//! Which fish move again says whether the meal failed to mark them, or the round to skip them.

use super::{Case, Fault, Stage};
use crate::referee::lines;
use crate::referee::play::{Game, Outcome, PlayedNode};
use crate::referee::recording::{Channel, Indexing, SiteId, Span};
use crate::referee::steps::{Step, Tally};

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    if case.leaks.revives_fish {
        return None;
    }
    let tally = Tally::of(case.play.nodes().flat_map(|(game, node)| {
        node.route.iter().map(move |&fish| {
            let turn =
                node.turns.iter().find(|turn| turn.fish == fish && turn.outcome == Outcome::EatenFishMoved);
            Step { turn, ..Step::of_node(game, node, turn.is_some()) }
        })
    }))?;
    let of_first_prey = |step: &&Step| step.turn.is_some_and(|turn| turn.fish == step.node.route[0]);
    let by_first_prey = tally.failing.iter().filter(of_first_prey).count();
    let has_later_meals = case.play.nodes().any(|(_, node)| node.route.len() > 1);
    let Step { game, node, .. } = *tally.example();
    let marking = marking(game, node);
    let meal = marking.or(lines::meal(game, node));
    let is_only_first_prey = by_first_prey == tally.failing.len() && has_later_meals;
    let (stage, site) = if is_only_first_prey || by_first_prey > 0 && marking.is_none() {
        (Stage::Setup, meal)
    } else if by_first_prey > 0 {
        (Stage::FishMove, node.head)
    } else {
        (Stage::SharkMove, meal.or(lines::recursive_call(case.play)))
    };
    Some(Fault::new("eaten_fish_moves", stage, &tally, site.or(lines::round_start(game, node))))
}

/// Returns the statement that changed the prey's entry in some table, and no other, just before the node's
/// round.
fn marking(game: &Game, node: &PlayedNode) -> Option<SiteId> {
    let (recording, prey) = (game.recording, usize::from(node.prey?));
    // The last fish's entry is filled just after the board is whole.
    let start = game.previous(node).map_or(game.first_held().unwrap_or(0) + 2, |previous| previous.span.end);
    // A flat board can be read as a table too, whose keys are then cells.
    let is_a_flat_board = |channel: &Channel| {
        channel.field == "table"
            && game.views.iter().any(|view| recording.channels[view.channel].variable == channel.variable)
    };
    let tables = recording
        .channels
        .iter()
        .filter(|channel| channel.indexing == Indexing::Key && !is_a_flat_board(channel));
    let mut marks = Vec::new();
    for table in tables {
        for (moment, column) in table.columns.within(Span { start, end: node.span.start }) {
            let earlier = table.columns.at(moment - 1).unwrap_or(column);
            let changed: Vec<_> = (0..17).filter(|&key| earlier[key] != column[key]).collect();
            if changed == [prey] || changed == [prey - 1] {
                marks.push(*moment);
            }
        }
    }
    recording.author(marks.into_iter().min()?)
}
