"""Runs a function in this process, on a thread that can be stopped.

A function from a notebook or a test cannot be sent to another process, and its side effects are expected.
"""

import contextlib
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any

import psutil

from .._core import Board
from .._errors import UsageError
from .._messages import say
from .languages.python.startup.sitecustomize import shorten
from .limits import OUTPUT_LIMIT, Limits
from .output import abridge, answers_in
from .process import LOOK_EVERY, Clock, Status
from .program import DEFAULT_BOARDS
from .runs import KEPT_ALONE, KEPT_IN_BATCH, SUSPICIOUS_SECONDS, Run, Until
from .threads import STACK_BYTES, Stopped, Worker, capturing

Solution = Callable[[list[tuple[int, int]]], Any]

_RUNAWAY_DEPTH = 10_000  # frames; the search itself is 16 deep
_SHOWN_FRAMES = 30


class FunctionRunner:
    language = "python"
    limits = Limits(5)
    default_boards = DEFAULT_BOARDS
    wants_count = False
    spot_checks = 0
    has_shortcut = False
    is_quick = True

    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.input_files: list[str] = []
        self.first_runs: dict[Board, Run] = {}
        self._batch_seconds = SUSPICIOUS_SECONDS

    def run_batch(
        self, boards: list[Board], until: Until, *, ordinary: bool = False, on_run: Callable[[int], None]
    ) -> dict[Board, Run]:
        runs: dict[Board, Run] = {}

        def count_in(done: int) -> None:
            on_run(len(runs) + done)

        # A call that has to be stopped takes its thread with it.
        while len(runs) < len(boards) and not (runs and until(*next(reversed(runs.items())))):
            calls = _Calls(self.solution, boards[len(runs) :], until, KEPT_IN_BATCH)
            runs.update(calls.make(self._batch_seconds, count_in))
        return runs

    def run_alone(self, board: Board) -> Run:
        return call(self.solution, board, self.limits.seconds)

    def run_patiently(self, board: Board, seconds: float) -> Run:
        return call(self.solution, board, seconds)

    def with_lost_output(self, board: Board, run: Run) -> Run:
        return run

    def distrust(self, mistaken: Run) -> None:
        self._batch_seconds = self.limits.seconds


def name_of(program: str | os.PathLike[str] | Solution) -> str:
    return getattr(program, "__name__", repr(program)) if callable(program) else os.fspath(program)


def refuse_command_for_function(program: str | os.PathLike[str] | Solution, command: str | None) -> None:
    """Raises `UsageError` if a `command`, which says how to run a file, is given with a function."""
    if callable(program) and command is not None:
        raise UsageError(say("input.command_with_function"))


def call(solution: Solution, board: Board, seconds: float) -> Run:
    return _Calls(solution, [board], lambda *_: True, KEPT_ALONE).make(seconds, lambda done: None)[board]


class _Calls:
    """One thread's calls, up to and including the first that has to be stopped."""

    def __init__(self, solution: Solution, boards: list[Board], until: Until, keep: int) -> None:
        self._solution, self._boards, self._until, self._keep = solution, boards, until, keep
        self._runs: dict[Board, Run] = {}
        self._thread, self._is_stopping = Worker(self._work), False
        self._cpu_time: Callable[[], float] = lambda: 0
        self._seconds, self._memory = 0.0, 0  # of the call that is running

    def make(self, seconds: float, on_run: Callable[[int], None]) -> dict[Board, Run]:
        with capturing():
            try:
                stopped = self._watch(seconds, on_run)
            finally:
                self._is_stopping = True
                runs, printed = self._runs.copy(), self._thread.printed.getvalue()
                self._thread.stop()
        if stopped and len(runs) < len(self._boards):
            crash = "RecursionError: the stack is about to overflow\n" * (stopped == "RE")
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

    def _to_run(self, status: Status, answer: str, printed: str, seconds: float) -> Run:
        # Memory is that of the whole process, so another thread may be to blame.
        is_ordinary = self._keep == KEPT_ALONE or status not in ("TLE", "MLE")
        streams = abridge(answer, self._keep), abridge(printed, max(self._keep, 1000))
        return Run(status, answers_in(answer), *streams, None, seconds, self._memory, is_ordinary)

    def _watch(self, seconds: float, on_run: Callable[[int], None]) -> Status | None:
        process = psutil.Process()
        memory_before, done = process.memory_info().rss, 0
        clock, used_before = Clock(seconds), 0.0
        self._thread.start()
        while not self._thread.has_ended_within(LOOK_EVERY):
            used = used_before
            with contextlib.suppress(OSError):  # it has just ended
                used = self._cpu_time()
            if len(self._runs) > done:
                done, clock, used_before = len(self._runs), Clock(seconds, used), used
                on_run(done)
            self._seconds, self._memory = (
                used - used_before,
                max(0, process.memory_info().rss - memory_before),
            )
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


def _call(solution: Solution, board: Board) -> tuple[Status, str, str]:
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
        return (
            "RE",
            "",
            "".join(traceback.format_exception(type(error), error, from_solution, -_SHOWN_FRAMES)),
        )


def _clock_of_this_thread() -> Callable[[], float]:
    """Its CPU time, for another thread to read. Where the system has no such clock, the process's."""
    if sys.platform == "linux":
        clock = time.pthread_getcpuclockid(threading.get_ident())
        return lambda: time.clock_gettime(clock)
    started = time.process_time()
    return lambda: time.process_time() - started
