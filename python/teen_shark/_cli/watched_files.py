"""Notices when a program's files are saved, and interrupts the check of their earlier text."""

import _thread
import contextlib
import signal
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from .._process.workspace import close_workspaces

_POLL_SECONDS = 0.1
# Any signal that a terminal does not send will do. It only has the main thread run a handler.
if sys.platform == "win32":
    _SIGNAL = signal.SIGABRT
else:
    _SIGNAL = signal.SIGUSR1


class Saved(BaseException):
    """A file was saved during its check. It is no `Exception`, so that it ends the check as Ctrl-C would."""


class WatchedFiles:
    """A program and its helpers, as they are when this is made. The program comes first."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._files = files
        self._before = self._stamps()

    def wait_for_a_save(self) -> None:
        """Waits until a file has changed. That may be at once, if it was saved since this was made."""
        while not self.is_saved():
            time.sleep(_POLL_SECONDS)
        time.sleep(_POLL_SECONDS)  # for the editor to finish writing

    @contextlib.contextmanager
    def interrupting(self) -> Iterator[None]:
        """Raises `Saved` inside the block, which the main thread runs, as soon as a file changes."""
        has_ended = threading.Event()

        def poll() -> None:
            while not has_ended.wait(_POLL_SECONDS):
                if self.is_saved():
                    _thread.interrupt_main(_SIGNAL)
                    return

        def interrupt(*_: object) -> None:
            if not has_ended.is_set():
                raise Saved

        signal.signal(_SIGNAL, interrupt)
        poller = threading.Thread(target=poll, daemon=True)
        try:
            poller.start()
            yield
        finally:
            has_ended.set()
            poller.join()
            close_workspaces()

    def is_saved(self) -> bool:
        """Returns whether a file has changed."""
        now = self._stamps()
        # Many editors save by removing the file and putting a new one in its place.
        return now != self._before and now[0] is not None

    def _stamps(self) -> list[tuple[int, int] | None]:
        return list(map(_stamp, self._files))


def _stamp(file: Path) -> tuple[int, int] | None:
    """Returns when a file was changed and its size, or `None` if it is not there."""
    try:
        facts = file.stat()
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size
