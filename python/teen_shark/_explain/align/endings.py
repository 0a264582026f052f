"""What can be said of a run in which no board was wrong."""

from ..model import (
    CrashWhileReading,
    Finding,
    MissedBranch,
    NoFaultFound,
    NotFollowed,
    Obstacle,
    Outcome,
    Phase,
    Place,
    Stop,
    Stopped,
    WrongTotal,
)
from ..observe.recording import Ending, Recording
from .finder import is_telling
from .lapse import Lapse
from .stray import moving_sites
from .timeline import Timeline, Visit
from .times import each_time, since, union

_READING_STATEMENTS = 400  # more than it takes to read a board
_STALLED_LOOKS = 2000  # since the last move; a whole round takes a few hundred


def stop_place(recording: Recording, outcome: Outcome) -> Place | None:
    if outcome.crash:
        return Place(outcome.crash.file, outcome.crash.line)
    if recording.ending == Ending.RUNAWAY:
        return recording.branch_place
    return recording.last.place if outcome.has_crashed or outcome.was_stopped else None


def stopped_unfollowed(timeline: Timeline, outcome: Outcome) -> Finding:
    recording, place = timeline.recording, stop_place(timeline.recording, outcome)
    is_early = not recording.is_printed and recording.statements < _READING_STATEMENTS
    is_missing_something = outcome.crash and outcome.crash.topic in ("module", "name")
    if outcome.has_crashed and is_early and not is_missing_something:
        return CrashWhileReading(place=place)
    if outcome.was_stopped and place:
        return NotFollowed(obstacle=Obstacle.STILL_RUNNING, place=place)
    return NotFollowed(place=place)


def holds_only_input(timeline: Timeline) -> bool:
    root = timeline.root
    layouts = (timeline.snapshots[time].layout for time in each_time(root.matches[0]))
    has_played = root.began is not None or root.matches[0] & timeline.absent(root.node.fish)
    return not has_played and all(layout.channel.is_like_input for layout in layouts)


def stopped(timeline: Timeline, outcome: Outcome) -> Lapse:
    recording = timeline.recording
    reached = (visit for visit in timeline.visits if visit.is_entered)
    visit = max(reached, key=lambda each: max([*each.times, each.done or 0]))
    phase = _phase(timeline, visit)
    index = visit.last_index if visit.done is not None else len(visit.times) if phase == Phase.ROUND else 0
    is_moving = visit.done is None and index > 0
    finding = Stopped(
        node=visit.node,
        index=index,
        fish=visit.node.steps[index].fish if is_moving else None,
        place=stop_place(recording, outcome),
        is_after_backtrack=timeline.may_have_leaked(visit, timeline.end),
        how=_how(timeline, visit, outcome, is_moving),
        phase=phase,
        crash=outcome.crash,
    )
    return Lapse(timeline.end, visit, finding)


def _phase(timeline: Timeline, visit: Visit) -> Phase:
    stack = timeline.recording.last.stack
    searching = {timeline.recording.branch and timeline.recording.branch.function}
    movers = {site.function for site in moving_sites(timeline) if site}
    # A function that moves the fish, and does not also hold the search or the meal.
    eaters = {
        look.site.function
        for each in timeline.visits
        for time in each.times[:1]
        if (look := timeline.look(time)).site
    }
    is_in_mover = any(site.function in movers - searching - eaters for site in stack)
    if visit.done is None and is_telling(visit.node) and (len(visit.times) > 1 or is_in_mover):
        return Phase.ROUND if visit.times else Phase.UNKNOWN
    if visit.done is None and not visit.parent:
        has_eaten = visit.matches[0] & timeline.absent(visit.node.fish)
        return Phase.ROUND if has_eaten and not visit.faces_edge else Phase.UNKNOWN
    if is_in_mover:
        return Phase.ROUND
    return Phase.FORK if any(fork.waiting(timeline.end) for fork in visit.lineage()) else Phase.END


def _how(timeline: Timeline, visit: Visit, outcome: Outcome, is_moving: bool) -> Stop:
    recording = timeline.recording
    if recording.ending == Ending.RUNAWAY:
        return Stop.RUNAWAY
    if outcome.has_crashed:
        return Stop.CRASH
    # A program that is only slow is as slow at its first moves as at any other.
    has_made_moves = is_moving and (visit.parent or len(visit.times) > 2)
    idle = len(recording.looks) - timeline.snapshots[visit.times[-1]].moment if visit.times else 0
    has_stalled = recording.ending == Ending.IDLE or idle > _STALLED_LOOKS
    return (
        Stop.STUCK if recording.ending == Ending.CIRCLING or (has_made_moves and has_stalled) else Stop.BUSY
    )


def finished(timeline: Timeline, answer: int | None, has_strayed: bool) -> Lapse:
    """A branch counts as missed only if it was needed: pruning one that cannot win is no fault."""
    visits, recording = timeline.visits, timeline.recording
    entered = [visit for visit in visits if visit.is_entered]
    most = max(visit.node.score for visit in entered)
    top = max(entered, key=lambda visit: (visit.node.best, visit.node.score))

    def may_be_unseen(visit: Visit) -> bool:
        """A last meal can be scored without a board ever showing it."""
        return not visit.node.children if recording.is_printed else visit.faces_edge

    shows_last_meals = any(map(may_be_unseen, entered[1:]))
    unseen = [
        visit
        for visit in visits
        if not visit.is_entered and is_telling(visit.node) and visit.node.best > most
    ]
    missed = [visit for visit in unseen if shows_last_meals or not may_be_unseen(visit)]
    is_whole = recording.ending == Ending.EXITED and not has_strayed
    # Where the shark cannot start, only a board that is left alone shows that nothing else went wrong.
    is_followed = timeline.root.done is not None or not timeline.unexplained & since(timeline.root.times[-1])
    is_over = top.done is not None or top.faces_edge or not is_telling(top.node)
    is_complete = is_whole and is_followed and is_over and not missed
    shows_branches = not recording.is_printed or len(entered) > 1
    for visit in missed if is_whole and shows_branches else ():
        if visit.parent and visit.node.best > (answer or 0):
            fork, place = visit.parent, recording.branch_place or _last_known_place(timeline)
            return Lapse(
                timeline.end,
                fork,
                MissedBranch(node=fork.node, index=fork.last_index, fish=visit.node.fish, place=place),
            )
    if is_complete and answer is not None and answer != top.node.best == timeline.root.node.best:
        return Lapse(timeline.end, top, _wrong_total(timeline, top, answer))
    return Lapse(
        timeline.end, top, NoFaultFound(node=top.node, index=top.last_index, is_complete=is_complete)
    )


def _last_known_place(timeline: Timeline) -> Place | None:
    """Where the search does not call itself: the line that eats, or else the one that starts the round."""
    eats = timeline.first_place(union(visit.own[0] for visit in timeline.visits[1:]))
    calls = [site for site in timeline.look(timeline.root.done or 0).stack if not site.in_helper][-2:]
    return eats or next((Place(site.file, site.line) for site in calls), None)


def _wrong_total(timeline: Timeline, top: Visit, answer: int) -> WrongTotal:
    recording, start = timeline.recording, timeline.snapshots[timeline.root.began or 0].moment
    moments = [moment for value, moment in recording.totals if value == answer and moment >= start]
    # A true total of a lesser route was wrongly kept. Any other number was wrongly worked out.
    is_true = any(node.score == answer for node in timeline.root.node.walk())
    held_at = recording.looks[moments[-1 if is_true else 0]].place if moments else None
    place = held_at or recording.branch_place or _last_known_place(timeline)
    return WrongTotal(
        node=top.node, index=top.last_index, answer=answer, place=place, is_held_there=bool(held_at)
    )
