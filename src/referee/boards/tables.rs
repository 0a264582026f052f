//! Tables that hold a coordinate of each fish.

use super::own::Positions;
use crate::geometry::Cell;
use crate::referee::recording::{Column, Indexing, Moment, Recording};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coordinate {
    Row,
    Column,
}

impl Coordinate {
    fn of(self, cell: Cell) -> i16 {
        i16::from(if self == Self::Row { cell.row() } else { cell.column() })
    }
}

/// How a channel is read: the coordinate of fish `n` is under the key `n - shift`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableColumn {
    pub channel: usize,
    coordinate: Coordinate,
    shift: u8,
    /// What the first row or column is stored as.
    origin: i16,
    /// Whether the table holds `4 * row + column`.
    is_flat: bool,
}

impl TableColumn {
    /// Every way of reading one of the recording's tables as this coordinate.
    pub fn candidates(recording: &Recording, coordinate: Coordinate) -> impl Iterator<Item = Self> {
        let ways = [(0, 0, false), (1, 0, false), (0, 1, false), (1, 1, false), (0, 0, true), (1, 0, true)];
        let tables = recording.channels.iter().enumerate().filter(|(_, each)| each.indexing == Indexing::Key);
        tables.flat_map(move |(channel, _)| {
            ways.map(|(shift, origin, is_flat)| Self { channel, coordinate, shift, origin, is_flat })
        })
    }

    pub fn read(self, recording: &Recording, moment: Moment, fish: u8) -> Option<i16> {
        self.decode(recording.channels[self.channel].columns.at(moment)?, fish)
    }

    fn decode(self, column: &Column, fish: u8) -> Option<i16> {
        match column[usize::from(fish - self.shift)]? {
            index @ 0..16 if self.is_flat => Some(self.coordinate.of(Cell::from_index(index as usize))),
            stored => stored.checked_sub(self.origin),
        }
    }

    fn is_right(self, column: &Column, board: &Positions, fish: u8) -> bool {
        board.cell(fish).is_some_and(|cell| self.decode(column, fish) == Some(self.coordinate.of(cell)))
    }

    /// Returns whether it has the right value for every fish on the board.
    pub fn matches(self, column: &Column, board: &Positions) -> bool {
        board.present().iter().all(|fish| self.is_right(column, board, fish))
    }

    pub fn is_right_at(self, recording: &Recording, moment: Moment, board: &Positions, fish: u8) -> bool {
        let column = recording.channels[self.channel].columns.at(moment);
        column.is_some_and(|column| self.is_right(column, board, fish))
    }

    /// Returns the number of fish for which it has the right value at `moment`.
    pub fn agreement(self, recording: &Recording, moment: Moment, board: &Positions) -> usize {
        board.present().iter().filter(|&fish| self.is_right_at(recording, moment, board, fish)).count()
    }
}
