//! Python's own values to a [`Board`].

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyDict, PyFrozenSet, PySet, PyString};

use super::errors::{self, coordinates, error, say};
use super::pairs::plain_pairs;
use crate::board::Board;
use crate::geometry::Cell;
use crate::parse::parse;

/// The board in a text, or in any layout of 32 integers.
#[inline]
pub fn from_object(object: &Bound<'_, PyAny>) -> PyResult<Board> {
    if let Some(board) = plain_pairs(object) {
        return Ok(board);
    }
    match object.cast::<PyString>() {
        Ok(text) => from_text(object.py(), &text.to_string_lossy()),
        Err(_) => any_layout(object),
    }
}

/// The one board in `text`.
pub fn from_text(py: Python<'_>, text: &str) -> PyResult<Board> {
    match parse(text).map_err(|error| errors::in_text(py, error, None))?[..] {
        [board] => Ok(board),
        ref several => Err(error!(py, "BoardError", "not_one_board", found = several.len())),
    }
}

/// Whether iterating over `object` gives its items in an order that the caller chose.
pub fn is_ordered(object: &Bound<'_, PyAny>) -> bool {
    !(object.is_instance_of::<PyString>()
        || object.is_instance_of::<PyBytes>()
        || object.is_instance_of::<PyByteArray>()
        || object.is_instance_of::<PyDict>()
        || object.is_instance_of::<PySet>()
        || object.is_instance_of::<PyFrozenSet>())
}

/// More items than any part of a board has. Reading stops here, so an endless iterable is refused.
const TOO_MANY: usize = 65;

/// The keys of the sentences that tell the right shape.
const BOARD: &str = "input.board_shape";
const GRID: &str = "input.grid_shape";

/// The items of `object`, which `place` names in an error, if their number is one of `lengths`.
fn items<'py>(
    object: &Bound<'py, PyAny>,
    lengths: &[usize],
    place: &str,
    shape: &str,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let py = object.py();
    let Some(iterator) = object.try_iter().ok().filter(|_| is_ordered(object)) else {
        let name = object.get_type().name()?;
        return Err(
            error!(py, "TypeError", "not_a_sequence", place = place, type = name, shape = say(py, shape)?),
        );
    };
    let items = iterator.take(TOO_MANY).collect::<PyResult<Vec<_>>>()?;
    if lengths.contains(&items.len()) { Ok(items) } else { Err(wrong_length(py, place, items.len(), shape)) }
}

fn wrong_length(py: Python<'_>, place: &str, length: usize, shape: &str) -> PyErr {
    match length {
        TOO_MANY => error!(
            py,
            "BoardError",
            "too_many_items",
            place = place,
            limit = TOO_MANY - 1,
            shape = say(py, shape)?
        ),
        _ => error!(py, "BoardError", "layout", place = place, length = length, shape = say(py, shape)?),
    }
}

/// 16 pairs, 4 rows of 4 pairs, 4 rows of 8 or a flat 32, from any iterables and any integers.
fn any_layout(object: &Bound<'_, PyAny>) -> PyResult<Board> {
    let parts = items(object, &[16, 4, 32], "board", BOARD)?;
    if parts.len() == 32 {
        // Thirty-two pairs are two boards, and the length is what to complain of.
        let is_flat = !(is_ordered(&parts[0]) && parts[0].try_iter().is_ok());
        return if is_flat {
            from_values(&parts)
        } else {
            Err(wrong_length(object.py(), "board", 32, BOARD))
        };
    }
    let mut values = Vec::with_capacity(32);
    for (index, part) in parts.iter().enumerate() {
        let lengths: &[usize] = if parts.len() == 16 { &[2] } else { &[4, 8] };
        let inner = items(part, lengths, &format!("board[{index}]"), BOARD)?;
        if inner.len() == 4 {
            for (column, pair) in inner.iter().enumerate() {
                values.extend(items(pair, &[2], &format!("board[{index}][{column}]"), BOARD)?);
            }
        } else {
            values.extend(inner);
        }
    }
    from_values(&values)
}

pub fn from_grids(numbers: &Bound<'_, PyAny>, directions: &Bound<'_, PyAny>) -> PyResult<Board> {
    let pairs = grid(numbers, "numbers")?.into_iter().zip(grid(directions, "directions")?);
    from_values(&pairs.flat_map(<[_; 2]>::from).collect::<Vec<_>>())
}

pub fn grid<'py>(object: &Bound<'py, PyAny>, name: &str) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let mut cells = Vec::with_capacity(16);
    for (index, row) in items(object, &[4], name, GRID)?.iter().enumerate() {
        cells.extend(items(row, &[4], &format!("{name}[{index}]"), GRID)?);
    }
    Ok(cells)
}

/// From 32 objects, in the order of the puzzle's input.
fn from_values(values: &[Bound<'_, PyAny>]) -> PyResult<Board> {
    let mut numbers = [0; 32];
    for (position, value) in values.iter().enumerate() {
        numbers[position] = integer(value, Cell::from_index(position / 2))?;
    }
    Board::new(&numbers).map_err(|flaw| errors::flaw(values[0].py(), flaw))
}

fn integer(value: &Bound<'_, PyAny>, cell: Cell) -> PyResult<i128> {
    let (py, cell) = (value.py(), coordinates(cell));
    match value.extract() {
        Ok(number) if !value.is_instance_of::<PyBool>() => Ok(number),
        Err(failure) if failure.is_instance_of::<PyOverflowError>(py) => {
            Err(error!(py, "BoardError", "huge", cell = cell))
        }
        _ => Err(error!(py, "TypeError", "not_an_integer", cell = cell, type = value.get_type().name()?)),
    }
}
