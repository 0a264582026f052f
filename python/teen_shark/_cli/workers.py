"""Checks side by side, each in a process of its own: explaining is Python's work, which threads cannot share.

A worker finds its job in a file and leaves its result there. Its standard input is a lifeline: when that
closes, because the parent has ended or wants to, the worker tidies up as it would after Ctrl-C.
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
from pathlib import Path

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
    running: dict[int, subprocess.Popen[bytes]] = {}
    with tempfile.TemporaryDirectory(prefix="teen-shark-") as folder:
        try:
            while waiting or running:
                while waiting and len(running) < count:
                    index, program = waiting.pop(0)
                    (job := Path(folder, str(index))).write_bytes(
                        pickle.dumps((program, request, language(), share))
                    )
                    running[index] = subprocess.Popen(
                        [*_START, job], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
                    )
                time.sleep(_LOOK_EVERY)
                for index in [index for index, worker in running.items() if worker.poll() is not None]:
                    with running.pop(index) as worker:
                        code = worker.returncode
                    job = Path(folder, str(index))
                    results[index] = say("group.lost", code=code) if code else pickle.loads(job.read_bytes())
                    on_done()
        finally:
            for worker in running.values():
                worker.communicate()
    return [results[index] for index in range(len(programs))]


def work() -> None:
    job = Path(sys.argv[1])
    program, request, code, share = pickle.loads(job.read_bytes())
    share_cores(share)
    signal.signal(signal.SIGINT, _interrupt_once)
    threading.Thread(target=_hold_lifeline, daemon=True).start()
    result: Report | str
    with InLanguage(code):
        try:
            result = request.check(program)
        except UsageError as error:  # one missing compiler must not cost a class its table
            result = str(error)
        except OSError as error:
            result = describe_os_error(error)
    job.write_bytes(pickle.dumps(result))


def _hold_lifeline() -> None:
    with contextlib.suppress(OSError):
        os.read(0, 1)
    _thread.interrupt_main()


def _interrupt_once(*_: object) -> None:
    """Ctrl-C comes from the terminal and by the lifeline, and the second must not cut the tidying short."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt
