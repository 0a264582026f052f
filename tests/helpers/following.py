"""Watches a right program, in which the explainer should find no fault."""

from contextlib import closing
from pathlib import Path

from teen_shark import Board, solve
from teen_shark._explain.align import align
from teen_shark._explain.model import NoFaultFound, Obstacle, Outcome
from teen_shark._explain.observe import observing
from teen_shark._run.loading import load_program
from teen_shark._run.runner import ProcessRunner
from teen_shark._run.workspace import Workspace


def false_alarms(path: Path, boards: list[Board]) -> list[object]:
    """Everything but "no fault, to the end" that the explainer finds in a right program."""
    alarms: list[object] = []
    with closing(Workspace()) as workspace:
        runner = ProcessRunner.ready(load_program(path), workspace, None)
        with observing(runner) as ((observer, *_), inspector):
            recordings = observer.observe({board: runner.run_alone(board) for board in boards})
            for board, seen in zip(boards, recordings, strict=True):
                outcome = Outcome(solve(board), False, False, None)
                finding = seen if isinstance(seen, Obstacle) else align(seen, board, outcome)
                if not (isinstance(finding, NoFaultFound) and finding.is_complete):
                    alarms.append(finding)
            return alarms + list(inspector.warnings)
