//! The referee, for `teen_shark._diagnose`.

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use super::board::PyBoard;
use crate::referee::{self, Crash, Run, Unreadable};

/// The board, the transcript, whether that was printed, the answer, and the topic of a crash.
type RunFields<'py> = (PyRef<'py, PyBoard>, PyBackedBytes, bool, Option<i64>, Option<String>);

/// Judges the recorded runs of one program, and returns the findings as JSON.
#[pyfunction]
pub fn judge_runs(py: Python<'_>, runs: Vec<RunFields<'_>>, has_search: bool) -> PyResult<String> {
    let crash = |topic: &str| match topic {
        "index" => Crash::Index,
        "input" => Crash::Input,
        "module" => Crash::Module,
        _ => Crash::Other,
    };
    let runs: Vec<Run> = runs
        .iter()
        .map(|(board, transcript, is_printed, answer, topic)| Run {
            board: board.0,
            transcript,
            is_printed: *is_printed,
            answer: *answer,
            crash: topic.as_deref().map(crash),
        })
        .collect();
    // Python would raise a panic past every `except Exception`, and the verdict would be lost with it.
    match py.detach(|| std::panic::catch_unwind(|| referee::judge(&runs, has_search))) {
        Ok(Ok(findings)) => Ok(findings.to_string()),
        Ok(Err(Unreadable)) => Err(PyValueError::new_err("unreadable recording")),
        Err(_) => Err(PyRuntimeError::new_err("the referee failed")),
    }
}
