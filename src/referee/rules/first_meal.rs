//! `first_meal`: before any fish moves, the shark eats the one at (0, 0) and no other.
//!
//! ```python
//! board[0][1] = EMPTY  # the first meal is at (0, 0)
//! ```

use super::{Case, Fault, Stage};
use crate::geometry::Cell;
use crate::referee::lines;
use crate::referee::play::StartingBoard;
use crate::referee::steps::{Step, Tally};

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    let roots = case
        .play
        .nodes()
        .filter(|(_, node)| node.parent.is_none() && node.entry != StartingBoard::OtherBoard);
    let tally = Tally::of(roots.map(|(game, root)| {
        Step::of_node(
            game,
            root,
            root.shark != Cell::START || matches!(root.entry, StartingBoard::ChangedByMeal(_)),
        )
    }))?;
    let Step { game, node: root, .. } = *tally.example();
    let site = match root.entry {
        StartingBoard::ChangedByMeal(moment) => game.recording.author(moment),
        _ => lines::meal(game, root),
    };
    Some(Fault::new("first_meal", Stage::Setup, &tally, site))
}
