//! `teen_shark._core`. This layer only converts; the wording of errors is in the Python catalogue.

mod array;
mod batch;
mod board;
mod confine;
mod convert;
mod errors;
mod generate;
mod grids;
mod mistakes;
mod pairs;
mod parser;
mod referee;
mod state;
mod text;

use pyo3::prelude::*;

#[pymodule(gil_used = true)]
mod _core {
    #[pymodule_export]
    use super::{
        batch::{backend, solve, solve_many},
        board::{PyBoard, to_boards},
        confine::confine,
        generate::{PyDealer, tree_size},
        mistakes::mistaken_answer,
        parser::PyParser,
        referee::judge_runs,
        state::{PyState, moves, reach},
        text::{decode, encode_like},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
