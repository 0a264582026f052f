//! The fast solvers, and the choice between them.

mod scalar;
mod single;
mod tables;
mod threads;
mod vector;

use fearless_simd::{Level, Simd};

pub use self::scalar::nodes_and_depth;
pub use self::threads::{BoardSource, Stop, solve_all};
use crate::board::{Board, RawBoard};

/// The most boards in one call of [`Backend::solve`]. Even on the largest trees that many take a
/// fraction of a second, which is how often a batch can look for Ctrl-C.
pub const CHUNK: usize = 4096;

/// The answer for one board, by the fastest way that this CPU has.
pub fn solve(board: &Board) -> u8 {
    // AVX-512 is slower at this: its comparisons take the long way round, through mask registers.
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = Level::new().as_avx2() {
        return single::solve(simd, board);
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(simd) = Level::new().as_neon() {
        return single::solve(simd, board);
    }
    scalar::solve(board)
}

/// The index of the first entry of a batch that is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invalid(pub usize);

/// A solver for batches that this CPU can run.
#[derive(Clone, Copy, Debug)]
pub enum Backend {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
}

impl Backend {
    /// Fastest first.
    pub fn available() -> Vec<Self> {
        let candidates = [
            #[cfg(target_arch = "x86_64")]
            Level::new().as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            Level::new().as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            Level::new().as_neon().map(Self::Neon),
            Some(Self::Scalar),
        ];
        candidates.into_iter().flatten().collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "neon",
        }
    }

    /// Validates and solves at most [`CHUNK`] boards.
    pub fn solve(self, boards: &[RawBoard], answers: &mut [u8]) -> Result<(), Invalid> {
        assert!(boards.len() == answers.len() && boards.len() <= CHUNK);
        let solved = match self {
            Self::Scalar => false,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => solve_in_lanes(simd, boards, answers),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => solve_in_lanes(simd, boards, answers),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(simd) => solve_in_lanes(simd, boards, answers),
        };
        // The vector solver gives up at a bad board without saying which; this loop finds it.
        if !solved {
            for (index, (&raw, answer)) in boards.iter().zip(answers).enumerate() {
                *answer = scalar::solve(&Board::from_raw(raw).ok_or(Invalid(index))?);
            }
        }
        Ok(())
    }
}

fn solve_in_lanes<S: Simd>(simd: S, boards: &[RawBoard], answers: &mut [u8]) -> bool {
    simd.vectorize(
        #[inline(always)]
        || vector::solve(simd, boards, answers),
    )
}
