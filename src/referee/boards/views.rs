//! The variables that say where the fish are.

use std::collections::HashSet;

use super::own::{FISH, FishSet, Positions};
use super::tables::{Coordinate, TableColumn};
use crate::geometry::Cell;
use crate::referee::recording::{Channel, Column, History, Indexing, Moment, Recording};

/// This many of a channel's values are enough to tell how it is read. They cover a round or two.
const SAMPLE: usize = 80;
/// With fewer fish than this, two boards can match by chance, and a board that is copied cell by cell seems to
/// make moves.
pub const FEWEST_FISH: usize = 6;
/// A number and a direction may share one integer, as in `10 * number + direction`.
const DIVISORS: [i16; 5] = [1, 10, 8, 16, 100];

/// How a grid is read: fish `n` is stored in its cell as `(n - shift) * divisor + something`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridEncoding {
    pub divisor: i16,
    pub shift: i16,
    pub is_transposed: bool,
}

impl GridEncoding {
    pub fn stored(self, column: &Column, cell: Cell) -> Option<i16> {
        column[if self.is_transposed { cell.transposed() } else { cell }.index()]
    }

    pub fn fish(self, column: &Column, cell: Cell) -> Option<u8> {
        let number = self.stored(column, cell)?.div_euclid(self.divisor).checked_add(self.shift)?;
        u8::try_from(number).ok().filter(|number| FISH.contains(number))
    }

    pub fn positions(self, column: &Column) -> Positions {
        let mut positions = Positions::default();
        for cell in Cell::all() {
            if let Some(fish) = self.fish(column, cell) {
                positions.add(fish, cell);
            }
        }
        positions
    }

    /// Returns the ways in which a channel with these values might be read, the plainest first.
    fn candidates(sample: &[&Column]) -> Vec<Self> {
        let highest = sample.iter().flat_map(|column| column.iter().flatten()).max().copied().unwrap_or(0);
        let divisors = DIVISORS.into_iter().filter(|divisor| highest > 8 * divisor);
        let ways = [(0, false), (1, false), (0, true), (1, true)];
        divisors
            .flat_map(|divisor| ways.map(|(shift, is_transposed)| Self { divisor, shift, is_transposed }))
            .collect()
    }
}

/// A variable that holds the board.
pub struct View {
    pub channel: usize,
    /// It is `None` for a table of each fish's position.
    pub grid: Option<GridEncoding>,
    pub boards: History<Positions>,
}

impl View {
    fn of_grid(recording: &Recording, channel: usize, grid: GridEncoding) -> Self {
        let mut boards = History::default();
        for (moment, column) in &recording.channels[channel].columns.changes {
            boards.record(*moment, grid.positions(column));
        }
        Self { channel, grid: Some(grid), boards }
    }

    fn of_table(recording: &Recording, row: TableColumn, column: TableColumn) -> Self {
        let changes = [row, column].map(|each| &recording.channels[each.channel].columns.changes);
        let mut moments: Vec<Moment> = changes.into_iter().flatten().map(|&(moment, _)| moment).collect();
        moments.sort_unstable();
        let mut boards = History::default();
        for moment in moments {
            let mut positions = Positions::default();
            for fish in FISH {
                let [row, column] = [row, column].map(|each| each.read(recording, moment, fish));
                if let (Some(row @ 0..4), Some(column @ 0..4)) = (row, column) {
                    positions.add(fish, Cell::from_index((4 * row + column) as usize));
                }
            }
            boards.record(moment, positions);
        }
        Self { channel: row.channel, grid: None, boards }
    }

    pub fn at(&self, moment: Moment) -> Positions {
        self.boards.at(moment).copied().unwrap_or_default()
    }

    /// Returns each change: its moment, and the board before and after it.
    pub fn changes(&self) -> impl DoubleEndedIterator<Item = (Moment, &Positions, &Positions)> {
        self.changes_up_to(Moment::MAX)
    }

    pub fn changes_up_to(
        &self,
        moment: Moment,
    ) -> impl DoubleEndedIterator<Item = (Moment, &Positions, &Positions)> {
        self.boards.up_to(moment).windows(2).map(|pair| (pair[1].0, &pair[0].1, &pair[1].1))
    }
}

fn sample(channel: &Channel) -> Vec<&Column> {
    let is_varied = |column: &&Column| column.iter().collect::<HashSet<_>>().len() >= 4;
    channel.columns.values().filter(is_varied).take(SAMPLE).collect()
}

/// Finds the grids that hold one of the `true_boards`, then those that hold a board of these grids, and so on.
///
/// A board that was printed may be wrong from the first. It is enough then that it has nearly all the fish.
pub fn grid_views(recording: &Recording, true_boards: &[Positions], is_printed: bool) -> Vec<View> {
    let mut known = HashSet::new();
    let mut views: Vec<View> = Vec::new();
    let mut new_boards = true_boards.to_vec();
    let channels = recording.channels.iter().enumerate();
    let mut waiting: Vec<_> = channels
        .filter(|(_, channel)| channel.indexing == Indexing::Cell)
        .map(|(index, channel)| (index, sample(channel)))
        .collect();
    while !new_boards.is_empty() {
        for board in new_boards.drain(..) {
            // A copy may be first seen just after a meal.
            known.extend(board.present().iter().map(|fish| board.without(FishSet::default().with(fish))));
            known.insert(board);
        }
        waiting.retain(|(channel, sample)| {
            // The last levels of an array of boards only ever hold a few fish.
            let variable = recording.channels[*channel].variable;
            let is_a_level = views.iter().any(|view| recording.channels[view.channel].variable == variable);
            let fewest_fish = if is_a_level { 1 } else { FEWEST_FISH };
            let is_known =
                |board: &&Positions| board.present().len() >= fewest_fish && known.contains(*board);
            let fit = |grid: &GridEncoding| {
                let boards: Vec<_> = sample.iter().map(|column| grid.positions(column)).collect();
                let is_full = is_printed && boards.iter().any(|board| board.present().len() >= 15);
                2 * boards.iter().filter(is_known).count() + usize::from(is_full)
            };
            let best = GridEncoding::candidates(sample)
                .into_iter()
                .rev()
                .max_by_key(fit)
                .filter(|grid| fit(grid) > 0);
            if let Some(grid) = best {
                let view = View::of_grid(recording, *channel, grid);
                new_boards.extend(view.boards.values().filter(|board| board.is_whole()));
                views.push(view);
            }
            best.is_none()
        });
    }
    views
}

/// Finds the tables of each fish's position that hold one of the `true_boards`.
pub fn table_views(recording: &Recording, true_boards: &[Positions]) -> Vec<View> {
    let holds_a_true_board = |table: &TableColumn| {
        let sample = sample(&recording.channels[table.channel]);
        let mut telling = true_boards.iter().filter(|board| board.present().len() >= 2 * FEWEST_FISH);
        telling.any(|board| sample.iter().any(|column| table.matches(column, board)))
    };
    let [rows, columns] = [Coordinate::Row, Coordinate::Column].map(|coordinate| {
        TableColumn::candidates(recording, coordinate).filter(holds_a_true_board).collect::<Vec<_>>()
    });
    let variable =
        |table: &TableColumn| &recording.symbols.variables[recording.channels[table.channel].variable];
    let pair = |row: &TableColumn| {
        let beside = columns.iter().filter(|column| variable(column).function == variable(row).function);
        let column = beside.max_by_key(|column| {
            let is_same_part = recording.name(column.channel) == recording.name(row.channel);
            let changes = |table: &TableColumn| recording.channels[table.channel].columns.changes.len();
            (is_same_part, std::cmp::Reverse(changes(column).abs_diff(changes(row))))
        })?;
        Some(View::of_table(recording, *row, *column))
    };
    rows.iter().filter_map(pair).collect()
}
