"""A board as sixteen pieces, which is what every picture is drawn from."""

from typing import NamedTuple

from ._core import Board, State

SHARK = -1


class Piece(NamedTuple):
    """What is in one cell of `Diagnosis.yours`. The number is -1 where the program marks its shark.

    >>> check("examples/wrong_solution.py", seed=1).diagnosis.yours[0]
    Piece(number=0, direction=0)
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
