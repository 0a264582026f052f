//! Sets aside the moves that went wrong because the program looked for a fish where it no longer was.
//!
//! Such moves break every rule at once, and say nothing of the code that moves a fish.

use super::{Game, Outcome, PlayedNode, Turn};
use crate::geometry::Cell;

/// Where an outdated position comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outdated {
    /// A table that is updated, but not always.
    Table,
    /// A list that is made at the start of each round.
    RoundStart,
    /// A table that is never updated.
    Input,
}

impl Outdated {
    fn remembered_cell(self, game: &Game, node: &PlayedNode, turn: &Turn) -> Option<Cell> {
        match self {
            Self::Table => None,
            Self::RoundStart => node.start.positions.cell(turn.fish),
            Self::Input => game.input.positions.cell(turn.fish),
        }
    }

    /// Returns whether the remembered position is not the fish's present one.
    fn applies(self, game: &Game, node: &PlayedNode, turn: &Turn) -> bool {
        turn.expected.is_some_and(|expected| match self {
            Self::Table => turn.before.is_table_stale(turn.fish),
            _ => self.remembered_cell(game, node, turn) != Some(expected.from),
        })
    }

    /// Returns whether the turn shows that the program went by the remembered position.
    fn is_shown_by(self, game: &Game, node: &PlayedNode, turn: &Turn) -> bool {
        let changes = |cell: Cell| turn.before.positions.differs_at(&turn.after.positions, cell);
        match self.remembered_cell(game, node, turn) {
            None => turn.outcome != Outcome::Legal,
            Some(cell) => changes(cell) && turn.expected.is_some_and(|expected| !changes(expected.from)),
        }
    }
}

/// Marks those turns as misled, and returns what misled them.
pub fn set_aside(games: &mut [Game]) -> Option<Outdated> {
    let share_shown = |source: Outdated| {
        let turns =
            games.iter().flat_map(Game::turns).filter(|&(game, node, turn)| source.applies(game, node, turn));
        let shown: Vec<bool> = turns.map(|(game, node, turn)| source.is_shown_by(game, node, turn)).collect();
        let count = shown.iter().filter(|&&is_shown| is_shown).count();
        let least = if source == Outdated::Table { 1 } else { 2 };
        (count >= least && 5 * count >= 2 * shown.len()).then_some(count)
    };
    let source = match share_shown(Outdated::Table) {
        Some(_) => Outdated::Table,
        // In the first round these two are the same. Later the one in use accounts for more.
        None => [Outdated::Input, Outdated::RoundStart]
            .into_iter()
            .filter(|&source| share_shown(source).is_some())
            .max_by_key(|&source| share_shown(source))?,
    };
    for game in games {
        for index in 0..game.nodes.len() {
            let node = &game.nodes[index];
            let marks: Vec<bool> = node.turns.iter().map(|turn| source.applies(game, node, turn)).collect();
            for (turn, _) in game.nodes[index].turns.iter_mut().zip(marks).filter(|&(_, is_misled)| is_misled)
            {
                turn.outcome = Outcome::Misled;
            }
        }
    }
    Some(source)
}
