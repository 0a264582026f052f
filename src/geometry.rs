//! Cells and directions on the 4×4 board.

/// One of the eight directions, counter-clockwise from ↑.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Direction(u8);

impl Direction {
    /// Counts from ↑ = 0, and wraps.
    pub const fn from_index(index: usize) -> Self {
        Self((index % 8) as u8)
    }

    /// Reads the puzzle's numbering, 1 to 8.
    pub const fn from_number(number: u8) -> Option<Self> {
        match number {
            1..=8 => Some(Self(number - 1)),
            _ => None,
        }
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The direction 45° counter-clockwise.
    pub const fn turned(self) -> Self {
        Self::from_index(self.index() + 1)
    }

    /// The change of (row, column) in one step.
    pub const fn offset(self) -> (i8, i8) {
        [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)][self.index()]
    }
}

/// One of the sixteen cells, counted row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u8);

impl Cell {
    /// Where the shark enters.
    pub const START: Self = Self(0);

    /// Counts from the top left, and wraps.
    pub const fn from_index(index: usize) -> Self {
        Self((index % 16) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> u8 {
        self.0 / 4
    }

    pub const fn column(self) -> u8 {
        self.0 % 4
    }

    /// The cell whose row is this one's column, and whose column is this one's row.
    pub const fn transposed(self) -> Self {
        Self(self.column() * 4 + self.row())
    }

    /// The direction in which `other` lies, if it is a neighbour.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        (0..8).map(Direction::from_index).find(|&direction| self.step(direction) == Some(other))
    }

    /// The neighbour in `direction`, or `None` off the board.
    pub const fn step(self, direction: Direction) -> Option<Self> {
        let (down, right) = direction.offset();
        match (self.row() as i8 + down, self.column() as i8 + right) {
            (row @ 0..4, column @ 0..4) => Some(Self((row * 4 + column) as u8)),
            _ => None,
        }
    }

    /// The cells from here to the edge, nearest first, without this one.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(self.step(direction), move |cell| cell.step(direction))
    }
}
