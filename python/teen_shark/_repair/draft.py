"""A version of the program after some edits, and what a check says of it."""

import contextlib
from dataclasses import dataclass
from typing import NamedTuple

from .._core import Board
from .._diagnose.examine import examine
from .._diagnose.findings import BrokenRule
from .._diagnose.observe.inspection import Inspection, read_crash
from .._diagnose.wording import Case
from .._judge.search import find_failure
from .._judge.trial import Grade, Trial
from .._run.program import CompileError
from .._run.runner import ProcessRunner
from .edits.edit import Edit

PROOF_SEED = 19236  # not the check's own, so that a replay gives the same repair


class Proof(NamedTuple):
    """The result of a check in which every answer was right."""

    grade: Grade
    boards: int


class Failing(NamedTuple):
    """A version that still fails, with its runs and its faults."""

    trial: Trial
    case: Case

    @property
    def runner(self) -> ProcessRunner:
        assert isinstance(self.trial.runner, ProcessRunner)
        return self.trial.runner

    @property
    def faults(self) -> list[BrokenRule]:
        """Its faults in the order of play, without debug output."""
        return [fault for fault in self.case.findings.faults if fault.kind]


class Step(NamedTuple):
    """One edit, and the version that it was made to."""

    edit: Edit
    before: Failing
    fault: BrokenRule | None  # that it removes or makes rarer; `None` if only the answers showed one


@dataclass(frozen=True)
class Draft:
    """The program after some steps, with the result of checking it."""

    text: str
    steps: tuple[Step, ...]
    result: Proof | Failing


def check_text(
    runner: ProcessRunner,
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
        trial = Trial(stack.enter_context(runner.edited(text)))
    except CompileError:
        return None
    result = _failure_or_proof(trial, boards, suspect)
    if isinstance(result, Proof):
        return result
    board, findings = examine(trial, result, may_run_others=True, may_switch=False)
    inspection = Inspection(read_crash(trial.runner, trial.runs[board]))
    return Failing(trial, Case(trial.runner, board, findings, inspection))


def prove(runner: ProcessRunner, text: str, boards: int | None, suspect: Board) -> Proof | None:
    """Checks `text`, on the `suspect` board first, and returns `None` if any answer is wrong."""
    try:
        with runner.edited(text) as edited:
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
