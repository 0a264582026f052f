"""Monitors one running process, and says how it ended.

The limits that the system enforces are coarse: they hold for each process and file alone, and do not count
time spent asleep. The monitor stops a program closer to the limits of a judge.
"""

import contextlib
import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

import psutil

from .limits import MB, Child, Limits

RunStatus = Literal["OK", "RE", "TLE", "MLE", "OLE"]

POLL_SECONDS = 0.01
_DESCENDANTS_AFTER = 0.1  # listing a process's children is slow, and most are done before it is worth it
_LEAST_SHARE = 1 / 30  # of a core, that a busy machine is still expected to give a program


class ProcessResult(NamedTuple):
    """How a process ended, and the CPU time and memory that it used."""

    status: RunStatus
    exit_code: int | None  # None if it was stopped
    seconds: float
    memory: int


class Clock:
    """Compares CPU time with a limit. A program that only waits is stopped by the wall clock."""

    def __init__(self, limit: float, used_before: float = 0) -> None:
        self._limit, self._used_before = limit, used_before
        self._last_poll = time.monotonic()
        self.waited = 0.0

    def is_over(self, used: float) -> bool:
        """Returns whether the time is up, given the CPU seconds that have been `used`."""
        now, used = time.monotonic(), used - self._used_before
        # A long gap is Ctrl-Z or a closed lid, and none of the program's doing.
        self.waited += min(now - self._last_poll, 10 * POLL_SECONDS)
        self._last_poll = now
        return used > self._limit or self.waited > 2 * self._limit + 2 + used / _LEAST_SHARE


class Monitor:
    """Measures a process and its descendants. `written` returns how many bytes they have written."""

    def __init__(self, child: Child, limits: Limits, written: Callable[[], int]) -> None:
        self._child, self._limits, self._written = child, limits, written
        self._descendants: set[psutil.Process] = set()
        self.seconds, self._memory = 0.0, 0
        self._clock = Clock(limits.seconds)

    def restart_clock(self) -> None:
        self._clock = Clock(self._limits.seconds, self.seconds)

    def exceeded_limit(self) -> RunStatus | None:
        """Measures the process, and returns the status for a limit that it has exceeded, if any."""
        before = self._memory
        self._measure()
        # Runaway recursion should be MLE on every machine, and not TLE where memory is slow to fill.
        is_filling = self._memory > max(before + MB // 4, self._limits.memory / 2)
        return self._first_exceeded(self._memory, self._clock.is_over(self.seconds) and not is_filling)

    def end(self, stopped: RunStatus | None) -> ProcessResult:
        """Kills what is left of the process, and returns its result. `stopped` says why it was cut short."""
        exit_code, seconds, memory, is_out_of_time = self._child.end()
        for member in self._descendants:
            with contextlib.suppress(psutil.Error):
                member.kill()
        seconds, memory = max(seconds, self.seconds), max(memory, self._memory)
        if excess := stopped or self._first_exceeded(memory, is_out_of_time or self._clock.is_over(seconds)):
            return ProcessResult(excess, None, seconds, memory)
        return ProcessResult("RE" if exit_code else "OK", exit_code, seconds, memory)

    def _first_exceeded(self, memory: int, is_late: bool) -> RunStatus | None:
        if self._written() > self._limits.output:
            return "OLE"
        if memory > self._limits.memory:
            return "MLE"
        return "TLE" if is_late else None

    def _measure(self) -> None:
        with contextlib.suppress(psutil.Error):
            self._descendants.add(process := psutil.Process(self._child.pid))
            if self._clock.waited > _DESCENDANTS_AFTER:
                self._descendants.update(process.children(recursive=True))
        seconds, memory = self._child.cpu_seconds(self._descendants), 0
        for member in list(self._descendants):
            try:
                memory += member.memory_info().rss
            except psutil.Error:
                self._descendants.discard(member)
        self.seconds, self._memory = max(self.seconds, seconds), max(self._memory, memory)


class BatchTurn:
    """The time that a batch runs before its results are read. Each board in it has the time limit anew."""

    _SECONDS = 3  # a JVM needs a second to warm up
    CPU_SECONDS = 20  # the most that can be used in that time, on a virtual machine's several threads
    # Slow boards get a short turn. They are likely to be wrong, and a restart costs little beside them.
    _SHORT_SECONDS, _SLOW_BOARD = 0.3, 0.02

    def __init__(self, progress: Path, monitor: Monitor) -> None:
        self._progress, self._monitor, self.poll_seconds = progress, monitor, POLL_SECONDS
        self._end, self._done, self._used_to_start = time.monotonic() + self._SECONDS, 0, 0.0

    def is_over(self) -> bool:
        """Returns whether the batch should be stopped now, between two boards."""
        done = self._progress.read_bytes().count(b"\n")
        # Polling takes a twentieth of a core, so it is done less often while the batch makes progress.
        self.poll_seconds = 3 * POLL_SECONDS if done > self._done else POLL_SECONDS
        if done == self._done:
            return False
        if not self._done:
            self._used_to_start = self._monitor.seconds
        self._done = done
        self._monitor.restart_clock()
        is_slow = self._monitor.seconds - self._used_to_start > self._SHORT_SECONDS + done * self._SLOW_BOARD
        return is_slow or time.monotonic() > self._end
