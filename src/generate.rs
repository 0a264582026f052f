//! Seeded boards.
//!
//! A seed must give the same boards on every platform and in every release. That is why the
//! generator is written out here, and why the order of draws in [`Dealer::deal`] must not change.

use crate::board::Board;

/// An endless stream of random boards.
pub struct Dealer {
    state: u64,
    live: bool,
}

impl Dealer {
    /// With `live`, the shark can always leave its first cell. Otherwise all boards are equally likely.
    pub fn new(seed: u64, live: bool) -> Self {
        Self { state: seed, live }
    }

    /// A number under `bound`, from SplitMix64.
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((u128::from(bits ^ (bits >> 31)) * bound as u128) >> 64) as usize
    }

    pub fn deal(&mut self) -> Board {
        let mut raw = [0; 32];
        for cell in 0..16 {
            raw[2 * cell] = cell as u8 + 1;
            raw.swap(2 * cell, 2 * self.below(cell + 1));
            raw[2 * cell + 1] = self.below(8) as u8 + 1;
        }
        if self.live {
            raw[1] = self.below(3) as u8 + 5;
        }
        Board::from_raw(raw).expect("a shuffle of 1 to 16 is a board")
    }

    /// Swaps two fish or turns one.
    fn nudge(&mut self, board: Board) -> Board {
        let mut raw = board.raw();
        let cell = self.below(16);
        match self.below(2) {
            0 => raw.swap(2 * cell, 2 * self.below(16)),
            _ => raw[2 * cell + 1] = self.below(8) as u8 + 1,
        }
        Board::from_raw(raw).expect("a swap or a turn keeps a board valid")
    }

    /// Climbs from `board` towards a higher `merit`, by small changes.
    pub fn improve(&mut self, board: Board, steps: usize, merit: impl Fn(&Board) -> i64) -> Board {
        let mut best = (merit(&board), board);
        for _ in 0..steps {
            let changes = 1 + self.below(3);
            let trial = (0..changes).fold(best.1, |board, _| self.nudge(board));
            let trial_merit = merit(&trial);
            if trial_merit >= best.0 {
                best = (trial_merit, trial);
            }
        }
        best.1
    }
}

impl Iterator for Dealer {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        Some(self.deal())
    }
}
