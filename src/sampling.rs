//! Chooses the random boards of a check.
//!
//! Fewer than one random board in a hundred has a game of 13 meals or more, and some mistakes show nowhere else.
//! So many boards are dealt, and a sample is taken that is spread evenly over depth and answer.

use std::collections::BTreeMap;

use crate::board::Board;
use crate::generate::Dealer;
use crate::search::{Backend, CHUNK, nodes_and_depth};

/// The number of boards in one sample.
pub const SAMPLE: usize = 2000;
/// About 30 of this many boards have all 16 fish eaten.
const DEALT: usize = 100 * CHUNK;
const CANDIDATES_FOR_AN_ANSWER: usize = 100;
/// What it costs a program to start and to read a board, as a number of search nodes.
const COST_OF_A_START: u32 = 10;

/// A board, with what it costs a program to solve it.
struct Candidate {
    board: Board,
    answer: u8,
    cost: u32,
}

/// Returns [`SAMPLE`] of the dealer's next boards, in an order that keeps any first part of them even too.
///
/// Each depth gets the same share of a program's time. Deep boards are slow, so there are fewer of them.
pub fn even_sample(dealer: &mut Dealer) -> Vec<Board> {
    let mut by_depth: BTreeMap<u8, Vec<Candidate>> = BTreeMap::new();
    for (board, answer) in some_for_each_answer(dealer) {
        let (nodes, depth) = nodes_and_depth(&board);
        by_depth.entry(depth).or_default().push(Candidate { board, answer, cost: COST_OF_A_START + nodes });
    }
    let mut by_time_spent = Vec::new();
    for candidates in by_depth.into_values() {
        let mut spent_on_depth = 0;
        for candidate in cheapest_of_each_answer_first(candidates) {
            by_time_spent.push((spent_on_depth, candidate.board));
            spent_on_depth += candidate.cost;
        }
    }
    by_time_spent.sort_by_key(|&(spent, _)| spent);
    by_time_spent.into_iter().take(SAMPLE).map(|(_, board)| board).collect()
}

/// Returns the first few boards that have each answer. An answer is far quicker to find than a depth.
fn some_for_each_answer(dealer: &mut Dealer) -> Vec<(Board, u8)> {
    let backend = Backend::available()[0];
    let (mut kept, mut counts, mut answers) = (Vec::new(), [0; 137], [0; CHUNK]);
    for _ in 0..DEALT / CHUNK {
        let boards: Vec<_> = dealer.take(CHUNK).collect();
        let raw: Vec<_> = boards.iter().map(Board::raw).collect();
        backend.solve(&raw, &mut answers).expect("a dealt board is valid");
        for (board, answer) in boards.into_iter().zip(answers) {
            let count = &mut counts[usize::from(answer)];
            if *count < CANDIDATES_FOR_AN_ANSWER {
                *count += 1;
                kept.push((board, answer));
            }
        }
    }
    kept
}

/// Returns the cheapest candidate for each answer, then the next cheapest for each, and so on.
fn cheapest_of_each_answer_first(mut candidates: Vec<Candidate>) -> impl Iterator<Item = Candidate> {
    candidates.sort_by_key(|candidate| candidate.cost);
    let (mut by_turn, mut turns) = (Vec::new(), [0; 137]);
    for candidate in candidates {
        let turn = &mut turns[usize::from(candidate.answer)];
        *turn += 1;
        by_turn.push((*turn, candidate));
    }
    by_turn.sort_by_key(|&(turn, _)| turn);
    by_turn.into_iter().map(|(_, candidate)| candidate)
}
