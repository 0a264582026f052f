"""Saves pages, patches and tables. A mistake such as `--html solution.py` must not cost the user a file."""

import errno
import os
import re
import sys
import unicodedata
from itertools import count
from pathlib import Path
from urllib.parse import quote

from .._errors import UsageError
from .._messages import LANGUAGES, InLanguage, say
from .._report.pages import SIGNATURE
from .._text import printable
from .files import write_whole

INDEX = "index.html"
_LONGEST_NAME = 60  # characters, of up to four bytes


def require_free_for_page(path: Path) -> None:
    """Refuses a file that is there, unless it is a page that we wrote."""
    if (start := _start_of(path)) and SIGNATURE not in start:
        raise UsageError(say("cli.would_overwrite", path=path))


def write_page(path: Path, html: str) -> None:
    require_free_for_page(path)
    _write(path, html.encode(errors="replace"))


def require_free_for_patch(path: Path) -> None:
    """Refuses any file that is there, since nothing tells our patch from one of the user's."""
    if _start_of(path):
        raise UsageError(say("cli.patch_exists", path=path))


def write_patch(path: Path, patch: bytes) -> None:
    require_free_for_patch(path)
    _write(path, patch)


def require_free_for_table(path: Path) -> None:
    """Refuses a file that is there, unless it is a table that we wrote."""
    from .._report.table import COLUMNS

    headers = []
    for code in LANGUAGES:
        with InLanguage(code):
            headers.append(",".join(say(f"group.{name}") for name in COLUMNS))
    # One to which a column of marks has been added is no longer ours.
    if (start := _start_of(path)) and start.splitlines()[0] not in headers:
        raise UsageError(say("group.not_our_table", path=path))


def write_table(path: Path, table: str) -> None:
    require_free_for_table(path)
    _write(path, table.encode("utf-8-sig", errors="replace"))


class PageFolder:
    """The folder of `--out`. Each page holds its own file name, so a copy that the user made is kept."""

    def __init__(self, path: Path) -> None:
        self.path, self._pages = path, dict[str, str]()
        if os.path.lexists(path) and not path.is_dir():
            raise UsageError(say("cli.not_a_folder", path=path))
        if os.path.lexists(path / INDEX) and not _is_own(path / INDEX):
            raise UsageError(say("cli.would_overwrite", path=path / INDEX))

    def will_make_folder_of(self, file: Path) -> bool:
        """Returns whether the file's folder is missing, and will be there once the pages are written."""
        return not os.path.lexists(file.parent) and self.path.resolve().is_relative_to(file.parent.resolve())

    def add(self, title: str, html: str) -> str:
        """Adds a page, and returns the name that its file will have."""
        stem = re.sub(r"[^\w.-]+", "_", title)[-_LONGEST_NAME:].strip("._-") or "page"
        # Some systems take two names that differ only in case for one.
        taken = {name.casefold() for name in [INDEX, *self._pages]}
        for number in count(1):
            path = self.path / (f"{stem}.html" if number == 1 else f"{stem}-{number}.html")
            if path.name.casefold() not in taken and (_is_own(path) or not os.path.lexists(path)):
                break
        self._pages[path.name] = html
        return path.name

    def finish(self, index: str) -> None:
        """Writes all the pages and the index, and removes our pages from earlier runs."""
        self.path.mkdir(parents=True, exist_ok=True)
        pages = {
            self.path / name: html.replace(SIGNATURE, SIGNATURE + _mark(name), 1).encode(errors="replace")
            for name, html in (self._pages | {INDEX: index}).items()
        }
        for path in pages:
            if os.path.lexists(path) and not _is_own(path):  # it has appeared during the check
                raise UsageError(say("cli.would_overwrite", path=path))
        write_whole(pages)
        current = {_mark(path.name) for path in pages}
        for path in filter(_is_own, list(self.path.glob("*.html"))):
            if _mark(path.name) not in current:
                path.unlink()


def _mark(name: str) -> str:
    """Returns the tag by which a page holds its file's name."""
    spelled = quote(unicodedata.normalize("NFC", name), errors="replace")
    return f'<meta name="teen-shark-page" content="{spelled}">'


def _is_own(path: Path) -> bool:
    return not path.is_symlink() and os.path.isfile(path) and _mark(path.name) in _start_of(path)


def _start_of(path: Path) -> str:
    """Returns the start of a file, if it exists. Raises `OSError` for a path that can never be written."""
    if path.is_dir() or not path.parent.is_dir():
        number = errno.EISDIR if path.is_dir() else errno.ENOENT
        raise OSError(number, os.strerror(number), str(path))
    if not path.is_file():
        return ""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(2000)


def _write(path: Path, content: bytes) -> None:
    write_whole({path: content})
    print(say("cli.wrote", path=printable(str(path))), file=sys.stderr)
