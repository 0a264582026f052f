"""Faults within a round of fish moves."""

from dataclasses import replace
from itertools import islice

from .._core import State
from .._grid import cell_index
from .faults import Fault, displaced, last_step, turned
from .marks import is_left_as_shark, is_marked_eaten
from .sightings import Sighting, fish_of
from .timeline import Timeline, Visit, each_time, first, last, since, until


def wrong_direction(timeline: Timeline, visit: Visit) -> Fault | None:
    """A state that was reached with the fish in place, but never with them facing the right way."""

    def is_wrong(times: int, state: State) -> bool:
        times &= timeline.with_directions
        return bool(times) and not times & timeline.facing_right(state)

    steps = visit.node.steps
    # A program may store directions late. If they are right when the round ends, they are right.
    if not visit.is_telling or (visit.done is not None and not is_wrong(visit.matches[-1], steps[-1].state)):
        return None
    seen = dict(enumerate(visit.times)) | ({} if visit.done is None else {last_step(visit.node): visit.done})
    for index, start in seen.items():
        times, state = (visit.matches if index else visit.own)[index] & since(start), steps[index].state
        if is_wrong(times, state):
            candidates = islice(each_time(times & timeline.with_directions), 8)
            time = min(candidates, key=lambda time: len(turned(timeline.sightings[time], state)))
            if turned(timeline.sightings[time], state):  # rather than merely not known
                return _blame_direction(timeline, visit, index, time)
    return None


def _blame_direction(timeline: Timeline, visit: Visit, index: int, time: int) -> Fault:
    step, yours = visit.node.steps[index], timeline.sightings[time]
    fault = Fault("fish_move", "direction", visit.node, index, time, yours, yours.place, step.fish)
    if index >= len(visit.times):  # only the end of the round was seen
        return unless_backtracked(timeline, visit, replace(fault, cause="round", fish=None))
    if index and set(turned(yours, step.state)) <= {step.fish, step.swapped_with}:
        return unless_backtracked(timeline, visit, fault)
    if timeline.has_backtracked(visit, time):
        return leftovers(timeline, visit, time, step=index)
    if index:
        return fault
    if visit.parent:
        return replace(fault, kind="shark_move", cause="bad_meal", fish=None)
    return replace(fault, kind="setup", cause="misread", fish=None, is_sure=True)


def wrong_move(timeline: Timeline, visit: Visit) -> Fault | None:
    """A round that was begun and never finished."""
    if visit.done is not None or not visit.times or not visit.is_telling or timeline.is_coarse:
        return None
    index, time = len(visit.times), visit.times[-1]
    must_play = not visit.parent and (not visit.faces_edge or timeline.recording.ending == "hung")
    if any(visit.own[1:index]) or must_play:
        return departure(timeline, visit, index, time)
    # With not one right move, the program may have skipped the round, and rightly. It has begun the
    # round only if the next thing that it does is to move the first fish.
    following = first(timeline.unexplained & since(time))
    if following is None or not visit.own[0] or (visit.faces_edge and visit.parent):
        return None
    mover, yours = visit.node.steps[1].fish, timeline.sightings[following]
    moved = displaced(yours, visit.node.steps[0].state)
    is_next = not ~timeline.unexplained & ~visit.matches[0] & since(time) & until(following)
    is_move = mover in moved and yours.places[mover] and len(moved) <= 2
    return departure(timeline, visit, 1, time) if is_next and is_move else None


def departure(timeline: Timeline, visit: Visit, index: int, last_good: int) -> Fault | None:
    """What the program did in place of step `index`, from the right board seen at `last_good`."""
    before, step = visit.node.steps[index - 1].state, visit.node.steps[index]
    good, recording = timeline.sightings[last_good], timeline.recording
    is_first_move = index == 1 and not visit.parent
    false_times = timeline.unexplained & since(last_good)
    if is_first_move:  # before it, boards are copied cell by cell, and tables set up that look like boards
        near = (
            time for time in each_time(false_times) if len(displaced(timeline.sightings[time], before)) <= 2
        )
        false_times &= since(next(near, 0))
    later = list(islice(each_time(false_times), 12))
    start = last(visit.matches[index - 1] & until(later[0] if later else timeline.end)) or last_good
    fault = Fault("fish_move", "move", visit.node, index, start, good, good.place, step.fish)
    if not later and (recording.ending == "cut" or (is_first_move and recording.ending == "finished")):
        return None  # what was seen may be only the raw input
    if index == 1 and visit.parent and visit.parent.done is not None:
        fault = replace(fault, place=timeline.sightings[visit.parent.done].place)  # where fish are moved
    if not later and recording.ending != "finished":
        fault = replace(fault, cause=recording.ending, yours=None, place=recording.last_place)
    elif yours := _settled([timeline.sightings[time] for time in later], before):
        # If the next change is only the shark's meal, the fish was left out of the round.
        if any(yours.places[fish] for fish in displaced(yours, before)) or is_first_move:
            fault = replace(fault, yours=yours, place=yours.place)
        if ghost := _moving_ghost(visit, index, good, yours):
            return _blame_ghost(timeline, visit, fault, good, ghost)
    if not step.swapped_with and is_left_as_shark(timeline, good, before, cell_index(step.target)):
        return _blame_meal(timeline, visit, replace(fault, cause="left_behind", is_sure=True))

    # At one moment alone, it may be only a direction that is stored late, or the next fish's stored early.
    others_turned = (
        set(turned(timeline.sightings[time], before)) - {step.fish} for time in (last_good, start)
    )
    if all(others_turned) and timeline.has_backtracked(visit, start):
        return leftovers(timeline, visit, start, step=index - 1)
    if fault.yours and fault.yours.has_at(step.fish, cell_index(step.target)):
        return replace(fault, is_sure=True)  # stale state would have sent the fish elsewhere
    if is_first_move and timeline.sightings[start].channel.is_interleaved:
        return replace(fault, is_unverified=True)
    return unless_backtracked(timeline, visit, fault)


def _moving_ghost(visit: Visit, index: int, good: Sighting, yours: Sighting) -> int | None:
    """An eaten fish that took a turn, where its number comes between the last mover's and the next's."""
    step = visit.node.steps[index]
    previous = visit.node.steps[index - 1].fish if index > 1 else 0
    for ghost in visit.node.path:
        has_moved = yours.places[ghost] not in (0, good.places[ghost])
        # A fish that swims into the shark's cell displaces the last meal, if that was left there.
        was_pushed = yours.places[step.fish] == good.places[ghost] and "shark" in step.turns
        if previous < ghost < step.fish and has_moved and not was_pushed:
            return ghost
    return None


def _blame_ghost(timeline: Timeline, visit: Visit, fault: Fault, good: Sighting, ghost: int) -> Fault:
    """If the fish had been marked as eaten, the meal was right and the round is not."""
    fault = replace(fault, cause="ghost", fish=ghost, is_sure=not timeline.has_backtracked(visit, fault.time))
    if timeline.recording.is_printed:  # its tables cannot be seen
        is_marked = not good.places[ghost]
    else:
        is_marked = is_marked_eaten(good, visit.node.steps[0].state, ghost)
    return fault if is_marked else _blame_meal(timeline, visit, fault)


def _blame_meal(timeline: Timeline, visit: Visit, fault: Fault) -> Fault:
    place = timeline.first_place(visit.own[0] & timeline.absent(visit.node.fish)) or fault.place
    return replace(fault, kind="shark_move" if visit.parent else "setup", place=place)


def _settled(sightings: list[Sighting], before: State) -> Sighting | None:
    """The end of the first small change: when each fish has a cell to itself, or as near as it gets."""
    nearby = None
    for sighting in sightings:
        if len(displaced(sighting, before)) > 2:
            break
        nearby, cells = sighting, [sighting.places[fish] for fish in fish_of(before)]
        if len(set(cells)) == len(cells) and all(bits.bit_count() == 1 for bits in cells):
            break
    return nearby


def unless_backtracked(timeline: Timeline, visit: Visit, fault: Fault) -> Fault:
    # A program that leaks state does not get through several later branches first.
    finished = (
        each
        for each in timeline.visits
        if each.is_telling and each.done is not None and each.done < fault.time
    )
    is_proven = sum(timeline.has_backtracked(each, each.done or 0) for each in finished) >= 4
    is_suspect = timeline.has_backtracked(visit, fault.time) and not is_proven
    return replace(fault, is_sure=not is_suspect, after_backtrack=is_suspect and timeline.may_hide_state)


def leftovers(timeline: Timeline, visit: Visit, time: int, *, step: int = 0) -> Fault:
    yours = timeline.sightings[time]
    return Fault("restore", "leftovers", visit.node, step, time, yours, yours.place)
