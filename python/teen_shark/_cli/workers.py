"""Checks side by side, each in a process of its own: explaining is Python's work, which threads cannot share.

A worker reads its job from standard input, which then is its lifeline: when that closes, because the parent
has ended or wants to, the worker tidies up as it would after Ctrl-C.
"""

import _thread
import contextlib
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from typing import cast

from .._errors import UsageError
from .._messages import InLanguage, language, say
from .._report import Report
from .._run.workspace import MOST_LANES, cores, share_cores
from .request import Request
from .streams import describe_os_error

# With -P, so that an exercise named `random.py` in the working folder is not taken for the library's.
_START = [sys.executable, "-P", "-c", f"from {__name__} import work; work()"]
_LOOK_EVERY = 0.02


def check_all(
    programs: Sequence[str | None], request: Request, on_done: Callable[[], None]
) -> list[Report | str]:
    """For each program its report, or why there is none."""
    count = max(1, min(cores(), MOST_LANES, len(programs)))
    # Two cores each keep the machine busy while one program waits, or is the last.
    share = max(2, cores() // count)
    waiting, results = list(enumerate(programs)), dict[int, Report | str]()
    running: dict[int, _Worker] = {}
    try:
        while waiting or running:
            while waiting and len(running) < count:
                index, program = waiting.pop(0)
                running[index] = _Worker((program, request, language(), share))
            time.sleep(_LOOK_EVERY)
            for index in [index for index, worker in running.items() if worker.has_ended()]:
                results[index] = running.pop(index).end()
                on_done()
    finally:
        for worker in running.values():
            worker.end()
    return [results[index] for index in range(len(programs))]


class _Worker:
    def __init__(self, job: object) -> None:
        # A file, since a pipe would have to be read as it fills.
        self._result = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            _START, stdin=subprocess.PIPE, stdout=self._result, stderr=subprocess.DEVNULL
        )
        assert self._process.stdin
        with contextlib.suppress(OSError):  # it has died already, as `end` will tell
            pickle.dump(job, self._process.stdin)
            self._process.stdin.flush()

    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def end(self) -> Report | str:
        with self._result:
            self._process.communicate()
            if code := self._process.returncode:
                return say("group.lost", code=code)
            self._result.seek(0)
            return cast(Report | str, pickle.load(self._result))


def work() -> None:
    program, request, code, share = pickle.load(sys.stdin.buffer)
    share_cores(share)
    # On Windows, loading a library can wait for a thread that is reading standard input.
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    signal.signal(signal.SIGINT, _interrupt_once)
    threading.Thread(target=_hold, args=[lifeline], daemon=True).start()
    result: Report | str
    with InLanguage(code):
        try:
            result = request.check(program)
        except UsageError as error:  # one missing compiler must not cost a class its table
            result = str(error)
        except OSError as error:
            result = describe_os_error(error)
    pickle.dump(result, sys.stdout.buffer)


def _hold(lifeline: int) -> None:
    with contextlib.suppress(OSError):
        os.read(lifeline, 1)
    _thread.interrupt_main()


def _interrupt_once(*_: object) -> None:
    """Ctrl-C comes from the terminal and by the lifeline, and the second must not cut the tidying short."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt
