"""Everything shaped like a board that a program was seen to hold, and where in the program that was."""

from bisect import bisect_right
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple

from ..._run.transcript import Site, Variable
from ..model import Place

# One value for each of the 16 cells, or for each key from 0 to 16.
Column = tuple[int | None, ...]
Indexing = Literal["cell", "key"]


class Channel(NamedTuple):
    """Where a column was read. `board[r][c][0]` is variable `board`, field `grid0[0]`."""

    function: str  # empty for a global
    variable: str
    field: str
    indexing: Indexing

    @property
    def is_like_input(self) -> bool:
        """Numbers and directions by turns. Often it is just the input."""
        return self.field.endswith(("even", "odd"))

    def is_visible_in(self, function: str) -> bool:
        return not self.function or f"{function}.".startswith(f"{self.function}.")


class Look(NamedTuple):
    """An occasion on which something had changed. A *moment* is an index into a recording's looks."""

    function: str = ""  # whose variables were looked at
    stack: tuple[Site, ...] = ()  # the calls, and last the statement that made the change

    @property
    def site(self) -> Site | None:
        """The statement that answers for the change."""
        return next((site for site in reversed(self.stack) if not site.in_helper), None)

    @property
    def place(self) -> Place | None:
        return self.site and place_of(self.site)


class Total(NamedTuple):
    """The first time that a variable held a number large enough to be a total."""

    value: int
    moment: int


class Ending(Enum):
    EXITED = auto()  # or crashed
    CUT = auto()  # the budget was spent while boards were changing
    IDLE = auto()  # it was spent while none was
    CIRCLING = auto()  # the same lines kept running with the same values
    RUNAWAY = auto()  # the calls went far deeper than any search


class History(NamedTuple):
    moments: list[int]
    columns: list[Column]

    def at(self, moment: int) -> Column | None:
        index = bisect_right(self.moments, moment)
        return self.columns[index - 1] if index else None


@dataclass
class Recording:
    looks: list[Look] = field(default_factory=list)
    histories: dict[Channel, History] = field(default_factory=dict)
    totals: list[Total] = field(default_factory=list)
    # At a moment, a variable took a number, or something else.
    numbers: list[tuple[int, Variable, int | None]] = field(default_factory=list)
    ending: Ending = Ending.EXITED
    last: Look = field(default_factory=Look)  # where it crashed, or the head of the loop that it was in
    statements: int = 0  # how many it ran
    branch: Site | None = None  # where the search calls itself
    is_printed: bool = False

    @property
    def branch_place(self) -> Place | None:
        return self.branch and place_of(self.branch)

    def note(self, channel: Channel, column: Column) -> None:
        """At the latest look."""
        if channel not in self.histories:
            self.histories[channel] = History([], [])
        moments, columns = self.histories[channel]
        if not columns or columns[-1] != column:
            moments.append(len(self.looks) - 1)
            columns.append(column)


def place_of(site: Site) -> Place:
    return Place(site.file, site.line)
