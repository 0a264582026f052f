//! `misread`: the program must hold the board that it was given.
//!
//! ```python
//! board = [[None] * 4] * 4  # every row is the same list, so the last row of the input is in all four
//! ```

use std::cmp::Reverse;

use serde_json::json;

use super::{Case, Fault, Stage, stale_table};
use crate::geometry::Cell;
use crate::referee::boards::{DirectionColumn, GridEncoding, OwnBoard, Positions};
use crate::referee::play::{Game, Misreading, Outcome, PlayedNode, StartingBoard};
use crate::referee::recording::{Column, Indexing, Moment, SiteId};
use crate::referee::steps::{Step, Tally};

const RULE: &str = "misread";
/// A grid is meant to be the input if it is full of fish and has this many in the right cell.
const ALIKE_IF_FULL: usize = 4;
/// A grid that is not full of fish needs this many cells as in the input.
const ALIKE: usize = 8;
/// A grid is filled within this many changes: it has 32 numbers.
const CHANGES_TO_READ: usize = 40;

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let roots = || case.play.nodes().filter(|(_, node)| node.parent.is_none());
    let is_right = |root: &PlayedNode| root.entry == StartingBoard::Exact && count_wrong_turns(root) == 0;
    let plays_first_rounds_rightly = roots().next().is_some() && roots().all(|(_, root)| is_right(root));
    if let Some(fault) = wrong_grid(case).filter(|_| !plays_first_rounds_rightly) {
        return Some(fault);
    }
    let tally = Tally::of(
        roots().map(|(game, root)| Step::of_node(game, root, variant(case, game, root).is_some())),
    )?;
    let Step { game, node: root, .. } = *tally.example();
    let (variant, sources) = (variant(case, game, root)?, root.sources?);
    let channel = match variant {
        "turned" | "directions" => sources.directions.map(|column| column.channel),
        "table" => sources.table.iter().flatten().next().map(|table| table.channel),
        _ => None,
    };
    let site = storing(game, channel.unwrap_or(game.views[sources.view].channel), root.span.start);
    let boards = Some((OwnBoard::of_input(&game.run.board), root.start));
    Some(Fault { boards, ..Fault::new(RULE, Stage::Setup, &tally, site).variant(variant) })
}

/// Returns how the board that the first round starts from differs from the input, if it does.
fn variant(case: &Case, game: &Game, root: &PlayedNode) -> Option<&'static str> {
    let is_the_input = |column: &DirectionColumn| game.recording.channels[column.channel].is_like_input();
    let has_half_a_table = root.sources.is_some_and(|sources| sources.table.iter().flatten().count() == 1);
    // What cannot be seen may be stored rightly in another way. So that is blamed only if the moves are wrong.
    let is_mostly_wrong = !game.run.is_printed && 5 * count_wrong_turns(root) >= 2 * root.turns.len().max(1);
    match (case.play.misreading, root.entry) {
        (Some(Misreading::Transposed), _) => Some("transposed"),
        (Some(Misreading::Turned(_)), _) => Some("turned"),
        (None, StartingBoard::OtherDirections) => Some("directions"),
        (None, StartingBoard::OtherBoard) => Some("cells"),
        _ if is_mostly_wrong && are_only_numbers_transposed(game, root) => Some("transposed"),
        _ if stale_table::starts_stale(case.play, root) => Some("table"),
        _ if is_mostly_wrong && game.direction_columns.iter().all(is_the_input) => Some("no_directions"),
        _ => (is_mostly_wrong && has_half_a_table).then_some("table"),
    }
}

/// Returns whether the grid of numbers has rows as columns, though the grid of directions has not.
fn are_only_numbers_transposed(game: &Game, root: &PlayedNode) -> bool {
    let numbers = root.sources.and_then(|sources| game.views[sources.view].grid);
    let own = game
        .direction_columns
        .iter()
        .filter(|column| column.held_input && !game.recording.channels[column.channel].is_like_input());
    let directions: Vec<_> = own.map(|column| column.is_transposed()).collect();
    numbers.is_some_and(|grid| grid.is_transposed)
        && !directions.is_empty()
        && directions.iter().all(|&each| each == Some(false))
}

fn count_wrong_turns(node: &PlayedNode) -> usize {
    node.turns.iter().filter(|turn| !matches!(turn.outcome, Outcome::Legal | Outcome::NotJudged)).count()
}

/// Returns the statement that filled the channel, or the first variable that had the same values, from the
/// input.
fn storing(game: &Game, channel: usize, before: Moment) -> Option<SiteId> {
    let channels = &game.recording.channels;
    let start = channels[channel].columns.at(before)?;
    let is_nearly_it =
        |column: &Column| column.iter().zip(start).filter(|(one, other)| one != other).count() <= 1;
    let alike = channels.iter().filter(|each| !each.is_like_input());
    let filled =
        alike.filter_map(|each| each.columns.up_to(before).iter().find(|(_, column)| is_nearly_it(column)));
    game.recording.author(filled.map(|&(moment, _)| moment).min()?)
}

/// Reports a grid that is meant to be the input in most runs, and yet never holds it.
fn wrong_grid<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let recorded = case.play.games.iter().filter(|game| !game.run.is_printed);
    let found: Vec<_> = recorded.filter_map(|game| Some((game, nearest_grid(game)?))).collect();
    let (game, nearest) = found.first().filter(|_| 2 * found.len() > case.play.games.len())?;
    let yours = OwnBoard { positions: nearest.positions, ..OwnBoard::default() };
    Some(Fault {
        moments: found.iter().map(|(game, _)| (game.index, 0)).collect(),
        count: found.len(),
        chances: case.play.games.len(),
        boards: Some((game.input, yours)),
        facts: json!({
            "variable": game.recording.name(nearest.channel),
            "eaten": [game.input.positions.fish_at(Cell::from_index(0))],
            "step": 0,
        }),
        ..Fault::in_run(RULE, Stage::Setup, game, game.recording.author(nearest.moment)).variant("cells")
    })
}

/// A grid that differs from the input, but agrees with it in more cells than chance would give.
struct NearGrid {
    channel: usize,
    moment: Moment,
    positions: Positions,
    likeness: usize,
}

/// Of the grids before the first round that never hold the input, returns the first that is most like it.
fn nearest_grid(game: &Game) -> Option<NearGrid> {
    let recording = game.recording;
    let holders = game.views.iter().filter(|view| view.boards.values().any(|board| game.is_input(board)));
    let right_names: Vec<_> = holders.map(|view| recording.name(view.channel)).collect();
    let root = game.nodes.first().filter(|root| root.head.is_some());
    let end = root.map_or(recording.last(), |root| root.span.start);
    let mut found = Vec::new();
    for (channel, each) in recording.channels.iter().enumerate() {
        if each.indexing != Indexing::Cell
            || each.is_like_input()
            || right_names.contains(&recording.name(channel))
        {
            continue;
        }
        for &(moment, ref column) in each.columns.up_to(end).iter().take(CHANGES_TO_READ) {
            for shift in [1, 0] {
                let positions = GridEncoding { divisor: 1, shift, is_transposed: false }.positions(column);
                if let Some(likeness) =
                    likeness(&positions, &game.input.positions, each.field.starts_with("grid"))
                {
                    found.push(NearGrid { channel, moment, positions, likeness });
                }
            }
        }
    }
    found.into_iter().max_by_key(|grid| (grid.likeness, Reverse(grid.moment)))
}

/// Returns the number of cells that are as in the input, or 16 for a grid that is full. It is `None` if that
/// may be chance.
fn likeness(board: &Positions, input: &Positions, is_in_rows: bool) -> Option<usize> {
    let right = Cell::all().filter(|&cell| !board.differs_at(input, cell)).count();
    let is_no_grid_of_directions = board.present().iter().any(|fish| fish > 9);
    if is_no_grid_of_directions && Cell::all().skip(1).all(|cell| board.fish_at(cell).is_some()) {
        // A flat list of all the fish may be meant to be in another order.
        (right >= ALIKE_IF_FULL || board.is_whole() && is_in_rows).then_some(16)
    } else {
        (right >= ALIKE).then_some(right)
    }
}
