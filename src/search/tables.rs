//! The rules of [`crate::game`], tabulated at compile time.
//!
//! The fast solvers hold a fish, or the shark, in one *piece* byte: `direction << 4 | cell`.

use crate::game::swim;
use crate::geometry::{Cell, Direction};

/// Builds an array in a `const`, where closures cannot be called.
macro_rules! table {
    ($length:expr, |$index:ident| $entry:expr) => {{
        let mut entries = [{
            let $index = 0;
            $entry
        }; $length];
        let mut $index = 1;
        while $index < $length {
            entries[$index] = $entry;
            $index += 1;
        }
        entries
    }};
}

const fn unpack(piece: usize) -> (Cell, Direction) {
    (Cell::from_index(piece), Direction::from_index(piece >> 4))
}

/// `MOVES[shark's cell][piece]` is the piece after its move.
pub static MOVES: [[u8; 128]; 16] = table!(16, |shark| table!(128, |piece| {
    let (from, direction) = unpack(piece);
    let (direction, to) = swim(from, direction, Cell::from_index(shark));
    (direction.index() << 4 | to.index()) as u8
}));

/// A piece after its move: with the shark out of its way, and with the shark in it.
pub static CHOICES: [[u8; 128]; 2] = {
    // A fish never faces its own cell, so a shark there blocks nothing.
    let free = table!(128, |piece| MOVES[piece % 16][piece]);
    [free, table!(128, |piece| MOVES[free[piece] as usize % 16][piece])]
};

/// `REACH[piece]` is the number of cells between it and the edge that it faces.
pub const REACH: [u8; 128] = table!(128, |piece| {
    let (mut cell, direction) = unpack(piece);
    let mut reach = 0;
    while let Some(next) = cell.step(direction) {
        (cell, reach) = (next, reach + 1);
    }
    reach
});

// The tables below have sixteen entries, the size that every vector unit looks up at once.
// Those by direction give nothing for 8 to 15, so an eaten fish, whose top bit is set, stays put.

/// What one step in a direction adds to a cell's index.
pub const STRIDE: [u8; 16] = table!(16, |direction| {
    let (down, right) = Direction::from_index(direction).offset();
    if direction < 8 { (down * 4 + right) as u8 } else { 0 }
});

/// A direction as a bit of [`WALLS`].
pub const BIT: [u8; 16] = table!(16, |direction| if direction < 8 { 1 << direction } else { 0 });

/// `WALLS[n][cell]` has a bit for each direction in which `n + 1` steps leave the board.
pub const WALLS: [[u8; 16]; 3] = table!(3, |steps| table!(16, |cell| {
    let (mut walls, mut direction) = (0, 0);
    while direction < 8 {
        if REACH[direction << 4 | cell] as usize <= steps {
            walls |= BIT[direction];
        }
        direction += 1;
    }
    walls
}));

/// Where a fish that faces a wall ends up facing. A cell's walls form one arc, so it is the same
/// direction whichever of them the fish began with.
pub const PAST_WALLS: [u8; 16] = table!(16, |cell| {
    let walls = WALLS[0][cell];
    ((walls.rotate_left(1) & !walls).trailing_zeros() % 8) as u8
});
