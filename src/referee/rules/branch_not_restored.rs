//! `branch_not_restored`: every branch starts from the game as it was at the fork.
//!
//! ```python
//! board = board[:]  # the rows are still shared, so the next branch sees this one's moves
//! ```
//!
//! Positions and directions are compared with those at the fork. `leaks` sees to the other state.

use serde_json::json;

use super::leaks::{Leaks, was_eaten_elsewhere};
use super::{Case, Fault, Stage, bad_meal, round_lost};
use crate::referee::lines;
use crate::referee::play::{Entry, Game, Node, Outcome, Outdated, Play, Turn};
use crate::referee::steps::{Step, Tally};

const RULE: &str = "branch_not_restored";

/// Returns whether the only fish that are out of place are those that other branches of the same fork eat.
pub fn lacks_only_other_prey(game: &Game, node: &Node) -> bool {
    let Some(parent) = game.parent(node) else { return false };
    let displaced = parent.end.positions.differences(&node.start.positions).without(node.eaten());
    let is_other_prey = |fish: u8| game.children(parent).any(|sibling| sibling.prey == Some(fish));
    !game.is_in_recursion(node) && displaced.iter().all(is_other_prey)
}

/// What differs between the node's start and its fork, unless another rule accounts for that.
pub fn difference(play: &Play, game: &Game, node: &Node) -> Option<&'static str> {
    // A fish in the shark's cell is lost with the next meal, whatever is restored.
    let parent = game.parent(node).filter(|parent| {
        parent.end.positions.without(parent.eaten()).fish_at(parent.shark).is_none()
            || parent.entry != Entry::Exact
    })?;
    let fork = &parent.end;
    let living = node.start.positions.present().without(node.eaten());
    let has_other_entry = |fish: u8| {
        node.start.is_table_stale(fish)
            && node.start.table[usize::from(fish)] != fork.table[usize::from(fish)]
    };
    match node.entry {
        _ if bad_meal::is_bad(game, node) || round_lost::is_lost(game, node) => None,
        Entry::Exact => {
            (play.outdated == Some(Outdated::Table) && living.iter().any(has_other_entry)).then_some("table")
        }
        Entry::OtherDirections => Some("directions"),
        _ if node.follows_backtrack => Some("positions"),
        _ => Some("old_board"),
    }
}

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let play = case.play;
    let steps =
        play.nodes().map(|(game, node)| Step::of_node(game, node, difference(play, game, node).is_some()));
    let Some(tally) = Tally::of(steps.filter(|step| step.is_broken || step.node.follows_backtrack)) else {
        return unwatched_state(case);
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

fn unwatched_state<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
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
