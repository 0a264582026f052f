"""Faults between rounds: in the shark's choice, in going back to a fork, and in the total."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from .._core import force_meal, moves, reach
from .diagnosis import Kind
from .faults import Fault, displaced, last_step
from .rounds import departure, leftovers, unless_backtracked
from .sightings import FISH, fish_of
from .timeline import Timeline, Visit, each_time, first, last, since, union, until


def illegal_meals(timeline: Timeline, answer: int | None) -> Iterator[Fault]:
    """Rounds that would be right, had the shark been allowed to go where it went."""
    forks = (visit for visit in timeline.visits if visit.done is not None and len(visit.node.steps) > 6)
    for visit in islice(forks, 40):
        fork, afterwards = visit.node.steps[-1].state, timeline.unexplained & since(visit.done or 0)
        occupants = {cell: fish for fish, (cell, _) in fish_of(fork).items()}
        # Fish that are out of reach, and empty cells that are within it.
        for cell in sorted(occupants.keys() ^ set(reach(fork))) if afterwards else ():
            meal, fish = force_meal(fork, cell), occupants.get(cell)
            eaten = timeline.seen(meal) & timeline.absent(fish) & afterwards if fish else 0
            if fish and not eaten and timeline.removes_meals:
                continue
            if timeline.stray is not None and timeline.seen(meal.move_all()) & afterwards:
                played = first(union(timeline.seen(move[-1]) for move in moves(meal)) & afterwards) or 0
                time = last(timeline.seen(meal) & until(played)) or played
                if timeline.seen(meal) >> timeline.stray & 1:
                    time = min(time, timeline.stray)
            elif timeline.stray is not None and eaten >> timeline.stray & 1:
                time = timeline.stray
            elif eaten and fish and answer == fork.score + fish > timeline.root.node.best:
                time = first(eaten) or 0
            else:
                continue
            # With no copy of the board, the next option of an earlier fork is eaten on this one.
            never_begun = _waiting(visit, timeline.end)
            resumed = [each for each in never_begun if each.node.steps[0].target == divmod(cell, 4)]
            if resumed and fish:
                yield leftovers(timeline, resumed[0], time)
            else:
                cause, place = ("illegal", timeline.sightings[time].place) if fish else ("empty", None)
                yield Fault(
                    "shark_move", cause, visit.node, last_step(visit.node), time, None, place, fish, cell
                )


def _waiting(visit: Visit, time: int) -> list[Visit]:
    """The options not yet begun at `time`, from this visit's own back to the root's."""
    options = (child for fork in visit.lineage() for child in fork.children if child.is_telling)
    return [child for child in options if child.began is None or child.began > time]


def bad_start(timeline: Timeline) -> Fault | None:
    """A round that was played from a board that no true round starts from, or that went wrong at once."""
    if (time := timeline.stray) is None:
        return None
    start = timeline.sightings[time]
    begun = [visit for visit in timeline.visits if visit.began is not None and visit.began <= time]
    latest = max(begun, key=lambda visit: visit.began or 0, default=None)
    waiting = _waiting(latest, time) if latest else [timeline.root]
    if latest and latest.done is None:
        return None  # the round before is at fault
    if latest and latest.done and latest.done > time and len(latest.times) > 1:
        # A round can go wrong and still end right, as when a stale copy of a fish is overwritten.
        is_broken = len(latest.times) < len(latest.matches)
        return departure(timeline, latest, len(latest.times), latest.times[-1]) if is_broken else None

    if timeline.is_coarse:
        present = {fish for fish in FISH if start.places[fish]}
        for visit in waiting:
            if present - {visit.node.fish} == fish_of(visit.node.steps[0].state).keys():
                fault = Fault("fish_move", "round", visit.node, last_step(visit.node), time, start)
                return unless_backtracked(timeline, visit, fault)
    elif fitting := [visit for visit in waiting if visit.matches[0] >> time & 1]:
        return departure(timeline, min(fitting, key=lambda each: bool(start.places[each.node.fish])), 1, time)
    elif ghost := _meal_that_swims(timeline, time, waiting):
        return ghost
    if latest and not timeline.is_coarse and latest.matches[-1] >> time & 1:
        # While an earlier fork has options left, this may be one of them, on a board not restored.
        kind: Kind | None = None if any(each.parent is not latest for each in waiting) else "shark_move"
        return Fault(kind, "goes_on", latest.node, last_step(latest.node), time)
    return _spoiled_board(timeline, time, latest, waiting) if waiting else None


def _meal_that_swims(timeline: Timeline, time: int, waiting: list[Visit]) -> Fault | None:
    """A branch in which every fish moved rightly, until it was the turn of the one that had been eaten."""
    yours = timeline.sightings[time]
    for visit in waiting if timeline.removes_meals else ():
        meal = visit.node.fish
        turn = sum(step.fish < meal for step in visit.node.steps[1:])
        if visit.parent and yours.places[meal] and visit.matches[turn] >> time & 1:
            return Fault("shark_move", "ghost", visit.node, turn, time, yours, yours.place, meal)
    return None


def _spoiled_board(timeline: Timeline, time: int, latest: Visit | None, waiting: list[Visit]) -> Fault:
    """Whether the false board at `time` was spoiled by its own meal, or by an earlier branch."""
    start = timeline.sightings[time]

    def misplaced(visit: Visit) -> set[int]:
        return set(displaced(start, visit.node.steps[0].state))

    nearest = min(waiting, key=lambda visit: len(misplaced(visit)) + bool(start.places[visit.node.fish]))
    bad_meal = Fault(
        "shark_move" if latest else "setup", "bad_meal", nearest.node, 0, time, start, start.place
    )
    if not (latest and nearest.parent):
        return bad_meal
    if len(misplaced(nearest)) > 2:
        # A board that is like no other stands for the next branch of the nearest earlier fork.
        resumed = next((visit for visit in waiting if visit.parent is not latest), nearest)
        if timeline.has_backtracked(resumed, time):
            return leftovers(timeline, resumed, time)
        return Fault(None, "goes_on", latest.node, last_step(latest.node), time)

    if nearest.parent is latest:
        # Breadth first with no copy, the siblings' meals go missing.
        by_meal = not misplaced(nearest) <= {child.fish for child in latest.node.children}
    else:
        # If the fork's board was whole again just before, the earlier branch left nothing behind.
        whole = each_time(nearest.parent.matches[-1] & since(latest.done or 0) & until(time))
        variables = {timeline.sightings[each].channel.variable for each in whole}
        by_meal = bool(misplaced(nearest)) and start.channel.variable in variables
    return bad_meal if by_meal else leftovers(timeline, nearest, time)


def stopped(timeline: Timeline) -> Fault:
    """The program crashed or hung between rounds, with every board right until then."""
    recording = timeline.recording
    begun = (visit for visit in timeline.visits if visit.times and visit.entered)
    visit = max(begun, key=lambda each: each.times[-1], default=timeline.root)
    kind: Kind | None = None
    if visit.done is not None and visit.is_telling and recording.exception == "IndexError":
        kind = "shark_move" if any(map(_can_overrun, visit.lineage())) else None
        meal = first(timeline.root.matches[0] & timeline.absent(timeline.root.node.fish)) or 0
        places = recording.last_place, timeline.sightings[visit.done].place, timeline.sightings[meal].place
        crashed_in, moves_in, eats_in = (place and place.function for place in places)
        if crashed_in == moves_in != eats_in:
            kind = None
    step = 0 if visit.done is None else last_step(visit.node)
    return Fault(
        kind, f"{recording.ending}_between", visit.node, step, timeline.end, place=recording.last_place
    )


def _can_overrun(visit: Visit) -> bool:
    """Whether the shark's line leaves the board by the bottom or the right, where an index is too high."""
    state = visit.node.steps[0].state
    return state.shark_direction >= 4 and len(reach(state)) < 3


def missing_branch(timeline: Timeline, answer: int) -> Fault:
    """A branch counts as missed only if it was needed: pruning one that cannot win is no fault."""
    visits, is_printed = timeline.visits, timeline.recording.is_printed
    top = max((visit for visit in visits if visit.entered), key=lambda visit: visit.node.score)
    unfinished = (each for each in visits if each.done is None and not (each.entered and each.faces_edge))
    needed = [visit for visit in unfinished if visit.is_telling and visit.node.best > top.node.score]
    if not needed and timeline.stray is None and timeline.root.done is not None:
        return _wrong_total(timeline, top, answer)

    def may_be_unseen(visit: Visit) -> bool:
        """A last meal can be scored without a board ever showing it."""
        return not visit.node.children if is_printed else visit.faces_edge

    shows_last_meals = any(visit.entered and may_be_unseen(visit) for visit in visits[1:])
    shows_branches = not is_printed or any(visit.entered for visit in visits[1:])
    for visit in needed if shows_branches else ():
        if visit.parent and visit.node.best > answer and (shows_last_meals or not may_be_unseen(visit)):
            fork = visit.parent.node
            # Where the search does not call itself, the nearest known line is the one that eats.
            place = timeline.first_place(union(each.own[0] for each in visits[1:]))
            fault = Fault("shark_move", "untried", fork, last_step(fork), timeline.end)
            return replace(fault, place=place, fish=visit.node.fish)
    is_complete = shows_branches and timeline.stray is None and all(map(may_be_unseen, needed))
    return Fault(
        None, "all_but_last" if is_complete else "agrees", top.node, last_step(top.node), timeline.end
    )


def _wrong_total(timeline: Timeline, top: Visit, answer: int) -> Fault:
    fault = Fault("score", "score", top.node, last_step(top.node), timeline.end)
    for total in timeline.recording.totals:
        if total.value == answer:
            # A true total of a lesser route was wrongly kept. Any other number was wrongly worked out.
            is_true = any(node.score == answer for node in timeline.root.node.walk())
            return replace(fault, place=total.last if is_true else total.first)
    return fault
