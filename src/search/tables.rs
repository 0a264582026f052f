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

/// What one step in a direction adds to a cell's index.
pub const STRIDE: [u8; 16] = table!(16, |direction| {
    let (down, right) = Direction::from_index(direction).offset();
    if direction < 8 { (down * 4 + right) as u8 } else { 0 }
});

/// A direction as a bit of [`OPEN`].
pub const BIT: [u8; 16] = table!(16, |direction| if direction < 8 { 1 << direction } else { 0 });

/// `OPEN[n][cell]` has a bit for each direction in which `n + 1` steps stay on the board.
pub const OPEN: [[u8; 16]; 3] = table!(3, |steps| table!(16, |cell| {
    let (mut open, mut direction) = (0, 0);
    while direction < 8 {
        if REACH[direction << 4 | cell] as usize > steps {
            open |= BIT[direction];
        }
        direction += 1;
    }
    open
}));

/// The stride of a fish that faced a wall. A cell's walls form one arc, so it is the same
/// whichever of them the fish began with.
pub const PAST_WALLS: [u8; 16] =
    table!(16, |cell| STRIDE[(OPEN[0][cell] & !OPEN[0][cell].rotate_left(1)).trailing_zeros() as usize]);

/// The stride from which one turn faces a wall, or 0 in a cell without walls.
pub const BEFORE_WALLS: [u8; 16] =
    table!(16, |cell| STRIDE[(OPEN[0][cell] & !OPEN[0][cell].rotate_right(1)).trailing_zeros() as usize]);

// A *heading* is the low half of a stride, which tells the eight apart. Heading 0 goes nowhere.

const fn direction_of(heading: usize) -> Option<Direction> {
    let mut index = 0;
    while index < 8 {
        if STRIDE[index] as usize % 16 == heading {
            return Some(Direction::from_index(index));
        }
        index += 1;
    }
    None
}

/// A table by heading, from an entry for each direction's index.
macro_rules! by_heading {
    (|$index:ident| $entry:expr) => {
        table!(16, |heading| match direction_of(heading) {
            Some(direction) => {
                let $index = direction.index();
                $entry
            }
            None => 0,
        })
    };
}

/// The direction, in the high half of a byte as a piece has it.
pub const FACING: [u8; 16] = by_heading!(|direction| (direction as u8) << 4);
/// The direction as a bit of [`OPEN`].
pub const HEADING_BIT: [u8; 16] = by_heading!(|direction| BIT[direction]);
/// The stride after one turn.
pub const TURNED: [u8; 16] = by_heading!(|direction| STRIDE[(direction + 1) % 8]);

/// `TARGETS[shark's cell][heading][cell]` is where a fish goes. One in the shark's cell stays.
pub static TARGETS: [[[u8; 16]; 16]; 16] = table!(16, |shark| table!(16, |heading| table!(16, |cell| {
    match direction_of(heading) {
        Some(direction) if cell != shark => MOVES[shark][direction.index() << 4 | cell] % 16,
        _ => cell as u8,
    }
})));

/// `LINES[shark's cell][heading][cell]` has every bit set if the shark can go there.
pub static LINES: [[[u8; 16]; 16]; 16] = table!(16, |shark| table!(16, |heading| {
    let (mut line, mut cell) = ([0; 16], Cell::from_index(shark));
    while let Some(direction) = direction_of(heading)
        && let Some(next) = cell.step(direction)
    {
        (cell, line[next.index()]) = (next, u8::MAX);
    }
    line
}));
