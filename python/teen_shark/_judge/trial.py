"""Keeps the runs of one program, and grades them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum
from heapq import nlargest

from .._core import Board, solve
from .._process.output import abridge
from .deadline import Deadline
from .runners.answers import READINGS, final_answer
from .runners.run import SUSPICIOUS_SECONDS, Run
from .runners.runner import Runner, Until
from .suite import complexity

# Runs that a failure must survive to count as repeatable. A fault on one run in two does so 3% of the time.
_REPEATS = 5
_SLOWEST = 3  # boards that are measured again: a batch's first few are slow only because it is cold
_TRUSTING_RUNS = 10  # on which a way of reading debug output must be right. By chance it is on one or two
_SECONDS_AFTER_A_FAILURE = 20  # for all the boards that run after one. A usual program needs 1 or 2
_ENOUGH_RUNS = 4000  # after which most are counted, not kept


class Grade(IntEnum):
    """How one run compares with the right answer. A higher grade is worse."""

    RIGHT = 0
    WRONG_FORMAT = 1  # right, but with more than the answer printed, or only when it is given a test count
    WRONG = 2


def is_costly(board: Board, run: Run) -> bool:
    """Returns whether the run failed too slowly to go on to more boards."""
    return run.is_costly_failure


def is_plainly_wrong(board: Board, run: Run) -> bool:
    """Returns whether the run is wrong by every reading of its output."""
    return not run.is_right_on(board)


class Trial:
    """The runs of one program, by board. It settles on one reading of the program's output for them all."""

    def __init__(self, runner: Runner, runs: dict[Board, Run] | None = None) -> None:
        self.runner, self.deadline = runner, Deadline(_SECONDS_AFTER_A_FAILURE)
        self.runs: dict[Board, Run] = {}
        self.forgotten = 0  # runs that are no longer in `runs`
        self._right_by_reading: Counter[int] = Counter()
        self._reading = 0
        self._confirmed: set[Board] = set()
        self._unrepeatable: set[Board] = set()
        self._record(runner.first_runs if runs is None else runs)

    def answer(self, board: Board) -> int | None:
        """Returns the number that the trial's reading finds in the output for a board."""
        return self._answer_in(self.runs[board])

    def stated_answer(self, run: Run) -> int | None:
        """Returns the number that the program clearly gave as its answer, and not any in its debug output."""
        if run.status != "OK" or run.answers.is_alone:
            return self._answer_in(run)
        # The number of a fish is right whenever the shark cannot start.
        proofs = sum(solve(board) > 16 and not self.fails(board) for board in self.runs)
        return self._answer_in(run) if proofs >= _TRUSTING_RUNS else final_answer(run.stdout)

    def grade(self, board: Board, run: Run | None = None) -> Grade:
        """Returns the grade of `run`, or else that of the run that is kept for `board`."""
        run = run or self.runs[board]
        if self._answer_in(run) != solve(board):
            return Grade.WRONG
        return Grade.RIGHT if run.answers.is_bare and not self.runner.wants_count else Grade.WRONG_FORMAT

    def fails(self, board: Board) -> bool:
        return self.grade(board) == Grade.WRONG

    def graded(self, grade: Grade) -> list[Board]:
        """Returns the boards that have this grade, the simplest first."""
        return sorted((board for board in self.runs if self.grade(board) == grade), key=complexity)

    def has_costly_failure(self) -> bool:
        return any(run.is_costly_failure for run in self.runs.values())

    def run_many(
        self, boards: list[Board], until: Until, on_run: Callable[[int], None] = lambda done: None
    ) -> None:
        """Runs those of the boards that have not been run, up to the first for which `until` holds."""
        if untried := [board for board in dict.fromkeys(boards) if board not in self.runs]:
            self._record(self.runner.run_many(untried, until, on_run))

    def run_reliably(self, boards: list[Board]) -> None:
        """Runs again, each in a process of its own, those of the boards whose runs are not reliable."""
        while unreliable := list(filter(self._is_unreliable, dict.fromkeys(boards))):
            runs = self.runner.run_many(unreliable, is_costly, lambda done: None, may_batch=False)
            for board, run in runs.items():
                if run.is_reliable:
                    self._revise(board, run)
                else:
                    self.confirm(board)
            if self.has_costly_failure():
                return

    def confirm(self, board: Board) -> Grade:
        """Runs the board once as a judge would, and returns the worst grade of its reliable runs."""
        if board not in self._confirmed:
            self._confirmed.add(board)
            self._revise(board, self.runner.run(board))
        return self.grade(board)

    def is_repeatable(self, board: Board) -> bool:
        """Returns whether a confirmed failure happens in every one of several runs."""
        if board in self._unrepeatable:
            return False
        run, grade = self.runs[board], self.grade(board)
        repeats = 0 if run.is_costly_failure or run.seconds > SUSPICIOUS_SECONDS / 2 else _REPEATS
        return all(self.grade(board, self.runner.run(board)) >= grade for _ in range(repeats))

    def extremes(self) -> list[Board]:
        """Returns the boards that seem to take the most time and memory."""
        slowest = nlargest(_SLOWEST, self.runs, key=lambda board: self.runs[board].seconds)
        unmeasured = filter(self._is_unreliable, self.runs)
        return slowest + nlargest(1, unmeasured, key=lambda board: self.runs[board].memory)

    def reliable_runs(self) -> dict[Board, Run]:
        """Returns the runs whose time and memory are as on a judge, with the extremes unless one has hung."""
        if not self.has_costly_failure():
            self.run_reliably(self.extremes())
        return {board: run for board, run in self.runs.items() if run.is_reliable}

    def forget_some(self) -> None:
        """Drops most of the later runs, so that memory does not grow with the number of boards."""
        if late := list(self.runs)[_ENOUGH_RUNS:]:
            simplest = self.graded(Grade.WRONG)[:1] + self.graded(Grade.WRONG_FORMAT)[:1]
            for board in set(late) - {*simplest, *self.extremes(), *self._confirmed}:
                del self.runs[board]
                self.forgotten += 1

    def _is_unreliable(self, board: Board) -> bool:
        return board in self.runs and not self.runs[board].is_reliable

    def _answer_in(self, run: Run) -> int | None:
        return run.answers.readings[self._reading] if run.status == "OK" else None

    def _record(self, runs: dict[Board, Run]) -> None:
        self.runs |= runs
        for board, run in runs.items():
            if not run.answers.is_bare:
                right = solve(board)
                self._right_by_reading.update(
                    index for index, reading in enumerate(run.answers.readings) if reading == right
                )
        self._reading = max(range(READINGS), key=self._right_by_reading.__getitem__)

    def _revise(self, board: Board, run: Run) -> None:
        """Keeps a reliable run in place of an earlier one, and distrusts the batch if the two disagree."""
        earlier = self.runs.get(board)
        if earlier and earlier.is_reliable and self.grade(board, earlier) > self.grade(board, run):
            self._unrepeatable.add(board)
            return
        self._record({board: replace(run, stdout=abridge(run.stdout), stderr=abridge(run.stderr))})
        if earlier and not earlier.is_reliable and self.grade(board, earlier) != self.grade(board):
            self.runner.distrust(earlier)
            # The same cause may have spoilt other unreliable runs, whether they passed or failed.
            for other, each in list(self.runs.items()):
                if not each.is_reliable and (not self.runner.uses_batch or each.status == earlier.status):
                    del self.runs[other]
