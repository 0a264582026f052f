//! `solve` and `solve_many`.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use pyo3::buffer::PyUntypedBuffer;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyList};

use super::array::BoardArray;
use super::board::{each_board, to_board};
use super::errors::{self, error};
use crate::board::{Board, RawBoard};
use crate::search::{self, Backend, BoardSource, CHUNK, Stop};

/// The chosen back end, or the name that was asked for and cannot run here.
static BACKEND: LazyLock<Result<Backend, String>> = LazyLock::new(|| {
    let wanted = std::env::var_os("TEEN_SHARK_BACKEND").unwrap_or_default().to_string_lossy().into_owned();
    Backend::available()
        .into_iter()
        .find(|backend| wanted.is_empty() || wanted == backend.name())
        .ok_or(wanted)
});

fn chosen_backend(py: Python<'_>) -> PyResult<Backend> {
    BACKEND.clone().map_err(|wanted| {
        let names: Vec<_> = Backend::available().into_iter().map(Backend::name).collect();
        error!(py, "UsageError", "backend", wanted = wanted, available = names.join(", "))
    })
}

/// The name of the back end that solves batches.
#[pyfunction]
pub fn backend(py: Python<'_>) -> PyResult<&'static str> {
    chosen_backend(py).map(Backend::name)
}

/// The largest sum of fish numbers that the shark can eat.
///
/// `board` is 16 `(number, direction)` pairs row by row, 4 rows of 4 pairs, 4 rows of 8 integers,
/// 32 integers, the puzzle's input text, or a `Board`. Directions run from 1 (↑) to 8 (↗).
///
/// >>> solve([(7, 6), (2, 3), (15, 6), (9, 8), (3, 1), (1, 8), (14, 7), (10, 1),
/// ...        (6, 1), (13, 6), (4, 3), (11, 4), (16, 1), (8, 7), (5, 2), (12, 2)])
/// 33
#[pyfunction]
pub fn solve(board: &Bound<'_, PyAny>) -> PyResult<u8> {
    Ok(search::solve(&to_board(board)?))
}

/// The answers for many boards, on `threads` threads (by default, one for each core).
///
/// An iterable of boards gives a list. A NumPy array of shape `(n, 16, 2)` gives an `int64` array.
///
/// >>> solve_many(random_boards(3, seed=1))
/// [74, 64, 30]
#[pyfunction]
#[pyo3(signature = (boards, *, threads=None))]
pub fn solve_many<'py>(
    boards: &Bound<'py, PyAny>,
    threads: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = boards.py();
    let threads = threads.map(thread_count).transpose()?;
    let numpy = numpy_of(boards)?;
    // The buffer of a masked array shows the values under the mask.
    let buffer =
        if numpy.is_some() && boards.hasattr("mask")? { None } else { PyUntypedBuffer::get(boards).ok() };
    let answers = match buffer.as_ref().and_then(BoardArray::new) {
        Some(array) => solve_source(py, &array, array.len(), threads, |index| array.values(index))?,
        None => solve_iterable(boards, threads)?,
    };
    // These constructors raise `MemoryError`, where `PyBytes::new` and `PyList::new` would panic.
    let bytes = PyBytes::new_with(py, answers.len(), |bytes| {
        bytes.copy_from_slice(&answers);
        Ok(())
    })?;
    match numpy {
        // Not uint8: under NumPy 2, `sum(answers)` and `answers - others` would wrap.
        Some(numpy) => numpy.call_method1("frombuffer", (bytes, "uint8"))?.call_method1("astype", ("int64",)),
        None => py.get_type::<PyList>().call1((bytes,)),
    }
}

/// Converts the argument `threads`, which must be a positive integer that fits a machine word.
fn thread_count(threads: &Bound<'_, PyAny>) -> PyResult<usize> {
    let py = threads.py();
    if threads.is_instance_of::<PyBool>() || !threads.hasattr("__index__")? {
        let kind = threads.get_type().name()?;
        return Err(errors::build(py, "TypeError", "argument_type", |fields| {
            fields.set_item("name", "threads")?;
            fields.set_item("type", kind)
        }));
    }
    let count = threads.call_method0("__index__")?;
    if count.lt(1)? {
        return Err(error!(py, "UsageError", "threads", value = count));
    }
    count.extract().map_err(|_| error!(py, "UsageError", "too_many_threads", highest = usize::MAX))
}

/// The NumPy module, if `object` is one of its arrays. It is never imported from here.
fn numpy_of<'py>(object: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let numpy = object.py().import("sys")?.getattr("modules")?.call_method1("get", ("numpy",))?;
    let is_array = numpy.getattr_opt("ndarray")?.map_or(Ok(false), |class| object.is_instance(&class))?;
    Ok(is_array.then_some(numpy))
}

fn solve_iterable(boards: &Bound<'_, PyAny>, threads: Option<usize>) -> PyResult<Vec<u8>> {
    let py = boards.py();
    let (mut answers, mut waiting) = (Vec::new(), Vec::new());
    for board in each_board(boards)? {
        waiting.push(board?.raw());
        if waiting.len() == 2 * CHUNK {
            reserve(py, &mut answers, waiting.len())?;
            answers.extend(solve_valid(py, &waiting, threads)?);
            waiting.clear();
        }
    }
    reserve(py, &mut answers, waiting.len())?;
    answers.extend(solve_valid(py, &waiting, threads)?);
    Ok(answers)
}

/// Left to itself, a `Vec` that cannot grow ends the process.
fn reserve(py: Python<'_>, answers: &mut Vec<u8>, more: usize) -> PyResult<()> {
    answers
        .try_reserve(more)
        .map_err(|_| error!(py, "MemoryError", "no_memory", boards = answers.len() + more))
}

pub fn solve_valid(py: Python<'_>, boards: &[RawBoard], threads: Option<usize>) -> PyResult<Vec<u8>> {
    py.check_signals()?;
    solve_source(py, boards, boards.len(), threads, |index| boards[index].map(i128::from))
}

/// Solves without the GIL, taking it back now and then to look for Ctrl-C.
fn solve_source(
    py: Python<'_>,
    source: &(impl BoardSource + ?Sized),
    count: usize,
    threads: Option<usize>,
    values: impl Fn(usize) -> [i128; 32],
) -> PyResult<Vec<u8>> {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    // Far more threads than cores would starve the one that listens for Ctrl-C.
    let threads = threads.map_or(*CORES, |threads| threads.min(2 * *CORES));
    let backend = chosen_backend(py)?;
    // Asked for twice, as only the second way leaves the pages untouched, and only the first can fail.
    reserve(py, std::hint::black_box(&mut Vec::new()), count)?;
    let mut answers = vec![0; count];
    let mut last_look = Instant::now();
    let poll = || {
        if last_look.elapsed() < Duration::from_millis(50) {
            return Ok(());
        }
        last_look = Instant::now();
        Python::attach(|py| py.check_signals())
    };
    match py.detach(|| search::solve_all(backend, source, &mut answers, threads, poll)) {
        Ok(()) => Ok(answers),
        Err(Stop::Interrupted(interrupt)) => Err(interrupt),
        Err(Stop::Invalid(index)) => {
            let error = match Board::new(&values(index)) {
                Err(flaw) => errors::flaw(py, flaw),
                Ok(_) => error!(py, "BoardError", "changed"),
            };
            Err(errors::in_batch(py, error, index))
        }
    }
}
