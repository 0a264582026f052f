"""The one clock in the search for a failure. Counts decide everything else."""

import contextlib
import time
from collections.abc import Iterator

SECONDS = 20  # for all the boards run after a failure. A usual program needs one or two


class Backstop:
    def __init__(self, seconds: float) -> None:
        self._seconds, self.has_fired = seconds, False
        self._spent = self._since = 0.0

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        self._since = time.monotonic()
        try:
            yield
        finally:
            self._spent += time.monotonic() - self._since

    def is_due(self) -> bool:
        self.has_fired |= self._spent + time.monotonic() - self._since > self._seconds
        return self.has_fired
