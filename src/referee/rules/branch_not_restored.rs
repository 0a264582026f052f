//! `branch_not_restored`: every branch starts from the game as it was at the fork.
//!
//! ```python
//! board = board[:]  # the rows are still shared, so the next branch sees this one's moves
//! ```
//!
//! Positions and directions are compared with those at the fork. `leaks` sees to the other state.

use serde_json::json;

use super::leaks::{Leaks, difference, was_eaten_elsewhere};
use super::{Case, Fault, Stage};
use crate::referee::lines;
use crate::referee::play::{Outcome, Turn};
use crate::referee::steps::{Step, Tally};

const RULE: &str = "branch_not_restored";

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let play = case.play;
    let steps =
        play.nodes().map(|(game, node)| Step::of_node(game, node, difference(play, game, node).is_some()));
    let Some(tally) = Tally::of(steps.filter(|step| step.is_broken || step.node.follows_backtrack)) else {
        return unrecorded_state(case);
    };
    let Step { game, node, .. } = *tally.example();
    let variant = difference(play, game, node)?;
    let board = node.sources.map(|sources| game.views[sources.view].channel);
    let leaking = node.sources.and_then(|sources| match variant {
        "directions" => sources.directions.map(|column| column.channel),
        "table" => sources.table.iter().flatten().next().map(|table| table.channel),
        _ => board,
    });
    let restoring =
        leaking.into_iter().chain(board).find_map(|channel| lines::restoring(game, node, channel));
    let facts = json!({ "leaking": leaking.map(|channel| game.recording.name(channel)) });
    // A local copy of the wrong board was made from what the call passed.
    let is_global = board.is_some_and(|channel| game.recording.is_visible(channel, ""));
    let site = restoring
        .filter(|_| variant != "old_board" || is_global)
        .or(lines::recursive_call(play))
        .or(lines::meal(game, node));
    let first_returns = play
        .games
        .iter()
        .filter_map(|game| Some((game, game.nodes.iter().find(|node| node.follows_backtrack)?)));
    let are_broken: Vec<bool> =
        first_returns.map(|(game, node)| difference(play, game, node).is_some()).collect();
    let broken = are_broken.iter().filter(|&&is_broken| is_broken).count();
    let shows_at_once = broken >= 2 && 4 * broken >= 3 * are_broken.len();
    Some(Fault { facts, shows_at_once, ..Fault::new(RULE, Stage::Restore, &tally, site).variant(variant) })
}

fn unrecorded_state<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let (variant, outcome) = match case.leaks {
        Leaks { keeps_fish_eaten: true, .. } => ("still_eaten", Outcome::Stayed),
        Leaks { revives_fish: true, .. } => ("revived", Outcome::EatenFishMoved),
        Leaks { hidden: true, .. } => ("hidden", Outcome::WrongCell),
        _ => return None,
    };
    let steps = case.play.nodes().map(|(game, node)| {
        let is_evidence = |turn: &&Turn| {
            turn.outcome == outcome
                && (outcome != Outcome::Stayed || was_eaten_elsewhere(game, node, turn.fish))
        };
        let turn = node.turns.iter().find(is_evidence);
        Step { turn, ..Step::of_node(game, node, turn.is_some()) }
    });
    let tally = Tally::of(steps.filter(|step| step.is_broken || !step.node.is_on_first_descent))?;
    let Step { game, node, .. } = *tally.example();
    Some(
        Fault::new(
            RULE,
            Stage::Restore,
            &tally,
            lines::recursive_call(case.play).or(lines::meal(game, node)),
        )
        .variant(variant),
    )
}
