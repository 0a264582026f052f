//! Works out which fish each pass of the fish loop is for.
//!
//! A swap changes two fish, and a faulty turn may change none or the wrong ones. So the boards alone do not
//! say whose turn it was, but the loop's counter does.

use super::fish_loop::Round;
use super::sources::Sources;
use crate::game::swim;
use crate::referee::boards::{FISH, FishSet, View};
use crate::referee::recording::{Recording, Span, VariableId};

#[derive(Clone, Copy)]
enum Counter {
    /// The fish is `offset` more than the variable holds, `delay` statements into the turn.
    RecordedVariable { variable: VariableId, delay: usize, offset: i64 },
    /// The loop goes through a table of all the fish, and the first pass is for the fish `first`.
    Pass { first: i64 },
    /// The loop goes through the fish that are on the board, after `idle` passes that are for none.
    Living { idle: usize },
}

impl Counter {
    fn fish(self, recording: &Recording, view: &View, round: &Round, pass: usize) -> Option<u8> {
        let Span { start, end } = round.turns[pass];
        let number = match self {
            Self::RecordedVariable { variable, delay, offset } => {
                let moment = (start + delay).min(end.saturating_sub(1).max(start));
                recording.numbers[variable].at(moment).copied()??.checked_add(offset)?
            }
            Self::Pass { first } => first + pass as i64,
            Self::Living { idle } => {
                view.at(round.span().start).present().iter().nth(pass.checked_sub(idle)?)?.into()
            }
        };
        u8::try_from(number).ok().filter(|number| FISH.contains(number))
    }
}

/// The fish that a pass has changed, and those of them that went where they faced.
struct ChangedFish {
    fish: FishSet,
    plausible: FishSet,
}

impl ChangedFish {
    fn read(recording: &Recording, views: &[View], sources: Sources, turn: Span) -> Self {
        let (before, after) = (sources.read(recording, views, turn.start), views[sources.view].at(turn.end));
        let fish = before.positions.differences(&after);
        let is_plausible = |&fish: &u8| {
            let start = before.positions.cell(fish).zip(before.direction(fish));
            // The shark is not known yet, and may have made the fish turn once more.
            start.is_some_and(|(from, faced)| {
                let first_choice = swim(from, faced, from).1;
                after.has(fish, first_choice)
                    || before.positions.fish_at(first_choice).is_none()
                        && after.has(fish, swim(from, faced, first_choice).1)
            })
        };
        Self { fish, plausible: fish.iter().filter(is_plausible).collect() }
    }
}

/// Returns the fish of each turn of each round. The rounds are those of one loop.
pub fn find_movers(
    recording: &Recording,
    views: &[View],
    rounds: &[(&Round, Sources)],
) -> Vec<Vec<Option<u8>>> {
    let changes: Vec<Vec<ChangedFish>> = rounds
        .iter()
        .map(|(round, sources)| {
            round.turns.iter().map(|&turn| ChangedFish::read(recording, views, *sources, turn)).collect()
        })
        .collect();
    let movers_by = |counter: Counter| -> Vec<Vec<Option<u8>>> {
        let in_round = |(round, sources): &(&Round, Sources)| {
            (0..round.turns.len())
                .map(|pass| counter.fish(recording, &views[sources.view], round, pass))
                .collect()
        };
        rounds.iter().map(in_round).collect()
    };
    let moves = changes.iter().flatten().filter(|change| !change.fish.is_empty()).count();
    let guessed: Vec<_> = changes.iter().map(|round| without_a_counter(round)).collect();
    let scored = counters(recording, rounds[0].0).map(|counter| {
        let movers = movers_by(counter);
        (Fit::of(&movers, &changes), movers)
    });
    // Among equals the first wins, as a variable is the best evidence.
    let counting = scored.filter(|(fit, _)| 20 * fit.repeated <= moves);
    let Some((fit, movers)) = counting.rev().max_by_key(|(fit, _)| fit.score()) else { return guessed };
    let guess = Fit::of(&guessed, &changes);
    let is_guess_better = 10 * guess.plausible >= 9 * moves && 10 * fit.plausible < 9 * guess.plausible;
    // Outdated positions make the later rounds move other fish, so the first round is the test.
    let first = Fit::of(&movers[..1], &changes[..1]);
    let first_moves = changes[0].iter().filter(|change| !change.fish.is_empty()).count();
    if 3 * first.involved < first_moves || is_guess_better && first.involved < first_moves {
        guessed
    } else {
        movers
    }
}

fn counters(recording: &Recording, round: &Round) -> impl DoubleEndedIterator<Item = Counter> {
    let variables = (0..recording.numbers.len())
        .filter(|&variable| recording.numbers[variable].within(round.span()).len() >= 2);
    let of_variables = variables.flat_map(|variable| {
        let ways = [1, 2, 3, 5].into_iter().flat_map(|delay| [0, 1, -1].map(|offset| (delay, offset)));
        ways.map(move |(delay, offset)| Counter::RecordedVariable { variable, delay, offset })
    });
    let of_passes = [1, 0, -1].map(|first| Counter::Pass { first });
    of_variables.chain(of_passes).chain([0, 1].map(|idle| Counter::Living { idle }))
}

/// How well the supposed movers account for the changes.
#[derive(Default)]
struct Fit {
    /// The moves in which the supposed fish takes part.
    involved: usize,
    /// The moves in which the supposed fish goes where it faced.
    plausible: usize,
    /// The moves in which its number is above that of the fish before.
    rising: usize,
    /// The moves in which it has had an earlier turn. A true counter has none.
    repeated: usize,
}

impl Fit {
    fn of(movers: &[Vec<Option<u8>>], changes: &[Vec<ChangedFish>]) -> Self {
        let mut fit = Self::default();
        for (movers, changes) in movers.iter().zip(changes) {
            let (mut previous, mut seen) = (None, FishSet::default());
            for (&mover, change) in movers.iter().zip(changes).filter(|(_, change)| !change.fish.is_empty()) {
                fit.involved += usize::from(mover.is_some_and(|fish| change.fish.contains(fish)));
                fit.plausible += usize::from(mover.is_some_and(|fish| change.plausible.contains(fish)));
                fit.rising += usize::from(mover > previous);
                fit.repeated +=
                    usize::from(mover != previous && mover.is_some_and(|fish| seen.contains(fish)));
                seen = mover.into_iter().fold(seen, FishSet::with);
                previous = mover;
            }
        }
        fit
    }

    fn score(&self) -> usize {
        2 * self.involved + self.plausible + self.rising
    }
}

/// Takes the changed fish that has not moved yet and went where it faced, and else the next in order.
fn without_a_counter(changes: &[ChangedFish]) -> Vec<Option<u8>> {
    let (mut last, mut moved) = (0, FishSet::default());
    let mover = |change: &ChangedFish| {
        let rank = |&fish: &u8| (moved.contains(fish), !change.plausible.contains(fish), fish < last, fish);
        last = change.fish.iter().min_by_key(rank)?;
        moved = moved.with(last);
        Some(last)
    };
    changes.iter().map(mover).collect()
}
