//! Seeded boards, and the size of their search trees.

use pyo3::prelude::*;

use super::board::PyBoard;
use crate::board::Board;
use crate::generate::Dealer;
use crate::sampling::even_sample;
use crate::search::{nodes_and_depth, solve};

#[pyclass(name = "Dealer", module = "teen_shark._core")]
pub struct PyDealer(Dealer);

/// Both ends are included.
type Bounds = (u32, u32);

#[pymethods]
impl PyDealer {
    #[new]
    fn new(seed: u64, live: bool) -> Self {
        Self(Dealer::new(seed, live))
    }

    fn deal(&mut self, count: usize) -> Vec<PyBoard> {
        self.0.by_ref().take(count).map(PyBoard).collect()
    }

    /// Returns some of the next boards, which are spread evenly over depth and answer.
    fn deal_evenly(&mut self, py: Python<'_>) -> Vec<PyBoard> {
        py.detach(|| even_sample(&mut self.0)).into_iter().map(PyBoard).collect()
    }

    /// Those of the next `count` boards that are within all the bounds.
    fn select(&mut self, count: usize, answer: Bounds, depth: Bounds, nodes: Bounds) -> Vec<PyBoard> {
        let within = |(low, high): Bounds, value: u32| (low..=high).contains(&value);
        // A route of n meals scores at least 1 + … + n, so the fast solver can rule out most boards.
        let answer = (answer.0.max((1..=depth.0.min(17)).sum()), answer.1);
        let fits = |board: &Board| {
            within(answer, solve(board).into()) && {
                let (its_nodes, its_depth) = nodes_and_depth(board);
                within(depth, its_depth.into()) && within(nodes, its_nodes)
            }
        };
        self.0.by_ref().take(count).filter(fits).map(PyBoard).collect()
    }
}

/// The search tree's nodes and depth.
#[pyfunction]
pub fn tree_size(board: &PyBoard) -> (u32, u8) {
    nodes_and_depth(&board.0)
}
