//! `wrong_order`: the fish move in the order of their numbers.
//!
//! ```javascript
//! numbers.sort();  // as text, so that 10 comes before 2
//! ```

use serde_json::json;

use super::{Case, Fault, Stage};
use crate::referee::play::{Outcome, PlayedNode, Turn};
use crate::referee::steps::{Step, Tally};

pub fn find<'p>(case: &Case<'p>) -> Option<Fault<'p>> {
    // Among wrong moves it is not certain which fish was meant.
    let rounds =
        case.play.nodes().filter(|(_, node)| node.turns.iter().all(|turn| turn.outcome != Outcome::Misled));
    let tally = Tally::of(rounds.map(|(game, node)| {
        let early = first_out_of_order(node).map(|(turn, _)| turn);
        Step { turn: early, ..Step::of_node(game, node, early.is_some()) }
    }))?;
    if tally.failing.len() < tally.passing.len() {
        return None;
    }
    let node = tally.example().node;
    let facts = json!({ "later": first_out_of_order(node)?.1.fish });
    Some(Fault {
        facts,
        ..Fault::new("wrong_order", Stage::FishMove, &tally, node.head).harmless_to_the_board()
    })
}

/// Returns the first legal move that is made while a fish with a lower number is still to make one, and that
/// one.
fn first_out_of_order(node: &PlayedNode) -> Option<(&Turn, &Turn)> {
    let legal: Vec<_> = node.turns.iter().filter(|turn| turn.outcome == Outcome::Legal).collect();
    legal.iter().enumerate().find_map(|(index, &turn)| {
        let lowest = legal[index..].iter().min_by_key(|later| later.fish)?;
        (lowest.fish < turn.fish).then_some((turn, *lowest))
    })
}
