//! A program's own grids to a [`State`].

use pyo3::prelude::*;

use super::convert::grid;
use super::errors::{coordinates, error};
use crate::board::Fish;
use crate::game::State;
use crate::geometry::{Cell, Direction};

/// Makes the state that `State.from_grids` describes.
pub fn to_state(
    numbers: &Bound<'_, PyAny>,
    directions: &Bound<'_, PyAny>,
    shark: Option<&Bound<'_, PyAny>>,
    shark_direction: Option<&Bound<'_, PyAny>>,
    next_fish: Option<i64>,
) -> PyResult<State> {
    let py = numbers.py();
    let (numbers, directions) = (grid(numbers, "numbers")?, grid(directions, "directions")?);
    let number_at = |cell: Cell| numbers[cell.index()].extract::<i64>().ok();
    let marked: Vec<Cell> = Cell::all().filter(|&cell| number_at(cell) == Some(-1)).collect();
    let shark = match (shark, &marked[..]) {
        (Some(given), _) => to_cell(given)?,
        (None, &[cell]) => cell,
        (None, _) => return Err(error!(py, "BoardError", "which_shark")),
    };

    let mut cells = [None; 16];
    let mut homes: [Option<Cell>; 17] = [None; 17];
    // Some programs leave the eaten fish in the shark's cell.
    for cell in Cell::all().filter(|&cell| cell != shark) {
        let Some(number @ 1..=16) = number_at(cell) else { continue };
        if let Some(first) = homes[number as usize].replace(cell) {
            let (first, second) = (coordinates(first), coordinates(cell));
            return Err(error!(
                py,
                "BoardError",
                "fish_twice",
                fish = number,
                first = first,
                second = second
            ));
        }
        let given = &directions[cell.index()];
        let Some(direction) = to_direction(given) else {
            let cell = coordinates(cell);
            return Err(error!(
                py,
                "BoardError",
                "fish_direction",
                fish = number,
                cell = cell,
                value = given.repr()?
            ));
        };
        cells[cell.index()] = Some(Fish { number: number as u8, direction });
    }

    let given = shark_direction.unwrap_or(&directions[shark.index()]);
    let Some(shark_direction) = to_direction(given) else {
        return Err(error!(py, "BoardError", "shark_direction", value = given.repr()?));
    };
    let moved_up_to = match next_fish {
        None => 16,
        Some(fish @ 1..=16) => fish as u8 - 1,
        Some(other) => return Err(error!(py, "UsageError", "next_fish", value = other)),
    };
    Ok(State { cells, shark, shark_direction, moved_up_to })
}

fn to_cell(given: &Bound<'_, PyAny>) -> PyResult<Cell> {
    match given.extract::<[usize; 2]>() {
        Ok([row @ 0..4, column @ 0..4]) => Ok(Cell::from_index(4 * row + column)),
        _ => Err(error!(given.py(), "BoardError", "shark_cell", value = given.repr()?)),
    }
}

fn to_direction(given: &Bound<'_, PyAny>) -> Option<Direction> {
    Direction::from_number(given.extract().ok()?)
}
