//! Leaves out the broken rules that only follow from another fault.
//!
//! Some faults leave a board that the rules allow, as when a fish goes the wrong way. The steps after one of
//! those are judged as surely as any. Others damage the board or hide the shark, as when a fish is left in two
//! cells. After that nearly any rule is broken now and then, so a further fault must show before the damage
//! does, or else at nearly every chance.

use std::cmp::Reverse;

use super::Fault;
use crate::referee::steps::Trait;

/// Keeps the fault that comes first in most runs, and those that are independent of the ones already kept.
pub fn without_consequences(mut faults: Vec<Fault>, runs: usize) -> Vec<Fault> {
    // Out of order, it is now and then not clear which of two fish has moved.
    if faults.iter().any(|fault| fault.rule == "wrong_order") {
        faults.retain(|fault| !is_about_where(fault) || fault.is_frequent(2, 20));
    }
    // Where a branch leaves its directions behind, the shark may take its own from one of those.
    if faults.iter().any(|fault| (fault.rule, fault.variant) == ("branch_not_restored", "directions")) {
        faults.retain(|fault| fault.rule != "option_missed" || is_systematic(fault));
    }
    let firsts: Vec<_> =
        (0..runs).map(|run| faults.iter().filter_map(|fault| fault.first_in(run)).min()).collect();
    faults.sort_by_cached_key(|fault| {
        let leads =
            (0..runs).filter(|&run| firsts[run].is_some() && fault.first_in(run) == firsts[run]).count();
        let earliest = (0..runs).filter_map(|run| fault.first_in(run)).min();
        (Reverse(leads), Reverse(if leads > 0 { fault.count } else { 0 }), earliest)
    });
    let mut kept: Vec<Fault> = Vec::new();
    for fault in faults {
        let is_clear =
            (0..runs).any(|run| shows_before_damage(&fault, &kept, run)) && fault.is_frequent(2, 20);
        let is_new = !kept.iter().any(|known| is_one_fault(known, &fault));
        if kept.is_empty() || is_new && (is_clear || is_systematic(&fault)) {
            kept.push(fault);
        }
    }
    kept
}

fn shows_before_damage(fault: &Fault, known: &[Fault], run: usize) -> bool {
    // The shark chooses by the grid as it is, so a wrong grid does not make it miss an option.
    let is_about_the_grid = |other: &Fault| {
        matches!(other.rule, "stale_table" | "bad_swap")
            || matches!(other.variant, "positions" | "directions")
    };
    let matters = |other: &&Fault| {
        other.damages_the_board && !(fault.rule == "option_missed" && is_about_the_grid(other))
    };
    let damage = known.iter().filter(matters).filter_map(|other| other.first_in(run)).min();
    fault.first_in(run).is_some_and(|first| damage.is_none_or(|damage| first < damage))
}

/// Returns whether the fault happens too regularly to be a side effect of a damaged board.
fn is_systematic(fault: &Fault) -> bool {
    match (fault.rule, fault.variant) {
        ("stale_table", "never_updated") => true,
        ("turn_not_kept" | "stale_table", _) => fault.is_frequent(5, 70) || fault.is_frequent(3, 100),
        ("skipped" | "wrong_cell", "") => {
            let is_about_damage = matches!(
                fault.shared,
                None | Some(
                    Trait::BlockedByShark | Trait::TargetEmpty | Trait::LaterRound | Trait::AfterBacktrack
                )
            );
            !is_about_damage && fault.is_frequent(5, 80)
        }
        // A board is compared with its own earlier self, which holds whatever is on it.
        ("branch_not_restored", "positions" | "directions" | "table" | "old_board") => {
            fault.shows_at_once || fault.is_frequent(4, 80)
        }
        ("option_missed", _) => fault.is_frequent(3, if fault.shared.is_some() { 80 } else { 100 }),
        _ => false,
    }
}

/// Returns whether the fault is that a fish ends its turn in another cell than it should.
fn is_about_where(fault: &Fault) -> bool {
    matches!((fault.rule, fault.variant), ("wrong_cell" | "skipped" | "bad_swap" | "moved_twice", ""))
}

/// Returns whether `second` is most likely another symptom of the slip that `known` comes from.
fn is_one_fault(known: &Fault, second: &Fault) -> bool {
    let is_about_choice = |fault: &Fault| matches!(fault.rule, "illegal_meal" | "option_missed");
    let has_own_trait = second.shared.is_some() && second.shared != known.shared && second.is_frequent(3, 80);
    match (known.rule, second.rule) {
        // A second move within a turn is seen as such, unless the board is damaged.
        (_, "moved_twice") | ("moved_twice", _)
            if second.is_frequent(5, 10) && known.rule != "wrong_order" =>
        {
            known.damages_the_board
        }
        // A fish that is wrongly stopped goes elsewhere, or stays where it has no other way to go.
        _ if is_about_where(known) && is_about_where(second) => {
            let is_one_fish = |fault: &Fault| matches!(fault.shared, Some(Trait::Fish(_)));
            known.site == second.site
                || is_one_fish(known) == is_one_fish(second) && !(has_own_trait && known.shared.is_some())
        }
        // A fish that goes the wrong way may land in the right cell by chance, facing another way.
        ("skipped", "turn_not_kept") => known.shared.is_none() && !is_systematic(second),
        ("wrong_cell", "turn_not_kept" | "bad_swap") => {
            !(second.rule == "turn_not_kept" && is_systematic(second))
        }
        // The fish and the shark may share the table of directions, and the test of the edge.
        ("wrong_cell", "option_missed" | "illegal_meal") => {
            !has_own_trait || matches!(second.shared, Some(Trait::Goes(_)))
        }
        ("option_missed", "option_missed") => known.site == second.site,
        // A shark that goes the wrong way also misses the fish on the right one.
        _ if is_about_choice(known) && is_about_choice(second) => true,
        ("branch_not_restored", "option_missed") => {
            known.variant == "old_board"
                || matches!(second.shared, Some(Trait::AfterBacktrack | Trait::NotFirstOption))
                || second.count < 3
        }
        ("extra_round", "branch_not_restored") | ("branch_not_restored", "extra_round") => {
            known.stage == second.stage
        }
        ("bad_meal", "branch_not_restored") => second.variant == "directions",
        // A shark that eats nothing, in a cell that is not known, looks like one that has not moved.
        (_, "extra_round") => known.damages_the_board || is_about_where(known),
        ("cell_not_emptied" | "round_lost", _) => is_about_choice(second) || second.variant == "old_board",
        // A direction that is off by one can also fall outside the table.
        ("misread", _) => {
            second.stage == known.stage
                || matches!(second.shared, Some(Trait::Faces(_) | Trait::Goes(_) | Trait::Wraps))
        }
        _ => false,
    }
}
