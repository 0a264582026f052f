//! Joins the rounds into the program's own search tree.
//!
//! The shark is not recorded. For each round, the parent and the meal are taken that best account for the board
//! that the round starts from, and for the moves in it.

use std::cmp::Reverse;

use super::entry::{self, Meal};
use super::{Game, PlayedNode, StartingBoard, Turn, rounds};
use crate::game::swim;
use crate::geometry::{Cell, Direction};
use crate::referee::boards::{FishSet, OwnBoard};

// The penalties of a link. The link with the lowest sum is chosen, and a meal that was seen counts most.
const OTHER_CELL_THAN_THE_MEAL: usize = 40;
const FIRST_MEAL_ELSEWHERE: usize = 20;
const AFTER_A_DEAD_END: usize = 14;
const PREY_MOVES: usize = 6;
const NO_MEAL: usize = 5;
const ILLEGAL_MEAL: usize = 4;
const SHARKS_CELL_CHANGES: usize = 4;
const EACH_WRONG_MOVE: usize = 4;
const EACH_DISPLACED_FISH: usize = 3;
const NO_NEW_MARK: usize = 3;
const EACH_FISH_THAT_STAYS: usize = 2;
const TRIED_BEFORE: usize = 2;
/// A board with this many fish displaced is simply another board, and more of them say nothing.
const MOST_DISPLACED: usize = 5;

/// A possible place of a round in the search tree: its parent, the shark's cell, and the fish eaten there.
#[derive(Clone, Copy)]
pub struct Link {
    pub parent: Option<usize>,
    pub shark: Cell,
    pub prey: Option<u8>,
}

impl Game<'_> {
    /// Finds the round's place in the tree, and adds it there.
    pub(super) fn add_round(&mut self, mut node: PlayedNode) {
        // A program may play each route again from the start, or the same round for each distance.
        if let Some(index) = self.nodes.iter().position(|old| is_the_same_round(old, &node)) {
            self.visits.push((index, node.frame));
            return;
        }
        let meal = entry::meal_before(self, &node);
        node.meal = meal.map(|meal| meal.moment);
        if let Some(link) = (Linker { game: self, node: &node, meal }).best() {
            self.attach(node, link);
        }
    }

    /// Puts the node under its parent, and judges how it starts and each of its turns.
    pub(super) fn attach(&mut self, mut node: PlayedNode, link: Link) {
        let parent = link.parent.map(|parent| &self.nodes[parent]);
        (node.parent, node.shark, node.prey) = (link.parent, link.shark, link.prey);
        node.route = parent.map(|parent| parent.route.clone()).unwrap_or_default();
        node.route.extend(link.prey);
        node.follows_backtrack = link.parent != self.latest();
        node.is_on_first_descent = !node.follows_backtrack
            && parent.is_none_or(|parent| parent.is_on_first_descent && parent.children.is_empty());
        node.entry = entry::compare_with_fork(self, &node);
        node.shark_direction = self.sharks_direction(&node);
        rounds::judge_turns(&mut node, self.fork(link.parent));

        let index = self.nodes.len();
        if let Some(parent) = link.parent {
            self.nodes[parent].children.push(index);
        }
        self.visits.push((index, node.frame));
        self.nodes.push(node);
    }

    /// Returns the direction of the prey, as the program had it just before the meal.
    fn sharks_direction(&self, node: &PlayedNode) -> Option<Direction> {
        if self.is_extra_round(node) {
            return self.parent(node)?.shark_direction;
        }
        let prey = node.prey?;
        if node.entry == StartingBoard::Exact {
            return self.fork(node.parent).direction(prey);
        }
        let moment = node.meal.map_or(node.span.start, |meal| meal - 1);
        let before = node.sources?.read(self.recording, &self.views, moment);
        before.direction(prey).filter(|_| before.positions.has(prey, node.shark))
    }
}

fn is_the_same_round(old: &PlayedNode, new: &PlayedNode) -> bool {
    old.start.positions != old.end.positions
        && old.start.positions == new.start.positions
        && old.end.positions == new.end.positions
        && old.movers() == new.movers()
}

/// Scores the links that one round may have, to find the likeliest.
struct Linker<'g> {
    game: &'g Game<'g>,
    node: &'g PlayedNode,
    meal: Option<Meal>,
}

impl Linker<'_> {
    fn best(&self) -> Option<Link> {
        let is_first_meal = self.meal.is_some_and(|meal| meal.cell == Cell::START);
        let starts_anew = is_first_meal && self.game.is_input(&self.node.start.positions);
        let links: Vec<Link> = if starts_anew || self.game.nodes.is_empty() {
            self.links_to(None).collect()
        } else {
            let caller = self.caller();
            let links_to = |parent: usize| {
                let is_likely = caller.map_or_else(|| self.is_no_deeper(parent), |caller| caller == parent);
                self.links_to(Some(parent)).filter(move |&link| is_likely || self.is_exact(link))
            };
            (0..self.game.nodes.len()).flat_map(links_to).collect()
        };
        links.into_iter().min_by_key(|&link| (self.cost(link), Reverse(link.parent)))
    }

    fn depth(&self, frame: usize) -> usize {
        self.game.recording.frames[frame].depth
    }

    /// In a recursive search, the parent is the latest round that was played in a shallower call.
    fn caller(&self) -> Option<usize> {
        let is_shallower = |&&(_, frame): &&(usize, usize)| self.depth(frame) < self.depth(self.node.frame);
        let &(index, _) = self.game.visits.iter().rev().find(is_shallower)?;
        self.game.is_in_recursion(self.node).then_some(index)
    }

    fn is_no_deeper(&self, parent: usize) -> bool {
        parent == 0 || self.depth(self.game.nodes[parent].frame) <= self.depth(self.node.frame)
    }

    /// Returns a link to the parent for each cell that the shark may be in.
    fn links_to(&self, parent: Option<usize>) -> impl Iterator<Item = Link> {
        let eaten = self.eaten(parent);
        Cell::all().map(move |shark| {
            let living_at = |board: &OwnBoard| board.positions.without(eaten).fish_at(shark);
            let seen = self.meal_after(parent).filter(|meal| meal.cell == shark).map(|meal| meal.fish);
            let prey = seen.or(living_at(&self.node.start)).or(living_at(self.game.fork(parent)));
            Link { parent, shark, prey }
        })
    }

    fn parent(&self, parent: Option<usize>) -> Option<&PlayedNode> {
        parent.map(|parent| &self.game.nodes[parent])
    }

    fn eaten(&self, parent: Option<usize>) -> FishSet {
        self.parent(parent).map(PlayedNode::eaten).unwrap_or_default()
    }

    /// Returns the meal that was seen, unless it is the parent's own: some programs remove the prey only when
    /// the shark goes on.
    fn meal_after(&self, parent: Option<usize>) -> Option<Meal> {
        let is_parents = |meal: &Meal| {
            self.parent(parent)
                .is_some_and(|parent| (parent.prey, parent.shark) == (Some(meal.fish), meal.cell))
        };
        self.meal.filter(|meal| !is_parents(meal))
    }

    fn displaced(&self, link: Link) -> FishSet {
        let eaten = link.prey.into_iter().fold(self.eaten(link.parent), FishSet::with);
        self.game.fork(link.parent).positions.differences(&self.node.start.positions).without(eaten)
    }

    /// Returns whether the round goes straight on from the parent's board.
    fn is_exact(&self, link: Link) -> bool {
        let is_a_new_option = self.is_legal(link) && !self.was_tried(link);
        let is_an_extra_round = link.parent == self.game.latest() && self.stays(link);
        (is_a_new_option || is_an_extra_round) && self.displaced(link).is_empty()
    }

    /// Returns whether the shark is where it was in the parent's round, and eats nothing.
    fn stays(&self, link: Link) -> bool {
        link.prey.is_none() && self.parent(link.parent).is_some_and(|parent| parent.shark == link.shark)
    }

    fn is_legal(&self, link: Link) -> bool {
        self.parent(link.parent).map_or(link.shark == Cell::START, |parent| parent.has_option_at(link.shark))
    }

    fn was_tried(&self, link: Link) -> bool {
        self.parent(link.parent).is_some_and(|parent| self.game.has_tried(parent, link.shark))
    }

    fn cost(&self, link: Link) -> usize {
        let (node, fork, shark) = (self.node, self.game.fork(link.parent), link.shark);
        let moves = || node.turns.iter().filter(|turn| turn.changes_the_board());
        let is_wrong = |turn: &Turn| {
            let faced = turn.before.direction(turn.fish).or(fork.direction(turn.fish))?;
            Some(swim(turn.before.positions.cell(turn.fish)?, faced, shark).1 != turn.arrival()?)
        };
        let changes_sharks_cell =
            |turn: &Turn| turn.before.positions.differs_at(&turn.after.positions, shark);
        let living = node.start.positions.present().without(self.eaten(link.parent));
        let staying = living.without(node.movers()).without(link.prey.into_iter().collect());
        let mark = node.start.marks[shark.index()];
        // A round that goes on from the end of a finished branch is a branch that has not been restored.
        let follows_a_dead_end = link.parent == self.game.latest()
            && self.parent(link.parent).is_some_and(PlayedNode::is_a_dead_end);

        let penalties = [
            (self.meal_after(link.parent).is_some_and(|meal| meal.cell != shark), OTHER_CELL_THAN_THE_MEAL),
            (link.parent.is_none() && shark != Cell::START, FIRST_MEAL_ELSEWHERE),
            (follows_a_dead_end && !self.stays(link), AFTER_A_DEAD_END),
            (moves().any(|turn| Some(turn.fish) == link.prey), PREY_MOVES),
            (self.stays(link), NO_MEAL),
            (!self.stays(link) && !self.is_legal(link), ILLEGAL_MEAL),
            (moves().any(changes_sharks_cell), SHARKS_CELL_CHANGES),
            (mark.is_none() || mark == fork.marks[shark.index()], NO_NEW_MARK),
            (self.was_tried(link), TRIED_BEFORE),
        ];
        penalties.iter().filter(|(applies, _)| *applies).map(|(_, penalty)| penalty).sum::<usize>()
            + EACH_WRONG_MOVE * moves().filter(|turn| is_wrong(turn) == Some(true)).count()
            + EACH_DISPLACED_FISH * self.displaced(link).len().min(MOST_DISPLACED)
            + EACH_FISH_THAT_STAYS * staying.len()
    }
}
