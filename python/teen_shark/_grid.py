"""A board as sixteen pieces, which is what every picture is drawn from."""

from collections.abc import Collection
from typing import NamedTuple

from ._core import Board, State
from ._pickles import public
from ._text import ARROWS, COMPASS

SHARK = -1


@public
class Piece(NamedTuple):
    """What is in one cell of `Diagnosis.yours`. The number is -1 where the program marks its shark.

    >>> check("examples/wrong_solution.py", seed=1).diagnosis.yours[0]
    Piece(number=0, direction=0)
    """

    number: int  # 0 in an empty cell
    direction: int  # 0 if there is none, or it is not known


Grid = tuple[Piece, ...]


def grid_of(position: Board | State) -> Grid:
    """Returns the sixteen pieces of a board or a state, row by row."""
    if isinstance(position, Board):
        return tuple(Piece(*pair) for pair in position.pairs)
    return tuple(Piece(*pair) for row in position.to_list() for pair in row)


def cell_index(cell: tuple[int, int]) -> int:
    return 4 * cell[0] + cell[1]


class Panel(NamedTuple):
    """One board in a row of pictures."""

    title: str
    grid: Grid
    marked: Collection[int] = ()  # cells to draw the eye to


def label(piece: Piece, *, arrows: bool = True) -> str:
    """Returns a piece as text: three columns wide with arrows, and four without.

    Korean terminals may draw an arrow two columns wide. They do the same to `·`, so rows stay aligned.
    """
    if not piece.number and not piece.direction:
        return "  ·" if arrows else " .  "
    if arrows:
        name = "S" if piece.number == SHARK else piece.number or ""
        return f"{name:>2}{ARROWS[piece.direction - 1] if piece.direction else ' '}"
    name = "@" if piece.number == SHARK else piece.number or "."
    return f"{name:>2}{COMPASS[piece.direction - 1] if piece.direction else '':<2}"
