//! What happened to the board between the end of one round and the start of another.

use super::{Game, PlayedNode, StartingBoard};
use crate::geometry::Cell;
use crate::referee::boards::Positions;
use crate::referee::recording::Moment;

/// A meal takes up to this many changes of the fish on the board, even a faulty one.
const MOST_CHANGES_IN_A_MEAL: usize = 3;

/// A fish that was seen to vanish, leaving the board that a round starts from.
#[derive(Clone, Copy)]
pub struct Meal {
    pub moment: Moment,
    pub fish: u8,
    pub cell: Cell,
}

/// Returns the meal that led to the round's first board. A program that leaves its prey there shows none.
pub fn meal_before(game: &Game, node: &PlayedNode) -> Option<Meal> {
    let start = &node.start.positions;
    let (moment, before) =
        change_to(game, start, node.span.start, |before| before.only_loss(start).is_some())?;
    let fish = before.only_loss(start)?;
    Some(Meal { moment, fish, cell: before.cells(fish).find(|&cell| !start.has(fish, cell))? })
}

/// Compares the round's first board with the last one of its parent.
pub fn compare_with_fork(game: &Game, node: &PlayedNode) -> StartingBoard {
    let (fork, eaten) = (game.fork(node.parent), node.eaten());
    let starts_from = |board: &Positions| board.differences(&node.start.positions).without(eaten).is_empty();
    if starts_from(&fork.positions) {
        let turned = node.start.turned(fork).without(eaten);
        if turned.is_empty() { StartingBoard::Exact } else { StartingBoard::OtherDirections }
    } else if let Some(moment) = damage_by_meal(game, node) {
        StartingBoard::ChangedByMeal(moment)
    } else if game.parent(node).is_some_and(|parent| starts_from(&parent.start.positions)) {
        StartingBoard::BoardBeforeRound
    } else {
        StartingBoard::OtherBoard
    }
}

/// If a few small changes lead from the fork's board to the round's, returns the one that was no meal.
fn damage_by_meal(game: &Game, node: &PlayedNode) -> Option<Moment> {
    let fork = &game.fork(node.parent).positions;
    let eaten_before = game.parent(node).map(PlayedNode::eaten).unwrap_or_default();
    // Only a search with a queue or a stack has its meals before other rounds are played.
    let may_be_earlier = node.follows_backtrack && !game.is_in_recursion(node);
    let (mut board, mut moment, mut damage) = (node.start.positions, node.span.start, None);
    for _ in 0..MOST_CHANGES_IN_A_MEAL {
        let (changed_at, before) =
            change_to(game, &board, moment, |before| before.differences(&board).len() <= 2)?;
        if changed_at <= end_of_last_round(game) && !may_be_earlier {
            return None;
        }
        if !before.differences(&board).without(node.eaten()).is_empty() {
            damage = Some(changed_at);
        }
        if before.differences(fork).without(eaten_before).is_empty() {
            return damage;
        }
        (board, moment) = (before, changed_at - 1);
    }
    None
}

/// Finds a change that led to `board` by `moment`, in any variable. Returns when it was, and the board before.
fn change_to(
    game: &Game,
    board: &Positions,
    moment: Moment,
    is_wanted: impl Fn(&Positions) -> bool,
) -> Option<(Moment, Positions)> {
    let latest_in_each_view = game.views.iter().filter_map(|view| {
        let mut changes = view.changes_up_to(moment).rev();
        changes
            .find(|&(_, before, after)| after == board && is_wanted(before))
            .map(|(at, before, _)| (at, *before))
    });
    // A variable of the caller shows a change again, later. So the first since the last round is the real one.
    let since = end_of_last_round(game);
    latest_in_each_view.min_by_key(|&(at, _)| (at <= since, at.abs_diff(since)))
}

fn end_of_last_round(game: &Game) -> Moment {
    game.nodes.last().map_or(0, |node| node.span.end)
}
