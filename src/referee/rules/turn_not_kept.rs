//! `turn_not_kept`: a fish keeps the direction that it has turned to.
//!
//! ```python
//! board[row][column] = (fish, direction)  # it has turned to `new_direction`
//! ```

use super::{Case, Fault, Stage, bad_swap};
use crate::referee::lines;
use crate::referee::play::Outcome;
use crate::referee::steps::{Step, Tally, Trait};

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    // If fish lose their directions without turning, a lost turn is one more case of that.
    if bad_swap::lost_directions(case).is_some_and(|lost| 5 * lost.failing.len() >= lost.chances()) {
        return None;
    }
    let legal = case.own_turns().filter(|(_, _, turn)| turn.outcome == Outcome::Legal);
    let steps = legal.map(|each @ (_, _, turn)| {
        Step::of_turn(each, turn.after.turned(&turn.right_board()).contains(turn.fish))
    });
    let tally = Tally::of(steps.filter(|step| step.has(Trait::Turns)))?;
    Some(
        Fault::new(
            "turn_not_kept",
            Stage::FishMove,
            &tally,
            lines::last_direction_write(tally.example()).or(lines::last_write(tally.example())),
        )
        .harmless_to_the_board(),
    )
}
