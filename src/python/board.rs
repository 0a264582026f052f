//! The `Board` class.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyIterator, PyString, PyTuple, PyType};

use super::convert::{from_grids, from_object, from_text, is_ordered};
use super::errors::{self, error};
use crate::board::Board;

/// A valid starting board: immutable, hashable and picklable.
///
/// It takes whatever `solve` does. It iterates over its pairs, and `str(board)` is the puzzle's input format.
///
/// >>> board = Board.parse("7 6 2 3 15 6 9 8 / 3 1 1 8 14 7 10 1 / 6 1 13 6 4 3 11 4 / 16 1 8 7 5 2 12 2")
/// >>> board.pairs[:2]
/// ((7, 6), (2, 3))
#[pyclass(name = "Board", module = "teen_shark", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyBoard(pub Board);

#[pymethods]
impl PyBoard {
    #[new]
    fn new(pairs: &Bound<'_, PyAny>) -> PyResult<Self> {
        to_board(pairs).map(Self)
    }

    /// The board with these 4×4 grids of fish numbers and of directions.
    #[staticmethod]
    fn from_grids(numbers: &Bound<'_, PyAny>, directions: &Bound<'_, PyAny>) -> PyResult<Self> {
        from_grids(numbers, directions).map(Self)
    }

    /// Reads the one board in `text`, in any form that `read_boards` accepts.
    #[staticmethod]
    fn parse(text: &Bound<'_, PyAny>) -> PyResult<Self> {
        let py = text.py();
        let board = match (text.cast::<PyString>(), text.cast::<PyBytes>()) {
            (Ok(text), _) => from_text(py, &text.to_string_lossy()),
            (_, Ok(bytes)) => {
                from_text(py, py.import("teen_shark._boards")?.call_method1("decode", (bytes,))?.extract()?)
            }
            _ => Err(error!(py, "TypeError", "not_a_string", type = text.get_type().name()?)),
        };
        board.map(Self)
    }

    /// The 16 `(number, direction)` pairs, row by row.
    #[getter]
    fn pairs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.raw().as_chunks().0.iter().map(|&[number, direction]| (number, direction)))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.pairs(py)?.try_iter()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Board({})", self.pairs(py)?.to_list().repr()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (Bound<'py, PyTuple>,))> {
        Ok((py.get_type::<Self>(), (self.pairs(py)?,)))
    }
}

/// The board in anything that `solve` takes.
pub fn to_board(object: &Bound<'_, PyAny>) -> PyResult<Board> {
    match object.cast_exact::<PyBoard>() {
        Ok(board) => Ok(board.get().0),
        Err(_) => from_object(object),
    }
}

/// The items of any iterable, as boards. An error says which item it is about.
pub fn each_board(boards: &Bound<'_, PyAny>) -> PyResult<impl Iterator<Item = PyResult<Board>>> {
    let py = boards.py();
    let is_many = is_ordered(boards) && !boards.is_instance_of::<PyBoard>();
    let Some(items) = boards.try_iter().ok().filter(|_| is_many) else {
        return Err(error!(py, "TypeError", "not_boards", type = boards.get_type().name()?));
    };
    Ok(items
        .enumerate()
        .map(move |(index, item)| to_board(&item?).map_err(|error| errors::in_batch(py, error, index))))
}

/// The boards in anything that `solve_many` takes.
#[pyfunction]
pub fn to_boards(boards: &Bound<'_, PyAny>) -> PyResult<Vec<PyBoard>> {
    each_board(boards)?.map(|board| boards.py().check_signals().and(board).map(PyBoard)).collect()
}
