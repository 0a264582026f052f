//! `option_missed`: the search tries every fish along the shark's direction.
//!
//! ```python
//! if board[row][column] == EMPTY:
//!     break  # the shark may pass over an empty cell
//! ```
//!
//! Pruning is no fault. So this is reported only if some option that was left out leads to more than the
//! program had reached by then, or if a wrong program never tries an option in some position.

use serde_json::json;

use super::illegal_meal::first_choice_stage;
use super::{Case, Fault};
use crate::geometry::Cell;
use crate::referee::lines;
use crate::referee::play::{Game, Play, PlayedNode, StartingBoard};
use crate::referee::recording::SiteId;
use crate::referee::steps::{Step, Tally, Trait};

/// Returns up to two faults, as a search can give up for two reasons.
pub fn find<'p>(case: &Case<'p>) -> Vec<Fault<'p>> {
    let Some(tally) = Tally::of(judged_options(case)).filter(|_| !is_search_missing(case)) else {
        return Vec::new();
    };
    let parts = tally.split(&[Trait::BehindEmptyCell, Trait::Distance(3)]);
    parts.into_iter().filter_map(|part| fault_of(case, part)).collect()
}

fn fault_of<'p>(case: &Case<'p>, mut tally: Tally<'p>) -> Option<Fault<'p>> {
    let plays_every_round = plays_last_rounds(case.play);
    let is_harmful = |step: &Step| {
        best_through(step).is_some_and(|best| best > reached(step.game, step.node, plays_every_round))
    };
    match tally.failing.iter().position(is_harmful) {
        Some(harmful) => tally.failing.swap(0, harmful),
        None if is_never_tried(case, &tally) => {}
        None => return None,
    }
    let condition = match tally.shared {
        // It is no one condition that sets these apart, but how far the loop goes.
        Some(Trait::Distance(_) | Trait::BeyondNextCell | Trait::NotFirstOption | Trait::NotBiggest) => None,
        _ => lines::condition_at_forks(case.play, &tally.failing, &tally.passing),
    };
    let facts = json!({ "best": best_through(tally.example()), "is_at_a_condition": condition.is_some() });
    let site = condition.or_else(|| branching(case, tally.example()));
    let fault = Fault::new("option_missed", first_choice_stage(&tally), &tally, site);
    Some(Fault { facts, ..fault.harmless_to_the_board() })
}

/// Returns whether a wrong program leaves out every option in some position, which no pruning does.
fn is_never_tried(case: &Case, tally: &Tally) -> bool {
    let is_by_position = matches!(
        tally.shared,
        Some(Trait::Distance(_) | Trait::BehindEmptyCell | Trait::BeyondNextCell | Trait::EmptyAhead)
    );
    let is_wrong = case.play.games.iter().any(|game| game.run.answer != Some(game.true_answer.into()));
    is_by_position && tally.failing.len() == tally.chances() && is_wrong
}

/// Counts the options that were judged on a board with no fish in two cells.
pub fn count_judged_options(case: &Case) -> usize {
    judged_options(case).iter().filter(|step| step.node.end.positions.is_whole()).count()
}

/// Counts the options that the program was seen to try.
pub fn count_tried_options(case: &Case) -> usize {
    judged_options(case).iter().filter(|step| !step.is_broken).count()
}

/// Returns whether so many options are left out that this can hardly be pruning.
pub fn are_many_missed(case: &Case) -> bool {
    Tally::of(judged_options(case)).is_some_and(|tally| 10 * tally.failing.len() >= tally.passing.len())
}

fn judged_options<'p>(case: &Case<'p>) -> Vec<Step<'p>> {
    let plays_every_round = plays_last_rounds(case.play);
    let forks = case.play.nodes().filter(|&(game, node)| is_over(game, node) && case.knows_sharks_way(node));
    let steps = forks.flat_map(|(game, node)| {
        let is_tried = move |cell: Cell| game.has_tried(node, cell);
        let judged = node.options().into_iter().filter(move |&(cell, fish)| {
            let may_be_unseen = !plays_every_round && needs_no_round(game, node, cell, fish);
            is_tried(cell) || !may_be_unseen && !case.leaks.may_hide(game, node, cell, fish)
        });
        judged.map(move |option| Step::of_option(game, node, option, !is_tried(option.0)))
    });
    steps.collect()
}

/// Returns the statement at which the search goes on to the next meal.
fn branching(case: &Case, step: &Step) -> Option<SiteId> {
    let meal = || step.game.nodes.iter().skip(1).find_map(|node| lines::meal(step.game, node));
    lines::recursive_call(case.play).or_else(meal).or(lines::round_start(step.game, step.node))
}

/// Returns whether the program ends after the first round, though the shark could go on, and has no code for
/// more.
pub fn is_search_missing(case: &Case) -> bool {
    let could_go_on = |(game, node): (&Game, &PlayedNode)| {
        game.has_exited() && !game.run.is_printed && !node.options().is_empty()
    };
    let counts_more_meals = case
        .play
        .nodes()
        .any(|(game, node)| game.run.answer.is_some_and(|answer| answer > node.total().max(16)));
    let has_second_meal = case.play.nodes().any(|(_, node)| node.route.len() > 1);
    !case.has_search && !has_second_meal && !counts_more_meals && case.play.nodes().any(could_go_on)
}

/// Returns whether the program has left the node's fork for good.
fn is_over(game: &Game, node: &PlayedNode) -> bool {
    let last = game.last_descendant(node);
    let has_gone_on =
        game.nodes.iter().any(|later| later.span.start > last.span.start && game.is_in_recursion(later));
    // A program that prints one board may well have searched without printing.
    let is_shown = node.head.is_some() || game.nodes.len() > 1;
    let is_plain = game
        .children(node)
        .all(|child| child.prey.is_some() && !matches!(child.entry, StartingBoard::ChangedByMeal(_)));
    (game.has_exited() || has_gone_on) && is_shown && is_plain
}

/// Returns whether the game ends with this meal whatever the fish do, so that a program need not move them.
pub fn needs_no_round(game: &Game, node: &PlayedNode, cell: Cell, fish: u8) -> bool {
    let faces_the_edge = node.end.direction(fish).is_none_or(|direction| cell.step(direction).is_none());
    // Where only whole boards are seen, the last ones may not be printed, and are too bare to recognise.
    let is_last = || best_after(node, cell) == Some(node.total() + i64::from(fish));
    faces_the_edge
        || node.route.len() == 15
        || node.head.is_none() && (node.route.len() >= 11 || game.run.is_printed && is_last())
}

/// Returns whether the program moves the fish even when the shark faces the edge.
fn plays_last_rounds(play: &Play) -> bool {
    let faces_the_edge = |node: &PlayedNode| {
        node.shark_direction.is_some_and(|direction| node.shark.step(direction).is_none())
    };
    play.nodes().any(|(_, node)| node.parent.is_some() && node.head.is_some() && faces_the_edge(node))
}

/// Returns the best total that the rules give on the program's own board, after a meal in this cell.
fn best_after(node: &PlayedNode, cell: Cell) -> Option<i64> {
    let fork = node.end.to_state(node.eaten(), node.shark, node.shark_direction?)?;
    Some(node.total() + i64::from(fork.eat(cell).best() - fork.score()))
}

fn best_through(step: &Step) -> Option<i64> {
    best_after(step.node, step.option?.0)
}

/// Returns the best total that the program can have seen when it left the node's fork.
fn reached(game: &Game, node: &PlayedNode, plays_every_round: bool) -> i64 {
    let is_depth_first = game.nodes.iter().any(|each| game.is_in_recursion(each));
    let until = if is_depth_first { game.last_descendant(node).span.start } else { game.recording.last() };
    let mut best = 0;
    for each in game.nodes.iter().filter(|each| each.span.start <= until) {
        let unseen = each
            .options()
            .into_iter()
            .filter(|&(cell, fish)| !plays_every_round && needs_no_round(game, each, cell, fish));
        let last_meal = unseen.map(|(_, fish)| i64::from(fish)).max().unwrap_or(0);
        best = best.max(each.total() + last_meal);
    }
    best
}
