"""What tracebacks, compilers and sanitizers say of a program."""

from ..._core import Board
from ..._run.languages.python import read_traceback
from ..._run.program import Complaint
from ..._run.runner import ProcessRunner
from ..._run.runs import Run, Runner


class Inspector:
    def __init__(self, runner: Runner, inspected: ProcessRunner | None) -> None:
        """`inspected` is the program as built with warnings and sanitizers, if its language has them."""
        self._runner, self._inspected = runner, inspected
        self._undefined: dict[Board, Complaint | None] = {}
        self.warnings = inspected.build.warnings if inspected else ()

    def crash(self, board: Board, run: Run) -> Complaint | None:
        if run.status != "RE":
            return None
        if isinstance(self._runner, ProcessRunner):
            return _read(self._runner, run) or self.undefined_behaviour(board)
        return read_traceback(run.stderr)

    def undefined_behaviour(self, board: Board) -> Complaint | None:
        if board not in self._undefined and self._inspected and self._inspected.build.command:
            self._undefined[board] = _read(self._inspected, self._inspected.run_alone(board))
        return self._undefined.get(board)


def _read(runner: ProcessRunner, run: Run) -> Complaint | None:
    return runner.program.language.read_crash(runner.program, run.stderr)
