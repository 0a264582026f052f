"""`check`: from a program to a report."""

import os
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from .._boards import choose_seed, require_whole
from .._core import Board, solve
from .._explain.explainer import explain
from .._messages import say
from .function import Function, Solution
from .habits import habit
from .languages import CompileError
from .program import open_program
from .report import Failure, Note, Report, Verdict
from .runs import Runner, abridge
from .suite import complexity
from .trial import Progress, Trial

if TYPE_CHECKING:
    from .._explain.diagnosis import Diagnosis


def check(
    program: str | os.PathLike[str] | Solution,
    *,
    boards: int | None = None,
    seed: int | None = None,
    command: str | None = None,
) -> Report:
    """Runs a solution against the solver, and explains the simplest failure that it finds.

    `program` is a source file, or a function from a list of 16 `(number, direction)` pairs to an
    integer. It runs with your rights: this is no sandbox.

    The samples and a fixed suite always run. Random boards from `seed` then bring the total to
    `boards`; by default, to 2,000 or as many as fit in a few seconds. `command` runs a file in any
    other language, as in `command="ruby {}"`.

    >>> check("examples/plain_solver.py", boards=300, seed=1)
    <Report AC, 300 boards, seed 1>
    """
    count = None if boards is None else require_whole("boards", boards, 0)
    return run_check(program, command, count, choose_seed(seed))


def run_check(
    program: str | os.PathLike[str] | Solution | None,
    command: str | None,
    count: int | None,
    seed: int,
    *,
    only: Board | None = None,
    progress: Progress = lambda done, total: None,
) -> Report:
    opened: AbstractContextManager[Runner]
    if callable(program):
        name, opened = getattr(program, "__name__", repr(program)), nullcontext(Function(program))
    else:
        name = str(command) if program is None else os.fspath(program)
        opened = open_program(None if program is None else Path(program), command)
    try:
        with opened as runner:
            trial = Trial(runner)
            if only:
                failing = only if trial.confirm(only) else None
            else:
                failing = trial.find_failure(count, seed, progress)
            return _report(name, seed, trial, failing, is_replay=only is not None)
    except CompileError as error:
        return Report(name, "CE", 0, seed, compiler_output=str(error))


def _report(name: str, seed: int, trial: Trial, board: Board | None, *, is_replay: bool) -> Report:
    notes: list[Note] = []
    if files := trial.runner.input_files:
        notes.append(Note("reads_file", say("check.reads_file", files=", ".join(files))))
    verdict: Verdict = "AC"
    diagnosis: Diagnosis | None = None
    if board:
        if found := None if is_replay else habit(trial):
            notes.append(found)
        else:
            board, diagnosis = explain(trial, board, survey=not is_replay)
        status = trial.runs[board].status
        verdict = "WA" if status == "OK" else status
    elif wordy := [board for board, run in trial.runs.items() if not run.is_bare]:
        # Like any other failure, extra output counts only if an ordinary process prints it too.
        board = min(wordy, key=complexity)
        if trial.confirm(board) or trial.runs[board].is_bare:
            board = None
        else:
            verdict = "PE"
            notes.append(Note("extra_output", say("check.extra_output")))
    if trial.unrepeatable:
        notes.append(Note("unrepeatable", say("check.unrepeatable", board=one_line(trial.unrepeatable))))
    return Report(
        name, verdict, len(trial.runs), seed, board and _failure(trial, board), diagnosis, tuple(notes)
    )


def _failure(trial: Trial, board: Board) -> Failure:
    run = trial.runs[board]
    return Failure(
        board, solve(board), trial.answer(board), abridge(run.stdout), abridge(run.stderr), run.exit_code
    )


def one_line(board: Board) -> str:
    return str(board).replace("\n", " / ")
