//! `stale_table`: a table of positions must follow every move, that of the swapped fish too.
//!
//! ```python
//! board[target], board[cell] = fish, other
//! position[fish] = target  # and `position[other]` still says `target`
//! ```
//!
//! A table that nothing goes by does no harm, so this is a fault only if some move was misled by it.

use serde_json::json;

use super::{Case, Fault, Stage};
use crate::referee::lines;
use crate::referee::play::{Outcome, Outdated, Play, PlayedNode, Turn};
use crate::referee::recording::SiteId;
use crate::referee::steps::{Step, Tally};

const RULE: &str = "stale_table";

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    match case.play.outdated? {
        Outdated::Table => not_always_updated(case),
        Outdated::RoundStart | Outdated::Input => never_updated(case),
    }
}

/// Returns a living fish whose entry was right before the turn, and is wrong after it.
fn newly_stale(node: &PlayedNode, turn: &Turn) -> Option<u8> {
    let living = turn.after.positions.present().without(node.eaten());
    living.iter().find(|&fish| turn.after.is_table_stale(fish) && !turn.before.is_table_stale(fish))
}

fn goes_stale(play: &Play, node: &PlayedNode, turn: &Turn) -> bool {
    play.outdated == Some(Outdated::Table)
        && turn.outcome == Outcome::Legal
        && newly_stale(node, turn).is_some()
}

/// Returns whether the table is wrong for a living fish when the round begins.
pub fn starts_stale(play: &Play, node: &PlayedNode) -> bool {
    let living = node.start.positions.present().without(node.eaten());
    play.outdated == Some(Outdated::Table) && living.iter().any(|fish| node.start.is_table_stale(fish))
}

fn not_always_updated<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let legal = case.own_turns().filter(|(_, _, turn)| turn.outcome == Outcome::Legal);
    let tally = Tally::of(
        legal.map(|each @ (_, node, turn)| Step::of_turn(each, goes_stale(case.play, node, turn))),
    )?;
    let example = tally.example();
    let (turn, tables) = (example.turn?, example.node.sources?.table);
    let fish = newly_stale(example.node, turn)?;
    let (entry, cell) = (turn.after.table[usize::from(fish)], turn.after.positions.cell(fish)?);
    let is_row_wrong = entry[0].is_some_and(|row| row != i16::from(cell.row()));
    let channel = tables[usize::from(!is_row_wrong)]?.channel;
    // If no line writes a wrong entry, the fish is moved without one.
    let site = tally.failing.iter().find_map(wrong_write).or(lines::last_write(example));
    let facts = json!({ "stale": fish, "table": example.game.recording.name(channel), "cell": [cell.row(), cell.column()] });
    Some(Fault { facts, ..Fault::new(RULE, Stage::FishMove, &tally, site) })
}

/// Returns the statement that changed the stale fish's entry in the step's turn, if one did.
fn wrong_write(step: &Step) -> Option<SiteId> {
    let (recording, turn) = (step.game.recording, step.turn?);
    let fish = newly_stale(step.node, turn)?;
    let cell = turn.after.positions.cell(fish)?;
    let mut tables: Vec<_> = step.node.sources?.table.into_iter().zip([cell.row(), cell.column()]).collect();
    tables.sort_by_key(|(table, right)| {
        table.and_then(|table| table.read(recording, turn.span.end, fish)) == Some(i16::from(*right))
    });
    let write = tables.into_iter().filter_map(|(table, _)| table).find_map(|table| {
        let mut changes =
            recording.channels[table.channel].columns.within(turn.span).iter().map(|&(moment, _)| moment);
        changes
            .rfind(|&moment| table.read(recording, moment, fish) != table.read(recording, moment - 1, fish))
    });
    recording.author(write?)
}

fn never_updated<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let misled = case.play.turns().filter(|(_, _, turn)| turn.outcome == Outcome::Misled);
    let tally = Tally::of(misled.map(|each @ (_, _, turn)| {
        let is_elsewhere = turn.changes_the_board()
            && turn.before.positions.cell(turn.fish) == turn.after.positions.cell(turn.fish);
        Step { traits: Vec::new(), ..Step::of_turn(each, is_elsewhere) }
    }))?;
    Some(
        Fault::new(RULE, Stage::FishMove, &tally, lines::last_write(tally.example()))
            .variant("never_updated"),
    )
}
