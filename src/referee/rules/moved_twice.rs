//! `moved_twice`: a fish moves once in a round.
//!
//! ```python
//! for cell in range(16):
//!     if board[cell] == fish:
//!         move(cell)  # the scan goes on, and finds the fish again further on
//! ```

use super::{Case, Fault, Stage};
use crate::referee::lines;
use crate::referee::play::Outcome;

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let tally = case.tally(Outcome::MovedTwice)?;
    Some(
        Fault::new("moved_twice", Stage::FishMove, &tally, lines::last_write(tally.example()))
            .harmless_to_the_board(),
    )
}
