"""Lays a program's boards beside the true search tree.

The question is always "was this state ever reached?", so half-done swaps and the order of branches
do no harm.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..._core import State, reach
from ..._trace import Node
from ..model import FISH, Place, SeenBoard, living
from ..observe.recording import Look, Recording
from .finder import is_telling
from .layouts import Snapshot
from .times import before, first, last, since, union

_PROVING_BRANCHES = 4  # a program that leaks state does not get through this many after a backtrack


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
    def is_entered(self) -> bool:
        return any(self.own) or self.done is not None

    @property
    def began(self) -> int | None:
        """When its fish were first seen to move."""
        moved = first(union(self.own[1 : max(len(self.times), 1)]))
        return self.done if moved is None else moved

    @property
    def last_index(self) -> int:
        return len(self.node.steps) - 1

    @property
    def faces_edge(self) -> bool:
        """Then the round cannot matter, and a right program may skip it."""
        return not reach(self.node.steps[0].state)

    def lineage(self) -> Iterator["Visit"]:
        yield self
        if self.parent:
            yield from self.parent.lineage()

    def waiting(self, time: int) -> list["Visit"]:
        """Its options that have not been begun by then."""
        return [child for child in self.children if child.began is None or child.began > time]


class Timeline:
    def __init__(self, recording: Recording, snapshots: list[Snapshot], tree: Node) -> None:
        self.recording, self.snapshots, self.end = recording, snapshots, len(snapshots)
        self._at = _index([snapshot.board.positions for snapshot in snapshots])
        self._facing = _index([snapshot.board.directions for snapshot in snapshots])
        self.with_directions = union(times for (fish, _), times in self._facing.items() if fish == 1)
        # Whether an eaten fish leaves the board at once, or stays in the shark's cell or in a table.
        self.removes_meals = bool(
            union(self.seen(step.state) for step in tree.steps[1:]) & self.absent(tree.fish)
        )
        self.visits: list[Visit] = []
        self.root = self._visit(tree, None, 0, 0)
        telling = (step.state for node in tree.walk() if is_telling(node) for step in node.steps)
        late = (union(visit.matches) for visit in self.visits if visit.last_index > 1)
        self.unexplained = before(self.end) & ~union(map(self.seen, telling)) & ~union(late)

    def board(self, time: int) -> SeenBoard:
        return self.snapshots[time].board

    def look(self, time: int) -> Look:
        return self.recording.looks[self.snapshots[time].moment]

    def first_place(self, times: int) -> Place | None:
        return None if (time := first(times)) is None else self.look(time).place

    def seen(self, state: State) -> int:
        """When every living fish was in its cell."""
        return self.seen_in({fish: cell for fish, (cell, _) in living(state).items()})

    def seen_in(self, cells: dict[int, int]) -> int:
        times = before(self.end)
        for fish, cell in cells.items():
            times &= self._at[fish, 1 << cell]
        return times

    def facing_right(self, state: State) -> int:
        times = before(self.end)
        for fish, (_, direction) in living(state).items():
            times &= self._facing[fish, direction]
        return times

    def absent(self, fish: int) -> int:
        return self._at[fish, 0]

    def latest_begun(self, time: int) -> Visit | None:
        begun = (visit for visit in self.visits if visit.began is not None and visit.began <= time)
        return max(begun, key=lambda visit: visit.began or 0, default=None)

    def depth(self, time: int) -> int:
        """Of the search's calls to itself; 0 if it makes none."""
        branch = self.recording.branch
        return sum(site.function == branch.function for site in self.look(time).stack) if branch else 0

    def elsewhere(self, visit: Visit) -> int:
        """When the program was in a branch that does not lead to `visit`.

        Without recursion, all the meals of a fork are made before any of their rounds, each on its own copy.
        """
        lineage, start = set(visit.lineage()), 0 if self.recording.branch else 1
        others = (other for other in self.visits if other not in lineage and is_telling(other.node))
        return union(union(other.own[start:]) for other in others)

    def has_backtracked(self, visit: Visit, time: int) -> bool:
        return bool(self.elsewhere(visit) & before(time))

    def may_have_leaked(self, visit: Visit, time: int) -> bool:
        """Whether an earlier branch could be to blame for what happens at `time`."""
        finished = (
            (each, each.done) for each in self.visits if each.done is not None and is_telling(each.node)
        )
        proofs = sum(done < time and self.has_backtracked(each, done) for each, done in finished)
        return self.has_backtracked(visit, time) and proofs < _PROVING_BRANCHES

    def _visit(self, node: Node, parent: Visit | None, start: int, shared: int) -> Visit:
        matches = [self.seen(step.state) & since(start) for step in node.steps]
        if parent and self.removes_meals:
            shared |= ~self.absent(node.fish)
        visit = Visit(node, parent, matches, [times & ~shared for times in matches])
        self.visits.append(visit)
        if (entry := first(union(visit.own))) is not None:
            _follow_round(visit, entry)
        if visit.done is None and is_telling(node) and all(matches):
            # Where eaten fish stay on the board, two siblings' rounds can look the same throughout.
            _follow_round(visit, first(matches[1]) or 0)
        rounds = [union(self.seen(step.state) for step in child.steps) for child in node.children]
        if visit.done is None and len(visit.times) <= 1 and is_telling(node):
            # Of a board that is shown only now and then, a later state vouches for this round.
            visit.done = first(union(rounds) & ~matches[0] & since(start))
        if visit.done is not None:
            for index, child in enumerate(node.children):
                others = matches[-1] | union(rounds[:index] + rounds[index + 1 :])
                visit.children.append(self._visit(child, visit, visit.done, others))
        return visit


def _follow_round(visit: Visit, entry: int) -> None:
    time = last(visit.matches[0] & before(entry + 1)) or 0
    visit.times = []
    for times in visit.matches:
        if (found := first(times & since(time))) is None:
            break
        visit.times.append(time := found)
    # Two swaps can undo each other, so a last state that looks like an earlier one proves nothing.
    earlier = union(visit.matches[: len(visit.times)])
    is_whole = len(visit.times) == len(visit.matches)
    visit.done = time if is_whole else first(visit.matches[-1] & since(entry) & ~earlier)


def _index(by_time: list[tuple[int | None, ...] | None]) -> defaultdict[tuple[int, int | None], int]:
    """When each fish had each value."""
    distinct = defaultdict[tuple[int | None, ...], int](int)
    for time, values in enumerate(by_time):
        if values:
            distinct[values] |= 1 << time
    index = defaultdict[tuple[int, int | None], int](int)
    for values, times in distinct.items():
        for fish in FISH:
            index[fish, values[fish]] |= times
    return index
