//! What passes from one branch of the search into the next, and what other rules must therefore excuse.
//!
//! Some state, such as a set of eaten fish, is not recorded. That it leaks is seen from the moves that go wrong
//! only after another branch.

use super::{bad_meal, round_lost};
use crate::geometry::Cell;
use crate::referee::play::{Game, Outcome, Outdated, Play, PlayedNode, StartingBoard, Turn};

/// This many wrong moves after a branch, with none before the first branch, are no coincidence.
const CONVINCING_MOVES: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Leaks {
    /// A board differs from its fork's, in any way.
    pub board: bool,
    /// It differs in where the fish are.
    pub positions: bool,
    pub keeps_fish_eaten: bool,
    pub revives_fish: bool,
    /// Something else that is not recorded, such as the shark's position, makes fish go wrong.
    pub hidden: bool,
}

impl Leaks {
    pub fn find(play: &Play) -> Self {
        let differences: Vec<_> =
            play.nodes().filter_map(|(game, node)| difference(play, game, node)).collect();
        Self {
            board: !differences.is_empty(),
            positions: differences.iter().any(|&each| matches!(each, "positions" | "old_board")),
            keeps_fish_eaten: keeps_fish_eaten(play),
            revives_fish: revives_fish(play),
            hidden: differences.is_empty() && goes_wrong_only_after_a_branch(play),
        }
    }

    pub fn any(self) -> bool {
        self.board || self.keeps_fish_eaten || self.revives_fish || self.hidden
    }

    /// Returns whether a leak is enough to account for anything that is wrong with the turn.
    pub fn may_explain(self, game: &Game, node: &PlayedNode, turn: &Turn) -> bool {
        if self.keeps_fish_eaten && was_eaten_elsewhere(game, node, turn.fish) {
            return true;
        }
        // On a board that is not restored, only a meal that was seen says where the shark is.
        let is_uncertain =
            self.hidden || self.positions && (node.meal.is_none() || !node.start.positions.is_whole());
        is_uncertain && !node.is_on_first_descent && turn.outcome != Outcome::Legal
    }

    /// Returns whether a leak may have kept the program from seeing this option of the node's fork.
    pub fn may_hide(self, game: &Game, node: &PlayedNode, cell: Cell, fish: u8) -> bool {
        let is_after_a_branch = game.children(node).any(|child| {
            node.distance_to(child.shark) < node.distance_to(cell) || child.entry != StartingBoard::Exact
        });
        let until = game.last_descendant(node).span.start;
        let has_been_eaten =
            game.nodes.iter().any(|other| other.prey == Some(fish) && other.span.start <= until);
        (self.positions || self.hidden) && is_after_a_branch
            || self.hidden && !node.is_on_first_descent
            || (self.keeps_fish_eaten || self.revives_fish) && has_been_eaten
    }
}

/// Returns whether the fish is alive in the node, and was eaten in an earlier branch.
pub fn was_eaten_elsewhere(game: &Game, node: &PlayedNode, fish: u8) -> bool {
    let mut earlier = game.nodes.iter().take_while(|other| other.span.start < node.span.start);
    !node.route.contains(&fish) && earlier.any(|other| other.prey == Some(fish))
}

fn count(play: &Play, outcome: Outcome, is_counted: impl Fn(&Game, &PlayedNode, &Turn) -> bool) -> usize {
    play.turns().filter(|&(game, node, turn)| turn.outcome == outcome && is_counted(game, node, turn)).count()
}

/// Returns whether the fish that stay put are those that an earlier branch ate.
fn keeps_fish_eaten(play: &Play) -> bool {
    let eaten = |outcome| count(play, outcome, |game, node, turn| was_eaten_elsewhere(game, node, turn.fish));
    let others =
        |outcome| count(play, outcome, |game, node, turn| !was_eaten_elsewhere(game, node, turn.fish));
    let do_most_stay = eaten(Outcome::Stayed) > eaten(Outcome::Legal);
    match others(Outcome::Stayed) {
        0 => do_most_stay || eaten(Outcome::Stayed) > CONVINCING_MOVES,
        staying => do_most_stay && 4 * staying < others(Outcome::Legal),
    }
}

/// Returns whether eaten fish move, though never straight after their meal unless a branch has been left.
fn revives_fish(play: &Play) -> bool {
    let all = count(play, Outcome::EatenFishMoved, |_, _, _| true);
    let just_eaten = count(play, Outcome::EatenFishMoved, |_, node, turn| {
        node.prey == Some(turn.fish) && node.is_on_first_descent
    });
    all >= 2 && just_eaten == 0 && play.outdated.is_none()
}

fn goes_wrong_only_after_a_branch(play: &Play) -> bool {
    let wrong_before = count(play, Outcome::WrongCell, |_, node, _| node.is_on_first_descent);
    let wrong_after = count(play, Outcome::WrongCell, |_, node, _| !node.is_on_first_descent);
    // The first round is left out, as it has no empty cell and the shark has not moved.
    let legal_before =
        count(play, Outcome::Legal, |_, node, _| node.is_on_first_descent && node.parent.is_some());
    let legal_after = count(play, Outcome::Legal, |_, node, _| !node.is_on_first_descent);
    let expected_before = legal_before * wrong_after / legal_after.max(1);
    wrong_before == 0 && wrong_after >= CONVINCING_MOVES && expected_before >= CONVINCING_MOVES
}

/// What differs between the node's start and its fork, unless another rule accounts for that.
pub fn difference(play: &Play, game: &Game, node: &PlayedNode) -> Option<&'static str> {
    // A fish in the shark's cell is lost with the next meal, whatever is restored.
    let parent = game.parent(node).filter(|parent| {
        parent.end.positions.without(parent.eaten()).fish_at(parent.shark).is_none()
            || parent.entry != StartingBoard::Exact
    })?;
    let fork = &parent.end;
    let living = node.start.positions.present().without(node.eaten());
    let has_other_entry = |fish: u8| {
        node.start.is_table_stale(fish)
            && node.start.table[usize::from(fish)] != fork.table[usize::from(fish)]
    };
    match node.entry {
        _ if bad_meal::is_bad(game, node) || round_lost::is_lost(game, node) => None,
        StartingBoard::Exact => {
            (play.outdated == Some(Outdated::Table) && living.iter().any(has_other_entry)).then_some("table")
        }
        StartingBoard::OtherDirections => Some("directions"),
        _ if node.follows_backtrack => Some("positions"),
        _ => Some("old_board"),
    }
}
