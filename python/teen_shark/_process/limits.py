"""The limits of a process, and the interface that each system offers for starting one."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import psutil

MB = 1 << 20
MEMORY_LIMIT = 512 * MB
OUTPUT_LIMIT = 16 * MB


def is_portable() -> bool:
    """Returns whether to do without `fork`, `/dev/stdin` and confinement, as on Windows.

    Tests set the environment variable to take that path on Linux.
    """
    return sys.platform == "win32" or bool(os.environ.get("TEEN_SHARK_PORTABLE"))


def tight_ulimits() -> list[str]:
    """Returns the user's own limits that a compiler may run into, as the commands that set them."""
    if sys.platform == "win32":
        return []
    import resource

    # For each option: what it limits, the bytes in its unit, and how much is surely enough.
    options = {
        "-v": (resource.RLIMIT_AS, 1024, 16_384 * MB),
        "-d": (resource.RLIMIT_DATA, 1024, 4096 * MB),
        "-f": (resource.RLIMIT_FSIZE, 1024, 48 * MB),
        "-t": (resource.RLIMIT_CPU, 1, 60),
        "-n": (resource.RLIMIT_NOFILE, 1, 200),
        "-u": (resource.RLIMIT_NPROC, 1, 500),
    }
    return [
        f"ulimit {option} {allowed // unit}"
        for option, (kind, unit, enough) in options.items()
        if 0 <= (allowed := resource.getrlimit(kind)[0]) < enough
    ]


class Limits(NamedTuple):
    """What one process may use."""

    seconds: float  # of CPU time
    memory: int = MEMORY_LIMIT  # the most that may be resident
    # The system refuses memory past this. It is above the limit, as not all that is asked for is used.
    ceiling: int = 2 * MEMORY_LIMIT
    # A virtual machine reserves far more addresses than it asks memory for, so those cannot be counted.
    reserves_addresses: bool = False
    output: int = OUTPUT_LIMIT  # printed and written to files, together


class Launch(NamedTuple):
    """All that is needed to start a process."""

    command: Sequence[str]
    folder: Path  # to run in
    streams: Path  # a folder that holds the files `stdin`, `stdout` and `stderr`
    environment: Mapping[str, str]
    limits: Limits
    is_confined: bool = False  # whether it may change files only under `streams`, and not use the network


class Exit(NamedTuple):
    """What the system reports of a process that has ended."""

    exit_code: int  # negative for a signal
    seconds: float
    memory: int
    is_out_of_time: bool = False  # whether the system ended it for its CPU time


class Child(Protocol):
    """A process that the system holds to its limits, and ends if this one dies."""

    pid: int

    def wait(self, seconds: float) -> bool:
        """Waits for at most `seconds`, and returns whether the process has ended."""

    def cpu_seconds(self, processes: Iterable[psutil.Process]) -> float:
        """Returns the CPU time so far of the process and its descendants, which are among `processes`."""

    def end(self) -> Exit:
        """Kills what is left of the process, and returns how it ended."""
