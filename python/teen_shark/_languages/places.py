"""The learner's files and notebook cells as they were when checked, and places in them."""

import contextlib
import linecache
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Place(NamedTuple):
    """A line of a source file."""

    file: str
    line: int

    def __str__(self) -> str:
        """Returns the form that editors and terminals turn into a link."""
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class SourceFile:
    """The text of a file or of a notebook cell."""

    name: str  # a file's, without its folder
    label: str  # a path that leads to it from the working folder, or what a notebook calls the cell
    text: str

    @classmethod
    def of_file(cls, path: Path, text: str) -> "SourceFile":
        """Returns a file, labelled with its path from the working folder if it is inside that."""
        path, here = Path(os.path.abspath(path)), Path.cwd()
        return cls(path.name, str(path.relative_to(here) if path.is_relative_to(here) else path), text)

    @classmethod
    def of_code(cls, filename: str) -> "SourceFile":
        """Returns the file or the cell that holds some code of this process."""
        linecache.checkcache(filename)  # it may have been edited since the last check
        text = "".join(linecache.getlines(filename))
        if os.path.isfile(filename) and not is_cell(filename):
            return cls.of_file(Path(filename), text)
        title = None
        with contextlib.suppress(KeyError, AttributeError):  # there is no IPython, or an old one
            title = sys.modules["IPython"].get_ipython().compile.format_code_name(filename)
        return cls(os.path.basename(filename), " ".join(title) if title else filename, text)


def lines_of(text: str) -> list[str]:
    """Returns the lines of a source as an editor counts them."""
    return re.split(r"\r\n?|\n", text.removesuffix("\n"))


def line_of(text: str, number: int) -> str:
    """Returns one line of a source without its indent, or an empty string if there is no such line."""
    return "".join(lines_of(text)[number - 1 : number]).strip()


def is_cell(filename: str) -> bool:
    """Returns whether this is a notebook cell, which `linecache` holds with no time of change."""
    match linecache.cache.get(filename):
        case (_, None, _, _):
            return True
    return False
