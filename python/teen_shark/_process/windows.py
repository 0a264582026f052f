"""Starts processes on Windows, each in a job object, which limits it and kills it when the job is closed."""

import contextlib
import ctypes
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from ctypes import c_int64, c_size_t, c_uint32, c_void_p
from pathlib import Path
from typing import IO

import psutil

from .limits import Child, Exit, Launch

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = c_void_p

_JOB_TIME, _JOB_MEMORY, _DIE_ON_UNHANDLED_EXCEPTION, _KILL_ON_JOB_CLOSE = 0x4, 0x200, 0x400, 0x2000
_BASIC_ACCOUNTING, _EXTENDED_LIMITS = 1, 9
_CREATE_SUSPENDED, _CREATE_NEW_PROCESS_GROUP = 0x4, 0x200
_CREATE_NO_WINDOW = 0x8000000  # or, from a Python without a console such as IDLE's, each run opens a window
_ALL_ACCESS = 0x1FFFFF
_NO_ERROR_DIALOGS = 0x8003
_TICKS_IN_SECOND = 10**7


class _JobLimits(ctypes.Structure):
    """The structure JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("process_time", c_int64),
        ("job_time", c_int64),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("active_processes", c_uint32),
        ("affinity", c_size_t),
        ("priority_and_scheduling", c_uint32 * 2),
        ("io_counters", c_int64 * 6),
        ("process_memory", c_size_t),
        ("job_memory", c_size_t),
        ("peak_process_memory", c_size_t),
        ("peak_job_memory", c_size_t),
    )


class Launcher:
    def __init__(self, scratch: Path) -> None:
        # Children inherit the mode. A dialog about a crash or a missing DLL would wait for a click.
        self._error_mode = _kernel.SetErrorMode(_NO_ERROR_DIALOGS)

    @contextlib.contextmanager
    def start(self, launch: Launch) -> Iterator[Child]:
        with contextlib.ExitStack() as cleanup:
            yield _JobObject(launch, cleanup)

    def close(self) -> None:
        _kernel.SetErrorMode(self._error_mode)


class _JobObject:
    def __init__(self, launch: Launch, cleanup: contextlib.ExitStack) -> None:
        self._limits = launch.limits
        self._job = c_void_p(_checked(_kernel.CreateJobObjectW(None, None)))
        cleanup.callback(_kernel.CloseHandle, self._job)
        limits = _JobLimits(
            flags=_JOB_TIME | _JOB_MEMORY | _DIE_ON_UNHANDLED_EXCEPTION | _KILL_ON_JOB_CLOSE,
            job_time=int((launch.limits.seconds + 1) * _TICKS_IN_SECOND),
            job_memory=launch.limits.ceiling,
        )
        _checked(
            _kernel.SetInformationJobObject(
                self._job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            )
        )

        self._process = _start_suspended(launch)
        self.pid = self._process.pid
        self._pumps = [
            threading.Thread(target=_pump, args=(pipe, launch.streams / name, launch.limits.output + 1))
            for name, pipe in (("stdout", self._process.stdout), ("stderr", self._process.stderr))
        ]
        for pump in self._pumps:
            pump.start()
        cleanup.enter_context(self._process)
        cleanup.callback(self._kill)
        self._handle = c_void_p(_checked(_kernel.OpenProcess(_ALL_ACCESS, False, self.pid)))
        cleanup.callback(_kernel.CloseHandle, self._handle)
        # It joins the job before it runs, so that no child of its own can escape.
        _checked(_kernel.AssignProcessToJobObject(self._job, self._handle))
        psutil.Process(self.pid).resume()

    def wait(self, seconds: float) -> bool:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        return self._process.returncode is not None

    def cpu_seconds(self, processes: Iterable[psutil.Process]) -> float:
        user, kernel, *_ = self._accounts()
        return (user + kernel) / _TICKS_IN_SECOND

    def end(self) -> Exit:
        self._kill()
        counters = (c_size_t * 9)()  # PROCESS_MEMORY_COUNTERS, whose second word is the peak working set
        _kernel.K32GetProcessMemoryInfo(self._handle, counters, ctypes.sizeof(counters))
        # The job's own figure covers a launcher's child too, but counts memory that was never touched.
        committed = _JobLimits()
        if not self._limits.reserves_addresses:
            self._query(_EXTENDED_LIMITS, committed)
        memory = max(counters[1], committed.peak_job_memory)
        return Exit(self._process.returncode, self.cpu_seconds([]), memory)

    def _kill(self) -> None:
        _kernel.TerminateJobObject(self._job, 1)
        self._process.kill()
        self._process.wait()
        for pump in self._pumps:
            pump.join()
        deadline = time.monotonic() + 2
        while self._accounts()[-1] % 2**32 and time.monotonic() < deadline:
            time.sleep(0.001)  # a dying process still locks its files

    def _accounts(self) -> list[int]:
        """Returns JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, whose last word counts the live processes."""
        accounts = (c_int64 * 6)()
        self._query(_BASIC_ACCOUNTING, accounts)
        return list(accounts)

    def _query(self, kind: int, into: "ctypes.Structure | ctypes.Array[c_int64]") -> None:
        _checked(
            _kernel.QueryInformationJobObject(self._job, kind, ctypes.byref(into), ctypes.sizeof(into), None)
        )


def _start_suspended(launch: Launch, retries: int = 3) -> subprocess.Popen[bytes]:
    try:
        with (launch.streams / "stdin").open("rb") as stdin:
            # A job cannot limit a file's size, but a pipe that is no longer read holds its writer still.
            return subprocess.Popen(
                launch.command,
                bufsize=0,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=launch.folder,
                env=launch.environment,
                creationflags=_CREATE_SUSPENDED | _CREATE_NEW_PROCESS_GROUP | _CREATE_NO_WINDOW,
            )
    except OSError:
        if not retries:
            raise
    time.sleep(0.3)  # an antivirus locks a new program while it scans it
    return _start_suspended(launch, retries - 1)


def _pump(pipe: IO[bytes], path: Path, room: int) -> None:
    """Copies at most `room` bytes from a pipe to a file."""
    with path.open("ab", buffering=0) as file:
        while room and (data := pipe.read(min(room, 1 << 16))):
            room -= file.write(data)


def _checked(result: int) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
