"""Tests for your own functions: import them in place of plain_solver's, and run `pytest` on this file."""

import pytest

import teen_shark
from plain_solver import move_fish, solve


def test_answers():
    report = teen_shark.check(solve, boards=300, seed=1)
    assert report.ok, str(report)


@pytest.mark.parametrize("board", teen_shark.random_boards(5, seed=1))
def test_one_round_of_moves(board):
    state = teen_shark.State(board)
    grid = [
        [(number, direction) if number > 0 else None for number, direction in row] for row in state.to_list()
    ]
    for number in range(1, 17):
        move_fish(grid, number, state.shark)
    assert [[fish[0] if fish else 0 for fish in row] for row in grid] == state.move_all().numbers(shark=0)
