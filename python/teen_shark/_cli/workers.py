"""Runs checks side by side, each in a process of its own: explaining is work that threads cannot share."""

import _thread
import multiprocessing
import multiprocessing.connection
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from typing import Any

from .._errors import UsageError
from .._messages import InLanguage, language, say
from .._process.workspace import MOST_WORKERS, close_workspaces, cores, limit_cores
from .._report.report import Report
from .settings import CheckSettings
from .streams import describe_os_error

_WHILE_STARTING = {
    # A worker starts as `python -c`, which would take an exercise named `random.py` for the library's module.
    "PYTHONSAFEPATH": "1",
    # If this process is killed, multiprocessing would warn of the locks that it cleans up.
    "PYTHONWARNINGS": "ignore",
}
_is_checking = threading.Lock()  # held by a worker until its check has ended


def check_all(
    programs: Sequence[str | None], settings: CheckSettings, on_done: Callable[[], None]
) -> list[Report | str]:
    """Returns for each program its report, or the sentence that says why there is none."""
    workers = max(1, min(cores(), MOST_WORKERS, len(programs)))
    # Two cores each keep the machine busy while one program waits, or is the last.
    share, code = max(2, cores() // workers), language()
    # The workers stop when this pipe closes, which it does even if this process is killed.
    stop_reader, stop_writer = multiprocessing.Pipe(duplex=False)
    context, lost = multiprocessing.get_context("spawn"), say("group.lost")

    def check_in_a_process(program: str | None) -> Report | str:
        # Each check has a pool to itself, as one process that dies breaks its whole pool.
        with ProcessPoolExecutor(1, context, _start_worker, (stop_reader, share, environment)) as pool:
            if sys.platform != "win32":  # Ctrl-C would print a traceback from a worker that is starting
                signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            try:
                return pool.submit(_check, program, settings, code).result()
            except (Exception, KeyboardInterrupt):  # the worker has died, or was stopped
                return lost
            finally:
                on_done()

    environment = dict(os.environ)
    os.environ.update(_WHILE_STARTING)
    with stop_reader, ThreadPoolExecutor(workers, initializer=_block_hangups) as threads, stop_writer:
        futures = [threads.submit(check_in_a_process, program) for program in programs]
        try:
            while wait(
                futures, 0.05
            ).not_done:  # on Windows, Ctrl-C cannot interrupt a wait without a timeout
                pass
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            _set_environment(environment)
    return [future.result() for future in futures]


def _block_hangups() -> None:
    """Keeps the processes that this thread starts from being killed by a closed terminal, or by Ctrl-\\."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP, signal.SIGQUIT])


def _set_environment(environment: dict[str, str]) -> None:
    os.environ.clear()
    os.environ.update(environment)


def _start_worker(stop_reader: Any, share: int, environment: dict[str, str]) -> None:
    _set_environment(environment)  # which the learner's program will inherit
    limit_cores(share)
    tempfile.gettempdir()  # its first call writes a trial file, which an interrupt would leave behind
    signal.signal(signal.SIGINT, lambda *_: None)  # the parent passes Ctrl-C on through the pipe
    signal.signal(signal.SIGTERM, _interrupt_once)
    threading.Thread(target=_exit_when_closed, args=[stop_reader], daemon=True).start()


def _interrupt_once(*_: object) -> None:
    """Raises `KeyboardInterrupt`, but only the first time: a second would cut the cleaning up short."""
    signal.signal(signal.SIGTERM, lambda *_: None)
    raise KeyboardInterrupt


def _exit_when_closed(stop_reader: Any) -> None:
    multiprocessing.connection.wait([stop_reader])
    if _is_checking.locked():
        _thread.interrupt_main(signal.SIGTERM)
    with _is_checking:
        os._exit(1)


def _check(program: str | None, settings: CheckSettings, code: str) -> Report | str:
    with _is_checking, InLanguage(code):
        try:
            return settings.checker(program).run()
        except UsageError as error:  # one missing compiler must not cost a class its table
            return str(error)
        except OSError as error:
            return describe_os_error(error)
        finally:
            close_workspaces()  # a worker exits without running what `atexit` holds
