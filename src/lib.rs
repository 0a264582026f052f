//! The puzzle 청소년 상어 (teenage shark, 19236).
//!
//! Data flows one way: text ([`parse`]) or pairs become a validated [`board::Board`], which
//! [`game`] plays one move at a time and [`search`] solves quickly. `game` is the specification,
//! and every fast path is tested against it. The [`referee`] holds a recording of a learner's program
//! against it too.

pub mod board;
pub mod game;
pub mod generate;
pub mod geometry;
pub mod mistakes;
pub mod parse;
#[cfg(feature = "python")]
mod python;
pub mod referee;
pub mod sampling;
pub mod search;
