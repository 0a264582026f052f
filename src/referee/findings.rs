//! The referee's result as JSON. It holds facts only, and Python puts them into words.
//!
//! | Key | |
//! |---|---|
//! | `stages` | Each `[id, status]`, in the order of play |
//! | `untested` | What has not happened yet in a stage that is right so far |
//! | `faults` | Each has `rule`, `variant`, `kind`, `place`, `count`, `chances`, `shared`, the index of the `run` that its example is from, the `facts` of that example, its `pictures`, and the `values` of variables there |
//! | `breaches` | Each `[rule, variant, shared, count, chances]` that was broken, if only as a result of a fault |
//! | `shares` | For `moves`, `turns`, `meals`, `returns` from a branch and `options`: `[legal, all]` |
//! | `traits_of_meals` | Each trait of an option that the shark took |
//! | `legal_steps` | For each run, its meals and moves up to the first that was not legal |
//! | `rounds` | How many were seen in all |
//! | `options` | How many of the shark's options could be judged |
//! | `lines` | Each `[file, line]` that ran, the latest last |
//! | `lines_in_rounds` | Those that ran while the fish moved |
//! | `last_place` | Where the first run was at its end |

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::boards::{FishSet, OwnBoard};
use super::checklist::{Checklist, Status};
use super::play::{Play, PlayedNode, Turn};
use super::progress::{Shares, legal_steps, traits_of_meals};
use super::recording::{SiteId, Span, SymbolTable};
use super::rules::{Breach, Case, Fault, Judgement, Stage, count_judged_options, stuck_at};
use super::steps::{Step, Trait};
use crate::game::Obstacle;
use crate::geometry::{Cell, Direction};

const STAGES: [&str; 5] = ["setup", "fish_move", "shark_move", "restore", "score"];

pub fn write(case: &Case, checklist: &Checklist, judgement: &Judgement) -> Value {
    let play = case.play;
    let Shares { moves, turns, meals, returns, options } = Shares::new(case);
    let status = |status: Status| match status {
        Status::Right => "right",
        Status::Wrong => "wrong",
        Status::Missing => "missing",
        Status::Unseen => "unseen",
    };
    let first = &play.games[0];
    let symbols = first.recording.symbols;
    let mut latest = vec![None; symbols.sites.len()];
    for (order, event) in play.games.iter().rev().flat_map(|game| &game.recording.events).enumerate() {
        latest[event.site] = Some(order);
    }
    let mut lines: Vec<_> = (0..symbols.sites.len()).filter(|&site| latest[site].is_some()).collect();
    lines.sort_by_key(|&site| latest[site]);
    json!({
        "stages": Vec::from_iter(STAGES.into_iter().zip(checklist.statuses.map(status))),
        "untested": checklist.untested,
        "faults": Value::from_iter(judgement.faults.iter().map(write_fault)),
        "breaches": Value::from_iter(judgement.breaches.iter().map(write_breach)),
        "shares": { "moves": moves, "turns": turns, "meals": meals, "returns": returns, "options": options },
        "traits_of_meals": Value::from_iter(traits_of_meals(play).into_iter().map(write_trait)),
        "legal_steps": Value::from_iter(play.games.iter().map(legal_steps)),
        "rounds": play.nodes().count(),
        "options": count_judged_options(case),
        "lines": Value::from_iter(lines.into_iter().map(|site| place(symbols, site))),
        "lines_in_rounds": Value::from_iter(sites_in_rounds(play).into_iter().map(|site| place(symbols, site))),
        "last_place": first.recording.events.get(stuck_at(first)).map(|event| place(symbols, event.site)),
    })
}

fn sites_in_rounds(play: &Play) -> BTreeSet<SiteId> {
    let events = play.nodes().flat_map(|(game, node)| &game.recording.events[node.span.start..node.span.end]);
    events.map(|event| event.site).collect()
}

fn place(symbols: &SymbolTable, site: SiteId) -> Value {
    json!([symbols.sites[site].file, symbols.sites[site].line])
}

fn cell(cell: Cell) -> Value {
    json!([cell.row(), cell.column()])
}

fn numbers(fish: FishSet) -> Value {
    fish.iter().collect()
}

fn write_breach(breach: &Breach) -> Value {
    json!([breach.rule, breach.variant, breach.shared.map(write_trait), breach.count, breach.chances])
}

fn write_fault(fault: &Fault) -> Value {
    let mut facts = json!({});
    let mut pictures = json!({});
    if let Some(step) = &fault.example {
        facts = json!({ "eaten": step.node.route, "variable": step.game.variable(step.node) });
        let (more, drawn) = describe(fault, step);
        extend(&mut facts, more);
        pictures = drawn;
    }
    if let Some((right, yours)) = &fault.boards {
        let eaten = fault.example.as_ref().map(|step| step.node.eaten()).unwrap_or_default();
        extend(&mut facts, differences(right, yours, eaten));
        let shark = fault.example.as_ref().filter(|_| fault.stage != Stage::Setup).map(|step| step.node);
        let hidden = if shark.is_some() { eaten } else { FishSet::default() };
        pictures =
            json!({ "expected": picture(right, hidden, shark), "yours": picture(yours, hidden, None) });
    }
    extend(&mut facts, fault.facts.clone());
    json!({
        "rule": fault.rule,
        "variant": fault.variant,
        "kind": STAGES[fault.stage as usize],
        "place": fault.site.map(|site| place(fault.game.recording.symbols, site)),
        "count": fault.count,
        "chances": fault.chances,
        "shared": fault.shared.map(write_trait),
        "run": fault.game.index,
        "facts": facts,
        "pictures": pictures,
        "values": values(fault),
    })
}

fn extend(facts: &mut Value, more: Value) {
    if let (Value::Object(facts), Value::Object(more)) = (facts, more) {
        facts.extend(more);
    }
}

/// Returns the facts and the pictures of a step.
fn describe(fault: &Fault, step: &Step) -> (Value, Value) {
    let Step { game, node, .. } = *step;
    let eaten = node.eaten();
    let round_length = 16 - node.route.len().min(16);
    let moving = fault.facts["fish"].as_u64().map(|fish| {
        let mut turn = Turn::new(fish as u8, Span::default(), node.end, node.end);
        turn.judge(eaten, node.shark);
        turn
    });
    if let Some(turn) = step.turn.or(moving.as_ref()) {
        let hidden = FishSet::of(|fish| fish != turn.fish && eaten.contains(fish));
        let yours =
            step.turn.map(|_| own_picture(&turn.after, hidden, node, fault.rule == "cell_not_emptied"));
        let right = if fault.rule == "wrong_order" { turn.before } else { turn.right_board() };
        let pictures = json!({
            "before": picture(&turn.before, eaten, Some(node)),
            "expected": picture(&right, eaten, Some(node)),
            "yours": yours,
        });
        return (turn_facts(node, turn), pictures);
    }
    if let Some((option, fish)) = step.option {
        let mut facts = fork_facts(node);
        extend(
            &mut facts,
            json!({ "fish": fish, "distance": node.distance_to(option), "step": round_length }),
        );
        return (facts, json!({ "expected": picture(&node.end, eaten, Some(node)) }));
    }
    match (fault.rule, game.parent(node)) {
        ("illegal_meal" | "extra_round", Some(parent)) => {
            let mut facts = fork_facts(parent);
            let step = 16 - parent.route.len().min(16);
            extend(
                &mut facts,
                json!({ "eaten": parent.route, "fish": node.prey, "cell": cell(node.shark), "step": step }),
            );
            (facts, json!({ "expected": picture(&parent.end, parent.eaten(), Some(parent)) }))
        }
        ("misread" | "first_meal" | "bad_meal" | "round_lost" | "branch_not_restored", _) => {
            let fork = game.fork(node.parent);
            // On another board, the shark finds another fish in its cell than the one that it was meant to eat.
            let mut route = game.parent(node).map(|parent| parent.route.clone()).unwrap_or_default();
            let earlier: FishSet = route.iter().copied().collect();
            let meant = fork.positions.without(earlier).fish_at(node.shark).or(node.prey);
            route.extend(meant);
            let meant_eaten = route.iter().copied().collect();
            let mut facts = differences(fork, &node.start, meant_eaten);
            extend(&mut facts, json!({ "step": 0, "eaten": route }));
            let mut expected = picture(fork, meant_eaten, None);
            let direction = meant.and_then(|fish| fork.direction(fish)).map_or(0, Direction::number);
            expected[node.shark.index()] = [-1, direction as i8];
            (facts, json!({ "expected": expected, "yours": own_picture(&node.start, eaten, node, false) }))
        }
        _ => (json!({ "step": round_length }), json!({})),
    }
}

fn turn_facts(node: &PlayedNode, turn: &Turn) -> Value {
    let eaten = node.eaten();
    let living_up_to_it = (1..=turn.fish).filter(|&fish| !eaten.contains(fish)).count();
    let mut facts = differences(&turn.right_board(), &turn.after, eaten);
    extend(
        &mut facts,
        json!({
            "fish": turn.fish,
            "step": living_up_to_it,
            "cells": Value::from_iter(turn.after.positions.cells(turn.fish).map(cell)),
            "visited": Value::from_iter(turn.visited.iter().copied().map(cell)),
            "stored": turn.after.direction(turn.fish).map(Direction::number),
        }),
    );
    if let Some(expected) = turn.expected {
        let name = |(_, obstacle)| if obstacle == Obstacle::Edge { "edge" } else { "shark" };
        extend(
            &mut facts,
            json!({
                "origin": cell(expected.from),
                "target": cell(expected.to),
                "faced": expected.faced.number(),
                "direction": expected.direction.number(),
                "other": expected.other,
                "obstacles": Value::from_iter(turn.obstacles(node.shark).into_iter().map(name)),
            }),
        );
    }
    facts
}

fn fork_facts(node: &PlayedNode) -> Value {
    json!({
        "shark": cell(node.shark),
        "direction": node.shark_direction.map(Direction::number),
        "options": Value::from_iter(node.options().into_iter().map(|(_, fish)| fish)),
    })
}

fn differences(right: &OwnBoard, yours: &OwnBoard, eaten: FishSet) -> Value {
    let displaced = right.positions.differences(&yours.positions).without(eaten);
    json!({ "displaced": numbers(displaced), "turned": numbers(right.turned(yours).without(eaten).without(displaced)) })
}

/// Returns sixteen of `[number, direction]`. The shark is -1, and 0 is an empty cell or an unknown direction.
fn picture(board: &OwnBoard, hidden: FishSet, shark: Option<&PlayedNode>) -> Vec<[i8; 2]> {
    let living = board.positions.without(hidden);
    let piece =
        |number: i8, direction: Option<Direction>| [number, direction.map_or(0, Direction::number) as i8];
    let at = |cell: Cell| match (living.fish_at(cell), shark.filter(|node| node.shark == cell)) {
        (Some(fish), _) => piece(fish as i8, board.direction(fish)),
        (None, Some(node)) => piece(-1, node.shark_direction),
        (None, None) => [0, 0],
    };
    Cell::all().map(at).collect()
}

/// Draws only what was seen, and so no shark unless the program's grid has a mark for it.
fn own_picture(board: &OwnBoard, hidden: FishSet, node: &PlayedNode, shows_old_marks: bool) -> Vec<[i8; 2]> {
    let mut pieces = picture(board, hidden, None);
    let mark = board.marks[node.shark.index()].filter(|&mark| mark != 0);
    let marked: Vec<_> = (0..16).filter(|&index| mark.is_some() && board.marks[index] == mark).collect();
    // A mark that empty cells have too is no shark.
    if marked.len() == 1 || shows_old_marks {
        marked.into_iter().for_each(|index| pieces[index] = [-1, 0]);
    }
    pieces
}

fn write_trait(shared: Trait) -> Value {
    match shared {
        Trait::Fish(fish) => json!(["fish", fish]),
        Trait::Turns => json!(["turns", null]),
        Trait::GoesStraight => json!(["goes_straight", null]),
        Trait::BlockedByShark => json!(["blocked_by_shark", null]),
        Trait::BlockedByEdge => json!(["blocked_by_edge", null]),
        Trait::BlockedAtRow(row) => json!(["blocked_at_row", row]),
        Trait::BlockedAtColumn(column) => json!(["blocked_at_column", column]),
        Trait::TurnsTwice => json!(["turns_twice", null]),
        Trait::Wraps => json!(["wraps", null]),
        Trait::TargetEmpty => json!(["target_empty", null]),
        Trait::TargetFish => json!(["target_fish", null]),
        Trait::BehindEmptyCell => json!(["behind_empty_cell", null]),
        Trait::Distance(cells) => json!(["distance", cells]),
        Trait::BeyondNextCell => json!(["beyond_next_cell", null]),
        Trait::NotFirstOption => json!(["not_first_option", null]),
        Trait::NotBiggest => json!(["not_biggest", null]),
        Trait::EmptyAhead => json!(["empty_ahead", null]),
        Trait::Goes(direction) => json!(["goes", direction.number()]),
        Trait::Faces(direction) => json!(["faces", direction.number()]),
        Trait::TargetRow(row) => json!(["target_row", row]),
        Trait::TargetColumn(column) => json!(["target_column", column]),
        Trait::TargetBorder(edge) => json!(["target_border", edge]),
        Trait::FirstRound => json!(["first_round", null]),
        Trait::LaterRound => json!(["later_round", null]),
        Trait::AfterBacktrack => json!(["after_backtrack", null]),
    }
}

/// Returns each integer variable at the fault's line, when that line last ran in the example's turn. It is
/// given as `[name, value, whether that is the value which the turn gave it last]`.
fn values(fault: &Fault) -> Option<Value> {
    let (span, site) = (fault.example.as_ref()?.turn?.span, fault.site?);
    let recording = fault.game.recording;
    let moment =
        (span.start + 1..=span.end).rev().find(|&moment| recording.events[moment].ran == Some(site))?;
    // At the head of the loop, some languages have already counted on to the next fish.
    let moment = if moment == span.end { moment - 1 } else { moment };
    let function = &recording.symbols.sites[site].function;
    let own = recording.symbols.variables.iter().zip(&recording.numbers);
    let own = own.filter(|(variable, _)| variable.function == *function && variable.name != "return");
    let entries = own.filter_map(|(variable, history)| {
        let is_set = !history.within(Span { start: span.start.saturating_sub(1), end: moment }).is_empty();
        let is_final = history.within(Span { start: moment, end: span.end - 1 }).is_empty();
        Some(json!([variable.name, (*history.at(moment)?)?, is_set && is_final]))
    });
    Some(entries.collect())
}
