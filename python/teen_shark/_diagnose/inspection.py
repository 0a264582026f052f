"""Collects what tracebacks, compilers and sanitizers say of a program."""

from typing import NamedTuple

from .._core import Board
from .._judge.runners.run import Run
from .._judge.runners.runner import Runner
from .._languages.build import CompilerMessage


class Inspection(NamedTuple):
    """What those tools have said."""

    crash: CompilerMessage | None = None
    undefined: CompilerMessage | None = None  # behaviour that a sanitizer finds
    warnings: tuple[CompilerMessage, ...] = ()

    @property
    def messages(self) -> list[CompilerMessage]:
        """All of it, the most telling first."""
        return list(filter(None, [self.crash, self.undefined, *self.warnings]))


def inspect_run(runner: Runner, board: Board, run: Run) -> Inspection:
    """Builds the program with warnings and sanitizers, if its language has them, and runs it on `board`."""
    crash, language = runner.read_crash(run), runner.program.language
    if not (runner.built and (copy := runner.built.rebuilt(language.build_inspected)[0])):
        return Inspection(crash)
    try:
        errors = copy.run(board).stderr if copy.build.command else ""
    finally:
        copy.discard()
    undefined = language.read_crash(copy.program, errors)
    if run.status == "RE":
        crash = crash or undefined
    return Inspection(crash, undefined, copy.build.warnings)
