"""Finds the whole of a program's false move, so that half a swap is never taken for its board."""

from typing import NamedTuple

from ..model import Positions
from .layouts import Layout, changed
from .timeline import Timeline
from .times import before, first, includes, last, since


class FalseMove(NamedTuple):
    start: int  # the time of the right board that it was made on
    changes: list[int]  # none, if that board was not seen to change


def next_false_move(timeline: Timeline, right: int, last_good: int) -> FalseMove:
    """The first small false change after `last_good` to a variable that held a board of the times `right`."""
    latest: dict[Layout, int] = {}
    for time, (_, layout, board) in enumerate(timeline.snapshots):
        start, latest[layout] = latest.get(layout), time
        if start is None or time <= last_good or not includes(right, start):
            continue
        is_small = len(changed(timeline.board(start).positions, board.positions)) <= 2
        if is_small and includes(timeline.unexplained, time):
            return FalseMove(start, _until_settled(timeline, start, time))
    next_false = first(timeline.unexplained & since(last_good)) or timeline.end
    return FalseMove(last(right & before(next_false)) or last_good, [])


def is_settled(old: Positions, new: Positions) -> bool:
    """Whether the fish that have moved have a cell each."""
    return all(new[fish].bit_count() == 1 and new.count(new[fish]) == 1 for fish in changed(old, new))


def _until_settled(timeline: Timeline, start: int, first_change: int) -> list[int]:
    """A move that never settles is over when one of its lines runs again, or a third fish moves."""
    layout, old, times = timeline.snapshots[start].layout, timeline.board(start).positions, [first_change]
    for time in range(first_change + 1, timeline.end):
        if timeline.snapshots[time].layout == layout:
            so_far, new = timeline.board(times[-1]).positions, timeline.board(time).positions
            runs_again = any(timeline.look(time).stack == timeline.look(each).stack for each in times[:-1])
            if runs_again or len(changed(old, new)) > 2 or (new != so_far and is_settled(old, so_far)):
                break
            times.append(time)
    return times
