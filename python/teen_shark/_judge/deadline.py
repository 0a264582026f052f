"""A limit in seconds on work that is otherwise bounded by counts. Only a very slow program reaches one."""

import contextlib
import time
from collections.abc import Iterator


class Deadline:
    """Adds up the time that is spent inside `running`."""

    def __init__(self, seconds: float) -> None:
        self.seconds, self.has_passed = seconds, False
        self._spent = self._since = 0.0

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """Counts the time that the block takes."""
        self._since = time.monotonic()
        try:
            yield
        finally:
            self._spent += time.monotonic() - self._since

    def is_out_of_time(self) -> bool:
        """Returns whether the time is used up. It is to be called inside `running`."""
        self.has_passed |= self._spent + time.monotonic() - self._since > self.seconds
        return self.has_passed
