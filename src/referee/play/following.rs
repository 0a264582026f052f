//! From a recording to the game that it shows.

use super::fish_loop::find_rounds;
use super::game::Game;
use super::rounds::read_rounds;
use super::whole_boards;
use crate::board::Board;
use crate::game::State;
use crate::geometry::Cell;
use crate::referee::Run;
use crate::referee::boards::{OwnBoard, direction_columns, grid_views, table_views};
use crate::referee::recording::Recording;

/// The boards of this many true rounds are looked for. Later ones are found as copies of these.
const TRUE_ROUNDS_TO_LOOK_FOR: usize = 12;

/// Follows the recording as a game on `board`, which is the run's own unless the program misreads that.
pub fn follow<'r>(index: usize, run: &'r Run, recording: &'r Recording, board: &Board) -> Game<'r> {
    let input = OwnBoard::of_input(board);
    let true_rounds = whole_boards::true_rounds(State::new(board), board.fish(Cell::START).number);
    let states = true_rounds.iter().take(TRUE_ROUNDS_TO_LOOK_FOR).flat_map(|round| &round.states);
    let mut true_boards = vec![input.positions];
    true_boards.extend(states.map(|state| OwnBoard::of_state(state).positions));

    let mut views = grid_views(recording, &true_boards, run.is_printed);
    let mut rounds = if run.is_printed { Vec::new() } else { find_rounds(recording, &views, &true_boards) };
    if rounds.is_empty() && !run.is_printed {
        // A program may move its fish only in a table, beside the grid that it read.
        let tables = table_views(recording, &true_boards);
        rounds = find_rounds(recording, &tables, &true_boards);
        views.extend(tables);
    }
    let mut game = Game {
        index,
        run,
        recording,
        input,
        true_answer: crate::search::solve(&run.board),
        direction_columns: direction_columns(recording, &views, &input),
        views,
        nodes: Vec::new(),
        visits: Vec::new(),
        is_followed_to_the_end: true,
    };
    if rounds.is_empty() {
        whole_boards::follow(&mut game, &true_rounds);
    }
    for node in read_rounds(&game, &rounds) {
        game.add_round(node);
    }
    game
}
