"""What can be found out about one run. A finding holds only what was seen; `align.kinds` interprets it."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from .._core import State
from .._run.program import Complaint
from .._trace import Node, Step

FISH = range(1, 17)

# By fish number: a bit for each cell that the fish is in. A faulty board can have it in none, or two.
Positions = tuple[int, ...]


class Place(NamedTuple):
    file: str
    line: int


class Fish(NamedTuple):
    cell: int
    direction: int


@lru_cache(maxsize=10_000)
def living(state: State) -> dict[int, Fish]:
    pairs = (pair for row in state.to_list() for pair in row)
    return {number: Fish(cell, direction) for cell, (number, direction) in enumerate(pairs) if number > 0}


class SeenBoard(NamedTuple):
    """A board as the program held it. Eaten fish are never compared: programs keep them in many ways."""

    variable: str | None  # None if it was printed
    positions: Positions
    directions: tuple[int | None, ...] | None = None  # by fish number
    stored: tuple[int | None, ...] | None = None  # what a grid has in each cell; None for a table by fish

    def has_at(self, fish: int, cell: int) -> bool:
        return bool(self.positions[fish] >> cell & 1)

    def displaced(self, state: State) -> list[int]:
        """The living fish that are not in their cell, and only there."""
        return sorted(fish for fish, (cell, _) in living(state).items() if self.positions[fish] != 1 << cell)

    def turned(self, state: State) -> list[int]:
        """The living fish that are known to face the wrong way."""
        seen = self.directions or [None] * 17
        return sorted(fish for fish, (_, right) in living(state).items() if seen[fish] not in (None, right))

    def mark_at(self, cell: int) -> int | None:
        """A value that is neither a fish nor the usual blank: how a program shows its shark."""
        is_taken = any(self.has_at(fish, cell) for fish in FISH)
        return None if is_taken or not self.stored else self.stored[cell] or None


class Outcome(NamedTuple):
    """How the run ended when it was judged."""

    answer: int | None
    has_crashed: bool
    was_stopped: bool
    crash: Complaint | None  # what a traceback or a sanitizer says


@dataclass(frozen=True, kw_only=True)
class Finding:
    place: Place | None = None
    branch_place: Place | None = None  # where the search calls itself
    is_printed: bool = False
    moment: int | None = None  # of the recording
    followed: int = 0  # steps of the true search that the program made


# With no place in the game


class Obstacle(Enum):
    NO_BOARD = auto()
    UNREADABLE_PRINT = auto()  # it prints grids, and none is the board
    DOES_NOT_BUILD = auto()
    BEHAVES_DIFFERENTLY = auto()
    STILL_RUNNING = auto()  # at a known line, with no game seen
    ONLY_WAITS = auto()


@dataclass(frozen=True, kw_only=True)
class NotFollowed(Finding):
    obstacle: Obstacle = Obstacle.NO_BOARD


@dataclass(frozen=True, kw_only=True)
class CrashWhileReading(Finding):
    pass


@dataclass(frozen=True, kw_only=True)
class TooSlow(Finding):
    """Given more time, it answers rightly."""


# In the game


@dataclass(frozen=True, kw_only=True)
class InGame(Finding):
    node: Node
    index: int  # of a step of `node`: 0 is its meal, and the last is the fork after its round
    fish: int | None = None
    yours: SeenBoard | None = None
    # Then state that could not be seen, left by another branch, may be to blame.
    is_after_backtrack: bool = False

    @property
    def step(self) -> Step:
        return self.node.steps[self.index]


@dataclass(frozen=True, kw_only=True)
class NoFaultFound(InGame):
    """Every board that was seen is right."""

    is_complete: bool  # and they were all that the best route needs


@dataclass(frozen=True, kw_only=True)
class MissedBranch(InGame):
    """The shark never eats `fish`, which leads to more than the program found."""


@dataclass(frozen=True, kw_only=True)
class WrongTotal(InGame):
    answer: int
    is_held_there: bool  # whether a variable took that value at `place`


class Stop(Enum):
    CRASH = auto()
    STUCK = auto()
    RUNAWAY = auto()  # recursion without end
    BUSY = auto()  # it was still at work, and may only be slow


class Phase(Enum):
    UNKNOWN = auto()
    ROUND = auto()
    FORK = auto()  # with options still to try
    END = auto()


@dataclass(frozen=True, kw_only=True)
class Stopped(InGame):
    """A crash or a hang, with every board right until then."""

    how: Stop
    phase: Phase
    crash: Complaint | None


@dataclass(frozen=True, kw_only=True)
class WrongStep(InGame):
    """The program held a board that the true game does not have, and played on from it."""

    yours: SeenBoard
    is_at_fork: bool = False  # which branch was meant is not known, so `node` is their parent


@dataclass(frozen=True, kw_only=True)
class Misread(WrongStep):
    pass


class Misstored(Enum):
    """A way of storing the input that accounts for a wrong first round."""

    TRANSPOSED = auto()
    TURNED = auto()
    NO_DIRECTIONS = auto()
    HALF_POSITIONS = auto()


@dataclass(frozen=True, kw_only=True)
class FishFault(WrongStep):
    misstored: Misstored | None = None


@dataclass(frozen=True, kw_only=True)
class WrongMove(FishFault):
    pass


@dataclass(frozen=True, kw_only=True)
class WrongDirection(FishFault):
    pass


@dataclass(frozen=True, kw_only=True)
class ExtraMove(WrongStep):
    """After the last fish has moved, one is swapped into the shark's cell."""


@dataclass(frozen=True, kw_only=True)
class LostMoves(WrongStep):
    """The round was right, but its board never left the function that played it."""


@dataclass(frozen=True, kw_only=True)
class WrongRound(WrongStep):
    """Of a board that is not shown after each move."""


class Mark(Enum):
    """That a fish has been eaten."""

    SET = auto()
    NEVER_SET = auto()
    LOST = auto()  # between one round and the next


@dataclass(frozen=True, kw_only=True)
class GhostMove(WrongStep):
    """An eaten `fish` takes a turn."""

    mark: Mark


@dataclass(frozen=True, kw_only=True)
class SharkLeftBehind(WrongStep):
    """A fish avoids an empty cell that still has the shark's mark."""


@dataclass(frozen=True, kw_only=True)
class BadMeal(WrongStep):
    """The board was right before the meal."""


@dataclass(frozen=True, kw_only=True)
class IllegalMeal(WrongStep):
    cell: int  # of `fish`, or an empty one


@dataclass(frozen=True, kw_only=True)
class ExtraRound(WrongStep):
    """The fish move again, and no option of the shark accounts for how."""


@dataclass(frozen=True, kw_only=True)
class StaleBranch(WrongStep):
    """A branch that does not start from the board at its fork."""
