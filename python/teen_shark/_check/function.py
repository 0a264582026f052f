"""Runs a function in this process, on a thread that can be stopped.

A function from a notebook or a test cannot be sent to another process without `fork`.
"""

import contextlib
import ctypes
import io
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any

import psutil

from .._core import Board
from .process import MEMORY_LIMIT, OUTPUT_LIMIT, Status
from .runs import Run, abridge

Solution = Callable[[list[tuple[int, int]]], Any]


class _Stopped(BaseException):
    """Not an `Exception`, so that the function's own handlers let it pass."""


class _Capture(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > OUTPUT_LIMIT:
            raise _Stopped
        return super().write(text)


class Function:
    language = "python"
    reads_stdin = False
    seconds = 5.0
    default_seconds = 2.0
    batch_size = 200

    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.input_files: list[str] = []
        self._batch_seconds = 1.0

    def run_batch(self, boards: list[Board]) -> list[tuple[Board, Run]]:
        runs = call_each(self.solution, boards, self._batch_seconds, abridged=True)
        return list(zip(boards, runs, strict=False))

    def run_alone(self, board: Board, *, seconds: float | None = None, prefix: str = "") -> Run:
        return call_each(self.solution, [board], seconds or self.seconds)[0]

    def distrust(self, mistaken: Run) -> bool:
        hurried, self._batch_seconds = self._batch_seconds < self.seconds, self.seconds
        return hurried and mistaken.status == "TLE"


def call_each(
    solution: Solution, boards: list[Board], seconds: float, *, abridged: bool = False
) -> list[Run]:
    """One run for each board, up to and including the first that has to be stopped."""
    runs: list[Run] = []
    printed, stopping = _Capture(), threading.Event()

    def take_printed() -> str:
        text = printed.getvalue()
        printed.seek(printed.truncate(0))
        return abridge(text) if abridged else text

    def work() -> None:
        with contextlib.suppress(_Stopped):
            for board in boards:
                status, answer, crash = _call(solution, board)
                if stopping.is_set():
                    return
                runs.append(Run(status, answer, take_printed() + crash, None))

    thread = threading.Thread(target=work, daemon=True)
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
        try:
            stopped = _watch(thread, runs, seconds)
        finally:
            stopping.set()
            if thread.is_alive():
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread.ident or 0), ctypes.py_object(_Stopped)
                )
                thread.join(1)
    return runs if len(runs) == len(boards) else [*runs, Run(stopped or "OLE", "", take_printed(), None)]


def _call(solution: Solution, board: Board) -> tuple[Status, str, str]:
    try:
        answer = solution(list(board.pairs))
    except MemoryError:
        return "MLE", "", ""
    except (Exception, SystemExit) as error:
        from_solution = error.__traceback__ and error.__traceback__.tb_next
        return "RE", "", "".join(traceback.format_exception(type(error), error, from_solution))
    is_integer = hasattr(answer, "__index__") and not isinstance(answer, bool)
    return "OK", f"{answer if is_integer else repr(answer)}\n", ""


def _watch(thread: threading.Thread, runs: list[Run], seconds: float) -> Status | None:
    process = psutil.Process()
    memory_before, done, last_progress = process.memory_info().rss, 0, time.monotonic()
    thread.start()
    while thread.is_alive():
        if len(runs) > done:
            done, last_progress = len(runs), time.monotonic()
        if process.memory_info().rss - memory_before > MEMORY_LIMIT:
            return "MLE"
        if time.monotonic() - last_progress > seconds:
            return "TLE"
        thread.join(0.01)
    return None
