"""Threads whose output can be captured, and which can be stopped whatever they catch."""

import contextlib
import ctypes
import io
import sys
import threading
from collections.abc import Callable, Iterator
from itertools import islice
from traceback import walk_stack
from types import FrameType
from typing import Any, TextIO

from .limits import MB, OUTPUT_LIMIT

# Only what is used takes memory. Python on Windows refuses 256 MB.
STACK_BYTES = 255 * MB if sys.platform == "win32" else 1024 * MB
_ATTEMPTS_TO_STOP, _SECONDS_AN_ATTEMPT = 40, 0.05

_current = threading.local()  # asking for the current thread would leave a stand-in for one that has ended
SETTINGS_LOCK = threading.RLock()  # held while the size of stacks or the standard streams are being changed
_capturing = 0


class Stopped(BaseException):
    """Stops a thread. It is no `Exception`, so that most handlers let it pass."""


class _Insistent(Stopped):
    """Stops a thread that has a bare `except:` in a loop. Once it is caught, the next line raises another."""

    def __init__(self) -> None:
        if hasattr(_current, "worker") and _current.worker.is_working:
            sys.settrace(lambda *_: None)
            for frame, _ in walk_stack(sys._getframe(1)):
                if frame.f_code is StoppableThread.run.__code__:
                    break
                frame.f_trace = _insist

    __del__ = __init__


def _insist(frame: FrameType, event: str, argument: object) -> Any:
    if event == "line":
        raise _Insistent
    return _insist


class StoppableThread(threading.Thread):
    """A thread with a large stack, whose output goes to `printed`."""

    def __init__(self, work: Callable[[], None]) -> None:
        super().__init__(daemon=True)
        self._work, self.is_working, self.printed = work, True, _Capture()

    def start(self) -> None:
        with SETTINGS_LOCK:
            usual = threading.stack_size(STACK_BYTES)
            try:
                super().start()
            finally:
                threading.stack_size(usual)

    def run(self) -> None:
        _current.worker = self
        try:
            self._work()
            self.is_working = False
        except Stopped:
            self.is_working = False

    def has_ended_within(self, seconds: float) -> bool:
        self.join(seconds)
        return not self.is_alive()

    def stop(self) -> None:
        """Raises an exception in the thread until it ends. Inside C code, it ends when that returns."""
        for attempt in range(_ATTEMPTS_TO_STOP):
            if self.is_working:  # on its way out, nothing would catch the exception
                # The first lets `finally` and `with` do their work.
                kind = ctypes.py_object(_Insistent if attempt else Stopped)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self.ident or 0), kind)
            if self.has_ended_within(_SECONDS_AN_ATTEMPT):
                return

    def is_deeper_than(self, frames: int) -> bool:
        frame = sys._current_frames().get(self.ident or 0)
        return frame is not None and any(islice(walk_stack(frame), frames, None))


class _Capture(io.StringIO):
    """Collects what a thread prints. Of a flood it keeps only the start."""

    written = 0

    def write(self, text: str) -> int:
        self.written += len(text)
        if self.written > OUTPUT_LIMIT:
            raise Stopped
        super().write(text[: max(0, 2 * MB - self.tell())])
        return len(text)

    def take(self) -> str:
        text, self.written = self.getvalue(), 0
        self.seek(self.truncate(0))
        return text


class _ByThread:
    """Stands in for a standard stream. Other threads go on using the real one."""

    def __init__(self, real: TextIO) -> None:
        self.real = real

    def __getattr__(self, name: str) -> Any:
        return getattr(_current.worker.printed if hasattr(_current, "worker") else self.real, name)


_streams: tuple[TextIO, TextIO]


@contextlib.contextmanager
def capturing() -> Iterator[None]:
    """Sends what each `StoppableThread` prints to its `printed`, while any thread is inside the block."""
    global _capturing, _streams
    with SETTINGS_LOCK:
        if not _capturing:
            _streams = sys.stdout, sys.stderr
            sys.stdout, sys.stderr = map(_ByThread, _streams)
        _capturing += 1
    try:
        yield
    finally:
        with SETTINGS_LOCK:
            _capturing -= 1
            if not _capturing:
                sys.stdout, sys.stderr = _streams
