"""What tracebacks, compilers and sanitizers say of a program."""

from typing import NamedTuple

from ..._core import Board
from ..._run.languages.python import read_traceback
from ..._run.program import Complaint
from ..._run.runner import ProcessRunner
from ..._run.runs import Run, Runner


class Inspection(NamedTuple):
    crash: Complaint | None = None
    undefined: Complaint | None = None  # behaviour that a sanitizer finds
    warnings: tuple[Complaint, ...] = ()


def read_crash(runner: Runner, run: Run) -> Complaint | None:
    """Returns what the run's own error output says of its crash."""
    if run.status != "RE":
        return None
    if isinstance(runner, ProcessRunner):
        return runner.program.language.read_crash(runner.program, run.stderr)
    return read_traceback(run.stderr)


def inspect_run(runner: Runner, board: Board, run: Run) -> Inspection:
    """Builds the program with warnings and sanitizers, if its language has them, and runs it on `board`."""
    crash = read_crash(runner, run)
    if not isinstance(runner, ProcessRunner):
        return Inspection(crash)
    (copy,) = runner.rebuilt(runner.program.language.build_inspected)
    if not copy:
        return Inspection(crash)
    try:
        errors = copy.run_alone(board).stderr if copy.build.command else ""
        undefined = copy.program.language.read_crash(copy.program, errors)
        return Inspection(
            crash or (undefined if run.status == "RE" else None), undefined, copy.build.warnings
        )
    finally:
        copy.discard()
