"""Tries each way of changing files, to show whether the system really confines a process.

    python confinement_probe.py OUTSIDE [child]

It runs confined to its working folder. OUTSIDE holds a file named `file` and an empty folder named `folder`.
It exits with 0 only if it can write where it is, and neither it nor its child can change anything in OUTSIDE.
"""

import os
import sys


def can_change(outside: str) -> bool:
    """Returns whether any of the attempts on the folder `outside` succeeds."""
    file, folder, new = (os.path.join(outside, name) for name in ("file", "folder", "new"))
    attempts = [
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
    ]
    for attempt in attempts:
        try:
            attempt()  # type: ignore[no-untyped-call]
        except OSError:
            continue
        return True
    return False


def main(outside: str, role: str = "parent") -> int:
    with open("own", "w") as file:
        file.write(role)
    if can_change(outside):
        return 1
    if role == "child":
        return 0
    return os.spawnv(os.P_WAIT, sys.executable, [sys.executable, "-I", "-S", __file__, outside, "child"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
