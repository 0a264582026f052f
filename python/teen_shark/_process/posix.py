"""Starts processes under resource limits on Linux and macOS, each through a `supervisor`."""

import contextlib
import os
import resource
import select
import signal
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import psutil

from .._core import __file__ as extension_path
from .._errors import UsageError
from .._messages import say
from . import supervisor
from .limits import Child, Exit, Launch, Limits

assert sys.platform != "win32"

# On macOS this program confines a process. On Linux the supervisor does it, with Landlock and seccomp.
_SANDBOX_EXEC = "/usr/bin/sandbox-exec" if sys.platform == "darwin" else None
# The check itself writes into the folder afterwards, and must not be led out of it by a link.
_SANDBOX_PROFILE = """(version 1)
(allow default)
(deny file-write*)
(allow file-write* (subpath (param "FOLDER")))
(allow file-write-data (literal "/dev/null") (literal "/dev/fd/1") (literal "/dev/fd/2"))
(deny file-write-create (vnode-type SYMLINK))
(deny file-link)
(deny network*)"""


class Launcher:
    """Keeps one supervisor for each process that runs at the same time."""

    def __init__(self, scratch: Path) -> None:
        self._scratch, self._started = scratch, time.time()
        self._idle: list[_SupervisorConnection] = []

    @contextlib.contextmanager
    def start(self, launch: Launch) -> Iterator[Child]:
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = _SupervisorConnection(self._scratch)
        try:
            connection.start(
                launch._replace(environment={**launch.environment, supervisor.MARKER: str(self._scratch)})
            )
            yield connection
        except BaseException as error:  # which may have come in the middle of a message
            connection.dismiss()
            if isinstance(error, EOFError | BrokenPipeError):
                raise UsageError(say("check.supervisor_lost")) from None
            raise
        self._idle.append(connection)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().dismiss()
        supervisor.end_strays(str(self._scratch), self._started)


class _SupervisorConnection:
    """The pipes to one supervisor. It acts as the `Child` that the supervisor last started."""

    pid: int

    def __init__(self, scratch: Path) -> None:
        arguments = [str(scratch), str(os.getpid()), str(Path(psutil.__file__).parents[1])]
        self._process = subprocess.Popen(
            [sys.executable, "-B", "-P", "-S", supervisor.__file__, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
            start_new_session=True,  # out of reach of the terminal's signals
        )
        assert self._process.stdin
        assert self._process.stdout
        self._requests, self._replies = self._process.stdin.fileno(), self._process.stdout.fileno()
        self._poll = select.poll()
        self._poll.register(self._replies, select.POLLIN)

    def start(self, launch: Launch) -> None:
        command = launch.command
        if launch.is_confined and _SANDBOX_EXEC:
            command = [_SANDBOX_EXEC, "-D", f"FOLDER={launch.streams}", "-p", _SANDBOX_PROFILE, *command]
        supervisor.send(
            self._requests,
            "start",
            list(map(os.fsencode, command)),
            bytes(launch.folder),
            bytes(launch.streams),
            {os.fsencode(name): os.fsencode(value) for name, value in launch.environment.items()},
            _resource_limits(launch.limits),
            extension_path if launch.is_confined and not _SANDBOX_EXEC else None,
        )
        self.pid, error_number = supervisor.receive(self._replies)
        if error_number:
            raise OSError(error_number, os.strerror(error_number))

    def wait(self, seconds: float) -> bool:
        if not (has_ended := bool(self._poll.poll(1000 * seconds))):
            supervisor.send(self._requests, "alive")
        return has_ended

    def cpu_seconds(self, processes: Iterable[psutil.Process]) -> float:
        seconds = 0.0
        for member in processes:
            with contextlib.suppress(psutil.Error):
                seconds += sum(member.cpu_times()[:4])  # its own, and that of children that have ended
        return seconds

    def end(self) -> Exit:
        if not self._poll.poll(0):
            supervisor.send(self._requests, "kill")
        exit_code, seconds, memory = supervisor.receive(self._replies)
        return Exit(exit_code, seconds, memory, is_out_of_time=exit_code == -signal.SIGXCPU)

    def dismiss(self) -> None:
        with self._process, contextlib.suppress(BrokenPipeError):
            supervisor.send(self._requests, "dismiss")


def _resource_limits(limits: Limits) -> dict[int, int]:
    return {
        # Linux samples this time at its clock's ticks, so on a busy machine it can exceed the measured time.
        resource.RLIMIT_CPU: int(2 * limits.seconds) + 1,
        resource.RLIMIT_DATA if limits.reserves_addresses else resource.RLIMIT_AS: limits.ceiling,
        # The memory limit bounds the stack. A number here would also be the size of every thread's.
        resource.RLIMIT_STACK: resource.RLIM_INFINITY,
        resource.RLIMIT_FSIZE: limits.output + 1024,  # a little more, to show that it was not enough
        resource.RLIMIT_CORE: 0,
    }
