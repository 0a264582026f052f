//! The starting board. Raw numbers become a trusted [`Board`] here and nowhere else.

use std::fmt;

use crate::geometry::{Cell, Direction};

/// Number and direction for each cell, as in the puzzle's input. Not yet validated.
pub type RawBoard = [u8; 32];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fish {
    /// 1 to 16.
    pub number: u8,
    pub direction: Direction,
}

/// Fish 1 to 16, one to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(RawBoard);

/// Why 32 numbers are not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// They would be a board as (direction, number) pairs.
    SwappedPairs,
    /// The fish run from 0 to 15.
    ZeroBasedNumbers(Cell),
    /// The directions run from 0 to 7.
    ZeroBasedDirections(Cell),
    Number(Cell, i128),
    Direction(Cell, i128),
    Duplicate {
        number: u8,
        first: Cell,
        second: Cell,
        missing: u8,
    },
}

impl Flaw {
    /// Which of the 32 numbers to point at.
    pub fn position(self) -> usize {
        match self {
            Self::SwappedPairs => 0,
            Self::ZeroBasedNumbers(cell) | Self::Number(cell, _) => 2 * cell.index(),
            Self::Duplicate { second, .. } => 2 * second.index(),
            Self::ZeroBasedDirections(cell) | Self::Direction(cell, _) => 2 * cell.index() + 1,
        }
    }
}

/// Narrows a number to a byte without wrapping: what does not fit becomes 0, which no board holds.
pub fn narrow(value: impl TryInto<u8>) -> u8 {
    value.try_into().unwrap_or(0)
}

impl Board {
    pub fn new(values: &[i128; 32]) -> Result<Self, Flaw> {
        Self::from_raw(values.map(narrow)).ok_or_else(|| find_flaw(values))
    }

    /// The quick test. [`Board::new`] says what is wrong.
    pub fn from_raw(raw: RawBoard) -> Option<Self> {
        let (mut numbers, mut ranges) = (0u32, 0u8);
        for pair in raw.as_chunks::<2>().0 {
            let (fish, direction) = (pair[0].wrapping_sub(1), pair[1].wrapping_sub(1));
            numbers |= 1 << (fish % 16);
            ranges |= (fish / 16) | (direction / 8);
        }
        (numbers == 0xFFFF && ranges == 0).then_some(Self(raw))
    }

    pub fn raw(&self) -> RawBoard {
        self.0
    }

    pub fn fish(&self, cell: Cell) -> Fish {
        Fish {
            number: self.0[2 * cell.index()],
            direction: Direction::from_index(usize::from(self.0[2 * cell.index() + 1]) - 1),
        }
    }

    /// Whether the shark can leave its first cell.
    pub fn is_live(&self) -> bool {
        Cell::START.step(self.fish(Cell::START).direction).is_some()
    }
}

/// The puzzle's input format, without a final line break.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, value) in self.0.iter().enumerate() {
            match position {
                0 => write!(out, "{value}")?,
                8 | 16 | 24 => write!(out, "\n{value}")?,
                _ => write!(out, " {value}")?,
            }
        }
        Ok(())
    }
}

/// Names the likeliest cause for numbers that are known not to be a board.
fn find_flaw(values: &[i128; 32]) -> Flaw {
    let number = |cell: Cell| values[2 * cell.index()];
    let direction = |cell: Cell| values[2 * cell.index() + 1];
    let holder = |wanted: i128| Cell::all().find(|&cell| number(cell) == wanted);

    if Board::from_raw(std::array::from_fn(|position| narrow(values[position ^ 1]))).is_some() {
        return Flaw::SwappedPairs;
    }
    if let Some(cell) = Cell::all().find(|&cell| !(1..=16).contains(&number(cell))) {
        return match (0..16).all(|wanted| holder(wanted).is_some()) {
            true => Flaw::ZeroBasedNumbers(cell),
            false => Flaw::Number(cell, number(cell)),
        };
    }
    if let Some(cell) = Cell::all().find(|&cell| !(1..=8).contains(&direction(cell))) {
        return match Cell::all().all(|cell| (0..8).contains(&direction(cell))) {
            true => Flaw::ZeroBasedDirections(cell),
            false => Flaw::Direction(cell, direction(cell)),
        };
    }
    let missing = (1..=16).find(|&wanted| holder(wanted.into()).is_none());
    Cell::all()
        .find_map(|second| {
            let first = holder(number(second)).filter(|&first| first != second)?;
            Some(Flaw::Duplicate { number: narrow(number(first)), first, second, missing: missing? })
        })
        .expect("sixteen numbers in range that are not a board repeat one")
}
