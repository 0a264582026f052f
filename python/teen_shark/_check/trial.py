"""The search for a failing board, and then for the simplest one."""

import math
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import islice

from .._core import Board, Dealer, solve
from .runs import READINGS, Run, Runner
from .suite import complexity, fixed_boards, ladder, samples

DEFAULT_BOARDS = 2000
MOST_RUNS = 10**9  # every run is kept, so no machine has the memory for more
SIMPLIFY_SECONDS = 1.5

Progress = Callable[[int, int], None]


class Trial:
    """All that is known of one program."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.runs: dict[Board, Run] = {}
        self.unrepeatable: Board | None = None  # failed in an ordinary process, and then passed
        self._right_by_reading: Counter[int] = Counter()
        self._reading = 0
        self._confirmed: set[Board] = set()

    def answer(self, board: Board) -> int | None:
        return self._answer_in(self.runs[board])

    def _answer_in(self, run: Run) -> int | None:
        return run.readings[self._reading] if run.status == "OK" else None

    def fails(self, board: Board) -> bool:
        return self.answer(board) != solve(board)

    def failing(self) -> list[Board]:
        """Simplest first."""
        return sorted(filter(self.fails, self.runs), key=complexity)

    def failing_promptly(self) -> list[Board]:
        """Those on which the program did not have to be stopped."""
        return [board for board in self.failing() if self.runs[board].status in ("OK", "RE")]

    def run_batch(self, boards: list[Board]) -> None:
        self._record(list(self.runner.run_batch(boards)))

    def passed(self, boards: list[Board]) -> int:
        """How many of `boards` were run, if all of those were right, and else 0. Nothing is recorded."""
        runs = list(self.runner.run_batch(boards))
        return len(runs) if all(self._answer_in(run) == solve(board) for board, run in runs) else 0

    def confirm(self, board: Board) -> bool:
        """Whether `board` fails in a fresh, ordinary process, with nothing else running."""
        if board not in self._confirmed:
            suspicion = self.runs[board] if board in self.runs and self.fails(board) else None
            self._record([(board, self.runner.run_alone(board))])
            self._confirmed.add(board)
            if suspicion and not self.fails(board):
                self._doubt(board, suspicion)
        return self.fails(board)

    def find_failure(self, count: int | None, seed: int, progress: Progress) -> Board | None:
        """Runs the samples, the suite and random boards: `count` in all, or as many as time allows."""
        fixed = list(fixed_boards().values())
        known = set(fixed)
        total = max(len(fixed), DEFAULT_BOARDS if count is None else count)
        deadline = time.monotonic() + self.runner.default_seconds if count is None else math.inf

        def on_batch() -> None:
            progress(len(self.runs), total)

        # The fixed boards have batches of their own, since most wrong programs fail on them.
        randoms = islice((board for board in _random_boards(seed) if board not in known), total - len(fixed))
        failure = self._sweep(iter(fixed), math.inf, on_batch) or self._sweep(randoms, deadline, on_batch)
        # A shortcut could hide a fault that every ordinary run has.
        return failure or next(filter(self.confirm, samples()[:1]), None)

    def find_failure_among(self, boards: list[Board], progress: Progress) -> Board | None:
        """Runs `boards` and no others: all of them, unless the program has to be stopped on one."""
        boards = list(dict.fromkeys(boards))
        # The first runs the ordinary way, as a shortcut could hide a fault that every ordinary run has.
        self.confirm(boards[0])
        while True:
            waiting = deque(board for board in boards if board not in self.runs)
            batch = boards[:1]
            while waiting and not any(map(self._has_to_be_stopped, batch)):
                batch = [waiting.popleft() for _ in range(min(self.runner.batch_size, len(waiting)))]
                self.run_batch(batch)
                waiting.extendleft(board for board in reversed(batch) if board not in self.runs)
                progress(len(self.runs), len(boards))
            failure = self._simplest_confirmed()
            # Doubting a shortcut forgets the runs that it made.
            if failure or len(self.runs) == len(boards):
                return failure

    def _has_to_be_stopped(self, board: Board) -> bool:
        return board in self.runs and self.runs[board].status not in ("OK", "RE") and self.confirm(board)

    def _sweep(self, boards: Iterator[Board], deadline: float, on_batch: Callable[[], None]) -> Board | None:
        """Runs one batch at least, however late it is."""
        untried = (board for board in boards if board not in self.runs)
        waiting: list[Board] = []
        while waiting := [*waiting, *islice(untried, max(0, self.runner.batch_size - len(waiting)))]:
            reading, batch = self._reading, waiting[: self.runner.batch_size]
            self.run_batch(batch)
            on_batch()
            # Another way of reading the output changes the verdict on earlier boards too.
            recent = self.runs.keys() & batch if self._reading == reading else self.runs
            if any(map(self.fails, recent)) and (failure := self._simplest_failure()):
                return failure
            if time.monotonic() > deadline:
                break
            waiting = [board for board in waiting if board not in self.runs]
        return None

    def _simplest_failure(self) -> Board | None:
        self._simplify()
        return self._simplest_confirmed()

    def _simplest_confirmed(self) -> Board | None:
        while suspects := self.failing():
            if self.confirm(suspects[0]):
                return suspects[0]
        return None

    def _simplify(self) -> None:
        deadline = time.monotonic() + SIMPLIFY_SECONDS
        rungs = ladder() + list(fixed_boards().values())
        while time.monotonic() < deadline and (failing := self.failing()):
            simpler = (board for board in rungs if complexity(board) < complexity(failing[0]))
            untried = list(
                islice(
                    (board for board in simpler if board not in self.runs), min(self.runner.batch_size, 600)
                )
            )
            if not untried:
                return
            self.run_batch(sorted(untried, key=complexity))

    def _record(self, results: list[tuple[Board, Run]]) -> None:
        for board, run in results:
            self.runs[board] = run
            if not run.is_bare:
                self._right_by_reading.update(
                    index for index in range(READINGS) if run.readings[index] == solve(board)
                )
        self._reading = max(range(READINGS), key=self._right_by_reading.__getitem__)

    def _doubt(self, board: Board, suspicion: Run) -> None:
        """Learns from a failure that did not happen again."""
        if not self.runner.distrust(suspicion):
            self.unrepeatable = self.unrepeatable if suspicion.status == "TLE" else board
            return
        # The other suspicions came the same way. The sweep runs its own boards again.
        for other in self.failing():
            if other not in self._confirmed:
                del self.runs[other]


def _random_boards(seed: int) -> Iterator[Board]:
    dealer = Dealer(seed, True)
    while True:
        yield from dealer.deal(500)
