//! Builds the tree from boards alone, where the fish loop cannot be seen: above all, from printed boards.
//!
//! Nothing says then which way a fish faces after a wrong move. So only the true game is recognised, and
//! the first printed board that is not in it ends the tree.

use std::cmp::Reverse;

use super::links::Link;
use super::{Game, Outcome, PlayedNode, StartingBoard, Turn};
use crate::game::State;
use crate::referee::boards::{FishSet, OwnBoard, Positions};
use crate::referee::recording::{Moment, Span};

/// A printed board needs this many fish to be matched with a round of the true game.
const FEWEST_FISH_TO_MATCH: usize = 5;

/// A round of the true game.
pub struct TrueRound {
    parent: Option<usize>,
    prey: u8,
    /// After the meal, and after each move.
    pub states: Vec<State>,
}

/// Returns the rounds of the true game, each after its parent.
pub fn true_rounds(start: State, prey: u8) -> Vec<TrueRound> {
    let mut rounds = Vec::new();
    let mut waiting = vec![(None, prey, start)];
    while let Some((parent, prey, mut state)) = waiting.pop() {
        let mut states = vec![state];
        while state.move_one().is_some() {
            states.push(state);
        }
        let options: Vec<_> = state.prey().collect();
        let index = Some(rounds.len());
        waiting.extend(options.iter().rev().map(|&(cell, fish)| (index, fish.number, state.eat(cell))));
        rounds.push(TrueRound { parent, prey, states });
    }
    rounds
}

impl TrueRound {
    fn moves(&self) -> usize {
        self.states.len() - 1
    }

    fn board(&self, moves: usize) -> OwnBoard {
        OwnBoard::of_state(&self.states[moves])
    }

    fn living(&self) -> FishSet {
        self.states[0].living().map(|(_, fish)| fish.number).collect()
    }

    /// Returns the number of moves after which the living fish are where `board` has them.
    fn moves_to(&self, board: &Positions) -> Option<usize> {
        let board = board.without(board.present().without(self.living()));
        (0..=self.moves()).rev().find(|&moves| self.board(moves).positions == board)
    }

    /// Returns the round as a node that has only the given number of its moves.
    fn node(&self, moves: usize, span: Span) -> PlayedNode {
        let turn = |done: usize| {
            Turn::new(self.states[done + 1].moved_up_to, span, self.board(done), self.board(done + 1))
        };
        PlayedNode::new(
            span,
            self.board(0),
            self.board(moves),
            (0..moves).map(turn).collect(),
            moves == self.moves(),
        )
    }
}

/// How far the program was seen to get in a true round, and when.
#[derive(Clone, Copy, Default)]
struct RoundProgress {
    round: usize,
    moves: usize,
    span: Span,
}

/// The part of the true game that the program has been through.
struct Follower<'r> {
    rounds: &'r [TrueRound],
    /// Each round that was reached, after its parent. The game's nodes are in the same order.
    reached: Vec<RoundProgress>,
    latest: RoundProgress,
}

/// Adds the rounds that the game's boards show.
pub fn follow(game: &mut Game, rounds: &[TrueRound]) {
    let mut boards: Vec<(Moment, Positions)> =
        game.views.iter().flat_map(|view| view.boards.changes.iter().copied()).collect();
    boards.sort_by_key(|&(moment, _)| moment);
    boards.retain(|(_, board)| {
        board.is_whole() && board.present().len() >= FEWEST_FISH_TO_MATCH && *board != game.input.positions
    });

    let mut follower = Follower { rounds, reached: Vec::new(), latest: RoundProgress::default() };
    let mut stray = None;
    for (moment, board) in boards {
        let span = Span { start: moment, end: moment };
        if let Some(found) = follower.find(&board, span) {
            follower.reach(found);
        } else if game.run.is_printed && !follower.may_be_half_done(&board) {
            follower.reach(follower.latest);
            stray = Some((span, OwnBoard { positions: board, ..OwnBoard::default() }));
            break;
        }
    }
    if stray.is_none() && follower.reached.iter().all(|progress| progress.moves == 0) {
        return;
    }
    game.is_followed_to_the_end = stray.is_none();
    for progress in &follower.reached {
        let round = &rounds[progress.round];
        let is_over = progress.round != follower.latest.round || game.has_exited();
        game.attach(
            round.node(if is_over { round.moves() } else { progress.moves }, progress.span),
            follower.link(round),
        );
    }
    if let Some((span, board)) = stray {
        follower.add_stray(game, span, board);
    }
}

impl Follower<'_> {
    fn node_of(&self, round: usize) -> Option<usize> {
        self.reached.iter().position(|each| each.round == round)
    }

    fn link(&self, round: &TrueRound) -> Link {
        let parent = round.parent.and_then(|parent| self.node_of(parent));
        Link { parent, shark: round.states[0].shark, prey: Some(round.prey) }
    }

    /// Finds the board in the true game. If it fits several rounds, the one with the most fish is taken.
    fn find(&self, board: &Positions, span: Span) -> Option<RoundProgress> {
        let telling =
            self.rounds.iter().enumerate().filter(|(_, round)| round.living().len() >= FEWEST_FISH_TO_MATCH);
        let matches = telling
            .filter_map(|(round, each)| Some(RoundProgress { round, moves: each.moves_to(board)?, span }));
        matches
            .max_by_key(|found| (self.rounds[found.round].living().len(), found.round == self.latest.round))
    }

    /// Notes that the program has got so far, and so has been through all the rounds that lead there.
    fn reach(&mut self, found: RoundProgress) {
        if let Some(index) = self.node_of(found.round) {
            let known = &mut self.reached[index];
            if found.moves > known.moves {
                (known.moves, known.span.end) = (found.moves, found.span.end);
            }
        } else {
            if let Some(round) = self.rounds[found.round].parent {
                self.reach(RoundProgress { round, moves: self.rounds[round].moves(), ..found });
            }
            self.reached.push(found);
        }
        self.latest = found;
    }

    /// Returns whether the board may have been printed in the middle of a swap or of a copy.
    fn may_be_half_done(&self, board: &Positions) -> bool {
        let round = &self.rounds[self.latest.round];
        let changed = round.board(self.latest.moves).positions.differences(board);
        board.present().len() + 1 < round.living().len()
            || changed.len() <= 2 && board.present() != round.living()
    }

    /// Adds the step that led to a board which the true game does not have.
    fn add_stray(&self, game: &mut Game, span: Span, board: OwnBoard) {
        let round = &self.rounds[self.latest.round];
        let node = &mut game.nodes[self.node_of(self.latest.round).unwrap_or(0)];
        let living = board.positions.without(node.eaten());
        let next_fish = round.states[node.turns.len()].next_fish();
        if let Some((_, fish)) = next_fish.filter(|_| living.present() == round.living()) {
            let mut turn = Turn::new(fish.number, span, node.end, board);
            turn.judge(node.eaten(), node.shark);
            if node.end.positions.is_one_move_from(&living) && turn.outcome != Outcome::Legal {
                node.turns.push(turn);
            } else {
                node.wrong_end = Some((round.board(round.moves()), board));
            }
        } else if let Some(meant) = self.next_branch(&board.positions) {
            game.attach(meant.node(0, span), self.link(meant));
            let node = game.nodes.last_mut().expect("a node has just been added");
            if node.follows_backtrack {
                (node.entry, node.start) = (StartingBoard::OtherBoard, board);
            } else {
                node.wrong_end = Some((meant.board(meant.moves()), board));
            }
        }
    }

    /// Returns the branch that the program is most likely in: one with these fish left, or else the deepest
    /// untried.
    fn next_branch(&self, board: &Positions) -> Option<&TrueRound> {
        let is_open = |&(index, round): &(usize, &TrueRound)| {
            self.node_of(index).is_none() && self.link(round).parent.is_some()
        };
        let open = self.rounds.iter().enumerate().filter(is_open);
        let best = open
            .max_by_key(|&(index, round)| (round.living() == board.present(), round.parent, Reverse(index)));
        best.map(|(_, round)| round)
    }
}
