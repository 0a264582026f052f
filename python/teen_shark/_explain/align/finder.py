"""Finds the board among a recording's columns, by its contents alone.

Every way of reading a column is tried against the true game, and the one that fits best is kept.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise, product

from ..._core import State
from ..._trace import Node
from ..model import FISH, Positions, living
from ..observe.recording import Channel, Column, Recording
from .layouts import Compass, Grid, Layout, Snapshot, Table, is_part_of_a_move, snapshots_of

TELLING = 5  # with fewer fish than this left, two boards can match by chance
_SAMPLE = 60  # columns of a channel that are enough to tell how it is read: a round or two
_DIVISORS = (1, 10, 8, 16, 100)  # as in `10 * number + direction`
_DEPTH = re.compile(r"\[\d+\]")  # in the name of one board among several
_AGREEMENT = 0.7  # of a column with the true directions. By chance it is about a quarter


class BoardFinder:
    def __init__(self, recording: Recording, tree: Node) -> None:
        self._recording, self._tree = recording, tree
        self._states = [step.state for node in tree.walk() if is_telling(node) for step in node.steps]
        # Sets of those states, as bits: in which a fish is eaten, and in which it is in a cell.
        self._eaten, self._at = [0] * 17, defaultdict[tuple[int, int], int](int)
        for index, state in enumerate(self._states):
            for fish in FISH:
                if fish in living(state):
                    self._at[fish, 1 << living(state)[fish].cell] |= 1 << index
                else:
                    self._eaten[fish] |= 1 << index
        self._samples = {
            channel: [column for column in dict.fromkeys(history.columns) if len(set(column)) >= 4][:_SAMPLE]
            for channel, history in recording.histories.items()
        }
        self._samples = {channel: sample for channel, sample in self._samples.items() if sample}

    def snapshots(self) -> list[Snapshot]:
        """Of every variable that holds the board, in order of time."""
        layouts: list[Layout] = [*self._grids()]
        # A program may move its fish only in a table, beside the grid that it read.
        if not any(map(self._is_played, layouts)):
            tables = list(self._tables())
            layouts = [*tables] if any(map(self._is_played, tables)) or not layouts else layouts
        compasses = {layout: self._compass(layout) for layout in layouts}
        snapshots = [
            snapshot
            for layout in layouts
            for snapshot in snapshots_of(
                self._recording, layout, self._inherited(layout, compasses) or compasses[layout]
            )
        ]
        return sorted(snapshots, key=lambda snapshot: snapshot.moment)

    def has_half_positions(self) -> bool:
        """Whether a table has each fish's row and none has its column, or the other way round."""
        roles = {
            self._role(channel, *offsets) for channel in self._samples for offsets in product((0, 1), (0, 1))
        }
        return ("row" in roles) != ("column" in roles)

    def _matching(self, positions: Positions) -> int:
        found = -1
        for fish in FISH:
            if not (found := found & (self._at.get((fish, positions[fish]), 0) | self._eaten[fish])):
                break
        return found

    def _is_played(self, layout: Layout) -> bool:
        boards = (snapshot.board.positions for snapshot in snapshots_of(self._recording, layout))
        return any(self._matching(old) and is_part_of_a_move(old, new) for old, new in pairwise(boards))

    def _grids(self) -> Iterator[Grid]:
        fits: dict[Grid, int] = {}
        channels = [channel for channel in self._samples if channel.indexing == "cell"]
        for channel in channels:
            highest = max(value or 0 for column in self._samples[channel] for value in column)
            divisors = [divisor for divisor in _DIVISORS if highest > 8 * divisor]
            for grid in (Grid(channel, *each) for each in product(divisors, (0, 1), (False, True))):
                fits[grid] = self._fit(grid)
        ranked = sorted(filter(fits.get, fits), key=lambda grid: -fits[grid])
        # A variable that only ever holds wrong boards is read like its namesakes.
        for channel in dict.fromkeys(grid.channel for grid in fits):
            if best := next((grid for grid in ranked if _family(grid.channel) == _family(channel)), None):
                yield best._replace(channel=channel)

    def _fit(self, grid: Grid) -> int:
        boards = [grid.positions((column,)) for column in self._samples[grid.channel]]
        matched = 0
        for positions in boards:
            matched |= self._matching(positions)
        # What is printed after a wrong first move matches nothing, but still has all the fish.
        is_whole = any(all(each[fish] > 1 for fish in living(self._states[0])) for each in boards)
        return 2 * matched.bit_count() + (is_whole and self._recording.is_printed)

    def _tables(self) -> Iterator[Table]:
        for shift, origin in product((0, 1), (0, 1)):
            roles = {channel: self._role(channel, shift, origin) for channel in self._samples}
            for channel, role in roles.items():
                beside = [
                    each for each in roles if roles[each] == "column" and each.function == channel.function
                ]
                if role == "cell":
                    yield Table((channel,), shift, origin)
                elif role == "row" and beside:
                    yield Table(
                        (channel, max(beside, key=lambda each: _kinship(channel, each))), shift, origin
                    )

    def _role(self, channel: Channel, shift: int, origin: int) -> str | None:
        """What a table holds, to judge by the start and the first forks."""
        forks = [node.steps[-1].state for node in (self._tree, *self._tree.children)]
        for state in [self._states[0], *forks] if channel.indexing == "key" else ():
            for role, divisor, modulus in ("cell", 1, 16), ("row", 4, 4), ("column", 1, 4):
                right = [
                    (fish - shift, cell // divisor % modulus + origin)
                    for fish, (cell, _) in living(state).items()
                ]
                if any(
                    all(column[key] == value for key, value in right) for column in self._samples[channel]
                ):
                    return role
        return None

    def _compass(self, layout: Layout) -> Compass | None:
        """The column most like the true directions, at the moments when the fish are in their true cells."""
        stretches = self._stretches(layout)
        scores: dict[Compass, tuple[float, tuple[int, ...], int]] = {}
        for compass in self._compass_candidates(layout) if stretches else ():
            up, agreement = self._bearing(layout, compass, *stretches[0])
            if agreement >= _AGREEMENT:
                compass = compass._replace(up=up)
                fit = sum(self._bearing(layout, compass, *each, is_fixed=True)[1] for each in stretches)
                # Until a fish turns, a copy of the input fits as well as the column that changes most.
                changes = len(self._recording.histories[compass.channel].moments)
                scores[compass] = round(fit, 6), _kinship(layout.channel, compass.channel), changes
        return max(scores, key=scores.__getitem__, default=None)

    def _inherited(self, layout: Layout, compasses: dict[Layout, Compass | None]) -> Compass | None:
        """If `ways[0]` has the directions of `boards[0]`, then `ways[3]` has those of `boards[3]`."""
        depth = _DEPTH.search(layout.channel.variable)
        for namesake, compass in compasses.items() if depth else ():
            indexes = (
                _DEPTH.findall(namesake.channel.variable),
                _DEPTH.findall(compass.channel.variable if compass else ""),
            )
            if (
                depth
                and compass
                and indexes[0] == indexes[1]
                and _family(namesake.channel) == _family(layout.channel)
            ):
                channel = compass.channel._replace(
                    variable=_DEPTH.sub(depth[0], compass.channel.variable, count=1)
                )
                return compass._replace(channel=channel) if channel in self._recording.histories else None
        return None

    def _stretches(self, layout: Layout) -> list[tuple[State, Positions, range]]:
        """The first stretch of time for which the layout holds each of its first true states."""
        snapshots, found = (
            snapshots_of(self._recording, layout),
            dict[State, tuple[State, Positions, range]](),
        )
        ends = [snapshot.moment for snapshot in snapshots[1:]] + [len(self._recording.looks)]
        for (moment, _, board), end in zip(snapshots, ends, strict=False):
            if len(found) < _SAMPLE and (matched := self._matching(board.positions)):
                state = self._states[(matched & -matched).bit_length() - 1]
                found.setdefault(state, (state, board.positions, range(moment, end)))
        return list(found.values())

    def _compass_candidates(self, layout: Layout) -> Iterator[Compass]:
        own = layout.channel
        if isinstance(layout, Grid) and layout.divisor > 1:
            yield Compass(own)
        for channel, sample in self._samples.items():
            is_input = channel.is_like_input and channel.variable != own.variable
            if (
                channel.is_visible_in(own.function)
                and not is_input
                and any(map(_could_be_directions, sample))
            ):
                yield from (
                    Compass(channel, shift) for shift in ((0, 1) if channel.indexing == "key" else (0,))
                )

    def _bearing(
        self,
        layout: Layout,
        compass: Compass,
        state: State,
        positions: Positions,
        stretch: range,
        *,
        is_fixed: bool = False,
    ) -> tuple[int, float]:
        """By how much most directions are turned from the true ones, and the share of fish that is so."""
        history, fish = self._recording.histories[compass.channel], living(state)
        # Directions may be stored a moment after the numbers, or the next fish's a moment before.
        changes = [moment for moment in history.moments if moment in stretch][:3]
        best = 0, 0.0
        for column in filter(None, map(history.at, [stretch.start, *changes])):
            seen = compass.read(layout, positions, column)
            turns = Counter((way - right) % 8 for each, (_, right) in fish.items() if (way := seen[each]))
            turn = 0 if is_fixed else max(range(8), key=turns.__getitem__)
            best = max(best, (turn, turns[turn] / len(fish)), key=lambda each: each[1])
        return best


def is_telling(node: Node) -> bool:
    return 16 - len(node.path) >= TELLING


def _could_be_directions(column: Column) -> bool:
    return sum(value is not None and -1 <= value <= 9 for value in column) > 12


def _family(channel: Channel) -> tuple[str, str]:
    return _DEPTH.sub("", channel.variable, count=1), channel.field


def _kinship(one: Channel, other: Channel) -> tuple[int, ...]:
    """Breaks ties in favour of columns from the same variable, or one with a like name."""
    name, other_name = one.variable, other.variable
    likeness = (name[:3] == other_name[:3]) + (name[-3:] == other_name[-3:])
    return name == other_name, one.function == other.function, likeness
