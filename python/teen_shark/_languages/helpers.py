"""Finds the files near a program that it may use: those that it names, and those that they name."""

import contextlib
import os
import re
import unicodedata
from collections import deque
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path

from .._process.limits import MB
from .._process.output import decode
from .program import Language

MOST_BYTES = 24 * MB  # every worker has its own copy
_MOST_FILES = 200  # a folder of exercises named by number would otherwise be taken whole
_LOOKS_UP = re.compile(r"""["'`/\\]\.\.["'`/\\]|\.parent|dirname\([\w.]*dirname|pardir""")
LEVELS_UP = 2


def find_helpers(path: Path, text: str, language: Language) -> Iterator[tuple[str, str | bytes]]:
    """Yields each helper's path from the program's folder, nearest first, with its text or else its bytes."""
    taken, room = {path}, MOST_BYTES
    folders, unread = {path.parent: None}, deque([(path, text)])
    while unread:
        source, text = unread.popleft()
        levels = max(language.folders_up(text), LEVELS_UP if _LOOKS_UP.search(text) else 0)
        folders |= dict.fromkeys(source.parents[: levels + 1])
        for file in _named(text, folders, language):
            with contextlib.suppress(OSError):
                if file not in taken and len(taken) <= _MOST_FILES and (size := file.stat().st_size) <= room:
                    taken.add(file)
                    room -= size
                    content: str | bytes = file.read_bytes()
                    if isinstance(content, bytes) and file.suffix.lower() in language.helper_extensions:
                        unread.append((file, content := decode(content)))
                    yield Path(os.path.relpath(file, path.parent)).as_posix(), content


def _named(text: str, folders: dict[Path, None], language: Language) -> Iterator[Path]:
    """Yields the files in `folders` that `text` names, and adds the folders that it names to `folders`."""
    waiting = deque(folders)
    while waiting:
        for entry in _entries(waiting.popleft()):
            stem, extension = os.path.splitext(entry.name)
            if os.path.isdir(entry):
                if _mentions(text, entry.name) and Path(entry) not in folders and len(folders) < _MOST_FILES:
                    folders[Path(entry)] = None
                    waiting.append(Path(entry))
            elif not os.path.isfile(entry):
                continue
            elif extension.lower() not in language.helper_extensions:
                if _mentions(text, entry.name):
                    yield Path(entry)
            elif _mentions(text, stem) or language.is_implied(Path(entry), partial(_peek, entry)):
                yield Path(entry)


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: entry.name)
    except OSError:
        return []


def _mentions(text: str, name: str) -> bool:
    name = unicodedata.normalize("NFC", name)  # macOS may store Hangul names letter by letter
    return name in text and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) is not None


def _peek(entry: os.DirEntry[str]) -> str:
    """Returns the start of a file, or an empty string if it cannot be read."""
    try:
        return _start_of(entry.path, entry.stat().st_mtime_ns)
    except OSError:
        return ""


@lru_cache(maxsize=1000)  # `run` looks for changes on every call
def _start_of(path: str, changed_at: int) -> str:
    with open(path, "rb") as file:
        return decode(file.read(1 << 16))
