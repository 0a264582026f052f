"""Gets a recording of the program on one board: by tracing it, or from what it prints."""

import sys
from collections.abc import Iterator
from typing import Any

from .._core import Board
from .._judge.trial import Grade, Trial
from .._run.function import FunctionRunner, call
from .._run.languages.python import INTERPRETER
from .._run.languages.python.batch import is_learners
from .._run.runner import ProcessRunner
from . import recorder
from .printed import read_printed
from .recording import Recording


def recordings(trial: Trial, board: Board) -> Iterator[Recording]:
    """The best evidence first."""
    runner = trial.runner
    if isinstance(runner, FunctionRunner):
        yield from _trace_function(runner, board)
    elif isinstance(runner, ProcessRunner) and runner.language == "python":
        command = [*INTERPRETER, "-P", "-m", recorder.__name__, runner.program.path.name]
        if report := runner.run_watched(command, board, recorder.SECONDS + 1):
            yield recorder.from_json(report)

    # A trial keeps only the ends of long output.
    if (not trial.runs[board].answers.is_bare or trial.runs[board].stderr) and trial.confirm(
        board
    ) == Grade.WRONG:
        run = trial.runs[board]
        run = runner.with_lost_output(board, run if run.was_stopped else runner.run_alone(board))
        yield max(read_printed(run.stdout), read_printed(run.stderr), key=lambda each: len(each.events))


class _GaveUp(BaseException):
    pass


def _trace_function(runner: FunctionRunner, board: Board) -> list[Recording]:
    results: list[Recording] = []

    def give_up(recording: Recording) -> None:
        results.append(recording)
        raise _GaveUp

    def traced(pairs: list[tuple[int, int]]) -> Any:
        watcher = recorder.Recorder(is_learners, give_up)
        crashed = True
        sys.settrace(watcher)
        try:
            runner.solution(pairs)
            crashed = False
        except _GaveUp:
            pass
        finally:
            sys.settrace(None)
            results.append(watcher.finish(crashed=crashed))

    call(traced, board, recorder.SECONDS + 1)
    return results[:1]
