"""The steps from a failure to its diagnosis.

A diagnosis depends on the program and the board alone, and every budget is a count. So it is the same
for any seed, on any machine, and when the board is replayed.
"""

from collections.abc import Callable
from dataclasses import replace

from .._core import Board
from .._judge.trial import Trial
from .answers import matching_mistakes, patterns
from .diagnosis import Diagnosis
from .findings import Findings, Obstacle
from .observe.inspection import inspect_run
from .wording import Blame, Case, diagnose


def explain(case: Case, trial: Trial, survey: Trial, find_cause: Callable[[Case], Blame]) -> Diagnosis:
    """Completes the referee's findings with the slower evidence: the answers, sanitizers and the cause."""
    if case.findings.obstacle in (Obstacle.ONLY_WAITS, Obstacle.TOO_SLOW):
        return diagnose(case)
    answers = {each: answer for each in survey.runs if (answer := survey.answer(each)) is not None}
    inspection = inspect_run(trial.runner, case.board, trial.runs[case.board])
    case = replace(case, inspection=inspection, mistakes=matching_mistakes(answers), answered=len(answers))
    case = replace(case, blame=find_cause(case))
    stated = {each: survey.stated_answer(run) for each, run in survey.runs.items()}
    return diagnose(replace(case, traits=tuple(patterns(stated, case.kind))))


def inspect(trial: Trial, board: Board) -> Diagnosis | None:
    """Diagnoses a failure that does not repeat. No recording is trusted, but a compiler may see why."""
    inspection = inspect_run(trial.runner, board, trial.runs[board])._replace(crash=None)
    return diagnose(Case(trial.runner, board, Findings(), inspection)) if any(inspection) else None
