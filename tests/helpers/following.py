"""Has the referee judge a program whatever its verdict, as `check` does only after a failure."""

from contextlib import closing
from pathlib import Path

from teen_shark import Board
from teen_shark._diagnose.examine import examine
from teen_shark._diagnose.findings import Findings
from teen_shark._judge.runners.process import ProcessRunner
from teen_shark._judge.trial import Trial
from teen_shark._languages.loading import load_program
from teen_shark._process.workspace import Workspace


def findings_of(path: Path, board: Board) -> Findings:
    """Returns what the referee finds on `board` and on the three boards that it always adds."""
    with closing(Workspace()) as workspace:
        runner = ProcessRunner.prepare(load_program(path), workspace, None)
        trial = Trial(runner, {board: runner.run(board)})
        return examine(trial, board, may_run_others=True, may_switch=False).findings
