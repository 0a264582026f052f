//! The streaming parser, for Python's file reading to feed.

use pyo3::prelude::*;

use super::batch::solve_valid;
use super::board::PyBoard;
use super::errors;
use crate::parse::Parser;

#[pyclass(name = "Parser", module = "teen_shark._core")]
pub struct PyParser {
    parser: Parser,
    /// What errors call the input.
    source: Py<PyAny>,
}

#[pymethods]
impl PyParser {
    #[new]
    fn new(source: Py<PyAny>) -> Self {
        Self { parser: Parser::default(), source }
    }

    fn feed(&mut self, py: Python<'_>, text: &str, last: bool) -> PyResult<()> {
        let result = self.parser.feed(text).and_then(|()| if last { self.parser.finish() } else { Ok(()) });
        result.map_err(|error| errors::in_text(py, error, Some(self.source.bind(py))))
    }

    fn take_boards(&mut self) -> Vec<PyBoard> {
        self.parser.boards().drain(..).map(PyBoard).collect()
    }

    /// Solves the boards read so far, and gives one answer a line.
    fn take_answers(&mut self, py: Python<'_>) -> PyResult<String> {
        let boards: Vec<_> = self.parser.boards().drain(..).map(|board| board.raw()).collect();
        let lines: Vec<_> = (0..=136).map(|answer| format!("{answer}\n")).collect();
        Ok(solve_valid(py, &boards, None)?.into_iter().map(|answer| &*lines[usize::from(answer)]).collect())
    }
}
