"""A failure as that of a source file, since only one of those can be edited."""

import contextlib
from collections.abc import Iterator

from .._core import Board
from .._errors import UsageError
from .._judge.search import survey
from .._judge.trial import Trial
from .._run.function import FunctionRunner
from .._run.program import CompileError
from .._run.runner import ProcessRunner
from .._run.script import script_of
from .._run.workspace import Workspace
from .examine import Examiner, examining
from .wording import Case


@contextlib.contextmanager
def as_source(examiner: Examiner, board: Board, case: Case) -> Iterator[tuple[Examiner, Case] | None]:
    """A function stands for its script only if the two fail alike."""
    if isinstance(case.runner, ProcessRunner):
        yield (examiner, case) if case.runner.program.language.dialect else None
        return
    assert isinstance(case.runner, FunctionRunner)
    with contextlib.ExitStack() as stack:
        trial = None
        # Where no script can be made or run, the function still has its diagnosis.
        with contextlib.suppress(CompileError, SyntaxError, UsageError, OSError):
            if script := script_of(case.runner.solution):
                runner = ProcessRunner(script, stack.enter_context(contextlib.closing(Workspace())))
                trial = Trial(runner, {board: runner.run_alone(board)})
        if (
            trial
            and _agree(trial, examiner.trial)
            and _agree(surveyed := survey(trial, board), examiner.survey)
        ):
            twin = stack.enter_context(examining(trial, surveyed))
            yield twin, Case.of(twin, board, twin.finding_on(board), case.decision)
        else:
            yield None


def _agree(script: Trial, function: Trial) -> bool:
    pairs = (
        (script.runs[board], function.runs[board]) for board in script.runs.keys() & function.runs.keys()
    )
    return all(one.status == other.status and one.answers == other.answers for one, other in pairs)
