//! The game as learners get it wrong, for matching against a program's answers.
//!
//! These are models of bugs. They stay apart from [`crate::game`], which knows only the rules.

use crate::board::{Board, Fish};
use crate::geometry::{Cell, Direction};

macro_rules! mistakes {
    ($($name:ident $id:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Mistake { $($name,)* }

        impl Mistake {
            pub fn from_id(id: &str) -> Option<Self> {
                match id { $($id => Some(Self::$name),)* _ => None }
            }
        }
    };
}

mistakes! {
    DirectionsNotRestored "directions_not_restored",
    TurnNotKept "turn_not_kept",
    TurnsAccumulate "turns_accumulate",
    TurnsClockwise "turns_clockwise",
    DirectionOffByOne "direction_off_by_one",
    SharkNoObstacle "shark_no_obstacle",
    ObstacleStaysAtStart "obstacle_stays_at_start",
    EmptiedCellsBlocked "emptied_cells_blocked",
    StopsAtEmptyCell "stops_at_empty_cell",
    ReachesTwoCells "reaches_two_cells",
    ReachesOneCell "reaches_one_cell",
    Greedy "greedy",
    FirstFishNotCounted "first_fish_not_counted",
}

use Mistake::*;

/// The answer of a program that makes all of `mistakes`.
pub fn answer(board: &Board, mistakes: &[Mistake]) -> u8 {
    let mut player = Player { mistakes, directions: [Direction::from_index(0); 17] };
    let mut numbers = [0; 16];
    for cell in Cell::all() {
        let Fish { number, direction } = board.fish(cell);
        numbers[cell.index()] = number;
        player.directions[usize::from(number)] =
            if player.makes(DirectionOffByOne) { direction.turned() } else { direction };
    }
    let uncounted = if player.makes(FirstFishNotCounted) { numbers[0] } else { 0 };
    player.eat(numbers, Cell::START, 0) - uncounted
}

struct Player<'a> {
    mistakes: &'a [Mistake],
    /// By fish number.
    directions: [Direction; 17],
}

impl Player<'_> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    /// `numbers` has 0 in an empty cell, and `visited` a bit for each cell the shark has been in.
    fn eat(&mut self, mut numbers: [u8; 16], shark: Cell, visited: u16) -> u8 {
        let saved = self.directions;
        let meal = std::mem::take(&mut numbers[shark.index()]);
        let visited = visited | 1 << shark.index();
        let blocked = match () {
            _ if self.makes(SharkNoObstacle) => 0,
            _ if self.makes(ObstacleStaysAtStart) => 1,
            _ if self.makes(EmptiedCellsBlocked) => visited,
            _ => 1 << shark.index(),
        };
        for fish in 1..=16 {
            self.move_fish(&mut numbers, fish, blocked);
        }

        let reach = if self.makes(ReachesOneCell) { 1 } else { 3 - usize::from(self.makes(ReachesTwoCells)) };
        let has_fish = |cell: &Cell| numbers[cell.index()] != 0;
        let mut options: Vec<_> = (shark.ray(saved[usize::from(meal)]).take(reach))
            .take_while(|cell| has_fish(cell) || !self.makes(StopsAtEmptyCell))
            .filter(has_fish)
            .collect();
        if self.makes(Greedy) {
            options = options.into_iter().max_by_key(|cell| numbers[cell.index()]).into_iter().collect();
        }
        let best = options.into_iter().map(|cell| self.eat(numbers, cell, visited)).max();
        if !self.makes(DirectionsNotRestored) {
            self.directions = saved;
        }
        meal + best.unwrap_or(0)
    }

    fn move_fish(&mut self, numbers: &mut [u8; 16], fish: u8, blocked: u16) {
        let Some(from) = Cell::all().find(|cell| numbers[cell.index()] == fish) else { return };
        for attempt in 0..8 {
            let turns = if self.makes(TurnsAccumulate) { attempt * (attempt + 1) / 2 } else { attempt };
            let turns = if self.makes(TurnsClockwise) { 7 * turns } else { turns };
            let direction = Direction::from_index(self.directions[usize::from(fish)].index() + turns);
            if let Some(to) = from.step(direction).filter(|to| blocked >> to.index() & 1 == 0) {
                numbers.swap(from.index(), to.index());
                if !self.makes(TurnNotKept) {
                    self.directions[usize::from(fish)] = direction;
                }
                return;
            }
        }
    }
}
