"""`check`: from a program to a report."""

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, cast

from .._boards import choose_seed, require_whole
from .._core import Board, solve, to_boards
from .._errors import UsageError
from .._explain.explainer import explain
from .._messages import LANGUAGES, InLanguage, say
from .function import Function, Solution
from .habits import habit
from .languages import CompileError
from .program import open_program
from .report import Failure, Note, Report, Verdict
from .runs import Runner, abridge
from .suite import complexity
from .trial import MOST_RUNS, Progress, Trial

if TYPE_CHECKING:
    from .._core import _BoardLike
    from .._explain.diagnosis import Diagnosis


def check(
    program: str | os.PathLike[str] | Solution,
    *,
    boards: "int | Iterable[_BoardLike] | None" = None,
    seed: int | None = None,
    command: str | None = None,
    lang: str | None = None,
) -> Report:
    """Runs a solution against the solver, and explains the simplest failure that it finds.

    `program` is a source file, or a function from a list of 16 `(number, direction)` pairs to an
    integer. It runs with your rights: this is no sandbox.

    The samples and a fixed suite always run. Random boards from `seed` then bring the total to
    `boards`; by default, to 2,000 or as many as fit in a few seconds. If `boards` is an iterable or
    an array of boards, exactly those run instead.

    `command` runs a file in any other language, as in `command="ruby {}"`. `lang` is "en" or "ko", for
    the report's sentences; by default, the locale decides.

    >>> check("examples/plain_solver.py", boards=300, seed=1)
    <Report AC, 300 boards, seed 1>
    """
    if lang not in (*LANGUAGES, None):
        raise UsageError(say("input.lang", value=repr(lang)))
    with InLanguage(lang):
        return replace(run_check(program, command, _count_or_boards(boards), choose_seed(seed)), _lang=lang)


def _count_or_boards(boards: "int | Iterable[_BoardLike] | None") -> int | list[Board] | None:
    # A NumPy array of no dimensions looks iterable, and is a number.
    if isinstance(boards, Iterable) and getattr(boards, "ndim", None) != 0:
        if given := to_boards(boards):
            return given
        raise UsageError(say("input.no_boards"))
    return None if boards is None else require_whole("boards", cast(int, boards), MOST_RUNS)


def run_check(
    program: str | os.PathLike[str] | Solution | None,
    command: str | None,
    boards: int | list[Board] | None,
    seed: int,
    *,
    progress: Progress = lambda done, total: None,
) -> Report:
    name = name_of(str(command) if program is None else program)
    probe = boards[0] if isinstance(boards, list) else None
    opened: AbstractContextManager[Runner]
    if callable(program):
        opened = nullcontext(Function(program))
    else:
        opened = open_program(None if program is None else Path(program), command, probe)
    try:
        with opened as runner:
            trial = Trial(runner)
            if isinstance(boards, list):
                failing = trial.find_failure_among(boards, progress)
            else:
                failing = trial.find_failure(boards, seed, progress)
            return _report(name, seed, trial, failing, is_given=isinstance(boards, list))
    except CompileError as error:
        return Report(name, "CE", 0, seed, compiler_output=str(error))


def _report(name: str, seed: int, trial: Trial, board: Board | None, *, is_given: bool) -> Report:
    notes: list[Note] = []
    if files := trial.runner.input_files:
        notes.append(Note("reads_file", say("check.reads_file", files=", ".join(files))))
    verdict: Verdict = "AC"
    diagnosis: Diagnosis | None = None
    if board:
        if found := None if is_given else habit(trial):
            notes.append(found)
        else:
            board, diagnosis = explain(trial, board, survey=not is_given)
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


def name_of(program: str | os.PathLike[str] | Solution) -> str:
    return getattr(program, "__name__", repr(program)) if callable(program) else os.fspath(program)


def one_line(board: Board) -> str:
    return str(board).replace("\n", " / ")
