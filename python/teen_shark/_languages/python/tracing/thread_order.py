"""Has the threads of a recorded program run one after another, as a transcript has one stack of calls.

People start a thread to get a larger stack. Its work is recorded as if it were a call.
"""

import threading
from collections.abc import Callable

_IDLE_SECONDS = 0.5  # without an event, after which a thread is taken to wait for the one that started it


class ThreadOrder:
    """Keeps track of which thread made each open call. `count_events` returns how many there have been."""

    def __init__(self, count_events: Callable[[], int]) -> None:
        self.are_mixed = False  # whether a thread has run in the middle of another's call
        self._count_events = count_events
        self._callers: list[int] = []
        self._known: dict[int, list[threading.Thread]] = {}  # by thread: those that it need not wait for

    def begin_call(self) -> None:
        """Notes that this thread has made a call."""
        thread = threading.get_ident()
        if thread not in self._callers:
            self._known[thread] = threading.enumerate()
        self._callers.append(thread)

    def end_call(self) -> None:
        """Notes that the latest call has returned."""
        self._callers.pop()

    def wait_for_new_threads(self) -> None:
        """Waits until each thread that this one has started has ended, or makes no more events."""
        thread = threading.get_ident()
        for other in threading.enumerate():
            if other not in self._known[thread]:
                self._known[thread].append(other)
                self._wait_for(other)
        self.are_mixed |= self._callers[-1] != thread

    def _wait_for(self, other: threading.Thread) -> None:
        events = None
        while other.is_alive() and events != self._count_events():
            events = self._count_events()
            other.join(_IDLE_SECONDS)
