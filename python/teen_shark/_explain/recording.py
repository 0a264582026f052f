"""Everything shaped like a board that a program was seen to hold, in order."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

# One value for each of the 16 cells, or for each key from 0 to 16.
Column = tuple[int | None, ...]
Indexing = Literal["cell", "key"]
# "cut" means that the recording stopped before the program did.
Ending = Literal["finished", "crashed", "hung", "cut"]


class Channel(NamedTuple):
    """Where a column was read. `board[r][c][0]` is variable `board`, field `[0]`."""

    function: str  # empty for a global
    variable: str
    field: str
    indexing: Indexing

    @property
    def is_interleaved(self) -> bool:
        """Numbers and directions by turns, as in the input: often it is just the input."""
        return self.field.endswith(("even", "odd"))


class Place(NamedTuple):
    file: str
    function: str
    line: int


class Event(NamedTuple):
    scope: str  # the function whose variables were looked at
    place: Place | None  # the line that made the change
    changes: list[tuple[Channel, Column]]


class Total(NamedTuple):
    value: int
    first: Place  # where it was worked out
    last: Place  # where it was last stored


class Recording(NamedTuple):
    events: list[Event]
    ending: Ending
    last_place: Place | None = None
    exception: str = ""
    lines: int = 0  # of the program, executed
    branch_place: Place | None = None  # where the search calls itself
    totals: Sequence[Total] = ()
    is_printed: bool = False
