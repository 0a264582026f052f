"""Runs a function in this process, on a thread that can be stopped.

A function from a notebook or a test cannot be sent to another process, and its side effects are expected.
"""

import contextlib
import inspect
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from ..._core import Board
from ..._errors import UsageError
from ..._languages.build import Build
from ..._languages.places import Place, SourceFile
from ..._languages.program import Language, Program
from ..._languages.python import PYTHON
from ..._languages.python.batch import is_learners
from ..._languages.python.script import Solution, script_of
from ..._languages.python.startup.sitecustomize import shorten
from ..._languages.python.tracing.tracer import Tracer
from ..._languages.transcript import RECORDING_SECONDS, Budget
from ..._messages import say
from ..._process.limits import OUTPUT_LIMIT, Limits, is_portable
from ..._process.monitor import POLL_SECONDS, Clock, RunStatus
from ..._process.output import abridge
from ..._process.threads import STACK_BYTES, StoppableThread, Stopped, capturing
from .answers import answers_in
from .run import KEPT_ALONE, KEPT_IN_BATCH, SUSPICIOUS_SECONDS, RecordedRun, Run
from .runner import Recorder, Runner, Until

_RUNAWAY_DEPTH = 10_000  # frames; the search itself is 16 deep
_SHOWN_FRAMES = 30
_SECONDS_FOR_A_FORK = 4 * RECORDING_SECONDS  # by the wall clock, so with room for a busy machine


_LIMITS = Limits(5)
_FUNCTION = Language(
    "python",
    (),
    lambda *_: Build([]),
    _LIMITS,
    spot_checks=0,
    read_crash=PYTHON.read_crash,
    print_board=PYTHON.print_board,
)


class FunctionRunner(Runner):
    """Calls a function with the pairs of each board."""

    limits = _LIMITS

    def __init__(self, solution: Solution) -> None:
        self._solution, self.first_runs = solution, {}
        self._quick_seconds = SUSPICIOUS_SECONDS

    @property
    def program(self) -> Program:
        return Program(Path(), _FUNCTION)

    def run(self, board: Board, seconds: float | None = None) -> Run:
        return _call_alone(self._solution, board, seconds or self.limits.seconds)

    def run_many(
        self, boards: list[Board], until: Until, on_run: Callable[[int], None], *, may_batch: bool = True
    ) -> dict[Board, Run]:
        runs: dict[Board, Run] = {}

        def count_in(done: int) -> None:
            on_run(len(runs) + done)

        # A call that has to be stopped takes its thread with it.
        while len(runs) < len(boards) and not (runs and until(*next(reversed(runs.items())))):
            calls = _Calls(self._solution, boards[len(runs) :], until, is_alone=False)
            runs.update(calls.make(self._quick_seconds, count_in))
        return runs

    @contextlib.contextmanager
    def recorder(self) -> Iterator[Recorder | None]:
        yield lambda budgets: {board: _record(self._solution, board, budgets[board]) for board in budgets}

    def distrust(self, mistaken: Run) -> None:
        self._quick_seconds = self.limits.seconds

    def locate(self, place: Place) -> tuple[SourceFile, int]:
        return SourceFile.of_code(place.file), place.line

    def source_file(self) -> SourceFile | None:
        function = inspect.unwrap(self._solution)
        return SourceFile.of_code(function.__code__.co_filename) if inspect.isfunction(function) else None

    def as_script(self) -> Program | None:
        return script_of(self._solution)


def name_of(program: str | os.PathLike[str] | Solution) -> str:
    """Returns what a report calls the program."""
    return getattr(program, "__name__", repr(program)) if callable(program) else os.fspath(program)


def refuse_command_for_function(program: str | os.PathLike[str] | Solution, command: str | None) -> None:
    """Raises `UsageError` if a `command`, which says how to run a file, is given with a function."""
    if callable(program) and command is not None:
        raise UsageError(say("input.command_with_function"))


def _call_alone(solution: Solution, board: Board, seconds: float) -> Run:
    return _Calls(solution, [board], lambda *_: True, is_alone=True).make(seconds, lambda done: None)[board]


class _BudgetSpent(BaseException):
    """Ends a recorded call."""


def _record(solution: Solution, board: Board, budget: Budget) -> RecordedRun:
    """Records a call in a fork, where the system has those, as some Pythons crash under a tracer."""
    if sys.platform != "win32" and not is_portable():
        from ..._process.forking import in_a_fork

        record = partial(_record_here, solution, board, budget, traces_threads=True)
        lost = RecordedRun(Run("RE", answers_in(""), "", "", None, 0, 0), None)
        return in_a_fork(record, _SECONDS_FOR_A_FORK) or lost
    return _record_here(solution, board, budget, traces_threads=False)  # they may be the caller's


def _record_here(solution: Solution, board: Board, budget: Budget, *, traces_threads: bool) -> RecordedRun:
    def halt() -> None:
        raise _BudgetSpent

    def traced(pairs: list[tuple[int, int]]) -> Any:
        if traces_threads:
            threading.settrace(tracer)
        sys.settrace(tracer)
        try:
            return solution(pairs)
        finally:
            sys.settrace(None)

    tracer = Tracer(budget, is_learners, halt)
    run = _call_alone(traced, board, RECORDING_SECONDS)
    return RecordedRun(run, tracer.transcript() or None)


class _Calls:
    """The calls that one thread makes, up to and including the first that has to be stopped."""

    def __init__(self, solution: Solution, boards: list[Board], until: Until, *, is_alone: bool) -> None:
        self._solution, self._boards, self._until, self._is_alone = solution, boards, until, is_alone
        self._runs: dict[Board, Run] = {}
        self._thread, self._is_stopping = StoppableThread(self._work), False
        self._cpu_time: Callable[[], float] = lambda: 0
        self._seconds, self._memory = 0.0, 0  # of the call that is running

    def make(self, seconds: float, on_run: Callable[[int], None]) -> dict[Board, Run]:
        """Makes the calls, each with a limit of `seconds`, and returns their runs."""
        with capturing():
            try:
                stopped = self._monitor(seconds, on_run)
            finally:
                self._is_stopping = True
                runs, printed = self._runs.copy(), self._thread.printed.getvalue()
                self._thread.stop()
        if stopped and len(runs) < len(self._boards):
            crash = "RecursionError: the stack is about to overflow\n" if stopped == "RE" else ""
            runs[self._boards[len(runs)]] = self._to_run(stopped, "", printed + crash, self._seconds)
        return runs

    def _work(self) -> None:
        self._cpu_time = _clock_of_this_thread()
        for board in self._boards:
            started = time.thread_time()
            status, answer, crash = _call(self._solution, board)
            seconds = time.thread_time() - started
            if self._is_stopping:
                return
            if self._thread.printed.written > OUTPUT_LIMIT:
                status, answer, crash = "OLE", "", ""
            run = self._runs[board] = self._to_run(
                status, answer, self._thread.printed.take() + crash, seconds
            )
            if self._until(board, run):
                return

    def _to_run(self, status: RunStatus, answer: str, printed: str, seconds: float) -> Run:
        # Memory is that of the whole process, so another thread may be to blame.
        is_reliable = self._is_alone or status not in ("TLE", "MLE")
        keep = KEPT_ALONE if self._is_alone else KEPT_IN_BATCH
        streams = abridge(answer, keep), abridge(printed, max(keep, 1000))
        return Run(status, answers_in(answer), *streams, None, seconds, self._memory, is_reliable)

    def _monitor(self, seconds: float, on_run: Callable[[int], None]) -> RunStatus | None:
        """Starts the thread and waits for it. Returns a status if a call has exceeded a limit."""
        process = psutil.Process()
        memory_before, done = process.memory_info().rss, 0
        clock, used_before = Clock(seconds), 0.0
        self._thread.start()
        while not self._thread.has_ended_within(POLL_SECONDS):
            used = used_before
            with contextlib.suppress(OSError):  # it has just ended
                used = self._cpu_time()
            if len(self._runs) > done:
                done, clock, used_before = len(self._runs), Clock(seconds, used), used
                on_run(done)
            self._seconds = used - used_before
            self._memory = max(0, process.memory_info().rss - memory_before)
            if self._thread.printed.written > OUTPUT_LIMIT:
                return "OLE"
            # Recursion through C code would overflow the thread's stack, and that ends the interpreter.
            if self._memory > STACK_BYTES / 4 and self._thread.is_deeper_than(_RUNAWAY_DEPTH):
                return "RE"
            if self._memory > FunctionRunner.limits.memory:
                return "MLE"
            if clock.is_over(used):
                return "TLE"
        return None


def _call(solution: Solution, board: Board) -> tuple[RunStatus, str, str]:
    """Calls the function, and returns its status, its answer as output, and its traceback."""
    try:
        answer = solution(list(board.pairs))
        is_integer = hasattr(answer, "__index__") and not isinstance(answer, bool)
        return "OK", f"{answer if is_integer else repr(answer)}\n", ""
    except MemoryError:
        return "MLE", "", ""
    except Stopped:
        return "OLE", "", ""  # for any other reason, the result is not looked at
    except BaseException as error:
        frames = shorten(error)
        from_solution = frames and frames.tb_next
        lines = traceback.format_exception(type(error), error, from_solution, -_SHOWN_FRAMES)
        return "RE", "", "".join(lines)


def _clock_of_this_thread() -> Callable[[], float]:
    """Returns a function by which another thread reads this one's CPU time, or else the process's."""
    if sys.platform == "linux":
        clock = time.pthread_getcpuclockid(threading.get_ident())
        return lambda: time.clock_gettime(clock)
    started = time.process_time()
    return lambda: time.process_time() - started
