"""Records a program on some boards, by whichever means the program allows."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, Protocol

from ..._core import Board
from ..._run.function import FunctionRunner, call
from ..._run.languages.python.batch import is_learners
from ..._run.languages.python.tracer import Tracer
from ..._run.runner import ProcessRunner
from ..._run.runs import Run, Runner
from ..._run.transcript import WATCHING_SECONDS, Budget, was_cut_short
from ..findings import Obstacle


class Watched(NamedTuple):
    """How a watched run ended, and what it wrote."""

    run: Run
    transcript: bytes | None  # `None` if it was stopped before it could write one


class Watcher(Protocol):
    def __call__(self, budgets: Mapping[Board, Budget]) -> dict[Board, Watched]:
        """Runs the program on each board, and watches it for as long as that board's budget allows."""


@contextlib.contextmanager
def watching(runner: Runner) -> Iterator[Watcher | Obstacle]:
    """Yields the means of watching the program, or the reason why there is none."""
    if isinstance(runner, FunctionRunner):
        yield lambda budgets: {board: _trace(runner.solution, board, budgets[board]) for board in budgets}
        return
    assert isinstance(runner, ProcessRunner)
    if not (builder := runner.program.language.build_watched):
        yield Obstacle.NO_BOARD
        return
    (copy,) = runner.rebuilt(builder)
    if not copy:
        yield Obstacle.DOES_NOT_BUILD
        return

    def watch(budgets: Mapping[Board, Budget]) -> dict[Board, Watched]:
        results = copy.in_lanes(lambda board, lane: copy.run_watched(board, budgets[board], lane), [*budgets])
        return {board: Watched(*result) for board, result in zip(budgets, results, strict=True)}

    try:
        yield watch
    finally:
        copy.discard()


class _BudgetSpent(BaseException):
    pass


def _trace(solution: Callable[[Any], Any], board: Board, budget: Budget) -> Watched:
    def halt() -> None:
        raise _BudgetSpent

    def traced(pairs: list[tuple[int, int]]) -> Any:
        sys.settrace(tracer)
        try:
            return solution(pairs)
        finally:
            sys.settrace(None)

    tracer = Tracer(budget, is_learners, halt)
    run = call(traced, board, WATCHING_SECONDS)
    return Watched(run, tracer.transcript())


def is_faithful(watched: Watched, original: Run) -> bool:
    """Returns whether the watched run went as the original did, as far as that can be told.

    A run that the budget cut short has no ending to compare, and two that fail have no answers.
    """
    if not watched.transcript:
        return False
    if was_cut_short(watched.transcript) or "OK" not in (watched.run.status, original.status):
        return True
    return watched.run.status == original.status and watched.run.answers.readings == original.answers.readings
