//! A batch, shared among threads a chunk at a time.
//!
//! The threads live for one call. A standing pool would save microseconds, and would not survive `fork`.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::{Backend, CHUNK, Invalid};
use crate::board::RawBoard;

/// Where a batch's boards come from.
pub trait BoardSource: Sync {
    /// The boards in `range`, either in place or converted into `scratch`.
    fn read<'a>(&'a self, range: Range<usize>, scratch: &'a mut Vec<RawBoard>) -> &'a [RawBoard];
}

impl BoardSource for [RawBoard] {
    fn read<'a>(&'a self, range: Range<usize>, _: &'a mut Vec<RawBoard>) -> &'a [RawBoard] {
        &self[range]
    }
}

/// Why a batch was not finished.
#[derive(Debug, PartialEq, Eq)]
pub enum Stop<E> {
    Invalid(usize),
    Interrupted(E),
}

/// Solves one board for each element of `answers`. Between its chunks the calling thread runs
/// `poll`, which can end the batch.
pub fn solve_all<E>(
    backend: Backend,
    source: &(impl BoardSource + ?Sized),
    answers: &mut [u8],
    threads: usize,
    mut poll: impl FnMut() -> Result<(), E>,
) -> Result<(), Stop<E>> {
    let threads = threads.min(answers.len().div_ceil(CHUNK));
    let chunks = Mutex::new(answers.chunks_mut(CHUNK).enumerate());
    let stopped = AtomicBool::new(false);
    // Chunks are taken in order and always finished, so the lowest index seen is the first.
    let first_invalid = AtomicUsize::new(usize::MAX);

    let solve_next = |scratch: &mut Vec<RawBoard>| {
        let next = if stopped.load(Relaxed) { None } else { chunks.lock().expect("no thread panics").next() };
        let Some((number, answers)) = next else { return false };
        let start = number * CHUNK;
        if let Err(Invalid(index)) =
            backend.solve(source.read(start..start + answers.len(), scratch), answers)
        {
            first_invalid.fetch_min(start + index, Relaxed);
            stopped.store(true, Relaxed);
        }
        true
    };

    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || {
                let mut scratch = Vec::new();
                while solve_next(&mut scratch) {}
            });
        }
        let mut scratch = Vec::new();
        while solve_next(&mut scratch) {
            poll().inspect_err(|_| stopped.store(true, Relaxed)).map_err(Stop::Interrupted)?;
        }
        Ok(())
    })?;
    match first_invalid.into_inner() {
        usize::MAX => Ok(()),
        index => Err(Stop::Invalid(index)),
    }
}
