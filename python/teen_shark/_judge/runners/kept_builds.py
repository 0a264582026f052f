"""Keeps programs built between calls of `run`, until they are edited or Python exits."""

import os
import threading
from pathlib import Path

from ..._core import Board
from ..._languages.build import CompileError
from ..._languages.program import Program
from ..._process.workspace import Workspace
from .process import ProcessRunner
from .run import Run

# Enough for a loop over a whole class's programs. Each costs only a folder.
_KEPT = 200


class _KeptBuild:
    """The latest build of one file, or its compile error."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._lock = threading.Lock()  # its runs share a folder
        self._program: Program | None = None
        self._runner: ProcessRunner | None = None
        self._error: CompileError | None = None

    def run(self, program: Program, board: Board) -> Run:
        with self._lock:
            if program != self._program:
                self._discard()
                try:
                    self._runner = ProcessRunner.prepare(program, self._workspace)
                except CompileError as error:
                    self._error = error
                self._program = program
            if self._error:
                raise self._error.with_traceback(None)
            assert self._runner
            return self._runner.with_lost_output(board, self._runner.run(board))

    def close(self) -> None:
        with self._lock:
            self._discard()

    def _discard(self) -> None:
        if self._runner:
            self._runner.built.discard()
        self._program = self._runner = self._error = None


class _KeptBuilds:
    """The builds of one process, in one workspace."""

    def __init__(self) -> None:
        self.workspace = Workspace()
        self._kept: dict[tuple[Path, str | None], _KeptBuild] = {}

    def of(self, path: Path, command: str | None) -> _KeptBuild:
        build = self._kept.setdefault((path, command), _KeptBuild(self.workspace))
        for oldest in list(self._kept)[:-_KEPT]:
            self._kept.pop(oldest, build).close()
        return build


# By process, so that a forked child does not share its parent's workspace.
_builds: dict[int, _KeptBuilds] = {}


def run_with_kept_build(program: Program, command: str | None, board: Board) -> Run:
    """Runs the program on a board, and builds it first only if it has changed."""
    if os.getpid() not in _builds and _builds.setdefault(os.getpid(), fresh := _KeptBuilds()) is not fresh:
        fresh.workspace.close()  # another thread was first
    return _builds[os.getpid()].of(program.path, command).run(program, board)
