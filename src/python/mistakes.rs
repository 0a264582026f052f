//! Play that breaks the rules, for recognising it in a learner's program.

use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;

use super::board::PyBoard;
use super::state::PyState;
use crate::geometry::Cell;
use crate::mistakes::{self, Mistake};

#[pyfunction]
pub fn mistaken_answer(board: &PyBoard, ids: Vec<String>) -> PyResult<u8> {
    let known = |id: String| Mistake::from_id(&id).ok_or_else(|| PyKeyError::new_err(id));
    Ok(mistakes::answer(&board.0, &ids.into_iter().map(known).collect::<PyResult<Vec<_>>>()?))
}

/// The state after the shark goes to the cell with this index, whether it may or not.
#[pyfunction]
pub fn force_meal(state: &PyState, cell: usize) -> PyState {
    PyState(state.0.eat(Cell::from_index(cell)))
}
