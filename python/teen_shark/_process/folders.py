"""Lists, measures and removes the folders that programs write to."""

import contextlib
import os
import shutil
from pathlib import Path


def list_files(folder: Path | str) -> dict[str, tuple[int, int]]:
    """Returns the size and the time of last change of everything under `folder`. A folder has two zeros."""
    found: dict[str, tuple[int, int]] = {}
    with contextlib.suppress(OSError, RecursionError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                found |= {entry.path: (0, 0)} | list_files(entry.path)
            else:
                # On Windows, the entry's own figures lag behind a file that is open.
                facts = os.lstat(entry.path)
                found[entry.path] = facts.st_size, facts.st_mtime_ns
    return found


def size_of(folder: Path) -> int:
    """Returns the number of bytes in all the files under `folder`."""
    return sum(size for size, _ in list_files(folder).values())


def remove_folder(folder: Path) -> None:
    """Removes as much of the folder as it can."""
    shutil.rmtree(folder, ignore_errors=True)
