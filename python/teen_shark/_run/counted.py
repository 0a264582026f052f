"""Recognises a program that reads a count of test cases ahead of its boards, as other judges ask."""

from collections.abc import Callable

from .._boards import random_boards
from .._core import Board
from .inputs import is_right
from .runs import Run

TryInput = Callable[[str], Run]

_BOARDS = random_boards(4, seed=1)


def with_count(board: Board, count: int = 1) -> str:
    """Returns the input for a program that reads a count."""
    return f"{count}\n{board}\n"


def reads_a_count(try_input: TryInput, plain: Run) -> bool:
    """Returns whether the program needs a count. `plain` is a run without one, in which it was not right."""
    counted = try_input(with_count(_BOARDS[0]))
    if is_right(counted, _BOARDS[0]) and _is_right_only_with_count(try_input):
        return True
    if plain.is_silent or (plain.status == "OK" and plain.answers.is_bare):
        return False
    # It has a fault besides. If it loops over the test cases, it does nothing when there are none.
    if not counted.is_silent and try_input(with_count(_BOARDS[0], 0)).is_silent:
        return True
    return plain.status == "RE" and counted.status == "OK" and _crashes_only_without_count(try_input)


def _is_right_only_with_count(try_input: TryInput) -> bool:
    # One board cannot tell: a count shifts the numbers of other programs, which may be right by chance.
    return all(is_right(try_input(with_count(board)), board) for board in _BOARDS[1:]) and not all(
        is_right(try_input(f"{board}\n"), board) for board in _BOARDS
    )


def _crashes_only_without_count(try_input: TryInput) -> bool:
    return all(
        try_input(f"{board}\n").status == "RE" and try_input(with_count(board)).status == "OK"
        for board in _BOARDS
    )
