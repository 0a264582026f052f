//! Judges each step of a learner's program, from the board that the program itself had a moment before.
//!
//! So one fault does not hide the next, and every move of a run is a test. The work goes in one direction:
//!
//! 1. `recording` reads what a recorded program wrote.
//! 2. `boards` finds the variables that hold the board.
//! 3. `play` cuts the recording into rounds and turns, and joins the rounds into the program's search tree.
//! 4. `rules` has a file for each rule. It counts the steps that break the rule, takes what they share from
//!    `steps`, and takes a line of the program from `lines`.
//! 5. `checklist` gives each stage of the program a status, `progress` counts the legal steps, and
//!    `findings` writes it all out.

mod boards;
mod checklist;
mod findings;
mod lines;
mod play;
mod progress;
mod recording;
mod rules;
mod steps;

use serde_json::Value;

pub use self::recording::Unreadable;
use self::recording::{Recording, SymbolTable};
use crate::board::Board;

/// One recorded run of the program.
pub struct Run<'t> {
    pub board: Board,
    pub transcript: &'t [u8],
    /// Whether the transcript was made from the boards that the program printed.
    pub is_printed: bool,
    pub answer: Option<i64>,
    pub crash: Option<Crash>,
}

/// What the message of a crash is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    Index,
    Input,
    /// A module that is not installed, which is no fault of the game.
    Module,
    Other,
}

/// Judges the runs of one program together. Examples are taken from the first run where it has any.
///
/// `has_search` says whether the source has a recursive call. It tells a shark that never moves from one
/// that is still to be written. The result's keys are described in `findings`.
pub fn judge(runs: &[Run], has_search: bool) -> Result<Value, Unreadable> {
    if runs.is_empty() {
        return Err(Unreadable);
    }
    let mut symbols = SymbolTable::default();
    let numberings: Vec<_> =
        runs.iter().map(|run| symbols.merge(run.transcript)).collect::<Result<_, _>>()?;
    let recordings: Vec<_> = runs
        .iter()
        .zip(&numberings)
        .map(|(run, numbering)| Recording::read(run.transcript, &symbols, numbering, run.crash.is_some()))
        .collect::<Result<_, _>>()?;
    let play = play::Play::follow(runs, &recordings);
    let case = rules::Case::new(&play, has_search);
    let judgement = rules::judge(&case);
    Ok(findings::write(&case, &checklist::Checklist::new(&case, &judgement), &judgement))
}
