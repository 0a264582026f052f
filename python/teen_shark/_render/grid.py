"""A board as sixteen pieces, which is what every picture is drawn from."""

from typing import NamedTuple

from .._core import Board, State
from .._text import ARROWS, COMPASS

SHARK = -1


class Piece(NamedTuple):
    """What is in one cell of `Diagnosis.yours`. The shark's number is -1.

    >>> check("examples/wrong_solution.py", seed=1).diagnosis.yours[0].number
    -1
    """

    number: int  # 0 in an empty cell
    direction: int  # 0 if there is none, or it is not known


Grid = tuple[Piece, ...]


def grid_of(position: Board | State) -> Grid:
    if isinstance(position, Board):
        return tuple(Piece(*pair) for pair in position.pairs)
    return tuple(Piece(*pair) for row in position.to_list() for pair in row)


def cell_index(cell: tuple[int, int]) -> int:
    return 4 * cell[0] + cell[1]


def label(piece: Piece, *, arrows: bool = True) -> str:
    """Three columns with arrows, four without.

    Korean terminals may draw an arrow two columns wide. They do the same to `·`, so rows stay aligned.
    """
    name = {SHARK: "S", 0: ""}.get(piece.number, str(piece.number))
    if arrows:
        return f"{name:>2}{ARROWS[piece.direction - 1] if piece.direction else ' ' if name else '·'}"
    return f"{name.replace('S', '@') or '.':>2}{COMPASS[piece.direction - 1] if piece.direction else '':<2}"


def as_text(state: State) -> str:
    labels = [label(piece) for piece in grid_of(state)]
    return "\n".join(" ".join(labels[start : start + 4]) for start in range(0, 16, 4))
