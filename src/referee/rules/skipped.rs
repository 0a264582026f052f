//! `skipped`: every living fish moves in every round, as it always has a way to go.
//!
//! ```python
//! for fish in range(1, 16):  # fish 16 never moves
//! ```

use super::{Case, Fault, Stage, wrong_cell};
use crate::referee::lines;
use crate::referee::play::Outcome;
use crate::referee::steps::Trait;

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let tally = case.tally(Outcome::Stayed)?;
    let example = tally.example();
    let had_no_turn = example.turn.is_some_and(|turn| turn.span.start == turn.span.end);
    let site = match tally.shared {
        _ if had_no_turn => example.node.head,
        Some(Trait::Wraps | Trait::TurnsTwice | Trait::Faces(_) | Trait::Goes(_)) => {
            wrong_cell::line(case, &tally)
        }
        // If most fish stay, and they have nothing in common, no one condition holds them back.
        None if tally.failing.len() > tally.passing.len() => {
            lines::turning(case.play).or(lines::last_direction_write(example))
        }
        _ => lines::condition_between(&tally.failing, &tally.passing)
            .or_else(|| wrong_cell::line(case, &tally)),
    };
    Some(Fault::new("skipped", Stage::FishMove, &tally, site.or(example.node.head)).harmless_to_the_board())
}
