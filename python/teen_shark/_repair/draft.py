"""A version of the program after some edits, and what a check says of it."""

import contextlib
from dataclasses import dataclass, replace
from typing import NamedTuple

from .._core import Board
from .._diagnose.examination import Examination
from .._diagnose.examine import examine
from .._diagnose.findings import BrokenRule
from .._diagnose.inspection import Inspection
from .._judge.runners.built import BuiltProgram
from .._judge.runners.process import running_edited
from .._judge.search import find_failure
from .._judge.trial import Grade, Trial
from .._languages.build import CompileError
from .edits.edit import Edit

PROOF_SEED = 19236  # not the check's own, so that a replay gives the same repair


class Proof(NamedTuple):
    """The result of a check in which every answer was right."""

    grade: Grade
    boards: int


class Failing(NamedTuple):
    """A version that still fails, with its runs and its faults."""

    trial: Trial
    examination: Examination

    @property
    def built(self) -> BuiltProgram:
        assert self.trial.runner.built
        return self.trial.runner.built

    @property
    def faults(self) -> list[BrokenRule]:
        """Its faults in the order of play, without debug output."""
        return [fault for fault in self.examination.findings.faults if fault.kind]


class AppliedEdit(NamedTuple):
    """One edit, and the version that it was made to."""

    edit: Edit
    before: Failing
    fault: BrokenRule | None  # that it removes or makes rarer; `None` if only the answers showed one


@dataclass(frozen=True)
class Draft:
    """The program after some steps, with the result of checking it."""

    text: str
    steps: tuple[AppliedEdit, ...]
    result: Proof | Failing


def check_text(
    built: BuiltProgram,
    text: str,
    boards: int | None,
    stack: contextlib.ExitStack,
    *,
    suspect: Board | None,
) -> Proof | Failing | None:
    """Checks `text` as any program is checked, on the `suspect` board first.

    Returns `None` if it does not compile. Its build is kept until `stack` is closed.
    """
    try:
        trial = Trial(stack.enter_context(running_edited(built, text)))
    except CompileError:
        return None
    result = _failure_or_proof(trial, boards, suspect)
    if isinstance(result, Proof):
        return result
    examination = examine(trial, result, may_run_others=True, may_switch=False)
    inspection = Inspection(trial.runner.read_crash(trial.runs[result]))
    return Failing(trial, replace(examination, inspection=inspection))


def prove(built: BuiltProgram, text: str, boards: int | None, suspect: Board) -> Proof | None:
    """Checks `text`, on the `suspect` board first, and returns `None` if any answer is wrong."""
    try:
        with running_edited(built, text) as edited:
            result = _failure_or_proof(Trial(edited), boards, suspect)
    except CompileError:
        return None
    return result if isinstance(result, Proof) else None


def _failure_or_proof(trial: Trial, boards: int | None, suspect: Board | None) -> Board | Proof:
    if suspect and trial.confirm(suspect) == Grade.WRONG:
        return suspect
    board, count = find_failure(trial, boards, PROOF_SEED, lambda done, total: None)
    if board and trial.fails(board):
        return board
    return Proof(trial.grade(board) if board else Grade.RIGHT, count)
