"""The learner's files and notebook cells as they were when checked, and places in them."""

import contextlib
import linecache
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


@dataclass(frozen=True)
class Document:
    """Stored reports name this class and its fields."""

    name: str  # a file's, without its folder
    label: str  # a path that leads to it from the working folder, or what a notebook calls the cell
    text: str

    @classmethod
    def of_file(cls, path: Path, text: str) -> "Document":
        path, here = Path(os.path.abspath(path)), Path.cwd()
        return cls(path.name, str(path.relative_to(here) if path.is_relative_to(here) else path), text)

    @classmethod
    def of_code(cls, filename: str) -> "Document":
        """Of code in this process."""
        linecache.checkcache(filename)  # it may have been edited since the last check
        text = "".join(linecache.getlines(filename))
        if os.path.isfile(filename) and not is_cell(filename):
            return cls.of_file(Path(filename), text)
        title = None
        with contextlib.suppress(KeyError, AttributeError):  # there is no IPython, or an old one
            title = sys.modules["IPython"].get_ipython().compile.format_code_name(filename)
        return cls(os.path.basename(filename), " ".join(title) if title else filename, text)

    @property
    def lines(self) -> list[str]:
        return re.split(r"\r\n?|\n", self.text.removesuffix("\n"))


class Location(NamedTuple):
    document: Document
    line: int

    @property
    def source(self) -> str:
        return "".join(self.document.lines[self.line - 1 : self.line]).strip()

    def __str__(self) -> str:
        """As editors and terminals make a link of it."""
        return f"{self.document.label}:{self.line}"


def is_cell(filename: str) -> bool:
    """A notebook leaves each cell in `linecache`, with no time of change."""
    match linecache.cache.get(filename):
        case (_, None, _, _):
            return True
    return False
