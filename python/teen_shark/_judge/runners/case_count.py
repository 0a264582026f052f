"""Recognises a program that reads a count of test cases ahead of its boards, as other judges ask."""

from collections.abc import Callable
from functools import cache

from ..._boards import random_boards
from ..._core import Board
from .run import Run

TryInput = Callable[[str], Run]

_BOARDS = random_boards(4, seed=1)


def with_count(board: Board, count: int = 1) -> str:
    """Returns the input for a program that reads a count."""
    return f"{count}\n{board}\n"


def reads_a_count(try_input: TryInput, plain: Run) -> bool:
    """Returns whether the program needs a count. `plain` is a run without one, in which it was not right."""
    try_input = cache(try_input)  # the tests below share some of their runs
    if plain.is_costly_failure:
        return _loops_over_cases(try_input)  # each other test would wait for the same hang or overflow
    if _is_right_only_with_count(try_input):
        return True
    if plain.is_silent or plain.is_bare:
        return False
    return _loops_over_cases(try_input) or (plain.status == "RE" and _crashes_only_without_count(try_input))


def _loops_over_cases(try_input: TryInput) -> bool:
    """Returns whether the program does nothing when the count is 0, and something when it is 1."""
    is_idle = all(try_input(with_count(board, 0)).is_silent for board in _BOARDS)
    return is_idle and not try_input(with_count(_BOARDS[0])).is_silent


def _is_right_only_with_count(try_input: TryInput) -> bool:
    """Returns whether the program is right on every board with a count, and not on all without one.

    One board cannot tell: a count shifts the numbers of other programs, which may be right by chance.
    """
    return all(try_input(with_count(board)).is_right_on(board) for board in _BOARDS) and not all(
        try_input(f"{board}\n").is_right_on(board) for board in _BOARDS
    )


def _crashes_only_without_count(try_input: TryInput) -> bool:
    """Returns whether the program crashes on every board without a count, and on none with one."""
    return all(
        try_input(f"{board}\n").status == "RE" and try_input(with_count(board)).status == "OK"
        for board in _BOARDS
    )
