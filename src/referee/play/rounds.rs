//! Reads the boards of each round, and makes its list of turns.

use std::collections::BTreeSet;

use super::fish_loop::Round;
use super::sources::{self, Sources};
use super::{Game, Outcome, PlayedNode, Turn, movers};
use crate::referee::boards::{FishSet, OwnBoard};
use crate::referee::recording::{Ending, Span};

/// A crash within this many statements of the end of a turn may still be a part of it.
const JUST_AFTER: usize = 3;

/// Returns a node for each round, in order of time. None has its place in the tree yet.
pub fn read_rounds(game: &Game, rounds: &[Round]) -> Vec<PlayedNode> {
    let sources = sources::choose(game.recording, &game.views, &game.direction_columns, rounds);
    let heads: BTreeSet<_> = rounds.iter().map(|round| round.head).collect();
    let mut nodes = Vec::new();
    for head in heads {
        let own: Vec<_> =
            rounds.iter().zip(sources.iter().copied()).filter(|(round, _)| round.head == head).collect();
        let movers = movers::find_movers(game.recording, &game.views, &own);
        for ((round, sources), movers) in own.into_iter().zip(movers) {
            nodes.push(read_round(game, round, sources, &movers));
        }
    }
    nodes.sort_by_key(|node| node.span.start);
    nodes
}

fn read_round(game: &Game, round: &Round, sources: Sources, movers: &[Option<u8>]) -> PlayedNode {
    let read = |moment| sources.read(game.recording, &game.views, moment);
    let span = round.span();

    // A crash on a line that no other turn has reached looks as if the loop had been left.
    let has_just_crashed =
        game.recording.ending == Ending::Crashed && game.recording.last() <= span.end + JUST_AFTER;
    let last_mover = movers.iter().flatten().max().copied().unwrap_or(0);
    let waiting = read(span.end).positions.present().iter().filter(|&fish| fish > last_mover).count();
    let is_finished = round.is_finished && !(has_just_crashed && waiting >= 2);
    let (passes, end) = match round.turns.split_last() {
        Some((unfinished, whole)) if !is_finished => (whole, unfinished.start),
        _ => (&round.turns[..], span.end),
    };

    let turns = by_fish(passes, movers).into_iter().map(|(fish, span)| read_turn(game, sources, fish, span));
    let node = PlayedNode::new(span, read(span.start), read(end), turns.collect(), is_finished);
    PlayedNode { head: Some(round.head), frame: round.frame, sources: Some(sources), ..node }
}

/// Joins passes in a row that are for one fish. Loops that share the head's line make several for each.
fn by_fish(passes: &[Span], movers: &[Option<u8>]) -> Vec<(u8, Span)> {
    let mut turns: Vec<(u8, Span)> = Vec::new();
    for (&span, &mover) in passes.iter().zip(movers) {
        let Some(mover) = mover else { continue };
        match turns.last_mut() {
            Some((fish, earlier)) if *fish == mover && earlier.end == span.start => earlier.end = span.end,
            _ => turns.push((mover, span)),
        }
    }
    turns
}

fn read_turn(game: &Game, sources: Sources, fish: u8, span: Span) -> Turn {
    let read = |moment| sources.read(game.recording, &game.views, moment);
    let mut turn = Turn::new(fish, span, read(span.start), read(span.end));
    let view = &game.views[sources.view];
    // A table's row and column change one after the other, which would look like two moves.
    if view.grid.is_some() {
        turn.visited.extend(turn.before.positions.cell(fish));
        turn.visited.extend(view.boards.within(span).iter().filter_map(|(_, board)| board.cell(fish)));
        turn.visited.dedup();
    }
    turn
}

/// Judges each turn of a node whose meal is known, after giving every fish exactly the turns that it had.
pub fn judge_turns(node: &mut PlayedNode, fork: &OwnBoard) {
    drop_idle_passes(node);
    if node.is_finished {
        add_missing_turns(node);
    }
    if node.sources.is_none_or(|sources| sources.directions.is_none()) {
        assume_directions(node, fork);
    }
    let (eaten, mut moved) = (node.eaten(), FishSet::default());
    for turn in &mut node.turns {
        turn.judge(eaten, node.shark);
        if turn.changes_the_board() && turn.expected.is_some() && moved.contains(turn.fish) {
            turn.outcome = Outcome::MovedTwice;
        }
        moved = moved.with(turn.fish);
    }
}

/// Keeps the passes that change the board, and the last real one of each fish that has none.
///
/// The event before a loop and the one after it seem to be passes too, for whichever fish the counter holds.
fn drop_idle_passes(node: &mut PlayedNode) {
    let mut listed = node.movers();
    let mut kept = Vec::new();
    for turn in node.turns.drain(..).rev() {
        let runs_the_body = turn.span.end > turn.span.start + 1;
        if turn.changes_the_board() || runs_the_body && !listed.contains(turn.fish) {
            listed = listed.with(turn.fish);
            kept.push(turn);
        }
    }
    kept.reverse();
    node.turns = kept;
}

/// Adds an empty turn for each fish that the loop left out, where its turn should have come.
fn add_missing_turns(node: &mut PlayedNode) {
    let listed = node.turns.iter().map(|turn| turn.fish).collect();
    for fish in node.start.positions.present().without(listed).iter() {
        let place = node.turns.iter().position(|turn| turn.fish > fish).unwrap_or(node.turns.len());
        let (moment, board) = match node.turns.get(place) {
            Some(next) => (next.span.start, next.before),
            None => (node.span.end, node.end),
        };
        node.turns.insert(place, Turn::new(fish, Span { start: moment, end: moment }, board, board));
    }
}

/// Takes each fish to face the way that it last went, where the program's directions cannot be seen.
fn assume_directions(node: &mut PlayedNode, fork: &OwnBoard) {
    let mut directions = fork.directions;
    node.start.directions = directions;
    for turn in &mut node.turns {
        turn.before.directions = directions;
        if let Some(direction) = turn.step_direction() {
            directions[usize::from(turn.fish)] = Some(direction);
        }
        turn.after.directions = directions;
    }
    node.end.directions = directions;
}
