//! From a recording to the game that the program played: a tree of rounds, each with its turns.
//!
//! `following` takes these steps. `fish_loop` finds the rounds, `sources` the variables that each is played on,
//! and `movers` the fish of each turn. `rounds` reads the boards. `links` finds each round's parent and meal,
//! `entry` compares its first board with the parent's last, and `turn` judges each move. `whole_boards` stands
//! in for all of that where there is no loop to see.

mod entry;
mod fish_loop;
mod following;
mod game;
mod links;
mod misled;
mod movers;
mod node;
mod rounds;
mod sources;
mod turn;
mod whole_boards;

pub use game::Game;
pub use misled::Outdated;
pub use node::{PlayedNode, StartingBoard};
pub use turn::{Expected, Outcome, Turn};

use super::Run;
use super::recording::Recording;
use crate::board::Board;
use crate::geometry::Cell;

/// A misreading is looked for if this share of the moves in the first rounds is wrong. It is accepted if it
/// leaves less than the same share of those wrong.
const MOSTLY_WRONG: f64 = 0.4;
/// After more meals the fish are so few that boards match by chance, and a round may be joined to the wrong fork.
/// Nothing from there to the end of the run is judged but the total.
const MOST_MEALS_JUDGED: usize = 16 - super::boards::FEWEST_FISH;

/// A way of misreading the input after which the program plays on rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    Transposed,
    /// Every direction is this many eighths of a turn further on.
    Turned(u8),
}

impl Misreading {
    fn applied_to(self, board: &Board) -> Board {
        let raw = board.raw();
        let changed = std::array::from_fn(|position| match self {
            Self::Transposed => raw[2 * Cell::from_index(position / 2).transposed().index() + position % 2],
            Self::Turned(eighths) if position % 2 == 1 => (raw[position] - 1 + eighths) % 8 + 1,
            Self::Turned(_) => raw[position],
        });
        Board::from_raw(changed).expect("the same fish, in other cells or facing other ways")
    }
}

/// The games of all the runs of one program.
pub struct Play<'r> {
    pub games: Vec<Game<'r>>,
    pub misreading: Option<Misreading>,
    pub outdated: Option<Outdated>,
}

impl<'r> Play<'r> {
    /// Takes the program to have misread its input if that accounts for most of its wrong moves.
    pub fn follow(runs: &'r [Run], recordings: &'r [Recording]) -> Self {
        let plain = Self::with(runs, recordings, None);
        let Some(share) = plain.wrong_share_of_first_rounds().filter(|&share| share >= MOSTLY_WRONG) else {
            return plain;
        };
        let is_transposed = plain.nodes().any(|(game, node)| {
            node.sources
                .and_then(|sources| game.views[sources.view].grid)
                .is_some_and(|grid| grid.is_transposed)
        });
        let misreadings = [Misreading::Turned(1), Misreading::Turned(7)].into_iter();
        let misreadings = misreadings.chain(is_transposed.then_some(Misreading::Transposed));
        let mut others = misreadings.map(|each| Self::with(runs, recordings, Some(each)));
        others
            .find(|other| other.wrong_share_of_first_rounds().is_some_and(|own| own < MOSTLY_WRONG * share))
            .unwrap_or(plain)
    }

    fn with(runs: &'r [Run], recordings: &'r [Recording], misreading: Option<Misreading>) -> Self {
        let follow = |(index, (run, recording)): (usize, (&'r Run, &'r Recording))| {
            following::follow(
                index,
                run,
                recording,
                &misreading.map_or(run.board, |each| each.applied_to(&run.board)),
            )
        };
        let mut games: Vec<_> = runs.iter().zip(recordings).enumerate().map(follow).collect();
        let outdated = misled::set_aside(&mut games);
        Self { games, misreading, outdated }
    }

    /// Returns the share of moves that end in a wrong cell, or without a turn and yet facing another way.
    fn wrong_share_of_first_rounds(&self) -> Option<f64> {
        let is_wrong = |turn: &Turn| match turn.expected {
            Some(expected) if turn.outcome == Outcome::Legal => {
                expected.direction == expected.faced
                    && turn.after.direction(turn.fish) != Some(expected.direction)
            }
            _ => true,
        };
        let moves = self.turns().filter(|(_, node, turn)| node.parent.is_none() && turn.changes_the_board());
        let judged = moves.filter(|(_, _, turn)| turn.expected.is_some() && turn.outcome != Outcome::Misled);
        let are_wrong: Vec<bool> = judged.map(|(_, _, turn)| is_wrong(turn)).collect();
        let wrong = are_wrong.iter().filter(|&&is_wrong| is_wrong).count();
        (are_wrong.len() >= 5).then(|| wrong as f64 / are_wrong.len() as f64)
    }

    /// The rounds that are judged.
    pub fn nodes(&self) -> impl Iterator<Item = (&Game<'r>, &PlayedNode)> {
        self.games.iter().flat_map(|game| {
            game.nodes
                .iter()
                .take_while(|node| node.route.len() <= MOST_MEALS_JUDGED)
                .map(move |node| (game, node))
        })
    }

    pub fn turns(&self) -> impl Iterator<Item = (&Game<'r>, &PlayedNode, &Turn)> {
        self.nodes().flat_map(|(game, node)| node.turns.iter().map(move |turn| (game, node, turn)))
    }
}
