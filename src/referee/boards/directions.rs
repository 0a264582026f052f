//! The variables that may say which way the fish face.

use super::own::{FISH, OwnBoard, Positions};
use super::views::View;
use crate::geometry::Direction;
use crate::referee::recording::{Column, Indexing, Moment, Recording};

/// A column holds the input's directions if it has this many of the sixteen right. By chance it has a few.
const AGREEMENT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Indexed {
    /// The direction of fish `n` is under the key `n - shift`.
    ByFish {
        shift: u8,
    },
    ByCell {
        is_transposed: bool,
    },
}

/// How a channel is read as directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DirectionColumn {
    pub channel: usize,
    /// Whether it was seen to hold the input's directions. If not, it is only laid out like one that was.
    pub held_input: bool,
    indexed: Indexed,
    /// What ↑ is stored as, modulo 8.
    up: i16,
    /// The divisor of a grid that packs the direction with the fish's number.
    packed_by: Option<i16>,
}

impl DirectionColumn {
    /// Returns whether a grid of directions has rows as columns. It is `None` for a table.
    pub fn is_transposed(self) -> Option<bool> {
        match self.indexed {
            Indexed::ByCell { is_transposed } => Some(is_transposed),
            Indexed::ByFish { .. } => None,
        }
    }

    pub fn read(self, recording: &Recording, moment: Moment, board: &Positions) -> [Option<Direction>; 17] {
        let column = recording.channels[self.channel].columns.at(moment);
        column.map_or([None; 17], |column| self.decode(column, board))
    }

    fn decode(self, column: &Column, board: &Positions) -> [Option<Direction>; 17] {
        let direction = |fish: u8| {
            let stored = column[match self.indexed {
                Indexed::ByFish { shift } => usize::from(fish - shift),
                Indexed::ByCell { is_transposed: false } => board.cell(fish)?.index(),
                Indexed::ByCell { is_transposed: true } => board.cell(fish)?.transposed().index(),
            }]?;
            let stored = self.packed_by.map_or(stored, |divisor| stored % divisor);
            // A direction that is wrapped only where it is used can grow past 8.
            (stored >= -1).then(|| Direction::from_index((stored - self.up).rem_euclid(8) as usize))
        };
        let mut directions = [None; 17];
        for fish in FISH {
            directions[usize::from(fish)] = direction(fish);
        }
        directions
    }

    /// Chooses `up` so that one of the channel's values is the input's directions, if any does.
    fn fitted(self, recording: &Recording, input: &OwnBoard) -> Option<Self> {
        let fits = recording.channels[self.channel].columns.values().take(100).flat_map(|column| {
            let mut counts = [0; 8];
            for (seen, given) in self.decode(column, &input.positions).into_iter().zip(input.directions) {
                if let (Some(seen), Some(given)) = (seen, given) {
                    counts[(8 + seen.index() - given.index()) % 8] += 1;
                }
            }
            // The first fish may be gone already, so fifteen are as good as sixteen.
            (0..8).map(move |up| (counts[up].min(15), up as i16))
        });
        // The latest of the best, as a program may read its directions first and subtract 1 afterwards.
        let (count, up) = fits.max_by_key(|&(count, _)| count)?;
        (count >= AGREEMENT).then_some(Self { up, ..self })
    }
}

/// Finds the channels that held the input's directions, and those that are laid out like them.
pub fn direction_columns(recording: &Recording, views: &[View], input: &OwnBoard) -> Vec<DirectionColumn> {
    let mut seeds = Vec::new();
    for (channel, each) in recording.channels.iter().enumerate() {
        let grid = views.iter().find(|view| view.channel == channel).and_then(|view| view.grid);
        let packed_by = grid.map(|grid| grid.divisor).filter(|&divisor| divisor > 1);
        let ways = match each.indexing {
            Indexing::Key => [0, 1].map(|shift| Indexed::ByFish { shift }),
            Indexing::Cell => [false, true].map(|is_transposed| Indexed::ByCell { is_transposed }),
        };
        let unfitted =
            ways.map(|indexed| DirectionColumn { channel, held_input: true, indexed, up: 0, packed_by });
        seeds.extend(unfitted.into_iter().filter_map(|column| column.fitted(recording, input)));
    }
    let mut columns = seeds.clone();
    for (channel, each) in recording.channels.iter().enumerate() {
        let holds_numbers = views.iter().any(|view| view.channel == channel);
        for seed in seeds.iter().filter(|seed| recording.channels[seed.channel].field == each.field) {
            let column = DirectionColumn { channel, held_input: false, ..*seed };
            let is_new = seeds.iter().all(|seed| seed.channel != channel) && !columns.contains(&column);
            if is_new && holds_numbers == seed.packed_by.is_some() {
                columns.push(column);
            }
        }
    }
    columns
}
