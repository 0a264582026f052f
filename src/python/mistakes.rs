//! Play that breaks the rules, for recognising it in a learner's program.

use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;

use super::board::PyBoard;
use crate::mistakes::{self, Mistake};

#[pyfunction]
pub fn mistaken_answer(board: &PyBoard, ids: Vec<String>) -> PyResult<u8> {
    let known = |id: String| Mistake::from_id(&id).ok_or_else(|| PyKeyError::new_err(id));
    Ok(mistakes::answer(&board.0, &ids.into_iter().map(known).collect::<PyResult<Vec<_>>>()?))
}
