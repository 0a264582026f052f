"""Gets a recording of the program on one board: by tracing it, or from what it prints."""

import sys
from collections.abc import Iterator
from typing import Any

from .._check.function import Function, call_each
from .._check.program import Program
from .._check.trial import Trial
from .._check.worker import is_learners
from .._core import Board
from . import recorder
from .printed import read_printed
from .recording import Recording


def recordings(trial: Trial, board: Board) -> Iterator[Recording]:
    """The best evidence first."""
    runner = trial.runner
    if isinstance(runner, Function):
        yield from _trace_function(runner, board)
    elif isinstance(runner, Program) and runner.language == "python":
        outcome, report = runner.run_python_module(recorder.__name__, f"{board}\n", recorder.SECONDS + 1)
        if outcome.status == "OK" and report:
            yield recorder.from_json(report)

    # A batch keeps only the ends of long output.
    if not (trial.runs[board].is_bare and not trial.runs[board].stderr) and trial.confirm(board):
        run = trial.runs[board]
        yield max(read_printed(run.stdout), read_printed(run.stderr), key=lambda each: len(each.events))


class _GaveUp(BaseException):
    pass


def _trace_function(runner: Function, board: Board) -> list[Recording]:
    results: list[Recording] = []

    def give_up(recording: Recording) -> None:
        results.append(recording)
        raise _GaveUp

    def traced(pairs: list[tuple[int, int]]) -> Any:
        watcher = recorder.Recorder(
            lambda file: is_learners(file, "") and not file.startswith("<frozen"), give_up
        )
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

    call_each(traced, [board], recorder.SECONDS + 1)
    return results[:1]
