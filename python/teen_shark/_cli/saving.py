"""Pages, patches and tables on disk. A slip such as `--html solution.py` must not cost the user a file."""

import errno
import os
import re
import sys
import unicodedata
from itertools import count
from pathlib import Path
from urllib.parse import quote

from .._errors import UsageError
from .._messages import catalogue, say
from .._render.document import SIGNATURE
from .._text import printable
from .files import write_whole

INDEX = "index.html"
_LONGEST_NAME = 60  # characters, of up to four bytes


def require_page_slot(path: Path) -> None:
    if (start := _start_of(path)) and SIGNATURE not in start:
        raise UsageError(say("cli.would_overwrite", path=path))


def write_page(path: Path, html: str) -> None:
    require_page_slot(path)
    _write(path, html.encode(errors="replace"))


def require_patch_slot(path: Path) -> None:
    """Refuses any file that is there, since nothing tells our patch from one of the user's."""
    if _start_of(path):
        raise UsageError(say("cli.patch_exists", path=path))


def write_patch(path: Path, patch: bytes) -> None:
    require_patch_slot(path)
    _write(path, patch)


def require_table_slot(path: Path) -> None:
    from .._render.table import COLUMNS

    headers = map(",".join, zip(*(catalogue("group")[name] for name in COLUMNS), strict=True))
    # One to which a column of marks has been added is no longer ours.
    if (start := _start_of(path)) and start.splitlines()[0] not in headers:
        raise UsageError(say("group.not_our_table", path=path))


def write_table(path: Path, table: str) -> None:
    require_table_slot(path)
    _write(path, table.encode("utf-8-sig", errors="replace"))


class PageFolder:
    """Each page says in it what its file is called, so one that was copied or renamed is the user's."""

    def __init__(self, path: Path) -> None:
        self.path, self._pages = path, dict[str, str]()
        if os.path.lexists(path) and not path.is_dir():
            raise UsageError(say("cli.not_a_folder", path=path))
        if os.path.lexists(path / INDEX) and not _is_own(path / INDEX):
            raise UsageError(say("cli.would_overwrite", path=path / INDEX))

    def add(self, title: str, html: str) -> str:
        """Returns the name that the page will have."""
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
    spelled = quote(unicodedata.normalize("NFC", name), errors="replace")
    return f'<meta name="teen-shark-page" content="{spelled}">'


def _is_own(path: Path) -> bool:
    return not path.is_symlink() and os.path.isfile(path) and _mark(path.name) in _start_of(path)


def _start_of(path: Path) -> str:
    """Also refuses what can never be written, before a long check rather than after it."""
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
