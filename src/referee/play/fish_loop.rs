//! Finds the loop that moves the fish, and cuts a recording into its rounds and turns.
//!
//! Between one fish's move and the next, the program goes back to the head of that loop. So the head is the
//! outermost statement that runs between two moves. A board is only read at the head, and so half-done swaps,
//! copies and undoing are never taken for moves.

use std::collections::{BTreeMap, HashSet};

use crate::referee::boards::{FEWEST_FISH, Positions, View};
use crate::referee::recording::{Moment, Recording, SiteId, Span};

/// A move takes up to this many changes of the board: two coordinates of two fish.
const MOST_CHANGES: usize = 4;
/// A program may have a loop for the first round, and another for the rest.
const MOST_LOOPS: usize = 3;
/// A second loop must have made this many moves to count.
const FEWEST_MOVES: usize = 5;
/// No turn runs more statements than this. One that scans the grid for its fish runs about a hundred.
const LONGEST_TURN: usize = 2000;

/// One run of a fish loop.
pub struct Round {
    pub head: SiteId,
    /// The frame that the loop is in.
    pub frame: usize,
    /// Each pass of the loop.
    pub turns: Vec<Span>,
    /// It is false if the recording ends inside the loop.
    pub is_finished: bool,
}

impl Round {
    pub fn span(&self) -> Span {
        Span { start: self.turns[0].start, end: self.turns[self.turns.len() - 1].end }
    }
}

/// Returns the rounds in order of time.
pub fn find_rounds(recording: &Recording, views: &[View], true_boards: &[Positions]) -> Vec<Round> {
    // While the input is read, fish seem to move too.
    let changes = views.iter().flat_map(|view| &view.boards.changes);
    let since = changes
        .filter(|(_, board)| true_boards.contains(board))
        .map(|&(moment, _)| moment)
        .min()
        .unwrap_or(0);
    let mut gaps = gaps_between(views, since, Positions::is_one_move_from);
    if gaps.len() < 2 {
        gaps = gaps_between(views, since, is_part_of_a_move);
    }
    let mut rounds: Vec<Round> = Vec::new();
    for loops_found in 0..MOST_LOOPS {
        let fewest = if loops_found == 0 { 1 } else { FEWEST_MOVES };
        let Some(head) = likeliest_head(recording, &gaps, fewest) else { break };
        let new = FishLoop::at(recording, head).rounds();
        let overlaps =
            |span: Span| rounds.iter().any(|old| old.span().start < span.end && span.start < old.span().end);
        // A function that calls itself for the next fish has no loop, and each call would be a round.
        if new.iter().all(|round| round.turns.len() < 2) || new.iter().any(|round| overlaps(round.span())) {
            break;
        }
        rounds.extend(new);
        let is_in_a_round = |moment: Moment| {
            rounds.iter().any(|round| (round.span().start..=round.span().end).contains(&moment))
        };
        gaps.retain(|gap| !is_in_a_round(gap.start) && !is_in_a_round(gap.end));
    }
    rounds.sort_by_key(|round| round.span().start);
    rounds
}

/// Returns whether a fish appears in a further cell. That is all there is to see of a swap that is never
/// completed.
fn is_part_of_a_move(before: &Positions, after: &Positions) -> bool {
    let changed = before.differences(after);
    let arrives =
        |fish| before.present().contains(fish) && after.cells(fish).any(|cell| !before.has(fish, cell));
    changed.len() <= 2 && changed.iter().any(arrives)
}

/// Returns the stretches between one move and the next in the same variable. Moves that undo others are left
/// out.
fn gaps_between(views: &[View], since: Moment, is_a_move: fn(&Positions, &Positions) -> bool) -> Vec<Span> {
    let mut gaps = Vec::new();
    for view in views {
        let changes = &view.boards.changes;
        let mut made = HashSet::new();
        let (mut from, mut follows_a_move) = (0, false);
        while let Some((moment, before)) = changes.get(from) {
            let mut later = (from + 1..changes.len()).take(MOST_CHANGES);
            let Some(to) = later.find(|&to| is_a_move(before, &changes[to].1)) else {
                (from, follows_a_move) = (from + 1, false);
                continue;
            };
            let after = &changes[to].1;
            let is_telling = before.present().len() >= FEWEST_FISH;
            if follows_a_move && is_telling && *moment > since && !made.contains(&(after, before)) {
                gaps.push(Span { start: *moment, end: changes[from + 1].0 - 1 });
            }
            made.insert((before, after));
            (from, follows_a_move) = (to, true);
        }
    }
    gaps
}

/// Returns the statement that is most likely the head of the fish loop.
///
/// Each gap votes for its outermost statement. A loop inside the fish loop can get many votes too, so the
/// outermost of the strong candidates wins.
fn likeliest_head(recording: &Recording, gaps: &[Span], fewest_votes: usize) -> Option<SiteId> {
    let mut votes: BTreeMap<SiteId, Vec<Span>> = BTreeMap::new();
    for gap in gaps {
        if let Some(moment) = (gap.start..=gap.end).min_by_key(|&moment| recording.outermost_first(moment)) {
            votes.entry(recording.events[moment].site).or_default().push(*gap);
        }
    }
    let most = votes.values().map(Vec::len).max().filter(|&most| most >= fewest_votes)?;
    votes.retain(|_, own_gaps| 3 * own_gaps.len() >= most);
    let is_inside_another = |inner: SiteId| {
        let runs_in =
            |gap: &Span| recording.events[gap.start..=gap.end].iter().any(|event| event.site == inner);
        votes.iter().any(|(&outer, own_gaps)| outer != inner && own_gaps.iter().any(runs_in))
    };
    votes
        .iter()
        .max_by_key(|&(&site, own_gaps)| (!is_inside_another(site), own_gaps.len()))
        .map(|(&site, _)| site)
}

struct FishLoop<'r> {
    recording: &'r Recording<'r>,
    head: SiteId,
    /// Whether the loop is in a library, as with `forEach`. The head is then the first line of what it calls.
    is_a_callback: bool,
    last_line: u32,
}

impl<'r> FishLoop<'r> {
    fn at(recording: &'r Recording<'r>, head: SiteId) -> Self {
        let passes = || recording.events.iter().filter(|event| event.site == head);
        let is_a_callback = 2 * passes().filter(|event| event.ran.is_none()).count() > passes().count();
        let mut found = Self { recording, head, is_a_callback, last_line: u32::MAX };
        // The body reaches as far down as any pass that comes back to the head.
        let passes = (0..recording.events.len()).filter(|&moment| found.is_a_pass(moment));
        let lines = passes.filter_map(|start| {
            let (end, comes_back) = found.end_of_turn(start, LONGEST_TURN)?;
            let own = (start..end).filter(|&moment| recording.events[moment].frame == found.frame_of(start));
            own.map(|moment| recording.site(moment).line).max().filter(|_| comes_back)
        });
        found.last_line = lines.max().unwrap_or(0);
        // A line from which an inner loop starts again is in the body too, even if that loop never ends.
        let sites = &recording.symbols.sites;
        for event in
            recording.events.iter().filter(|event| sites[event.site].function == sites[head].function)
        {
            let goes_into_the_body =
                (sites[head].line + 1..=found.last_line).contains(&sites[event.site].line);
            if let Some(ran) = event.ran.filter(|_| goes_into_the_body) {
                found.last_line = found.last_line.max(sites[ran].line);
            }
        }
        found
    }

    fn is_a_pass(&self, moment: Moment) -> bool {
        let event = self.recording.events[moment];
        event.site == self.head && (event.ran.is_none() || !self.is_a_callback)
    }

    fn frame_of(&self, pass: Moment) -> usize {
        let frame = self.recording.events[pass].frame;
        let caller = self.recording.frames[frame].caller.filter(|_| self.is_a_callback);
        caller.map_or(frame, |(caller, _)| caller)
    }

    /// Returns the last moment of the turn, and whether another turn begins there.
    fn end_of_turn(&self, start: Moment, longest: usize) -> Option<(Moment, bool)> {
        let recording = self.recording;
        let frame = self.frame_of(start);
        let body = recording.site(start).line..=self.last_line;
        (start + 1..recording.events.len()).take(longest).find_map(|moment| {
            let event = recording.events[moment];
            if self.is_a_pass(moment) {
                Some((moment, self.frame_of(moment) == frame))
            } else if event.frame == frame {
                (self.is_a_callback || !body.contains(&recording.site(moment).line))
                    .then_some((moment, false))
            } else {
                (recording.depth(moment) <= recording.frames[frame].depth).then_some((moment - 1, false))
            }
        })
    }

    fn rounds(&self) -> Vec<Round> {
        let events = &self.recording.events;
        let mut rounds = Vec::new();
        let mut next = 0;
        while let Some(mut start) = (next..events.len()).find(|&moment| self.is_a_pass(moment)) {
            let mut round =
                Round { head: self.head, frame: self.frame_of(start), turns: Vec::new(), is_finished: true };
            next = loop {
                let Some((end, goes_on)) = self.end_of_turn(start, usize::MAX) else {
                    round.turns.push(Span { start, end: self.recording.last() });
                    round.is_finished = false;
                    break events.len();
                };
                round.turns.push(Span { start, end });
                if !goes_on {
                    break end.max(start + 1);
                }
                start = end;
            };
            rounds.push(round);
        }
        rounds
    }
}
