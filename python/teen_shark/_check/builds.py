"""Programs that stay built between calls of `run`, until they are edited or Python exits."""

import atexit
import os
import threading
from contextlib import ExitStack
from pathlib import Path

from .._core import Board
from .languages import BY_EXTENSION, CompileError
from .program import Program, open_program
from .runs import Run

# Enough for a loop over a whole class's programs. Each costs only a scratch folder.
_KEPT = 200
_SOURCES = (*BY_EXTENSION, ".h", ".hpp")


class _Build:
    def __init__(self, path: Path, command: str | None) -> None:
        self._path, self._command = path, command
        self._turn = threading.Lock()  # its runs share a working folder
        self._scratch = ExitStack()
        self._sources: dict[str, bytes] | None = None
        self._built: Program | CompileError

    def run_alone(self, board: Board) -> Run:
        with self._turn:
            # A command finds the program where it is, so there is no copy to go stale.
            sources = _sources(self._path) if self._command is None else {}
            if sources != self._sources:
                self._discard()
                try:
                    self._built = self._scratch.enter_context(open_program(self._path, self._command))
                except CompileError as error:
                    self._built = error
                self._sources = sources
            if isinstance(self._built, CompileError):
                raise self._built.with_traceback(None)
            return self._built.run_alone(board)

    def close(self) -> None:
        with self._turn:
            self._discard()

    def _discard(self) -> None:
        self._sources = None
        self._scratch.close()


def _sources(path: Path) -> dict[str, bytes]:
    """The program, and the sources beside it that it names, directly or through one another."""
    found = {path.name: path.read_bytes()}
    others = {file for file in path.parent.iterdir() if file.suffix.lower() in _SOURCES and file != path}
    while named := {
        file for file in others if any(os.fsencode(file.stem) in text for text in found.values())
    }:
        found |= {
            file.name: file.read_bytes() for file in named if file.is_file() and os.access(file, os.R_OK)
        }
        others -= named
    return found


# By process, so that a forked child neither shares its parent's scratch folders nor removes them.
_builds: dict[int, dict[tuple[Path, str | None], _Build]] = {}


def run_alone(path: Path, command: str | None, board: Board) -> Run:
    builds = _builds.setdefault(os.getpid(), {})
    key = path.absolute(), command
    build = builds.setdefault(key, _Build(*key))
    for oldest in list(builds)[:-_KEPT]:
        builds.pop(oldest, build).close()
    return build.run_alone(board)


@atexit.register
def _close_all() -> None:
    for build in _builds.pop(os.getpid(), {}).values():
        build.close()
