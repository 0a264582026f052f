"""Finds the first round that is no true round.

Copying or restoring a board passes through false boards too, so only the lines that were seen to move
fish count. One move concerns two fish: when those lines have moved a third with no true board in between,
the program is playing a game of its own.
"""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from ..._run.transcript import Site
from ..model import FISH
from .finder import TELLING
from .layouts import Layout, changed
from .timeline import Timeline
from .times import each_time, includes


class Stray(NamedTuple):
    start: int  # the time of the board that it is played from, which may be a true one
    moving: int  # the time of its first change


def moving_sites(timeline: Timeline) -> set[Site | None]:
    """The statements that took a board from a true state to the next."""
    true_moves = {time for visit in timeline.visits for time in visit.times[1:]}
    sites: set[Site | None] = set()
    for times in _changes(timeline):
        start = 0
        for index, time in enumerate(times):
            if not includes(timeline.unexplained, time):
                between, old = times[start + 1 : index + 1], timeline.board(times[start]).positions
                if time in true_moves and all(
                    len(changed(old, timeline.board(each).positions)) <= 2 for each in between
                ):
                    sites.update(timeline.look(each).site for each in between)
                start = index
    return sites


def first_stray(timeline: Timeline) -> Stray | None:
    if timeline.recording.is_printed:
        return _first_printed(timeline)
    sites = moving_sites(timeline)
    return min(
        filter(None, (_first_of(timeline, times, sites) for times in _changes(timeline))), default=None
    )


def _changes(timeline: Timeline) -> list[list[int]]:
    """For each variable, the times at which a fish changed its place."""
    changes = defaultdict[Layout, list[int]](list)
    for time, (_, layout, board) in enumerate(timeline.snapshots):
        if not changes[layout] or timeline.board(changes[layout][-1]).positions != board.positions:
            changes[layout].append(time)
    return list(changes.values())


def _first_of(timeline: Timeline, times: list[int], sites: set[Site | None]) -> Stray | None:
    stray, moved = None, set[int]()
    for earlier, time in pairwise(times):
        fish = changed(timeline.board(earlier).positions, timeline.board(time).positions)
        if len(fish) > 2 or not includes(timeline.unexplained, time):
            stray, moved = None, set()
        elif timeline.look(time).site in sites:
            stray, moved = stray or Stray(earlier, time), moved | fish
            if len(moved) > 2:
                return stray
    return None


def _first_printed(timeline: Timeline) -> Stray | None:
    """One false print among true ones may be a swap half done, or another grid."""
    for time in each_time(timeline.unexplained):
        cells = [timeline.board(time).positions[fish] for fish in FISH]
        is_board = sum(each.bit_count() == 1 for each in cells) >= TELLING
        if is_board and (time + 1 == timeline.end or includes(timeline.unexplained, time + 1)):
            return Stray(time, time)
    return None
