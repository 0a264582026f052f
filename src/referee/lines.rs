//! Finds the statement that plays a given part in the program, from what it does in the recordings.

use std::collections::{BTreeMap, BTreeSet};

use super::play::{Game, Play, PlayedNode, Turn};
use super::recording::{Moment, SiteId, Span};
use super::steps::Step;

/// A statement, and the one that ran next in the same call.
type Branch = (SiteId, SiteId);

/// A branch tells two groups of steps apart if its share in one exceeds that in the other by this much.
const TELLING_SHARE: f64 = 0.4;

/// Returns the branches that were taken at these moments, in the order in which each was first taken.
fn branches(game: &Game, moments: impl IntoIterator<Item = Moment>) -> Vec<Branch> {
    let mut seen = BTreeSet::new();
    let events = moments.into_iter().map(|moment| game.recording.events[moment]);
    events.filter_map(|event| Some((event.ran?, event.site))).filter(|&branch| seen.insert(branch)).collect()
}

fn turn_branches(game: &Game, turn: &Turn) -> Vec<Branch> {
    branches(game, turn.span.start + 1..=turn.span.end)
}

/// Returns the condition that most sets the first group of steps apart. Of several, it is the one that runs
/// first.
fn telling_condition(these: &[Vec<Branch>], others: &[Vec<Branch>]) -> Option<SiteId> {
    let share = |group: &[Vec<Branch>], branch: &Branch| {
        group.iter().filter(|taken| taken.contains(branch)).count() as f64 / group.len().max(1) as f64
    };
    let scored =
        these.first()?.iter().rev().map(|branch| (share(these, branch) - share(others, branch), branch.0));
    let (score, site) = scored.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (score >= TELLING_SHARE && !others.is_empty()).then_some(site)
}

/// Returns the condition that tells the first group of turns from the second.
pub fn condition_between<'p>(
    these: impl IntoIterator<Item = &'p Step<'p>>,
    others: impl IntoIterator<Item = &'p Step<'p>>,
) -> Option<SiteId> {
    let taken = |step: &Step| Some(turn_branches(step.game, step.turn?));
    telling_condition(
        &Vec::from_iter(these.into_iter().filter_map(taken)),
        &Vec::from_iter(others.into_iter().filter_map(taken)),
    )
}

fn has_turned(turn: &Turn) -> Option<bool> {
    Some(turn.step_direction()? != turn.before.direction(turn.fish)?)
}

/// Returns the condition that decides whether a fish goes ahead or turns.
pub fn blocking_test(play: &Play) -> Option<SiteId> {
    let group = |is_turned: bool| -> Vec<_> {
        let turns = play.turns().filter(|(_, _, turn)| has_turned(turn) == Some(is_turned));
        turns.map(|(game, _, turn)| turn_branches(game, turn)).collect()
    };
    telling_condition(&group(true), &group(false))
}

/// Sorts the moments of changes. A variable also seems to change where a call begins, and again where it
/// returns. So those are left out if there are others.
fn own_changes(game: &Game, moments: impl Iterator<Item = Moment>) -> Vec<Moment> {
    let recording = game.recording;
    let mut moments: Vec<_> = moments.filter(|&moment| recording.events[moment].ran.is_some()).collect();
    let is_no_return = |&moment: &Moment| recording.depth(moment) >= recording.depth(moment - 1);
    if moments.iter().any(is_no_return) {
        moments.retain(is_no_return);
    }
    moments.sort_unstable();
    moments
}

/// Returns the moments within `span` at which the fish changed on any board.
fn writes(game: &Game, span: Span) -> Vec<Moment> {
    own_changes(game, game.views.iter().flat_map(|view| view.boards.within(span)).map(|&(moment, _)| moment))
}

/// Returns the statement that first changed the board in the turn.
pub fn first_write(step: &Step) -> Option<SiteId> {
    step.game.recording.author(*writes(step.game, step.turn?.span).first()?)
}

/// Returns the statement that last changed the board in the turn.
pub fn last_write(step: &Step) -> Option<SiteId> {
    step.game.recording.author(*writes(step.game, step.turn?.span).last()?)
}

/// Returns the statement that last stored a direction in the turn.
pub fn last_direction_write(step: &Step) -> Option<SiteId> {
    let (game, span) = (step.game, step.turn?.span);
    let field = &game.recording.channels[step.node.sources?.directions?.channel].field;
    let alike = game.direction_columns.iter().map(|column| &game.recording.channels[column.channel]);
    let changes =
        alike.filter(|channel| channel.field == *field).flat_map(|channel| channel.columns.within(span));
    game.recording.author(*own_changes(game, changes.map(|&(moment, _)| moment)).last()?)
}

/// Returns the statement that turns a fish: the one that last sets whatever holds the direction in which it
/// goes.
pub fn turning(play: &Play) -> Option<SiteId> {
    let mut in_place: BTreeMap<SiteId, usize> = BTreeMap::new();
    // By the variable, by what it holds for ↑, and by the statement.
    let mut by_variable: BTreeMap<(usize, i64, SiteId), usize> = BTreeMap::new();
    let mut turned = 0;
    for (game, node, turn) in play.turns().filter(|(_, _, turn)| has_turned(turn) == Some(true)) {
        let (Some(&write), Some(direction)) = (writes(game, turn.span).first(), turn.step_direction()) else {
            continue;
        };
        let (recording, span) = (game.recording, Span { start: turn.span.start, end: write - 1 });
        turned += 1;
        let column = node.sources.and_then(|sources| sources.directions);
        // A direction that is stored only after the turning, and then swapped, changes twice at most.
        if let Some([(first, _), _, _, ..]) =
            column.map(|column| recording.channels[column.channel].columns.within(span))
            && let Some(site) = recording.author(*first)
        {
            *in_place.entry(site).or_default() += 1;
        }
        for (variable, history) in recording.numbers.iter().enumerate() {
            if let Some(&(moment, Some(value))) = history.within(span).last()
                && let Some(site) = recording.author(moment)
            {
                let up = (value.rem_euclid(8) - direction.index() as i64).rem_euclid(8);
                *by_variable.entry((variable, up, site)).or_default() += 1;
            }
        }
    }
    let stored = commonest(in_place).filter(|&(_, count)| 10 * count >= turned);
    let held = commonest(by_variable).filter(|&(_, count)| 10 * count >= 6 * turned);
    stored.map(|(site, _)| site).or(held.map(|((_, _, site), _)| site))
}

fn commonest<K>(counts: BTreeMap<K, usize>) -> Option<(K, usize)> {
    counts.into_iter().max_by_key(|&(_, count)| count)
}

/// Returns the call by which the search goes one meal deeper.
pub fn recursive_call(play: &Play) -> Option<SiteId> {
    let depth =
        |(game, node): &(&Game, &PlayedNode)| game.recording.frames.get(node.frame).map(|frame| frame.depth);
    let (game, node) = play.nodes().filter(|(_, node)| node.head.is_some()).max_by_key(depth)?;
    game.recording.recursive_call(node.frame)
}

/// Returns the statement that took the node's prey off the board.
pub fn meal(game: &Game, node: &PlayedNode) -> Option<SiteId> {
    game.recording.author(node.meal?)
}

/// Returns the statement that started the node's round: the call of the function with the fish loop, or that
/// loop.
pub fn round_start(game: &Game, node: &PlayedNode) -> Option<SiteId> {
    node.head?;
    let is_search = |&(_, site): &(usize, SiteId)| game.recording.recursive_call(node.frame) == Some(site);
    let caller = game.recording.frames[node.frame].caller.filter(|caller| !is_search(caller));
    caller.map(|(_, site)| site).or(node.head)
}

/// Returns the moments at which the program dealt with the options of the node's fork.
fn fork_moments(game: &Game, node: &PlayedNode, search: Option<&str>) -> Vec<Moment> {
    let recording = game.recording;
    let next_round = game.nodes.iter().map(|each| each.span.start).find(|&start| start > node.span.start);
    let until_next_round = node.span.end + 1..next_round.unwrap_or(recording.events.len());
    let Some(search) = search else { return until_next_round.collect() };
    let search_frame =
        |frame: usize| recording.stack(frame).find(|&each| recording.function_of(each) == search);
    // Where the fish move before the recursive call, the fork is in that call, and siblings share a frame.
    let shares_a_frame = |parent: &PlayedNode| {
        let frames: Vec<_> = game.children(parent).map(|child| search_frame(child.frame)).collect();
        frames.len() >= 2 && frames[0] == frames[1]
    };
    let own = search_frame(node.frame);
    let frame = match own {
        Some(own) if !game.nodes.iter().any(shares_a_frame) => Some(own),
        _ => until_next_round
            .filter_map(|moment| search_frame(recording.events[moment].frame))
            .find(|&frame| Some(frame) > own),
    };
    let Some(frame) = frame else { return Vec::new() };
    let is_in_a_round = |moment: &Moment| {
        game.children(node).any(|child| (child.span.start..=child.span.end).contains(moment))
    };
    let later = (node.span.end + 1..recording.events.len())
        .skip_while(|&moment| recording.events[moment].frame < frame && Some(frame) != own);
    let inside = later.take_while(|&moment| recording.depth(moment) >= recording.frames[frame].depth);
    inside
        .filter(|moment| {
            search_frame(recording.events[*moment].frame) == Some(frame) && !is_in_a_round(moment)
        })
        .collect()
}

fn search_function<'p>(play: &Play<'p>) -> Option<&'p str> {
    Some(&play.games[0].recording.symbols.sites[recursive_call(play)?].function)
}

/// Returns the condition that tells the forks of the failing steps from the forks where nothing fails.
pub fn condition_at_forks(play: &Play, failing: &[Step], passing: &[Step]) -> Option<SiteId> {
    let search = search_function(play);
    let taken = |step: &Step| branches(step.game, fork_moments(step.game, step.node, search));
    let is_clean = |step: &&Step| failing.iter().all(|failed| !std::ptr::eq(failed.node, step.node));
    telling_condition(
        &Vec::from_iter(failing.iter().map(taken)),
        &Vec::from_iter(passing.iter().filter(is_clean).map(taken)),
    )
}

/// Returns the call by which the search begins.
pub fn first_call(game: &Game, search: SiteId) -> Option<SiteId> {
    let recording = game.recording;
    let function = &recording.symbols.sites[search].function;
    let first = (0..recording.frames.len()).find(|&frame| recording.function_of(frame) == function)?;
    Some(recording.frames[first].caller?.1)
}

/// Returns the statement that put back most of a channel's values just before the node's round, as the search
/// calls it.
pub fn restoring(game: &Game, node: &PlayedNode, channel: usize) -> Option<SiteId> {
    let recording = game.recording;
    let previous = game.previous(node)?;
    let columns = &recording.channels[channel].columns;
    let search = &recording.symbols.sites[recording.recursive_call(node.frame)?].function;
    let mut changed: BTreeMap<SiteId, usize> = BTreeMap::new();
    for (moment, column) in columns.within(Span { start: previous.span.end, end: node.span.start }) {
        let event = recording.events[*moment];
        // A local variable also seems to change when a call begins or ends.
        let was_in_a_search = recording.function_of(recording.events[moment - 1].frame) == search;
        let is_global = recording.symbols.variables[recording.channels[channel].variable].function.is_empty();
        let calls = recording.stack(event.frame).filter_map(|frame| Some(recording.frames[frame].caller?.1));
        let site = event
            .ran
            .into_iter()
            .chain(calls)
            .find(|&site| recording.symbols.sites[site].function == *search);
        let is_a_statement =
            event.ran.is_some() && (event.frame == recording.events[moment - 1].frame || !was_in_a_search);
        if let Some(site) =
            site.filter(|_| is_a_statement && (is_global || recording.function_of(event.frame) == search))
        {
            let earlier = columns.at(moment - 1).unwrap_or(column);
            *changed.entry(site).or_default() +=
                earlier.iter().zip(column).filter(|(old, new)| old != new).count();
        }
    }
    // A meal, or undoing one, changes fewer cells.
    commonest(changed).filter(|&(_, cells)| cells > 3).map(|(site, _)| site)
}
