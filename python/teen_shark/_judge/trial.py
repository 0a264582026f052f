"""All that is known of one program, and what it takes to convict it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum
from heapq import nlargest

from .._core import Board, solve
from .._run.output import READINGS, abridge, last_word
from .._run.runs import SUSPICIOUS_SECONDS, Run, Runner, Until
from . import backstop
from .suite import complexity

# Runs that a failure must survive to count as repeatable. A fault on one run in two does so 3% of the time.
_REPEATS = 5
_SLOWEST = 3  # boards that are measured again: a batch's first few are slow only because it is cold
_TRUSTING_RUNS = 10  # on which a way of reading debug output must be right. By chance it is on one or two
_ENOUGH_RUNS = 4000  # after which most are counted, not kept


class Grade(IntEnum):
    RIGHT = 0
    WORDY = 1  # right, but with more than the answer printed, or only when it is given a test count
    WRONG = 2


def is_costly(board: Board, run: Run) -> bool:
    return run.is_costly_failure


def is_plainly_wrong(board: Board, run: Run) -> bool:
    """By any reading of its output."""
    return run.status != "OK" or solve(board) not in run.answers.readings


class Trial:
    def __init__(self, runner: Runner, runs: dict[Board, Run] | None = None) -> None:
        self.runner, self.backstop = runner, backstop.Backstop(backstop.SECONDS)
        self.runs: dict[Board, Run] = {}
        self.forgotten = 0  # runs that are no longer in `runs`
        self._right_by_reading: Counter[int] = Counter()
        self._reading = 0
        self._confirmed: set[Board] = set()
        self._unrepeatable: set[Board] = set()
        self._record(runner.first_runs if runs is None else runs)

    def answer(self, board: Board) -> int | None:
        return self._answer_in(self.runs[board])

    def stated_answer(self, run: Run) -> int | None:
        """Unlike `answer`, this is no number from debug output that merely comes nearest to being one."""
        if run.status != "OK" or run.answers.is_alone:
            return self._answer_in(run)
        # The number of a fish is right whenever the shark cannot start.
        proofs = sum(solve(board) > 16 and not self.fails(board) for board in self.runs)
        return self._answer_in(run) if proofs >= _TRUSTING_RUNS else last_word(run.stdout)

    def grade(self, board: Board, run: Run | None = None) -> Grade:
        run = run or self.runs[board]
        if self._answer_in(run) != solve(board):
            return Grade.WRONG
        return Grade.RIGHT if run.answers.is_bare and not self.runner.wants_count else Grade.WORDY

    def fails(self, board: Board) -> bool:
        return self.grade(board) == Grade.WRONG

    def graded(self, grade: Grade) -> list[Board]:
        """Simplest first."""
        return sorted((board for board in self.runs if self.grade(board) == grade), key=complexity)

    def failing_promptly(self) -> list[Board]:
        return [board for board in self.graded(Grade.WRONG) if not self.runs[board].is_costly_failure]

    def has_costly_failure(self) -> bool:
        return any(run.is_costly_failure for run in self.runs.values())

    def run_batch(
        self, boards: list[Board], until: Until, on_run: Callable[[int], None] = lambda done: None
    ) -> None:
        """Runs those that have not been run, up to the first for which `until` holds."""
        if untried := [board for board in dict.fromkeys(boards) if board not in self.runs]:
            self._record(self.runner.run_batch(untried, until, on_run=on_run))

    def run_ordinarily(self, boards: list[Board]) -> None:
        """Runs again, each in a process of its own, those that only a shortcut has run."""
        while doubtful := list(filter(self._is_doubtful, dict.fromkeys(boards))):
            runs = self.runner.run_batch(doubtful, is_costly, ordinary=True, on_run=lambda done: None)
            for board, run in runs.items():
                if run.is_ordinary:
                    self._revise(board, run)
                else:
                    self.confirm(board)
            if self.has_costly_failure():
                return

    def confirm(self, board: Board) -> Grade:
        """The worst that ordinary processes have done on `board`, one of them with nothing else running."""
        if board not in self._confirmed:
            self._confirmed.add(board)
            self._revise(board, self.runner.run_alone(board))
        return self.grade(board)

    def is_repeatable(self, board: Board) -> bool:
        """Of a confirmed failure."""
        if board in self._unrepeatable:
            return False
        run, grade = self.runs[board], self.grade(board)
        repeats = 0 if run.is_costly_failure or run.seconds > SUSPICIOUS_SECONDS / 2 else _REPEATS
        return all(self.grade(board, self.runner.run_alone(board)) >= grade for _ in range(repeats))

    def extremes(self) -> list[Board]:
        """The boards that seem to take the most time and memory."""
        slowest = nlargest(_SLOWEST, self.runs, key=lambda board: self.runs[board].seconds)
        unmeasured = filter(self._is_doubtful, self.runs)
        return slowest + nlargest(1, unmeasured, key=lambda board: self.runs[board].memory)

    def measure(self) -> dict[Board, Run]:
        """The runs whose time and memory are a judge's. The extremes are among them, short of a hang."""
        if not self.has_costly_failure():
            self.run_ordinarily(self.extremes())
        return {board: run for board, run in self.runs.items() if run.is_ordinary}

    def forget_some(self) -> None:
        """Keeps memory flat, however many boards are run. By now the reading is settled."""
        if late := list(self.runs)[_ENOUGH_RUNS:]:
            simplest = self.graded(Grade.WRONG)[:1] + self.graded(Grade.WORDY)[:1]
            for board in set(late) - {*simplest, *self.extremes(), *self._confirmed}:
                del self.runs[board]
                self.forgotten += 1

    def _is_doubtful(self, board: Board) -> bool:
        return board in self.runs and not self.runs[board].is_ordinary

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
        """Weighs an ordinary run against an earlier one."""
        earlier = self.runs.get(board)
        if earlier and earlier.is_ordinary and self.grade(board, earlier) > self.grade(board, run):
            self._unrepeatable.add(board)
            return
        self._record({board: replace(run, stdout=abridge(run.stdout), stderr=abridge(run.stderr))})
        if earlier and not earlier.is_ordinary and self.grade(board, earlier) != self.grade(board):
            self.runner.distrust(earlier)
            # What misled once may have done so again, and in either direction.
            for other, each in list(self.runs.items()):
                if not each.is_ordinary and (not self.runner.has_shortcut or each.status == earlier.status):
                    del self.runs[other]
