"""Starts programs for `posix`, one at a time, and sees that none outlives the check.

    python supervisor.py SCRATCH PARENT_ID PSUTIL_FOLDER

It is a process of its own for three reasons. It can clean up after a parent that was killed. It has
one thread, so it can safely set limits between `fork` and `exec`. And it is small: a child's peak
memory starts at that of its parent.
"""

import errno
import marshal
import os
import resource
import select
import signal
import sys
import time

TYPE_CHECKING = False  # importing `typing` would slow every start
if TYPE_CHECKING:
    from typing import Any

assert sys.platform != "win32"

# Set for every program, so that a process that leaves its group can still be found.
MARKER = "TEEN_SHARK_SCRATCH"
# The parent sends a message every 10 ms while a program runs. After this long without one, it is suspended.
_SILENCE = 0.25


def send(descriptor: int, *message: "Any") -> None:
    """Writes one message to a pipe, with its length in front."""
    data = marshal.dumps(message)
    data = len(data).to_bytes(4) + data
    while data:
        data = data[os.write(descriptor, data) :]


def receive(descriptor: int) -> "Any":
    """Reads one message from a pipe, or raises `EOFError`."""

    def exactly(size: int) -> bytes:
        data = b""
        while len(data) < size:
            if not (more := os.read(descriptor, size - len(data))):
                raise EOFError
            data += more
        return data

    return marshal.loads(exactly(int.from_bytes(exactly(4))))


def end_strays(scratch: str, since: float) -> None:
    """Kills the processes that were started from this scratch folder and have left their process group."""
    import contextlib

    import psutil

    for process in psutil.process_iter():
        # Most are other people's processes. On macOS, reading one can even raise `SystemError`.
        with contextlib.suppress(Exception):
            # The system rounds start times.
            if process.create_time() > since - 5 and process.environ().get(MARKER) == scratch:
                process.kill()


class Supervisor:
    """Runs one program at a time, and pauses it while the parent is suspended."""

    def __init__(self, parent: int) -> None:
        self.parent, self.child, self.is_paused = parent, 0, False
        self.wakeup, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.pthread_sigmask(signal.SIG_SETMASK, [])

    def serve(self) -> None:
        """Handles the parent's messages until it is told to stop. Raises `EOFError` if the parent dies."""
        while True:
            ready = select.select([0, self.wakeup], [], [], _SILENCE)[0]
            # A fork of the parent may keep the pipe open after it.
            if os.getppid() != self.parent:
                raise EOFError
            if self.wakeup in ready:
                os.read(self.wakeup, 1000)
                self._report_exit()
            elif not ready:
                self._pause(True)
            else:
                match receive(0):
                    case ("start", *launch):
                        self._start(*launch)
                    case ("alive",):
                        self._pause(False)
                    case ("kill",):
                        self.signal_child(signal.SIGKILL)
                    case _:
                        return

    def signal_child(self, number: int) -> None:
        try:
            if self.child:
                os.killpg(self.child, number)
        except OSError:  # nobody is left in the group
            return

    def _pause(self, is_paused: bool) -> None:
        if is_paused != self.is_paused:
            self.is_paused = is_paused
            self.signal_child(signal.SIGSTOP if is_paused else signal.SIGCONT)

    def _start(self, *launch: "Any") -> None:
        reader, writer = os.pipe()  # closed by a successful `exec`
        if not (child := os.fork()):
            try:
                _exec_program(*launch)
            except OSError as error:
                os.write(writer, b"%d" % (error.errno or errno.EPERM))
            finally:
                os._exit(127)
        os.close(writer)
        if error_number := int(os.read(reader, 20) or 0):
            os.waitpid(child, 0)
        else:
            self.child, self.is_paused = child, False
        os.close(reader)
        send(1, child, error_number)

    def _report_exit(self) -> None:
        if self.child and (ended := os.wait4(self.child, os.WNOHANG))[0]:
            _, status, usage = ended
            self.signal_child(signal.SIGKILL)
            self.child = 0
            memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
            send(1, os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, memory)


def _exec_program(
    command: list[bytes],
    folder: bytes,
    streams: bytes,
    environment: dict[bytes, bytes],
    limits: dict[int, int],
    extension: str | None,
) -> None:
    """Turns this fork into the program. With the path of our `extension` module, it is confined first."""
    if extension:
        _confine(extension, streams)
    os.setpgid(0, 0)
    os.chdir(folder)
    appending = os.O_WRONLY | os.O_APPEND
    for descriptor, name in enumerate([b"stdin", b"stdout", b"stderr"]):
        os.dup2(os.open(os.path.join(streams, name), appending if descriptor else os.O_RDONLY), descriptor)
    for number in signal.SIGPIPE, signal.SIGXFSZ:  # which Python ignores
        signal.signal(number, signal.SIG_DFL)
    for kind, wanted in limits.items():
        allowed = resource.getrlimit(kind)[1]
        # The soft limit on CPU time sends SIGXCPU, which names the cause. The hard one only sends SIGKILL.
        hard = wanted + 1 if kind == resource.RLIMIT_CPU else wanted
        try:
            resource.setrlimit(kind, (_lower(wanted, allowed), _lower(hard, allowed)))
        except (OSError, ValueError):  # macOS refuses limits on memory, so there it is only monitored
            continue
    os.execve(command[0], command, environment)


def _lower(*limits: int) -> int:
    """Returns the lowest of these resource limits, any of which may be infinite."""
    return min((each for each in limits if each != resource.RLIM_INFINITY), default=resource.RLIM_INFINITY)


def _confine(extension: str, folder: bytes) -> None:
    """Gives up the right to change files outside `folder` and to use the network, or raises an exception."""
    # Importing the whole package would take longer than most programs run.
    from importlib.machinery import ExtensionFileLoader, ModuleSpec

    loader = ExtensionFileLoader("_core", extension)
    loader.exec_module(core := loader.create_module(ModuleSpec("_core", loader, origin=extension)))
    core.confine(os.fsdecode(folder))


def main(scratch: str, parent: str, psutil_folder: str) -> None:
    started, supervisor = time.time(), Supervisor(int(parent))
    try:
        supervisor.serve()
        is_abandoned = False
    except (EOFError, BrokenPipeError):
        is_abandoned = True
    supervisor.signal_child(signal.SIGKILL)
    if supervisor.child:
        os.waitpid(supervisor.child, 0)
    if is_abandoned:
        import shutil

        sys.path.append(psutil_folder)
        end_strays(scratch, started)
        shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
