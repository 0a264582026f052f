//! What can be said of each stage of the program.

use super::play::{Expected, Game, Outcome, Play, StartingBoard};
use super::rules::{Case, Judgement, Stage, count_judged_options, is_search_missing, right_totals};

/// This many legal moves show that the fish move rightly.
const CONVINCING_MOVES: usize = 5;
/// A round takes more statements than this, so a program that runs fewer has played none.
const STATEMENTS_OF_A_ROUND: usize = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Right,
    Wrong,
    /// The program ran to its end without this stage.
    Missing,
    /// There was no step to judge it by.
    Unseen,
}

pub struct Checklist {
    /// In the order of [`Stage`].
    pub statuses: [Status; 5],
    /// What has not happened yet in a stage that is right so far.
    pub untested: Vec<&'static str>,
}

impl Checklist {
    pub fn new(case: &Case, judgement: &Judgement) -> Self {
        let play = case.play;
        let statuses = Stage::ALL.map(|stage| {
            if judgement.faults.iter().any(|fault| fault.stage == stage) {
                Status::Wrong
            } else if is_missing(case, stage) {
                Status::Missing
            } else if is_shown_right(case, judgement, stage) && !judgement.doubtful.contains(&stage) {
                Status::Right
            } else {
                Status::Unseen
            }
        });
        let is_right = |stage: Stage| statuses[stage as usize] == Status::Right;
        let mut untested = Vec::new();
        if is_right(Stage::Setup)
            && !has_rounds(play)
            && !play.games.iter().any(Game::has_changed_since_input)
        {
            untested.push("first_meal");
        }
        if is_right(Stage::FishMove) && legal_moves(play).all(|expected| expected.other.is_some()) {
            untested.push("empty_cell");
        }
        Self { statuses, untested }
    }
}

fn has_rounds(play: &Play) -> bool {
    play.nodes().next().is_some()
}

fn has_read_the_board(play: &Play) -> bool {
    has_rounds(play) || play.games.iter().any(|game| game.first_held().is_some())
}

fn legal_moves(play: &Play) -> impl Iterator<Item = Expected> {
    play.turns()
        .filter(|(_, _, turn)| turn.outcome == Outcome::Legal)
        .filter_map(|(_, _, turn)| turn.expected)
}

/// Returns whether the stage has had its chances to go wrong.
fn is_shown_right(case: &Case, judgement: &Judgement, stage: Stage) -> bool {
    let play = case.play;
    let mut exact_branches =
        play.nodes().filter(|(_, node)| node.route.len() > 1 && node.entry == StartingBoard::Exact);
    match stage {
        Stage::Setup => has_read_the_board(play),
        Stage::FishMove => legal_moves(play).count() >= CONVINCING_MOVES,
        Stage::SharkMove => exact_branches.next().is_some() && count_judged_options(case) > 0,
        Stage::Restore => exact_branches.any(|(_, node)| node.follows_backtrack),
        Stage::Score => {
            // A total may itself be what is not restored. And a wrong answer must come from somewhere.
            let first = &play.games[0];
            let is_unexplained =
                judgement.faults.is_empty() && first.run.answer != Some(first.true_answer.into());
            let has_a_leak = judgement.faults.iter().any(|fault| fault.stage == Stage::Restore);
            right_totals(case, &judgement.faults) && !has_a_leak && !is_unexplained
        }
    }
}

/// Returns whether the program was seen to do without the stage. Printed boards may leave out any part, so
/// never then.
fn is_missing(case: &Case, stage: Stage) -> bool {
    let (play, games) = (case.play, &case.play.games);
    if games.iter().any(|game| game.run.is_printed) {
        return false;
    }
    // A program may rightly do nothing where the shark cannot start.
    let has_ended = games.iter().all(Game::has_exited) && games.iter().any(|game| game.run.board.is_live());
    let plays_no_game = has_ended && !has_rounds(play) && games.iter().all(does_little);
    match stage {
        Stage::Setup => plays_no_game && !has_read_the_board(play),
        Stage::FishMove => plays_no_game || !has_rounds(play) && games.iter().any(Game::eats_without_moves),
        Stage::SharkMove => plays_no_game || is_search_missing(case),
        // Without a branch there is nothing to restore, and with one it is right or wrong.
        Stage::Restore => false,
        Stage::Score => has_ended && games.iter().all(|game| game.run.answer.is_none()),
    }
}

/// Returns whether the run is too short for a round, and its answer too low for a game that was played out of
/// sight.
fn does_little(game: &Game) -> bool {
    let statements = game.recording.last().saturating_sub(game.first_held().unwrap_or(0));
    statements < STATEMENTS_OF_A_ROUND && game.run.answer.is_none_or(|answer| answer <= 16)
}
