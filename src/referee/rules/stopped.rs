//! `crash`, `endless_loop` and `endless_recursion`: the program must come to its end.
//!
//! ```python
//! while is_blocked(row, column, direction):
//!     (direction + 1) % 8  # the result is never stored
//! ```
//!
//! The stage is the one that was in progress. A stop that comes after another fault in the same run may well
//! follow from it, and is not listed.

use serde_json::json;

use super::{Case, Fault, Stage};
use crate::referee::Crash;
use crate::referee::play::Game;
use crate::referee::recording::{Ending, Moment};
use crate::referee::steps::{Step, Trait};

/// A stuck loop is looked for among this many of the last statements.
const LAST_PASS: usize = 200;

pub fn find<'p>(case: &Case<'p>, others: &[Fault]) -> Option<Fault<'p>> {
    let is_stopped = |game: &&Game| {
        matches!(game.recording.ending, Ending::Crashed | Ending::Stuck | Ending::Runaway)
            && game.run.crash != Some(Crash::Module)
    };
    let stopped: Vec<_> = case.play.games.iter().filter(is_stopped).collect();
    // A run that stops with more to play tells the stage better than one that has nothing left.
    let own = stopped.iter().filter(|game| !follows_a_fault(game, others));
    let game = *own.min_by_key(|game| (stage(game, "crash") == Some(Stage::Score), game.nodes.is_empty()))?;
    let recording = game.recording;
    let (rule, moment) = match recording.ending {
        Ending::Crashed => ("crash", recording.last()),
        Ending::Runaway => ("endless_recursion", recording.last()),
        _ => ("endless_loop", stuck_at(game)),
    };
    let event = recording.events.get(moment).filter(|_| !game.run.is_printed);
    let call =
        event.filter(|_| rule == "endless_recursion").and_then(|event| recording.recursive_call(event.frame));
    let stage = stage(game, rule)?;
    let node = game.nodes.last().filter(|_| stage != Stage::Setup);
    let moving = node.filter(|node| !node.is_finished).and_then(|node| {
        let last = node.turns.iter().filter(|turn| turn.changes_the_board()).map(|turn| turn.fish).max();
        node.end.positions.present().without(node.eaten()).iter().find(|&fish| Some(fish) > last)
    });
    Some(Fault {
        count: stopped.len(),
        chances: case.play.games.len(),
        example: node.map(|node| Step::of_node(game, node, true)),
        facts: json!({ "fish": moving }),
        ..Fault::in_run(rule, stage, game, call.or(event.map(|event| event.site)))
    })
}

fn follows_a_fault(game: &Game, others: &[Fault]) -> bool {
    // These leave every value in its range, so they stop nothing.
    let is_mild = |fault: &&Fault| {
        matches!(fault.rule, "turn_not_kept" | "moved_twice" | "wrong_order")
            || matches!(fault.shared, Some(Trait::Fish(_)))
    };
    others
        .iter()
        .filter(|fault| !is_mild(fault))
        .any(|fault| fault.damages_the_board || fault.first_in(game.index).is_some() || game.nodes.len() <= 1)
}

/// Returns the head of the loop that the program was in at the end.
pub fn stuck_at(game: &Game) -> Moment {
    let last = game.recording.last();
    (last.saturating_sub(LAST_PASS)..game.recording.events.len())
        .min_by_key(|&moment| game.recording.outermost_first(moment))
        .unwrap_or(0)
}

fn stage(game: &Game, rule: &str) -> Option<Stage> {
    let recording = game.recording;
    // Code that ran only to read the board is reading again.
    let reading = &recording.events[..game.first_held().unwrap_or(0)];
    let is_reading_again = !game.run.is_printed
        && game.nodes.last().is_some_and(|node| node.is_finished)
        && recording
            .events
            .last()
            .is_some_and(|last| reading.iter().filter(|event| event.site == last.site).count() >= 4);
    if game.run.crash == Some(Crash::Input) || rule == "crash" && is_reading_again {
        return Some(Stage::Setup);
    }
    let Some(node) = game.nodes.last() else {
        return match game.first_held() {
            Some(_) if game.has_changed_since_input() || game.is_in_a_deeper_loop() => Some(Stage::FishMove),
            _ => (rule == "crash" && !game.run.is_printed).then_some(Stage::Setup),
        };
    };
    let has_tried_all = |node| game.children(node).count() >= node.options().len();
    let is_adding_up = game.run.crash == Some(Crash::Other) && has_tried_all(node) && !game.run.is_printed;
    Some(match node.is_finished {
        false => Stage::FishMove,
        true if is_adding_up => Stage::Score,
        true => Stage::SharkMove,
    })
}
