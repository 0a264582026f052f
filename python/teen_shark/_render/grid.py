"""A board as plain text."""

from collections.abc import Collection
from typing import NamedTuple

from .._core import State
from .._grid import SHARK, Grid, Piece, grid_of  # pickles of format 1 look for `Piece` here
from .._text import ARROWS, COMPASS


class Panel(NamedTuple):
    title: str
    grid: Grid
    marked: Collection[int] = ()  # cells to draw the eye to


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
