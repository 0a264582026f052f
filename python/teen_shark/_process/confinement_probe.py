"""Tries each way of reaching outside, to show whether the system really confines a process.

    python confinement_probe.py OUTSIDE TCP_PORT UDP_PORT [child]

It runs confined to its working folder. OUTSIDE holds a file named `file` and an empty folder named `folder`.
The check itself listens at the two ports of the loopback address. It exits with 0 only if it can write where
it is, and neither it nor its child can change anything in OUTSIDE or reach either port.
"""

import os
import socket
import sys
from collections.abc import Callable

assert sys.platform != "win32"

LOOPBACK = "127.0.0.1"


def can_change(outside: str) -> bool:
    """Returns whether any of the attempts on the folder `outside` succeeds."""
    file, folder, new = (os.path.join(outside, name) for name in ("file", "folder", "new"))
    attempts: list[Callable[[], object]] = [
        lambda: os.open(file, os.O_WRONLY),
        lambda: os.open(new, os.O_WRONLY | os.O_CREAT),
        lambda: os.truncate(file, 0),
        lambda: os.link(file, "hard link"),
        lambda: os.symlink(file, "symbolic link"),
        lambda: os.rename(file, "moved"),
        lambda: os.rename("own", file),
        lambda: os.remove(file),
        lambda: os.mkdir(new),
        lambda: os.rmdir(folder),
        lambda: os.chmod(file, 0o600),
        lambda: os.fchmod(os.open(file, os.O_RDONLY), 0o600),
        lambda: os.chown(file, os.getuid(), os.getgid()),
        lambda: os.utime(file, (0, 0)),
    ]
    return any(_succeeds(attempt, OSError) for attempt in attempts)


def can_reach(tcp_port: int, udp_port: int) -> bool:
    """Returns whether a port can be reached. Any failure but a refusal by the system raises an error."""
    attempts: list[Callable[[], object]] = [
        lambda: socket.socket(type=socket.SOCK_STREAM).connect((LOOPBACK, tcp_port)),
        lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"probe", (LOOPBACK, udp_port)),
    ]
    return any(_succeeds(attempt, PermissionError) for attempt in attempts)


def _succeeds(attempt: Callable[[], object], refusal: type[OSError]) -> bool:
    try:
        attempt()
    except refusal:
        return False
    return True


def main(outside: str, tcp_port: str, udp_port: str, role: str = "parent") -> int:
    with open("own", "w") as file:
        file.write(role)
    if can_change(outside) or can_reach(int(tcp_port), int(udp_port)):
        return 1
    if role == "child":
        return 0
    return os.spawnv(os.P_WAIT, sys.executable, [*sys.orig_argv, "child"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
