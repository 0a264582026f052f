//! `wrong_cell`: a fish turns 45° counter-clockwise until it faces neither the edge nor the shark, and then
//! steps one cell.
//!
//! ```python
//! if 0 < row < 4 and 0 <= column < 4:  # no fish enters row 0
//! ```

use super::{Case, Fault, Stage};
use crate::referee::lines;
use crate::referee::play::Outcome;
use crate::referee::recording::SiteId;
use crate::referee::steps::{Step, Tally, Trait};

const RULE: &str = "wrong_cell";

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let Some(tally) = case.tally(Outcome::WrongCell) else { return wrong_round(case) };
    // Only the first meal has code of its own, so that is where the shark was not put on the board.
    if tally.shared == Some(Trait::FirstRound)
        && case.play.nodes().all(|(_, node)| node.head == tally.example().node.head)
    {
        let Step { game, node, .. } = *tally.example();
        return Some(Fault::new(
            RULE,
            Stage::Setup,
            &tally,
            lines::meal(game, node).or(lines::round_start(game, node)),
        ));
    }
    let is_a_sound_move = |step: &Step| {
        step.turn.is_some_and(|turn| {
            turn.before.positions.is_one_move_from(&turn.after.positions)
                && turn.arrival().is_some_and(|cell| cell != step.node.shark)
        })
    };
    let damages_the_board = !tally.failing.iter().all(is_a_sound_move);
    Some(Fault { damages_the_board, ..Fault::new(RULE, Stage::FishMove, &tally, line(case, &tally)) })
}

/// Blames the test of the next cell if the fish goes wrong at its first try or at one kind of cell, and else
/// the turning.
pub fn line(case: &Case, tally: &Tally) -> Option<SiteId> {
    let refusing = || {
        let is_straight = |step: &&Step| step.has(Trait::GoesStraight);
        lines::condition_between(
            tally.failing.iter().filter(is_straight),
            tally.passing.iter().filter(is_straight),
        )
    };
    let site = match tally.shared {
        Some(
            Trait::Turns
            | Trait::TurnsTwice
            | Trait::Wraps
            | Trait::Faces(_)
            | Trait::Goes(_)
            | Trait::GoesStraight,
        ) => lines::turning(case.play),
        None => refusing().or_else(|| lines::turning(case.play)),
        Some(Trait::BlockedByEdge) if tally.passing.iter().all(|step| !step.has(Trait::BlockedByShark)) => {
            lines::turning(case.play)
        }
        _ => refusing(),
    };
    site.or_else(|| lines::blocking_test(case.play)).or(lines::first_write(tally.example()))
}

/// Reports a round of which only the end was seen.
fn wrong_round<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let tally =
        Tally::of(case.play.nodes().map(|(game, node)| Step::of_node(game, node, node.wrong_end.is_some())))?;
    let boards = tally.example().node.wrong_end;
    Some(Fault { boards, ..Fault::new(RULE, Stage::FishMove, &tally, None).variant("round") })
}
