//! `round_lost`: the shark chooses on the board that the fish have moved on.
//!
//! ```python
//! def move_fish(board):
//!     moved = copy.deepcopy(board)
//!     ...
//!     return board  # and not `moved`
//! ```

use super::{Case, Fault, Stage};
use crate::referee::lines;
use crate::referee::play::{Game, PlayedNode, StartingBoard};
use crate::referee::recording::Span;
use crate::referee::steps::{Step, Tally};

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let children = case.play.nodes().filter(|(_, node)| node.parent.is_some());
    let tally = Tally::of(children.map(|(game, node)| Step::of_node(game, node, is_lost(game, node))))?;
    let Step { game, node, .. } = *tally.example();
    let parent = game.parent(node)?;
    let recording = game.recording;
    let in_mover = (parent.span.end..node.span.start)
        .take_while(|&moment| recording.depth(moment) >= recording.frames[parent.frame].depth);
    let site =
        in_mover.last().map(|moment| recording.events[moment].site).or(lines::round_start(game, parent));
    Some(Fault::new("round_lost", Stage::FishMove, &tally, site))
}

/// Returns whether the node starts from before its parent's round, whose result the search never held.
pub fn is_lost(game: &Game, node: &PlayedNode) -> bool {
    let Some(parent) = game.parent(node).filter(|parent| parent.head.is_some()) else { return false };
    let recording = game.recording;
    let mover = recording.function_of(parent.frame);
    let first_child = game.children(parent).next().unwrap_or(node);
    let span = Span { start: parent.span.start, end: first_child.span.start };
    let is_held_outside = game.views.iter().any(|view| {
        let is_outside =
            recording.symbols.variables[recording.channels[view.channel].variable].function != mover;
        is_outside && view.boards.within(span).iter().any(|(_, board)| *board == parent.end.positions)
    });
    let has_returned =
        (span.start..span.end).any(|moment| recording.depth(moment) < recording.frames[parent.frame].depth);
    node.entry == StartingBoard::BoardBeforeRound
        && first_child.entry == StartingBoard::BoardBeforeRound
        && has_returned
        && !is_held_outside
}
