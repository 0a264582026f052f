"""Searches for a failing board, and then for the simplest one.

Counts decide which boards run, so a seed gives one result on any machine that meets the `Deadline`.
"""

from collections.abc import Callable, Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from .._boards import random_boards
from .._core import Board
from .runners.run import Run
from .runners.runner import Until
from .suite import SMALL_NODES, boards_by_size, complexity, fixed_boards, spread_boards, tree_size
from .trial import Grade, Trial, is_costly, is_plainly_wrong

MOST_BOARDS = 10**9
_CHUNK = 4000  # boards whose runs are held at once
# Simpler boards tried in a round: in a batch, and with a process for each.
_SIMPLER_QUICK, _SIMPLER_SLOW = 600, 60
_SIMPLER_ROUNDS = 2
_ENOUGH_FAILURES = 20  # in a survey, to tell one mistake from another
_DEAD_ENDS = 50  # in a survey, as the suite has few boards on which the shark cannot start

Progress = Callable[[int, int], None]


class SearchResult(NamedTuple):
    """What a search found."""

    board: Board | None  # the simplest on which it is wrong, or else on which it prints too much
    planned: int  # boards, all of which ran unless it is wrong


def find_failure(
    trial: Trial, boards: int | list[Board] | None, seed: int, progress: Progress
) -> SearchResult:
    """Runs exactly the `boards` given, or the samples, the suite and random ones to that number."""
    search = _FailureSearch(trial, boards, seed, progress)
    while True:
        used_batch = trial.runner.uses_batch
        board = search.run_all() or search.spot_check()
        # If the batch was given up, the boards that it had passed must be run again.
        if (board and trial.fails(board)) or used_batch == trial.runner.uses_batch:
            return SearchResult(board, search.total)


def survey(trial: Trial, failing: Board) -> Trial:
    """Runs a failing program on a fixed set of boards, and returns those runs as a new trial.

    An explanation rests only on these, so it does not depend on the seed or on what was run before.
    """
    if trial.runs[failing].is_costly_failure:
        return Trial(trial.runner, {failing: trial.runs[failing]})
    surveyed = Trial(trial.runner, {})
    for stage in _survey_stages(trial.runner.is_quick):
        wider = Trial(trial.runner, {board: trial.runs[board] for board in stage if board in trial.runs})
        wider.deadline = trial.deadline
        _run_more(wider, _before_a_costly_failure(wider, stage), is_costly)
        cheap = [board for board in _before_a_costly_failure(wider, stage) if board in wider.runs]
        surveyed = Trial(trial.runner, surveyed.runs | {board: wider.runs[board] for board in cheap})
        if cheap != stage or len(surveyed.graded(Grade.WRONG)) >= _ENOUGH_FAILURES:
            break
    return surveyed


def _survey_stages(is_quick: bool) -> Iterator[list[Board]]:
    """Yields half of the small boards, which is enough for most faults, and then the rest."""
    suite = sorted(fixed_boards().values(), key=complexity)
    small = [board for board in suite if tree_size(board).nodes <= SMALL_NODES][1::2]
    yield small
    dead_ends = random_boards(_DEAD_ENDS, seed=0, live=False) if is_quick else []
    yield sorted({*suite, *dead_ends} - {*small}, key=lambda board: (complexity(board), board.pairs))


def _before_a_costly_failure(trial: Trial, boards: list[Board]) -> list[Board]:
    return list(
        takewhile(lambda board: board not in trial.runs or not trial.runs[board].is_costly_failure, boards)
    )


def _run_more(trial: Trial, boards: list[Board], until: Until) -> None:
    """Runs more boards of a program that has failed, unless the deadline has passed."""
    with trial.deadline.running():
        if not trial.deadline.has_passed:
            trial.run_many(boards, lambda board, run: until(board, run) or trial.deadline.is_out_of_time())


class _FailureSearch:
    """One search, over the given boards or else over the suite and random ones."""

    def __init__(self, trial: Trial, boards: int | list[Board] | None, seed: int, progress: Progress) -> None:
        self._trial, self._seed, self._progress = trial, seed, progress
        self._is_given = isinstance(boards, list)
        if isinstance(boards, list):
            self._first = list(dict.fromkeys(boards))
            self.total = len(self._first)
        else:
            self._first = list(fixed_boards().values())
            self.total = max(
                len(self._first), trial.runner.program.language.default_boards if boards is None else boards
            )

    def run_all(self) -> Board | None:
        """Runs the planned boards, and returns a confirmed failure as soon as there is one."""
        trial, used_batch = self._trial, self._trial.runner.uses_batch
        trial.forgotten = done = 0
        for chunk, until in self._chunks():
            is_whole = False
            while not is_whole:
                self._run(chunk, until, done)
                failure = self._stopping_failure() if self._is_given else self._simplest_failure()
                if failure or used_batch != trial.runner.uses_batch:
                    return failure
                is_whole = all(board in trial.runs for board in chunk)
            done += len(chunk)
            trial.forget_some()
        return None

    def spot_check(self) -> Board | None:
        """Runs some boards that a batch has passed in a process each, and returns any that fails there."""
        self._trial.run_reliably(
            self._first[: self._trial.runner.program.language.spot_checks] + self._trial.extremes()
        )
        return self._simplest_confirmed(Grade.WRONG) or self._simplest_confirmed(Grade.WRONG_FORMAT)

    def _chunks(self) -> Iterator[tuple[list[Board], Until]]:
        for start in range(0, len(self._first), _CHUNK):
            yield self._first[start : start + _CHUNK], _was_stopped if self._is_given else is_plainly_wrong
        known = set(self._first)
        randoms = (board for board in spread_boards(self._seed) if board not in known)
        for start in range(len(known), self.total, _CHUNK):
            yield list(islice(randoms, min(_CHUNK, self.total - start))), is_plainly_wrong

    def _run(self, chunk: list[Board], until: Until, done: int) -> None:
        runs = self._trial.runs
        done += sum(board in runs for board in chunk)
        # The very first run may have been a hang already.
        if not any(board in runs and until(board, runs[board]) for board in chunk):
            self._trial.run_many(chunk, until, lambda more: self._progress(done + more, self.total))

    def _stopping_failure(self) -> Board | None:
        """Returns the simplest failing board, if the program had to be stopped on any."""
        trial = self._trial
        for board in [board for board, run in trial.runs.items() if run.was_stopped]:
            if trial.confirm(board) == Grade.WRONG and trial.runs[board].was_stopped:
                return self._simplest_confirmed(Grade.WRONG)
        return None

    def _simplest_failure(self) -> Board | None:
        """Tries simpler boards than the failing ones, and returns the simplest that fails too."""
        trial = self._trial
        for _ in range(_SIMPLER_ROUNDS):
            if not (failing := trial.graded(Grade.WRONG)):
                return None
            candidates, least = [*self._first, *boards_by_size()], complexity(failing[0])
            simpler = (
                board
                for board in dict.fromkeys(candidates)
                if complexity(board) < least and board not in trial.runs
            )
            count = _SIMPLER_QUICK if trial.runner.is_quick else _SIMPLER_SLOW
            _run_more(trial, sorted(islice(simpler, count), key=complexity), is_plainly_wrong)
        return self._simplest_confirmed(Grade.WRONG)

    def _simplest_confirmed(self, grade: Grade) -> Board | None:
        """Returns the simplest board that keeps this grade when it is run as a judge would."""
        while suspects := self._trial.graded(grade):
            if self._trial.confirm(suspects[0]) >= grade:
                return suspects[0]
        return None


def _was_stopped(board: Board, run: Run) -> bool:
    return run.was_stopped
