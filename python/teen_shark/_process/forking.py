"""Does work in a fork of this process, which sees all its objects and cannot bring it down."""

import contextlib
import faulthandler
import os
import pickle
import signal
import sys
import warnings
from collections.abc import Callable
from typing import NoReturn, TypeVar

from .threads import SETTINGS_LOCK

assert sys.platform != "win32"

Result = TypeVar("Result")


def in_a_fork(work: Callable[[], Result], seconds: int) -> Result | None:
    """Returns the result of `work`, or `None` if the fork has died, or is not done after so many seconds."""
    reader, writer = os.pipe()
    with open(reader, "rb") as results:
        try:
            # Python warns that a lock which another thread holds stays locked. The time limit covers that.
            with SETTINGS_LOCK, warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                child = os.fork()
            if not child:
                _work_and_exit(work, seconds, reader, writer)
        finally:
            os.close(writer)
        try:
            result: Result = pickle.load(results)
        except (EOFError, pickle.UnpicklingError):
            return None
        finally:
            with contextlib.suppress(ProcessLookupError, ChildProcessError):  # the caller may ignore SIGCHLD
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
    return result


def _work_and_exit(work: Callable[[], object], seconds: int, reader: int, writer: int) -> NoReturn:
    try:
        os.close(reader)
        # Nothing is to reach the caller's terminal: neither a crash, nor a second copy of buffered output.
        faulthandler.disable()
        for stream in 1, 2:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        # The system ends it then, even if it is stuck in C code and its parent has been killed.
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(seconds)
        with open(writer, "wb") as results:
            pickle.dump(work(), results)
    finally:
        os._exit(0)
