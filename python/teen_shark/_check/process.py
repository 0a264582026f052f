"""One child process, with bounds on time, memory and output, and nothing left behind.

Its streams are files, not pipes: nothing can block on them, and they work the same on Windows.
"""

import contextlib
import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from threading import Event
from typing import Literal, NamedTuple

import psutil

OUTPUT_LIMIT = 16 << 20
MEMORY_LIMIT = 512 << 20
# Set for every child, so that those who outlive their parents can still be found.
MARKER = "TEEN_SHARK_SCRATCH"
_LOOK_EVERY = 0.01

Status = Literal["OK", "RE", "TLE", "MLE", "OLE"]


def is_portable() -> bool:
    """Whether to do without process groups and `/dev/stdin`. The variable is for testing that on Linux."""
    return sys.platform == "win32" or bool(os.environ.get("TEEN_SHARK_PORTABLE"))


class Cancelled(Exception):
    """The check is being abandoned."""


class Limits(NamedTuple):
    seconds: float
    memory: int = MEMORY_LIMIT


class Outcome(NamedTuple):
    status: Status
    exit_code: int | None  # None if it was stopped
    stdout: bytes
    stderr: bytes


def execute(
    command: Sequence[str],
    *,
    stdin: bytes,
    cwd: Path,
    streams: Path,
    environment: Mapping[str, str],
    limits: Limits,
    cancel: Event,
    heartbeat: Path | None = None,
) -> Outcome:
    """Runs `command`, keeping its streams in the folder `streams`.

    The clock restarts whenever the file `heartbeat` grows.
    """
    paths = [streams / name for name in ("stdin", "stdout", "stderr")]
    paths[0].write_bytes(stdin)
    with paths[0].open("rb") as source, paths[1].open("wb") as output, paths[2].open("wb") as errors:
        child = subprocess.Popen(
            command,
            stdin=source,
            stdout=output,
            stderr=errors,
            cwd=cwd,
            env=environment,
            start_new_session=not is_portable(),
        )
    family: set[psutil.Process] = set()
    try:
        stopped = _watch(child, family, paths[1:], limits, cancel, heartbeat)
    finally:
        _end(child, family)

    stdout, stderr = _read(paths[1]), _read(paths[2])
    if stopped or len(stdout) + len(stderr) > OUTPUT_LIMIT:
        return Outcome(stopped or "OLE", None, stdout, stderr)
    return Outcome("RE" if child.returncode else "OK", child.returncode, stdout, stderr)


def _watch(
    child: subprocess.Popen[bytes],
    family: set[psutil.Process],
    outputs: list[Path],
    limits: Limits,
    cancel: Event,
    heartbeat: Path | None,
) -> Status | None:
    started = last_beat = last_look = time.monotonic()
    beats = 0
    while child.poll() is None:
        now = time.monotonic()
        if cancel.is_set():
            raise Cancelled
        if now - last_look >= _LOOK_EVERY:
            last_look = now
            if heartbeat and (size := heartbeat.stat().st_size) > beats:
                beats, last_beat = size, now
            if sum(path.stat().st_size for path in outputs) > OUTPUT_LIMIT:
                return "OLE"
            # Listing children is slow, and most programs are done before it is worth it.
            if _memory(child, family, with_children=now - last_beat > 0.1) > limits.memory:
                return "MLE"
            if now - last_beat > limits.seconds:
                return "TLE"
        # Short naps at first: most runs take a millisecond or two.
        time.sleep(min(_LOOK_EVERY, 0.0002 + (now - started) / 20))
    return None


def _memory(child: subprocess.Popen[bytes], family: set[psutil.Process], *, with_children: bool) -> int:
    total = 0
    with contextlib.suppress(psutil.Error):
        process = psutil.Process(child.pid)
        family.add(process)
        if with_children:
            family.update(process.children(recursive=True))
    for member in list(family):
        try:
            total += member.memory_info().rss
        except psutil.Error:
            family.discard(member)
    return total


def _end(child: subprocess.Popen[bytes], family: set[psutil.Process]) -> None:
    if child.poll() is None:
        _memory(child, family, with_children=True)
    if sys.platform != "win32" and not is_portable():
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()
    _kill(list(family))


def end_strays(scratch: str, since: float) -> None:
    """Ends the descendants that left their family: those that carry this check's marker."""
    strays = []
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):
            # The system rounds start times.
            if process.create_time() > since - 5 and process.environ().get(MARKER) == scratch:
                strays.append(process)
    _kill(strays)


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with contextlib.suppress(psutil.Error):
            process.kill()
    if sys.platform == "win32":  # a dying process still locks its files
        psutil.wait_procs(processes, timeout=2)


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(min(path.stat().st_size, OUTPUT_LIMIT + 1))
