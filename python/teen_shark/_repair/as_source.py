"""A failure as that of a source file, since only one of those can be edited."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from .._diagnose.examine import examine
from .._diagnose.observe.inspection import inspect_run
from .._diagnose.wording import Case
from .._errors import UsageError
from .._judge.search import survey
from .._judge.trial import Trial
from .._messages import say
from .._run.function import FunctionRunner
from .._run.program import CompileError
from .._run.runner import ProcessRunner
from .._run.script import script_of
from .._run.workspace import Workspace
from .draft import Failing
from .editable import NotEditable, require_harmless


@contextlib.contextmanager
def as_source(case: Case, original: Trial, surveyed: Trial) -> Iterator[Failing | None]:
    """Yields the failure as that of a source that can be edited, or `None` if there is none.

    A function is copied into a script, which is used only if the two fail alike. Raises `NotEditable` if
    edited copies could not be run safely.
    """
    board = case.board
    if isinstance(runner := case.runner, ProcessRunner):
        if not runner.program.language.dialect:
            yield None
            return
        if not runner.can_confine:
            require_harmless(runner.program)
        elif runner.fails_when_confined(board, original.runs[board]):
            raise NotEditable(say("cause.writes_outside"))
        yield Failing(original, case)
        return
    assert isinstance(case.runner, FunctionRunner)
    with contextlib.ExitStack() as stack:
        trial = None
        # Where no script can be made or run, the function still has its diagnosis.
        with contextlib.suppress(CompileError, SyntaxError, UsageError, OSError):
            if (script := script_of(case.runner.solution)) and not script.is_too_large:
                workspace = stack.enter_context(contextlib.closing(Workspace()))
                if not workspace.can_confine:
                    require_harmless(script)
                runner = ProcessRunner(script, workspace, is_changed=True)
                trial = Trial(runner, {board: runner.run_alone(board)})
        if trial and _agree(trial, original) and _agree(survey(trial, board), surveyed):
            _, findings = examine(trial, board, may_run_others=surveyed is not original, may_switch=False)
            inspection = inspect_run(trial.runner, board, trial.runs[board])
            yield Failing(trial, replace(case, runner=trial.runner, findings=findings, inspection=inspection))
        else:
            yield None


def _agree(script: Trial, function: Trial) -> bool:
    pairs = (
        (script.runs[board], function.runs[board]) for board in script.runs.keys() & function.runs.keys()
    )
    return all(one.status == other.status and one.answers == other.answers for one, other in pairs)
