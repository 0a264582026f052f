"""Programs that stay built between calls of `run`, until they are edited or Python exits."""

import atexit
import os
import threading
from pathlib import Path

from .._core import Board
from .program import CompileError, Program
from .runner import ProcessRunner
from .runs import Run
from .workspace import Workspace

# Enough for a loop over a whole class's programs. Each costs only a folder.
_KEPT = 200


class _Build:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._turn = threading.Lock()  # its runs share a lane
        self._program: Program | None = None
        self._built: ProcessRunner | CompileError | None = None

    def run_alone(self, program: Program, board: Board) -> Run:
        with self._turn:
            if program != self._program:
                self._discard()
                try:
                    self._built = ProcessRunner.ready(program, self._workspace)
                except CompileError as error:
                    self._built = error
                self._program = program
            if isinstance(self._built, CompileError):
                raise self._built.with_traceback(None)
            assert self._built
            return self._built.with_lost_output(board, self._built.run_alone(board))

    def close(self) -> None:
        with self._turn:
            self._discard()

    def _discard(self) -> None:
        if isinstance(self._built, ProcessRunner):
            self._built.discard()
        self._program = self._built = None


class _Builds:
    def __init__(self) -> None:
        self.workspace = Workspace()
        self._kept: dict[tuple[Path, str | None], _Build] = {}

    def of(self, path: Path, command: str | None) -> _Build:
        build = self._kept.setdefault((path, command), _Build(self.workspace))
        for oldest in list(self._kept)[:-_KEPT]:
            self._kept.pop(oldest, build).close()
        return build


# By process, so that a forked child neither shares its parent's workspace nor removes it.
_builds: dict[int, _Builds] = {}


def run_alone(program: Program, command: str | None, board: Board) -> Run:
    if os.getpid() not in _builds and _builds.setdefault(os.getpid(), fresh := _Builds()) is not fresh:
        fresh.workspace.close()  # another thread was first
    return _builds[os.getpid()].of(program.path, command).run_alone(program, board)


@atexit.register
def _close() -> None:
    if builds := _builds.pop(os.getpid(), None):
        builds.workspace.close()
