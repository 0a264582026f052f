"""Finds which files of a group's folder are programs, whose they are, and why the others are skipped."""

import contextlib
import os
import re
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from .._languages.loading import NOTEBOOK, load_program
from .._languages.registry import BY_EXTENSION

SkipReason = Literal["helper", "notebook", "other", "tooling", "unreadable"]

_MADE_BY_TOOLS = re.compile(r"\..*|__pycache__|__MACOSX|node_modules|CMakeFiles|cmake-build-.*")


class RosterEntry(NamedTuple):
    """One row of a group's table."""

    path: str  # a program, or a person's folder that has none
    name: str  # the same, from the group's folder
    person: str = ""  # the subfolder that it is in
    is_program: bool = True


class Roster(NamedTuple):
    """All that a folder holds."""

    entries: list[RosterEntry]
    skipped: dict[str, SkipReason]  # a folder's path ends with a separator


def read_folder(folder: Path, ignored: Collection[Path] = ()) -> Roster:
    """Returns what a folder holds, apart from the `ignored` files and folders that the results go to."""
    skipped: dict[Path, SkipReason | None] = dict(_walk(folder, {path.resolve() for path in ignored}))
    sources = [path for path, reason in skipped.items() if reason is None]
    helpers = _helpers(sources)
    skipped |= {path: "helper" for path in skipped if os.path.abspath(path) in helpers}

    def entry(path: Path, *, is_program: bool) -> RosterEntry:
        # macOS may store Hangul letter by letter, which other systems then show so.
        name = unicodedata.normalize("NFC", path.relative_to(folder).as_posix())
        if not is_program:
            name += "/"
        return RosterEntry(str(path), name, name.partition("/")[0] if "/" in name else "", is_program)

    entries = [entry(path, is_program=True) for path in sources if not skipped[path]]
    in_use = {path.relative_to(folder).parts[0] for path, why in skipped.items() if why in (None, "helper")}
    for name in {path.relative_to(folder).parts[0] for path in skipped} - in_use:
        if (path := folder / name).is_dir() and skipped.get(path) != "tooling":
            entries.append(entry(path, is_program=False))
            if skipped.get(path) == "other":  # it is empty, as its row says
                del skipped[path]
    entries.sort(key=lambda each: _in_natural_order(each.name))
    return Roster(entries, {_with_separator(path): why for path, why in skipped.items() if why})


def _with_separator(path: Path) -> str:
    return f"{path}{os.sep}" if os.path.isdir(path) else str(path)


def _walk(folder: Path, excluded: set[Path]) -> Iterator[tuple[Path, SkipReason | None]]:
    """Yields each file with the reason to skip it, if any, and each folder that is empty or unreadable."""
    excluded = excluded | {folder.resolve()}  # a link may lead back up
    for path in sorted(folder.iterdir()):
        if Path(os.path.realpath(path)) in excluded:
            continue
        if _MADE_BY_TOOLS.fullmatch(path.name) or os.path.isfile(path / "pyvenv.cfg"):
            yield path, "tooling"
        elif os.path.isdir(path):
            try:
                yield from list(_walk(path, excluded)) or [(path, "other")]
            except OSError:
                yield path, "unreadable"
        elif path.suffix.lower() == NOTEBOOK:
            yield path, "notebook"
        else:
            yield path, None if path.suffix.lower() in BY_EXTENSION and os.path.isfile(path) else "other"


def _helpers(sources: list[Path]) -> set[str]:
    """Returns the files that a program uses. Those that only use each other count as programs."""
    uses = {os.path.abspath(path): set(_used_by(path)) for path in sources}
    used = set[str]().union(*uses.values())
    reached = [path for path in uses if path not in used]
    for path in reached:
        reached += uses.get(path, set()) - {*reached}
    return used.intersection(reached)


def _used_by(path: Path) -> Iterator[str]:
    with contextlib.suppress(OSError):  # its own row will say so
        program = load_program(path)
        for name, text in program.helpers.items():
            if program.language.uses(program.text, name, text):
                yield os.path.abspath(path.parent / name)


def _in_natural_order(name: str) -> list[tuple[str, int]]:
    """Returns a key by which `2.py` comes before `10.py`."""
    return [(text, int(digits or -1)) for text, digits in re.findall(r"([^0-9]*)([0-9]*)", name.casefold())]
