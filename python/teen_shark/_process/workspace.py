"""A scratch folder and the processes that run in it. Closing it leaves nothing of either."""

import atexit
import contextlib
import os
import secrets
import socket
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TypeVar

from .._errors import UsageError
from .._messages import InLanguage, language, say
from .folders import remove_folder, size_of
from .limits import Launch, Limits, is_portable
from .monitor import POLL_SECONDS, BatchTurn, Monitor, ProcessResult, RunStatus

if sys.platform == "win32":
    from .windows import Launcher
else:
    from .posix import Launcher

MOST_WORKERS = 8
_CONFINEMENT_PROBE = Path(__file__).with_name("confinement_probe.py")
_ANY_LOCAL_PORT = ("127.0.0.1", 0)
_most_cores: int | None = None
# With the process that opened each, as a fork must not remove the folders of its parent.
_open_workspaces: dict["Workspace", int] = {}

Item = TypeVar("Item")
Result = TypeVar("Result")


class _Closed(Exception):
    """Ends the work of a thread when the check is abandoned."""


class Workspace:
    """A scratch folder, with the threads and the supervisors that run processes in it."""

    def __init__(self) -> None:
        self.folder = _temporary_folder() / f"teen-shark-{secrets.token_hex(6)}"
        self._launcher, self._threads = Launcher(self.folder), ThreadPoolExecutor(MOST_WORKERS)
        self._names, self._is_closed = count(), False
        # It is listed before its folder exists, so that no interrupt can come between the two.
        _open_workspaces[self] = os.getpid()
        self.folder.mkdir(mode=0o700)

    def close(self) -> None:
        """Ends its processes and removes its folder. If that is interrupted, it can be called again."""
        self._is_closed = True
        self._threads.shutdown()
        self._launcher.close()
        remove_folder(self.folder)
        _open_workspaces.pop(self, None)

    def new_folder(self) -> Path:
        (folder := self.folder / str(next(self._names))).mkdir()
        return folder

    @cached_property
    def can_confine(self) -> bool:
        """Whether a confined process was seen to be unable to use the network or to change outside files."""
        if is_portable():
            return False
        inside, outside = self.new_folder(), self.new_folder()
        (outside / "file").write_bytes(b"kept")
        (outside / "folder").mkdir()
        try:
            with socket.create_server(_ANY_LOCAL_PORT) as tcp, socket.socket(type=socket.SOCK_DGRAM) as udp:
                udp.bind(_ANY_LOCAL_PORT)
                ports = (str(each.getsockname()[1]) for each in (tcp, udp))
                command = [sys.executable, "-I", "-S", str(_CONFINEMENT_PROBE), str(outside), *ports]
                launch = Launch(command, inside, inside, os.environ, Limits(5), is_confined=True)
                result = self.execute(launch, b"")
        except (UsageError, OSError):  # the system has no confinement, or no loopback on which to prove it
            return False
        return result is not None and result.status == "OK"

    def side_by_side(self, work: Callable[[Item], None], items: Iterable[Item]) -> None:
        """Calls `work` with each item, on several threads, and waits for them all."""

        def in_this_language(item: Item, code: str = language()) -> None:
            with InLanguage(code):
                work(item)

        futures = [self._threads.submit(in_this_language, item) for item in items]
        while wait(futures, 0.05).not_done:  # on Windows, Ctrl-C cannot interrupt a wait that has no timeout
            pass
        for future in futures:
            future.result()

    def map(self, work: Callable[[Item, int], Result], items: Sequence[Item]) -> list[Result]:
        """Calls `work` with each item and the number of a free worker, and returns the results in order."""
        results: dict[int, Result] = {}
        workers = min(cores(), MOST_WORKERS, len(items))

        def work_through(worker: int) -> None:
            for index in range(worker, len(items), workers):
                results[index] = work(items[index], worker)

        self.side_by_side(work_through, range(workers))
        return [results[index] for index in range(len(items))]

    def execute(self, launch: Launch, stdin: bytes, progress: Path | None = None) -> ProcessResult | None:
        """Runs a process to its end. All that it adds to the folder `launch.streams` counts as output.

        For a batch, the time limit holds between one growth of the file `progress` and the next, and the
        result is `None` if its `BatchTurn` ended first.
        """
        if self._is_closed:
            raise _Closed
        for name, content in ("stdin", stdin), ("stdout", b""), ("stderr", b""):
            (launch.streams / name).write_bytes(content)
        size_before, limits = size_of(launch.streams), launch.limits
        if progress:
            launch = launch._replace(limits=limits._replace(seconds=limits.seconds + BatchTurn.CPU_SECONDS))
        child = None
        try:
            with self._launcher.start(launch) as child:
                monitor = Monitor(child, limits, lambda: size_of(launch.streams) - size_before)
                stopped: RunStatus | None = None
                turn = progress and BatchTurn(progress, monitor)
                while not (stopped or child.wait(turn.poll_seconds if turn else POLL_SECONDS)):
                    if self._is_closed:
                        raise _Closed
                    if turn and turn.is_over():
                        monitor.end(None)
                        return None
                    stopped = monitor.exceeded_limit()
                return monitor.end(stopped)
        except OSError as error:
            if child:
                raise
            cause = error.strerror or error
            raise UsageError(say("check.cannot_start", tool=launch.command[0], cause=cause)) from None


@atexit.register
def close_workspaces() -> None:
    """Closes each workspace of this process that is still open, as an interrupt may have cut that short."""
    for workspace, owner in list(_open_workspaces.items()):
        if owner == os.getpid():
            workspace.close()


def _temporary_folder() -> Path:
    # MinGW and older JDKs cannot work under a Hangul name, and Windows names TEMP after its user.
    usual = Path(tempfile.gettempdir()).resolve()
    if sys.platform == "win32" and not str(usual).isascii():
        with contextlib.suppress(KeyError, OSError):
            os.rmdir(tempfile.mkdtemp(dir=os.environ["PROGRAMDATA"]))  # to see that the user may write there
            return Path(os.environ["PROGRAMDATA"])
    return usual


def cores() -> int:
    """Returns the number of cores that this check may use."""
    present = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(present, _most_cores or present)


def limit_cores(most: int) -> None:
    """Has this process use no more than so many cores, because other checks run beside it."""
    global _most_cores
    _most_cores = most
