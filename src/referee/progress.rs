//! Counts the steps that a program got right, so that two versions of it can be compared.

use std::collections::BTreeSet;

use super::play::{Game, Outcome, Play, PlayedNode, StartingBoard, Turn};
use super::rules::{Case, count_judged_options, count_tried_options};
use super::steps::{Step, Trait};

/// How many steps of one sort were legal, and how many there were in all the runs.
type Share = [usize; 2];

pub struct Shares {
    /// The turns of living fish that end in the right cell, before any branch has been left.
    pub moves: Share,
    /// Those of these moves that need a turn, after which the fish is seen to face its new way.
    pub turns: Share,
    /// The meals after the first that start from the right board.
    pub meals: Share,
    /// Those of the meals that follow the return from another branch.
    pub returns: Share,
    /// The shark's options that were tried.
    pub options: Share,
}

impl Shares {
    pub fn new(case: &Case) -> Self {
        let moves = || {
            let own = case.play.turns().filter(|(_, node, turn)| {
                let was_reached = node.is_finished || turn.outcome != Outcome::NotJudged;
                let is_living = !node.eaten().contains(turn.fish);
                node.is_on_first_descent && was_reached && is_living && turn.outcome != Outcome::Misled
            });
            own.map(|(_, _, turn)| turn)
        };
        let turns = moves().filter(|turn| turn.outcome == Outcome::Legal).filter_map(|turn| {
            let expected = turn.expected.filter(|expected| expected.faced != expected.direction)?;
            Some(turn.after.direction(turn.fish) == Some(expected.direction))
        });
        let meals = || case.play.nodes().map(|(_, node)| node).filter(|node| node.route.len() > 1);
        let tried = count_tried_options(case);
        Self {
            moves: share(moves().map(|turn| turn.outcome == Outcome::Legal)),
            turns: share(turns),
            meals: share(meals().map(is_legal_meal)),
            returns: share(meals().filter(|node| node.follows_backtrack).map(is_legal_meal)),
            options: [tried, count_judged_options(case).max(tried)],
        }
    }
}

fn share(steps: impl Iterator<Item = bool>) -> Share {
    steps.fold([0, 0], |[legal, all], is_legal| [legal + usize::from(is_legal), all + 1])
}

/// Returns every trait of an option that the shark was seen to take.
pub fn traits_of_meals(play: &Play) -> BTreeSet<Trait> {
    let taken = play.nodes().filter_map(|(game, node)| {
        let fork = game.parent(node)?;
        let option = fork.options().into_iter().find(|&(cell, _)| cell == node.shark)?;
        Some(Step::of_option(game, fork, option, false))
    });
    taken.flat_map(|step| step.traits).collect()
}

/// Counts the meals and moves of a run, up to the first that is not legal.
pub fn legal_steps(game: &Game) -> usize {
    let steps = game.nodes.iter().flat_map(|node| {
        let moves = node.turns.iter().filter(|turn| turn.outcome != Outcome::NotJudged).map(is_legal_move);
        std::iter::once(is_legal_meal(node)).chain(moves)
    });
    steps.take_while(|&is_legal| is_legal).count()
}

fn is_legal_meal(node: &PlayedNode) -> bool {
    node.entry == StartingBoard::Exact && node.prey.is_some()
}

fn is_legal_move(turn: &Turn) -> bool {
    turn.outcome == Outcome::Legal && turn.after.turned(&turn.right_board()).is_empty()
}
