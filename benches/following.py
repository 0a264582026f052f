"""Counts the right programs whose board is followed to the end, with no fault found.

python benches/following.py FILE...
"""

import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

from teen_shark import Board, random_boards, solve
from teen_shark._explain.align import align
from teen_shark._explain.model import NoFaultFound, Obstacle, Outcome
from teen_shark._explain.observe import observing
from teen_shark._judge.suite import samples
from teen_shark._run.loading import load_program
from teen_shark._run.runner import ProcessRunner
from teen_shark._run.workspace import Workspace

BOARDS = [*samples(), *random_boards(3, seed=4), *random_boards(1, seed=3, live=False)]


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


def main() -> None:
    programs, followed = Counter[str](), Counter[str]()
    for path in map(Path, sys.argv[1:]):
        programs[path.suffix] += 1
        if alarms := false_alarms(path, BOARDS):
            print(f"{path}: {len(alarms)} of {len(BOARDS)} boards, as {alarms[0]!r:.200}", flush=True)
        followed[path.suffix] += not alarms
    for suffix, count in sorted(programs.items()):
        print(f"{suffix}: {followed[suffix]} of {count}")


if __name__ == "__main__":
    main()
