"""Turns a failure into that of a source file, since only one of those can be edited."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from .._diagnose.examination import Examination
from .._diagnose.examine import examine
from .._diagnose.inspection import inspect_run
from .._errors import UsageError
from .._judge.runners.built import BuiltProgram
from .._judge.runners.process import ProcessRunner
from .._judge.search import survey
from .._judge.trial import Trial
from .._languages.build import CompileError
from .._languages.remark import Remark
from .._process.workspace import Workspace
from .draft import Failing
from .editable import NotEditable, require_harmless


@contextlib.contextmanager
def as_source(examination: Examination, trial: Trial, surveyed: Trial) -> Iterator[Failing | None]:
    """Gives the failure as that of a source that can be edited, or `None` if there is none.

    Raises `NotEditable` if edited copies could not be run safely.
    """
    built, board = trial.runner.built, examination.board
    if not built:
        with contextlib.ExitStack() as stack:
            yield _as_script(examination, trial, surveyed, stack)
    elif not built.program.language.dialect:
        yield None
    else:
        if not built.workspace.can_confine:
            require_harmless(built.program)
        elif built.fails_when_confined(board, trial.runs[board]):
            raise NotEditable(Remark("writes_outside"))
        yield Failing(trial, examination)


def _as_script(
    examination: Examination, original: Trial, surveyed: Trial, stack: contextlib.ExitStack
) -> Failing | None:
    """Copies a function into a script, and returns that if the two fail alike."""
    board = examination.board
    try:
        if not (script := original.runner.as_script()) or script.is_too_large:
            return None
        workspace = stack.enter_context(contextlib.closing(Workspace()))
        if not workspace.can_confine:
            require_harmless(script)
        runner = ProcessRunner(BuiltProgram(script, workspace, is_changed=True))
        trial = Trial(runner, {board: runner.run(board)})
    except (CompileError, SyntaxError, UsageError, OSError):
        return None  # the function still has its diagnosis
    if not (_agree(trial, original) and _agree(survey(trial, board), surveyed)):
        return None
    findings = examine(trial, board, may_run_others=surveyed is not original, may_switch=False).findings
    inspection = inspect_run(runner, board, trial.runs[board])
    return Failing(trial, replace(examination, runner=runner, findings=findings, inspection=inspection))


def _agree(script: Trial, function: Trial) -> bool:
    """Returns whether the two have ended alike on every board that both have run."""
    boards = script.runs.keys() & function.runs.keys()
    pairs = ((script.runs[board], function.runs[board]) for board in boards)
    return all(one.status == other.status and one.answers == other.answers for one, other in pairs)
