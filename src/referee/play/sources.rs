//! Chooses, for each round, the variables that the program plays on.
//!
//! Several variables may look like the board: the input, backups, and stale tables. The chosen ones change
//! during the round, and account best for its moves.

use std::collections::HashMap;

use super::fish_loop::Round;
use crate::game::swim;
use crate::geometry::Cell;
use crate::referee::boards::{Coordinate, DirectionColumn, OwnBoard, TableColumn, View};
use crate::referee::recording::{Moment, Recording, Span};

#[derive(Clone, Copy)]
pub struct Sources {
    /// An index into the recording's views.
    pub view: usize,
    pub directions: Option<DirectionColumn>,
    /// The row and the column in a table of positions that is kept beside a grid.
    pub table: [Option<TableColumn>; 2],
}

impl Sources {
    pub fn read(&self, recording: &Recording, views: &[View], moment: Moment) -> OwnBoard {
        let view = &views[self.view];
        let mut board = OwnBoard { positions: view.at(moment), ..OwnBoard::default() };
        if let Some(column) = self.directions {
            board.directions = column.read(recording, moment, &board.positions);
        }
        if let Some((grid, column)) = view.grid.zip(recording.channels[view.channel].columns.at(moment)) {
            for cell in Cell::all().filter(|&cell| grid.fish(column, cell).is_none()) {
                board.marks[cell.index()] = grid.stored(column, cell);
            }
        }
        for fish in board.positions.present().iter() {
            // An entry that holds no number is a wrong one, and not an unknown one.
            board.table[usize::from(fish)] =
                self.table.map(|table| Some(table?.read(recording, moment, fish).unwrap_or(-1)));
        }
        board
    }
}

/// Returns the sources of each round.
pub fn choose(
    recording: &Recording,
    views: &[View],
    directions: &[DirectionColumn],
    rounds: &[Round],
) -> Vec<Sources> {
    let played = played_views(recording, views, rounds);
    let mut chosen = HashMap::new();
    let sources_of = |(round, &view): (&Round, &usize)| {
        *chosen.entry((round.head, view)).or_insert_with(|| {
            let alike =
                rounds.iter().zip(&played).filter(|&(other, &its)| (other.head, its) == (round.head, view));
            let rounds: Vec<_> = alike.map(|(other, _)| other).collect();
            let chooser = Chooser { recording, view: &views[view], rounds };
            Sources { view, directions: chooser.directions(directions), table: chooser.table() }
        })
    };
    rounds.iter().zip(&played).map(sources_of).collect()
}

fn played_views(recording: &Recording, views: &[View], rounds: &[Round]) -> Vec<usize> {
    let is_visible = |view: &View, round: &Round| {
        recording.is_visible(view.channel, &recording.symbols.sites[round.head].function)
    };
    let busiest = |round: &Round| {
        let scores = views.iter().enumerate().map(|(index, view)| {
            let boards = round.turns.iter().map(|turn| (view.at(turn.start), view.at(turn.end)));
            let changed: Vec<_> =
                boards.filter(|(before, after)| !before.present().is_empty() && before != after).collect();
            let moves = changed.iter().filter(|(before, after)| before.is_one_move_from(after)).count();
            (!changed.is_empty() && is_visible(view, round), moves + changed.len(), index)
        });
        scores.max().filter(|&(_, count, _)| count > 0).map(|(_, _, index)| index)
    };
    let busy: Vec<_> = rounds.iter().map(busiest).collect();
    // Where no fish moves, it is the latest to have changed of those that other rounds are played on.
    let latest = |round: &Round| {
        let last_change =
            |view: &View| view.boards.up_to(round.span().start).last().map(|&(moment, _)| moment);
        busy.iter()
            .flatten()
            .copied()
            .max_by_key(|&view| (is_visible(&views[view], round), last_change(&views[view])))
    };
    rounds.iter().zip(&busy).map(|(round, view)| view.or_else(|| latest(round)).unwrap_or(0)).collect()
}

struct Chooser<'r> {
    recording: &'r Recording<'r>,
    view: &'r View,
    /// The rounds that one loop plays on the view.
    rounds: Vec<&'r Round>,
}

impl Chooser<'_> {
    fn is_visible(&self, channel: usize) -> bool {
        self.recording.is_visible(channel, &self.recording.symbols.sites[self.rounds[0].head].function)
    }

    fn changes_in_rounds(&self, channel: usize) -> usize {
        let columns = &self.recording.channels[channel].columns;
        self.rounds.iter().map(|round| columns.within(round.span()).len()).sum()
    }

    fn directions(&self, columns: &[DirectionColumn]) -> Option<DirectionColumn> {
        let turns = self.rounds.iter().flat_map(|round| &round.turns).copied();
        let moves: Vec<Span> =
            turns.filter(|turn| self.view.at(turn.start) != self.view.at(turn.end)).collect();
        let ranked = columns.iter().filter(|column| self.is_visible(column.channel)).filter_map(|&column| {
            let (explained, kept) = self.fit(column, &moves);
            let is_live = self.changes_in_rounds(column.channel) > 0;
            let is_input = self.recording.channels[column.channel].is_like_input();
            // One that never changes is often a mere copy of the input, which fits the first round only.
            let least_percent = match (is_live, column.held_input) {
                (true, true) => 0,
                (true, false) => 50,
                (false, _) => 75,
            };
            let is_credible = (is_live || !is_input) && 100 * explained >= least_percent * moves.len();
            let is_beside = self.recording.name(column.channel) == self.recording.name(self.view.channel);
            is_credible.then_some((explained, (is_live, kept, explained, is_beside), column))
        });
        // A stale copy fits a few moves more or less by chance, so those near the best are taken as equal.
        let ranked: Vec<_> = ranked.collect();
        let most = ranked.iter().map(|&(explained, ..)| explained).max()?;
        let best = ranked.into_iter().filter(|&(explained, ..)| 10 * explained >= 9 * most);
        best.max_by_key(|&(_, rank, _)| rank).map(|(.., column)| column)
    }

    /// Counts the moves that go where the column points, and those whose direction it holds afterwards.
    fn fit(&self, column: DirectionColumn, moves: &[Span]) -> (usize, usize) {
        let (mut explained, mut kept) = (0, 0);
        for turn in moves {
            let [before, after] = [turn.start, turn.end].map(|moment| self.view.at(moment));
            let faced = column.read(self.recording, turn.start, &before);
            let faces = column.read(self.recording, turn.end, &after);
            let changed = before.differences(&after);
            let step = |fish: u8| {
                let (from, direction) = (before.cell(fish)?, faced[usize::from(fish)]?);
                // The shark is not known yet. In the fish's own cell it blocks nothing.
                let (direction, to) = swim(from, direction, from);
                after.has(fish, to).then_some(faces[usize::from(fish)] == Some(direction))
            };
            if let Some(is_kept) = changed.iter().filter_map(step).max() {
                explained += 1;
                kept += usize::from(is_kept);
            }
        }
        (explained, kept)
    }

    fn table(&self) -> [Option<TableColumn>; 2] {
        let start = self.rounds[0].span().start;
        let board = self.view.at(start);
        [Coordinate::Row, Coordinate::Column].map(|coordinate| {
            self.view.grid?;
            let live = TableColumn::candidates(self.recording, coordinate)
                .filter(|table| self.is_visible(table.channel) && self.changes_in_rounds(table.channel) > 0);
            let ranked = live.map(|table| {
                let is_right_at_first =
                    5 * table.agreement(self.recording, start, &board) >= 4 * board.present().len().max(10);
                let (right, written) = self.right_writes(table);
                ((right >= 4 && 10 * right >= 8 * written, is_right_at_first, right), table)
            });
            let ((is_kept_up, is_right_at_first, _), table) = ranked.max_by_key(|&(rank, _)| rank)?;
            (is_right_at_first || is_kept_up).then_some(table)
        })
    }

    /// Counts the entries that the first round sets to where their fish is, and all that it sets.
    fn right_writes(&self, table: TableColumn) -> (usize, usize) {
        let (mut right, mut written) = (0, 0);
        for turn in &self.rounds[0].turns {
            let after = self.view.at(turn.end);
            for fish in after.present().iter() {
                if table.read(self.recording, turn.start, fish) != table.read(self.recording, turn.end, fish)
                {
                    written += 1;
                    right += usize::from(table.is_right_at(self.recording, turn.end, &after, fish));
                }
            }
        }
        (right, written)
    }
}
