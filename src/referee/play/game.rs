//! What the program did in one run.

use super::node::PlayedNode;
use super::turn::Turn;
use crate::geometry::Cell;
use crate::referee::Run;
use crate::referee::boards::{DirectionColumn, FishSet, OwnBoard, Positions, View};
use crate::referee::recording::{Ending, Moment, Recording};

pub struct Game<'r> {
    /// Which of the program's runs this is.
    pub index: usize,
    pub run: &'r Run<'r>,
    pub recording: &'r Recording<'r>,
    pub input: OwnBoard,
    pub true_answer: u8,
    pub views: Vec<View>,
    pub direction_columns: Vec<DirectionColumn>,
    /// In order of time, so a parent comes before its children.
    pub nodes: Vec<PlayedNode>,
    /// Each round that was played: its node, and the frame of its loop. A node may be played several times.
    pub(super) visits: Vec<(usize, usize)>,
    /// It is false if a board was seen from which the game could not be followed further.
    pub is_followed_to_the_end: bool,
}

impl<'r> Game<'r> {
    pub fn has_exited(&self) -> bool {
        self.recording.ending == Ending::Exited && self.is_followed_to_the_end
    }

    /// Returns the first moment at which a variable held the whole input, or all of it but the first fish.
    pub fn first_held(&self) -> Option<Moment> {
        let changes = self.views.iter().flat_map(|view| &view.boards.changes);
        let holding = changes.filter(|(_, board)| self.is_input(board));
        holding.map(|&(moment, _)| moment).min()
    }

    /// Returns whether the board is the input, with or without the first fish.
    pub fn is_input(&self, board: &Positions) -> bool {
        let first_fish = FishSet::from_iter(self.input.positions.fish_at(Cell::START));
        board.differences(&self.input.positions).without(first_fish).is_empty()
    }

    /// Returns whether a variable that held the input has lost or moved a fish since.
    pub fn has_changed_since_input(&self) -> bool {
        let mut changes = self.views.iter().flat_map(View::changes);
        changes.any(|(_, before, after)| {
            self.is_input(before) || self.is_input(after) && after.present().len() < 16
        })
    }

    /// Returns whether a second fish is eaten from a board on which none has moved.
    pub fn eats_without_moves(&self) -> bool {
        let mut changes = self.views.iter().flat_map(View::changes);
        changes.any(|(_, before, after)| {
            before.present().len() == 15 && self.is_input(before) && before.only_loss(after).is_some()
        })
    }

    /// Returns whether the run ended inside a function that was called once the input had been read, and has
    /// a loop.
    pub fn is_in_a_deeper_loop(&self) -> bool {
        let (Some(held), Some(last)) = (self.first_held(), self.recording.events.last()) else {
            return false;
        };
        last.frame > self.recording.events[held].frame && !self.recording.symbols.sites[last.site].in_helper
    }

    /// Returns whether the fish move again though the shark has stayed where it was.
    pub fn is_extra_round(&self, node: &PlayedNode) -> bool {
        node.prey.is_none() && self.parent(node).is_some_and(|parent| parent.shark == node.shark)
    }

    /// Returns the board from which the children of `parent` must start.
    pub fn fork(&self, parent: Option<usize>) -> &OwnBoard {
        parent.map_or(&self.input, |parent| &self.nodes[parent].end)
    }

    /// Returns the node of the round that was played last.
    pub(super) fn latest(&self) -> Option<usize> {
        self.visits.last().map(|&(index, _)| index)
    }

    /// Returns the round that was played just before the node's.
    pub fn previous(&self, node: &PlayedNode) -> Option<&PlayedNode> {
        self.nodes.iter().take_while(|each| each.span.start < node.span.start).last()
    }

    /// Returns whether the node's round is played inside a recursive call.
    pub fn is_in_recursion(&self, node: &PlayedNode) -> bool {
        node.head.is_some() && self.recording.recursive_call(node.frame).is_some()
    }

    pub fn turns(&self) -> impl Iterator<Item = (&Self, &PlayedNode, &Turn)> {
        self.nodes.iter().flat_map(move |node| node.turns.iter().map(move |turn| (self, node, turn)))
    }

    pub fn parent(&self, node: &PlayedNode) -> Option<&PlayedNode> {
        node.parent.map(|parent| &self.nodes[parent])
    }

    pub fn children<'g>(&'g self, node: &'g PlayedNode) -> impl Iterator<Item = &'g PlayedNode> {
        node.children.iter().map(|&child| &self.nodes[child])
    }

    /// Returns whether the shark was seen to go to the cell from the node's fork.
    pub fn has_tried(&self, node: &PlayedNode, cell: Cell) -> bool {
        self.children(node).any(|child| child.shark == cell)
    }

    /// Returns the latest round in the node's part of the tree.
    pub fn last_descendant<'g>(&'g self, node: &'g PlayedNode) -> &'g PlayedNode {
        let lasts = self.children(node).map(|child| self.last_descendant(child));
        lasts.max_by_key(|last| last.span.start).unwrap_or(node)
    }

    /// Returns the name of the variable that the round is played on. A printed board has none.
    pub fn variable(&self, node: &PlayedNode) -> Option<String> {
        let view = self.views.get(node.sources.map_or(0, |sources| sources.view))?;
        (!self.run.is_printed).then(|| self.recording.name(view.channel))
    }
}
