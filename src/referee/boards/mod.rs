//! Finds the board among a recording's channels, by its contents alone.

mod directions;
mod own;
mod tables;
mod views;

pub use directions::{DirectionColumn, direction_columns};
pub use own::{FISH, FishSet, OwnBoard, Positions};
pub use tables::{Coordinate, TableColumn};
pub use views::{FEWEST_FISH, GridEncoding, View, grid_views, table_views};
