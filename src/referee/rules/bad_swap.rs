//! `bad_swap`: a move exchanges the contents of two cells. Each fish takes its own direction with it.
//!
//! ```python
//! if board[target] == EMPTY:
//!     board[target] = fish  # and it is still in its old cell too
//! ```

use super::{Case, Fault, Stage};
use crate::referee::lines;
use crate::referee::play::Outcome;
use crate::referee::steps::{Step, Tally, Trait};

const RULE: &str = "bad_swap";

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    if let Some(tally) = case.tally(Outcome::BadSwap) {
        return Some(Fault::new(RULE, Stage::FishMove, &tally, lines::last_write(tally.example())));
    }
    let tally = lost_directions(case)?;
    let site = lines::last_direction_write(tally.example()).or(lines::last_write(tally.example()));
    Some(Fault::new(RULE, Stage::FishMove, &tally, site).variant("directions").harmless_to_the_board())
}

/// Counts the legal moves after which a fish that did not turn faces another way.
pub fn lost_directions<'p>(case: &Case<'p>) -> Option<Tally<'p>> {
    let legal = case.own_turns().filter(|(_, _, turn)| turn.outcome == Outcome::Legal);
    let steps = legal.map(|each @ (_, node, turn)| {
        let mut step = Step::of_turn(each, false);
        let turned = turn.after.turned(&turn.right_board()).without(node.eaten());
        step.is_broken = turned.iter().any(|fish| fish != turn.fish || step.has(Trait::GoesStraight));
        step
    });
    Tally::of(steps)
}
