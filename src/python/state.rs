//! The `State` class.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use super::board::to_board;
use super::errors::{coordinates, error};
use super::grids::to_state;
use crate::board::Fish;
use crate::game::{Obstacle, State};
use crate::geometry::{Cell, Direction};

type Pair = (u8, u8);
/// The pickled form: each cell's fish, the shark's cell index and direction, and the last fish to move.
type Parts = ([Option<Pair>; 16], u8, u8, u8);

/// A moment in a game: immutable, hashable and picklable.
///
/// `State(board)` is the moment after the shark's first meal. Each method gives a new state.
///
/// >>> state = State(read_boards("examples/sample1.txt")[0]).move_all()
/// >>> state.options()
/// {12: 25, 15: 33, 8: 15}
/// >>> state.eat(15).numbers()[2]
/// [16, 5, -1, 13]
#[pyclass(name = "State", module = "teen_shark", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyState(pub State);

#[pymethods]
impl PyState {
    #[new]
    fn new(board: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(State::new(&to_board(board)?)))
    }

    /// A moment in the middle of a game, from 4×4 grids of fish numbers and of directions from 1 to 8.
    ///
    /// Anything but a number from 1 to 16 is an empty cell. `shark` is its `(row, column)`, by default the cell
    /// that holds -1. It faces as `directions` says there, unless `shark_direction` is given. `next_fish` is the
    /// lowest fish that has not moved in this round, or `None` when it is the shark's turn.
    ///
    /// >>> numbers = [[0, 0, 0, 0], [0, 3, 0, 0], [0, 0, 0, 0], [0, 0, 0, 9]]
    /// >>> directions = [[6, 0, 0, 0], [0, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]]
    /// >>> State.from_grids(numbers, directions, shark=(0, 0)).move_one().numbers()[1]
    /// [3, 0, 0, 0]
    #[staticmethod]
    #[pyo3(
        signature = (numbers, directions, shark=None, *, shark_direction=None, next_fish=Some(1)),
        text_signature = "(numbers, directions, shark=None, *, shark_direction=None, next_fish=1)"
    )]
    fn from_grids(
        numbers: &Bound<'_, PyAny>,
        directions: &Bound<'_, PyAny>,
        shark: Option<&Bound<'_, PyAny>>,
        shark_direction: Option<&Bound<'_, PyAny>>,
        next_fish: Option<i64>,
    ) -> PyResult<Self> {
        to_state(numbers, directions, shark, shark_direction, next_fish).map(Self)
    }

    /// The shark's `(row, column)`.
    #[getter]
    fn shark(&self) -> Pair {
        coordinates(self.0.shark)
    }

    /// From 1 to 8.
    #[getter]
    fn shark_direction(&self) -> u8 {
        self.0.shark_direction.number()
    }

    /// The sum of the fish eaten so far.
    #[getter]
    fn score(&self) -> u8 {
        self.0.score()
    }

    /// The fish whose turn it is, or `None` when it is the shark's.
    #[getter]
    fn next_fish(&self) -> Option<u8> {
        self.0.next_fish().map(|(_, fish)| fish.number)
    }

    /// The state after `next_fish` has moved.
    fn move_one(&self, py: Python<'_>) -> PyResult<Self> {
        let mut state = self.0;
        state.move_one().map(|_| Self(state)).ok_or_else(|| error!(py, "UsageError", "round_over"))
    }

    /// The state after the rest of this round's fish have moved.
    fn move_all(&self) -> Self {
        Self(self.0.move_all())
    }

    /// The fish that the shark may eat, nearest first, each with the best total that it leads to.
    fn options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let options = PyDict::new(py);
        for (cell, fish) in self.sharks_turn(py)?.prey() {
            options.set_item(fish.number, self.0.eat(cell).best())?;
        }
        Ok(options)
    }

    /// The state after the shark has eaten `fish`, which must be one of its options.
    fn eat(&self, fish: &Bound<'_, PyAny>) -> PyResult<Self> {
        let py = fish.py();
        let wanted = fish.extract::<u8>().ok();
        if let Some((cell, _)) = self.sharks_turn(py)?.prey().find(|(_, prey)| Some(prey.number) == wanted) {
            return Ok(Self(self.0.eat(cell)));
        }
        let options: Vec<_> = self.0.prey().map(|(_, prey)| prey.number.to_string()).collect();
        Err(match options.is_empty() {
            true => error!(py, "UsageError", "no_options", fish = fish.repr()?),
            false => {
                error!(py, "UsageError", "not_an_option", fish = fish.repr()?, options = options.join(", "))
            }
        })
    }

    /// Four rows of four fish numbers, with `shark` and `empty` where there is no fish.
    #[pyo3(signature = (*, shark=-1, empty=0), text_signature = "($self, *, shark=-1, empty=0)")]
    fn numbers(&self, shark: i64, empty: i64) -> [[i64; 4]; 4] {
        self.grid(|fish| fish.number.into(), shark, empty)
    }

    /// Four rows of four directions from 1 to 8, the shark's among them, and `empty` elsewhere.
    #[pyo3(signature = (*, empty=0))]
    fn directions(&self, empty: i64) -> [[i64; 4]; 4] {
        self.grid(|fish| fish.direction.number().into(), self.shark_direction().into(), empty)
    }

    /// Four rows of four `[number, direction]`. The shark's number is -1; an empty cell is `[0, 0]`.
    fn to_list(&self) -> [[[i64; 2]; 4]; 4] {
        let pair = |number: i64, direction: Direction| [number, direction.number().into()];
        self.grid(|fish| pair(fish.number.into(), fish.direction), pair(-1, self.0.shark_direction), [0, 0])
    }

    fn __str__(&self) -> String {
        self.rows().join("\n")
    }

    fn __repr__(&self) -> String {
        let rows = self.rows().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).join(" / ");
        let turn = self.next_fish().map_or("shark".into(), |fish| format!("fish {fish}"));
        format!("<State {rows}, score {}, {turn} to move>", self.score())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Parts,))> {
        let cells = self.0.cells.map(|fish| fish.map(|fish| (fish.number, fish.direction.number())));
        let parts = (cells, self.0.shark.index() as u8, self.shark_direction(), self.0.moved_up_to);
        Ok((py.get_type::<Self>().getattr("_restore")?, (parts,)))
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, parts: Parts) -> PyResult<Self> {
        from_parts(parts).map(Self).ok_or_else(|| PyValueError::new_err("damaged State"))
    }
}

impl PyState {
    fn sharks_turn(&self, py: Python<'_>) -> PyResult<&State> {
        match self.next_fish() {
            Some(fish) => Err(error!(py, "UsageError", "round_not_over", fish = fish)),
            None => Ok(&self.0),
        }
    }

    /// Each row as text, with three columns for a cell.
    fn rows(&self) -> [String; 4] {
        let arrow = |direction: i64| ["↑", "↖", "←", "↙", "↓", "↘", "→", "↗"][direction as usize - 1];
        let label = |[number, direction]: [i64; 2]| match number {
            0 => "  ·".to_owned(),
            -1 => format!(" S{}", arrow(direction)),
            _ => format!("{number:>2}{}", arrow(direction)),
        };
        self.to_list().map(|row| row.map(label).join(" "))
    }

    fn grid<T: Copy>(&self, show: impl Fn(Fish) -> T, shark: T, empty: T) -> [[T; 4]; 4] {
        let at = |cell: usize| {
            if cell == self.0.shark.index() { shark } else { self.0.cells[cell].map_or(empty, &show) }
        };
        std::array::from_fn(|row| std::array::from_fn(|column| at(4 * row + column)))
    }
}

fn from_parts((pairs, shark, direction, moved_up_to): Parts) -> Option<State> {
    let (mut cells, mut seen) = ([None; 16], [false; 16]);
    for (cell, pair) in cells.iter_mut().zip(pairs) {
        if let Some((number, direction)) = pair {
            let repeated = std::mem::replace(seen.get_mut(usize::from(number).checked_sub(1)?)?, true);
            *cell =
                Some(Fish { number, direction: Direction::from_number(direction).filter(|_| !repeated)? });
        }
    }
    let shark = cells.get(usize::from(shark))?.is_none().then(|| Cell::from_index(shark.into()))?;
    Some(State { cells, shark, shark_direction: Direction::from_number(direction)?, moved_up_to })
}

/// The fields of a fish's `Step`, in order.
type MoveFields = (u8, Pair, Pair, u8, u8, Vec<&'static str>, Option<u8>, PyState);

/// The moves that remain in this round.
#[pyfunction]
pub fn moves(state: &PyState) -> Vec<MoveFields> {
    let mut state = state.0;
    let name = |obstacle| if obstacle == Obstacle::Edge { "edge" } else { "shark" };
    std::iter::from_fn(|| {
        let step = state.move_one()?;
        let (from, to) = (coordinates(step.from), coordinates(step.to));
        let (before, after) = (step.fish.direction.number(), step.direction.number());
        let turns = step.obstacles(state.shark).map(name).collect();
        Some((step.fish.number, from, to, before, after, turns, step.swapped_with, PyState(state)))
    })
    .collect()
}

/// The indices of the cells along the shark's direction, nearest first.
#[pyfunction]
pub fn reach(state: &PyState) -> Vec<usize> {
    state.0.shark.ray(state.0.shark_direction).map(Cell::index).collect()
}
