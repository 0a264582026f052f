"""`check`: judge the program, explain its failure, and report."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from ._boards import choose_seed, require_whole
from ._core import Board, solve, to_boards
from ._diagnose.diagnosis import Diagnosis
from ._diagnose.examine import examine
from ._diagnose.explain import explain, inspect
from ._diagnose.output_format import on_output_format
from ._diagnose.places import document_of, main_document
from ._diagnose.wording import Case, diagnose
from ._errors import UsageError
from ._judge import backstop
from ._judge.habits import habit
from ._judge.search import MOST_BOARDS, Progress, find_failure, survey
from ._judge.trial import Trial
from ._messages import LANGUAGES, InLanguage, say
from ._repair.cause import Request, find_cause
from ._repair.tidying import repair_by_tidying
from ._report import Failure, Note, Report, Usage, Verdict
from ._run.advice import is_pasted, on_failed_build, on_failed_run, on_function_runs
from ._run.crashes import describe_crash
from ._run.function import FunctionRunner, Solution, name_of, refuse_command_for_function
from ._run.loading import load_program
from ._run.output import abridge
from ._run.program import MOST_CHARACTERS, MOST_CODE, CompileError, Remark
from ._run.runner import ProcessRunner
from ._run.workspace import Workspace
from ._text import one_line

if TYPE_CHECKING:
    from ._core import _BoardLike

# Where pickles of format 1 look for a `Report`, and for `check` itself.
sys.modules[f"{__name__}.report"] = sys.modules[Report.__module__]
sys.modules[f"{__name__}.checker"] = sys.modules[__name__]

# A count; exactly these; or one to replay, whose explanation may run others as the first report's did.
Boards = int | list[Board] | Board | None
_Result = TypeVar("_Result")


def check(
    program: str | os.PathLike[str] | Solution,
    *,
    boards: "int | Iterable[_BoardLike] | None" = None,
    seed: int | None = None,
    command: str | None = None,
    lang: str | None = None,
    fix: bool = False,
) -> Report:
    """Runs a solution against the solver, and explains the simplest failure that it finds.

    `program` is a source file or an executable, or a function from a list of 16 `(number, direction)`
    pairs to an integer. It is run thousands of times, with your rights: this is no sandbox.

    The samples and a fixed suite always run. Random boards from `seed` then bring the total to
    `boards`; by default, to 2,000 (300 with `command`). If `boards` is an iterable or
    an array of boards, exactly those run instead.

    `command` runs a file in any other language, as in `command="ruby {}"`. `lang` is "en" or "ko", for
    the report's sentences; by default, the locale decides.

    `fix` searches longer for a repair, and puts it in `diagnosis.fix`. The file is never written.

    >>> check("examples/plain_solver.py", boards=300, seed=1)
    <Report AC, 300 boards, seed 1>
    """
    if lang not in (*LANGUAGES, None):
        raise UsageError(say("input.lang", value=repr(lang)))
    with InLanguage(lang):
        refuse_command_for_function(program, command)
        return replace(
            run_check(program, command, _count_or_boards(boards), choose_seed(seed), fix=fix), _lang=lang
        )


def _count_or_boards(boards: "int | Iterable[_BoardLike] | None") -> int | list[Board] | None:
    # A NumPy array of no dimensions looks iterable, and is a number.
    if isinstance(boards, Iterable) and getattr(boards, "ndim", None) != 0:
        if given := to_boards(boards):
            return given
        raise UsageError(say("input.no_boards"))
    return None if boards is None else require_whole("boards", cast(int, boards), MOST_BOARDS)


def run_check(
    program: str | os.PathLike[str] | Solution | None,
    command: str | None,
    boards: Boards,
    seed: int,
    *,
    progress: Progress = lambda done, total: None,
    fix: bool = False,
    repairing: Progress = lambda done, total: None,
    on_checklist: Callable[[Report], None] = lambda report: None,
) -> Report:
    """Checks a program. `on_checklist` is given the report so far, before the search for a cause begins."""
    name, request = name_of(str(command) if program is None else program), Request(fix, repairing)
    if callable(program):
        return _judge(name, Trial(FunctionRunner(program)), boards, seed, progress, request, [], on_checklist)
    loaded = load_program(None if program is None else Path(program), command)
    first = boards[0] if isinstance(boards, list) else boards
    probe = first if isinstance(first, Board) else None
    with contextlib.closing(Workspace()) as workspace:
        try:
            runner = ProcessRunner.ready(
                loaded, workspace, probe, avoids_other_boards=isinstance(boards, list)
            )
        except CompileError as error:
            remarks = [*error.notes, *on_failed_build(loaded)]
            return Report(
                name,
                "CE",
                0,
                seed,
                diagnosis=repair_by_tidying(loaded) if fix and is_pasted(remarks) else None,
                notes=tuple(map(_as_note, remarks)),
                compiler_output=str(error),
                _document=document_of(loaded, loaded.path.name),
            )
        notes = list(map(_as_note, runner.build.notes))
        if runner.input_files:
            notes.append(_note("reads_file", files=", ".join(runner.input_files)))
        if runner.wants_count:
            notes.append(_note("wants_count"))
        return _judge(name, Trial(runner), boards, seed, progress, request, notes, on_checklist)


def _judge(
    name: str,
    trial: Trial,
    boards: Boards,
    seed: int,
    progress: Progress,
    request: Request,
    notes: list[Note],
    on_checklist: Callable[[Report], None],
) -> Report:
    board, count = find_failure(trial, [boards] if isinstance(boards, Board) else boards, seed, progress)
    if not board:
        return Report(name, "AC", count, seed, notes=tuple(notes), usage=_usage(trial))

    def report_on(board: Board, diagnosis: Diagnosis | None, surveyed: Trial) -> Report:
        run, document = trial.runs[board], main_document(trial.runner)
        verdict: Verdict = run.status if run.status != "OK" else "WA" if trial.fails(board) else "PE"
        failure = _failure(trial, board, solve(board) if verdict == "PE" else surveyed.stated_answer(run))
        return Report(name, verdict, count, seed, failure, diagnosis, tuple(notes), _document=document)

    diagnosis, surveyed = None, trial
    if trial.fails(board):
        count = len(trial.runs) + trial.forgotten
    else:
        notes += map(_as_note, on_output_format(trial, board))
    if not trial.is_repeatable(board):
        notes.append(_note("unrepeatable", board=one_line(board)))
        diagnosis = _guarded(partial(inspect, trial, board), notes)
    elif trial.fails(board):
        program = trial.runner.program if isinstance(trial.runner, ProcessRunner) else None
        remarks = on_failed_run(program, trial.runs[board]) if program else []
        notes += map(_as_note, remarks)
        case = None
        if program and is_pasted(remarks):
            diagnosis = repair_by_tidying(program) if request.fix else None
        elif program and program.is_too_large:
            notes.append(_note("too_large", characters=MOST_CHARACTERS, code=MOST_CODE))
        elif not remarks:  # otherwise the solution never runs, and the note says all
            case = _guarded(partial(_examine, trial, board, boards), notes)
        if case and (diagnosis := _guarded(partial(diagnose, case), notes)):
            board = case.board
            if diagnosis.has_checklist:
                on_checklist(report_on(board, diagnosis, trial))
        if not isinstance(boards, list):
            surveyed = survey(trial, board)
        habits = [] if remarks else _habits(trial, surveyed)
        notes += map(_as_note, habits)
        if case and diagnosis:
            blame = partial(find_cause, trial=trial, surveyed=surveyed, request=request)
            diagnosis = _guarded(partial(explain, case, trial, surveyed, blame), notes) or diagnosis
            if program and (lines := program.unparsed_lines):
                notes.append(_note("unparsed", line=min(lines)))
            is_telling = (
                diagnosis.has_checklist or diagnosis.kind or (diagnosis.cause and diagnosis.cause.proven)
            )
            if habits and not is_telling and trial.runs[board].status == "OK":
                diagnosis = None  # the note says it better
    if trial.backstop.has_fired:
        notes.append(_note("backstop", seconds=backstop.SECONDS))
    return replace(report_on(board, diagnosis, surveyed), usage=_usage(trial))


def _examine(trial: Trial, board: Board, boards: Boards) -> Case:
    may_run_others, may_switch = not isinstance(boards, list), not isinstance(boards, list | Board)
    return Case(trial.runner, *examine(trial, board, may_run_others=may_run_others, may_switch=may_switch))


def _habits(trial: Trial, surveyed: Trial) -> list[Remark]:
    """Returns the remarks on what the program does on every board, whatever the game."""
    remarks = [] if isinstance(trial.runner, ProcessRunner) else on_function_runs(surveyed.runs.values())
    if not remarks and surveyed is not trial and (found := habit(surveyed)):
        return [Remark(found)]
    return remarks


def _guarded(explaining: Callable[[], _Result], notes: list[Note]) -> _Result | None:
    """Returns the result, or adds a note on the error: the verdict stands without an explanation."""
    try:
        return explaining()
    except Exception as error:
        notes.append(_note("not_explained", error=f"{type(error).__name__}: {error}"))
        return None


def _note(name: str, **fields: object) -> Note:
    return _as_note(Remark(name, fields))


def _as_note(remark: Remark) -> Note:
    return Note(remark.id, remark.text)


def _failure(trial: Trial, board: Board, answer: int | None) -> Failure:
    run = trial.runner.with_lost_output(board, trial.runs[board])
    streams = abridge(run.stdout), abridge(run.stderr)
    return Failure(board, solve(board), answer, *streams, run.exit_code, describe_crash(run.exit_code))


def _usage(trial: Trial) -> Usage:
    runs, limits = trial.measure(), trial.runner.limits
    slowest = max(runs, key=lambda board: runs[board].seconds)
    memory = max(run.memory for run in runs.values())
    return Usage(round(runs[slowest].seconds, 4), memory, slowest, limits.seconds, limits.memory)
