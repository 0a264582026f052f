"""Guesses at a fault from the answers alone."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

from .._core import Board, mistaken_answer, solve
from .._judge.suite import tree_size
from .stages import Kind

# The models are in `src/mistakes.rs`. Beside each are its kind, and others that it can show as.
MISTAKES: dict[str, tuple[Kind, ...]] = {
    "directions_not_restored": ("restore",),
    "turn_not_kept": ("fish_move",),
    "turns_accumulate": ("fish_move",),
    "turns_clockwise": ("fish_move",),
    "direction_off_by_one": ("setup", "fish_move"),
    "shark_no_obstacle": ("fish_move",),
    "obstacle_stays_at_start": ("fish_move",),
    "emptied_cells_blocked": ("fish_move", "shark_move"),
    "stops_at_empty_cell": ("shark_move",),
    "reaches_two_cells": ("shark_move",),
    "reaches_one_cell": ("shark_move",),
    "greedy": ("shark_move",),
    "first_fish_not_counted": ("score",),
}
_ENOUGH_WRONG_ANSWERS = 8  # two models agree on one wrong answer about one time in ten
_BY_CHANCE = 0.001


def matching_mistakes(answers: Mapping[Board, int]) -> tuple[str, ...]:
    """Returns the one known mistake, or else the one pair of them, that reproduces every answer."""
    wrong = [board for board, answer in answers.items() if answer != solve(board)]
    if len(wrong) < _ENOUGH_WRONG_ANSWERS:
        return ()
    for size in (1, 2):
        fitting = [
            ids
            for ids in combinations(MISTAKES, size)
            if all(mistaken_answer(board, ids) == answers[board] for board in [*wrong, *answers])
        ]
        if fitting:
            return fitting[0] if len(fitting) == 1 else ()
    return ()


def _needs(mistake: str) -> Callable[[Board], bool]:
    """Returns a test for whether a board gets a wrong answer from this mistake."""
    return lambda board: mistaken_answer(board, [mistake]) != solve(board)


# Narrowest first.
_TRAITS: dict[str, Callable[[Board], bool]] = {
    "all_eaten": lambda board: solve(board) == 136,
    "first_direction_8": lambda board: board.pairs[0][1] == 8,
    "cannot_start": lambda board: tree_size(board).nodes == 1,
    "third_cell": _needs("reaches_two_cells"),
    "jump": _needs("stops_at_empty_cell"),
    "has_choice": lambda board: tree_size(board).nodes > 1,  # a shark that can start has three options
}


def patterns(answers: Mapping[Board, int | None], kind: Kind | None) -> Iterator[str]:
    """Yields what sets the failing boards apart, where chance would hardly do so."""
    if not (failing := [board for board, answer in answers.items() if answer != solve(board)]):
        return
    for name, has_trait in _TRAITS.items():
        # Nearly any bug spares a shark that cannot move, so that says something only of a restore.
        if (name != "has_choice" or kind == "restore") and all(map(has_trait, failing)):
            share = sum(map(has_trait, answers)) / len(answers)
            if share ** len(failing) < _BY_CHANCE:
                yield name
                break
    errors = {None if (answer := answers[board]) is None else answer > solve(board) for board in failing}
    if errors in ({True}, {False}) and 0.5 ** len(failing) < _BY_CHANCE:
        yield "too_high" if errors == {True} else "too_low"
