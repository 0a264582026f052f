"""Lays a program's boards beside the true search tree.

The question is always "was this state ever reached?", so half-done swaps and the order of branches
do no harm. A *time* is an index into the sightings, and a set of times is an integer's bits.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from .._core import State, reach
from .._trace import Node
from .recording import Channel, Place, Recording
from .sightings import FISH, TELLING, Sighting, fish_of


def first(times: int) -> int | None:
    return (times & -times).bit_length() - 1 if times else None


def last(times: int) -> int | None:
    return times.bit_length() - 1 if times else None


def until(time: int) -> int:
    """All the times before this one."""
    return (1 << time) - 1


def since(time: int) -> int:
    return -1 << time


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def each_time(times: int) -> Iterator[int]:
    while (time := first(times)) is not None:
        yield time
        times &= times - 1


@dataclass(eq=False)
class Visit:
    """How far the program got with a node whose parent's round it finished."""

    node: Node
    parent: "Visit | None"
    matches: list[int]  # for each step, when its state was seen
    own: list[int]  # the same, without the times that also fit the parent or a sibling
    times: list[int] = field(default_factory=list)  # of the steps that were seen one after another
    done: int | None = None  # when the round was seen to be over
    children: list["Visit"] = field(default_factory=list)

    @property
    def entered(self) -> bool:
        return any(self.own) or self.done is not None

    @property
    def began(self) -> int | None:
        """When its fish were first seen to move."""
        moved = first(union(self.own[1 : max(len(self.times), 1)]))
        return self.done if moved is None else moved

    @property
    def is_telling(self) -> bool:
        return len(self.node.steps) > TELLING

    @property
    def faces_edge(self) -> bool:
        """Then the round cannot matter, and a right program may skip it."""
        return not reach(self.node.steps[0].state)

    def lineage(self) -> Iterator["Visit"]:
        yield self
        if self.parent:
            yield from self.parent.lineage()


class Timeline:
    def __init__(self, recording: Recording, sightings: list[Sighting], tree: Node) -> None:
        self.recording, self.sightings, self.end = recording, sightings, len(sightings)
        self.always = until(self.end)
        self._at, self._facing = (
            defaultdict[tuple[int, int], int](int),
            defaultdict[tuple[int, int | None], int](int),
        )
        self.with_directions = 0
        for time, sighting in enumerate(sightings):
            now = 1 << time
            for fish in FISH:
                self._at[fish, sighting.places[fish]] |= now
            if sighting.directions:
                self.with_directions |= now
                for fish in FISH:
                    self._facing[fish, sighting.directions[fish]] |= now
        # Whether an eaten fish leaves the board at once, or stays in the shark's cell or in a table.
        self.removes_meals = bool(
            union(self.seen(step.state) for step in tree.steps[1:]) & self.absent(tree.fish)
        )
        # Beside the board that is followed, a table by fish may hold positions or who is alive.
        channels = {channel for event in recording.events for channel, _ in event.changes}
        has_table = any(channel.indexing == "key" for channel in channels)
        self.may_hide_state = recording.is_printed or has_table or not self.with_directions
        self.visits: list[Visit] = []
        self.root = self._visit(tree, None, 0, 0)
        telling = (step.state for node in tree.walk() if len(node.steps) > TELLING for step in node.steps)
        late = (union(visit.matches) for visit in self.visits if len(visit.node.steps) > 2)
        self.unexplained = self.always & ~union(map(self.seen, telling)) & ~union(late)
        # Some programs print the board only once a round.
        self.is_coarse = recording.is_printed and sum(map(_is_one_move, sightings, sightings[1:])) < 3
        self.stray = self._first_stray()

    def seen(self, state: State) -> int:
        """When every living fish was in its place."""
        times = self.always
        for fish, (cell, _) in fish_of(state).items():
            times &= self._at[fish, 1 << cell]
        return times

    def facing_right(self, state: State) -> int:
        times = self.always
        for fish, (_, direction) in fish_of(state).items():
            times &= self._facing[fish, direction]
        return times

    def absent(self, fish: int) -> int:
        return self._at[fish, 0]

    def first_place(self, times: int) -> Place | None:
        """The line that made the earliest of these sightings."""
        return None if (time := first(times)) is None else self.sightings[time].place

    def has_backtracked(self, visit: Visit, time: int) -> bool:
        """Whether some other branch was played before `time`, and so could have left something behind."""
        lineage = set(visit.lineage())
        starts = (
            first(union(other.own)) for other in self.visits if other not in lineage and other.is_telling
        )
        return any(start is not None and start < time for start in starts)

    def _first_stray(self) -> int | None:
        """When the first round began that is no true round: three moves on end through false boards.

        Copying or restoring a board cell by cell passes through false boards too, but not by moves.
        """
        if self.is_coarse:
            return next(
                (
                    time
                    for time in each_time(self.unexplained)
                    if sum(map(bool, self.sightings[time].places)) > 3
                ),
                None,
            )
        recent: dict[Channel, list[int]] = defaultdict(list)
        chains: dict[int, tuple[int, int]] = {}  # by time: when its chain of moves began, and its length
        for time, sighting in enumerate(self.sightings):
            earlier = recent[sighting.channel]
            if earlier and self.sightings[earlier[-1]].places == sighting.places:
                if (repeated := earlier.pop()) in chains:
                    chains[time] = chains[repeated]
            elif self.unexplained >> time & 1:
                for before in reversed(earlier[-4:]):
                    if _is_one_move(self.sightings[before], sighting):
                        start, length = chains.get(before, (before, 0))
                        chains[time] = start, length + 1
                        if length + 1 == 3 + (sighting.channel.indexing == "key"):  # a table's swap is two
                            return start
                        break
            else:
                earlier.clear()
            earlier.append(time)
        return None

    def _visit(self, node: Node, parent: Visit | None, start: int, shared: int) -> Visit:
        matches = [self.seen(step.state) & since(start) for step in node.steps]
        if parent and self.removes_meals:
            shared |= ~self.absent(node.fish)
        visit = Visit(node, parent, matches, [times & ~shared for times in matches])
        self.visits.append(visit)
        if (entry := first(union(visit.own))) is not None:
            self._follow_round(visit, entry)
        if visit.done is None and visit.is_telling and all(matches):
            # Where eaten fish stay on the board, two siblings' rounds can look the same throughout.
            self._follow_round(visit, first(matches[1]) or 0)
        if visit.done is None and len(visit.times) <= 1:
            # A board that is shown only now and then: reaching a later state vouches for this round.
            later = (
                step.state for below in list(node.walk())[1:] for step in below.steps if len(below.steps) > 8
            )
            visit.done = first(union(map(self.seen, later)) & ~matches[0] & since(start))
        if visit.done is not None:
            rounds = [union(self.seen(step.state) for step in child.steps) for child in node.children]
            for index, child in enumerate(node.children):
                others = matches[-1] | union(rounds[:index] + rounds[index + 1 :])
                visit.children.append(self._visit(child, visit, visit.done, others))
        return visit

    def _follow_round(self, visit: Visit, entry: int) -> None:
        time = last(visit.matches[0] & until(entry + 1)) or 0
        visit.times = []
        for times in visit.matches:
            if (found := first(times & since(time))) is None:
                break
            visit.times.append(time := found)
        # Two swaps can undo each other, so a last state that looks like an earlier one proves nothing.
        earlier = union(visit.matches[: len(visit.times)])
        is_whole = len(visit.times) == len(visit.matches)
        visit.done = time if is_whole else first(visit.matches[-1] & since(entry) & ~earlier)


def _is_one_move(before: Sighting, after: Sighting) -> bool:
    """One fish has gone to a neighbouring cell, or two neighbours have changed places."""
    changed = [(old, new) for old, new in zip(before.places, after.places, strict=True) if old != new]
    if (
        not changed
        or any(cells.bit_count() != 1 for cells in changed[0])
        or changed[1:] not in ([], [changed[0][::-1]])
    ):
        return False
    (row, column), (new_row, new_column) = (divmod(cells.bit_length() - 1, 4) for cells in changed[0])
    return abs(row - new_row) <= 1 and abs(column - new_column) <= 1
