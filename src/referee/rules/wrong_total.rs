//! `wrong_total`: the answer is the largest sum of fish on any route.
//!
//! ```python
//! best = total  # and not `max(best, total)`
//! ```
//!
//! The answer is held against the routes that the program itself took, and not against the true ones.

use serde_json::json;

use super::{Case, Fault, Stage, option_missed};
use crate::referee::lines;
use crate::referee::play::{Game, PlayedNode};
use crate::referee::recording::{SiteId, Span};
use crate::referee::steps::{Step, Tally};

/// A variable that holds a number this large holds a total, and not a fish or a mark.
const LEAST_TOTAL: i64 = 18;

/// A function that adds up the route to a node, rightly or wrongly.
type Total = fn(&PlayedNode) -> i64;

/// Ways of adding wrongly, each with the total that it gives a route.
const MISTAKES: [(&str, Total); 3] = [
    ("without_first", |node| node.total() - i64::from(node.route.first().copied().unwrap_or(0))),
    ("without_last", |node| node.total() - i64::from(node.route.last().copied().unwrap_or(0))),
    ("one_less_each", |node| node.total() - node.route.len() as i64),
];

pub fn find<'p>(case: &Case<'p>, others: &[Fault]) -> Option<Fault<'p>> {
    let tally = Tally::of(judged(case, others))?;
    let mistake = MISTAKES.iter().find(|&&(_, total_of)| {
        let is_answer = |step: &&Step| step.game.nodes.iter().map(total_of).max() == step.game.run.answer;
        let fitting = tally.failing.iter().filter(is_answer).count();
        fitting >= 2 && (fitting == tally.failing.len() || !others.is_empty())
    });
    let mistake = mistake.map(|&(name, _)| name);
    // Other faults can make a route's fish uncertain. Then only a mistake that gives the very answers counts.
    let are_routes_certain =
        others.iter().all(|fault| !fault.damages_the_board && fault.rule != "extra_round");
    let is_usual = tally.failing.len() > tally.passing.len().max(2);
    if !(others.is_empty() || mistake.is_some() || are_routes_certain && is_usual) {
        return None;
    }
    let Step { game, node, option, .. } = *tally.example();
    let route: Vec<u8> = node.route.iter().copied().chain(option.map(|(_, fish)| fish)).collect();
    let total: u32 = route.iter().copied().map(u32::from).sum();
    let is_a_lesser_route =
        |step: &Step| step.game.nodes.iter().any(|each| Some(each.total()) == step.game.run.answer);
    let variant = match game.run.answer {
        None => "no_answer",
        Some(_) => {
            mistake.unwrap_or(if tally.failing.iter().all(is_a_lesser_route) { "lesser_route" } else { "" })
        }
    };
    let site = match variant {
        "without_first" => {
            lines::recursive_call(case.play).and_then(|search| lines::first_call(game, search))
        }
        _ => tally.failing.iter().find_map(|step| holding(step.game, variant == "lesser_route")),
    };
    let facts =
        json!({ "route": route, "total": total, "answer": game.run.answer, "is_held_there": site.is_some() });
    let site = site.or(lines::recursive_call(case.play)).or(lines::round_start(game, node));
    let example = Some(Step::of_node(game, node, true));
    Some(Fault {
        facts,
        example,
        shared: None,
        ..Fault::new("wrong_total", Stage::Score, &tally, site).variant(variant)
    })
}

/// Returns whether some answer could be judged, and each that could is right for the program's own routes.
pub fn right_totals(case: &Case, faults: &[Fault]) -> bool {
    let steps = judged(case, faults);
    !steps.is_empty() && steps.iter().all(|step| !step.is_broken)
}

/// Returns a step for each whole run, at the end of its best route.
fn judged<'p>(case: &Case<'p>, others: &[Fault]) -> Vec<Step<'p>> {
    let ever_answers = case.play.games.iter().any(|game| game.run.answer.is_some());
    let has_gone_on = |game: &&Game| {
        game.nodes.len() > 1
            || game.nodes.iter().all(|node| node.head.is_some() && (case.has_search || node.is_a_dead_end()))
    };
    let games = case.play.games.iter().filter(|game| game.has_exited() && ever_answers).filter(has_gone_on);
    games.filter_map(|game| judge_answer(game, others)).collect()
}

fn judge_answer<'p>(game: &'p Game, others: &[Fault]) -> Option<Step<'p>> {
    let best = game.nodes.iter().rev().max_by_key(|node| node.total())?;
    let true_answer = i64::from(game.true_answer);
    let skips_options = others.iter().any(|fault| fault.rule == "option_missed");
    let mut possible = vec![best.total(), true_answer];
    // A last meal may be counted without a round after it, and then it is not seen.
    for node in &game.nodes {
        for (cell, fish) in node.options() {
            let total = node.total() + i64::from(fish);
            let may_be_unseen = skips_options || option_missed::needs_no_round(game, node, cell, fish);
            if !may_be_unseen || total <= best.total() {
                continue;
            }
            if others.is_empty() && total == true_answer && game.run.answer != Some(total) {
                return Some(Step::of_option(game, node, (cell, fish), true));
            }
            possible.push(total);
        }
    }
    Some(Step::of_node(game, best, !game.run.answer.is_some_and(|answer| possible.contains(&answer))))
}

/// Returns the statement at which a variable took the answer: first for a wrong sum, and last for a wrong
/// maximum.
fn holding(game: &Game, is_kept_wrongly: bool) -> Option<SiteId> {
    let answer = game.run.answer.filter(|&answer| answer >= LEAST_TOTAL)?;
    let recording = game.recording;
    let span = Span { start: game.nodes.first()?.span.start, end: recording.last() };
    let variables = recording.symbols.variables.iter().zip(&recording.numbers);
    let keepers = variables.filter(|(variable, _)| !is_kept_wrongly || variable.name != "return");
    let takes = keepers.flat_map(|(_, history)| history.within(span));
    let moments = takes.filter(|(_, value)| *value == Some(answer)).map(|&(moment, _)| moment);
    // A local variable also seems to take a value when a call returns to its function.
    let is_a_statement =
        |&moment: &usize| recording.depth(moment) >= recording.depth(moment - 1) || is_kept_wrongly;
    let moments = moments.filter(is_a_statement);
    recording.author(if is_kept_wrongly { moments.max() } else { moments.min() }?)
}
