"""The steps from a failure to its diagnosis.

A diagnosis depends on the program and the board alone, and every budget is a count. So it is the same
for any seed, on any machine, and when the board is replayed.
"""

from dataclasses import replace

from .._core import Board
from .._judge.trial import Trial
from .align.kinds import Strength, decide, strength_of
from .answers import matching_mistakes, patterns
from .cause import Request, find_cause
from .diagnosis import Diagnosis
from .examine import examining
from .model import Finding, NotFollowed, Obstacle, TooSlow
from .observe import observing
from .wording import Case, diagnose


def explain(
    trial: Trial, survey: Trial, board: Board, may_switch: bool, request: Request
) -> tuple[Board, Diagnosis]:
    """The diagnosis, and the board that it is about: `board`, unless another shows the fault better."""
    if trial.runs[board].has_only_waited(trial.runner.limits):
        return board, diagnose(Case(trial.runner, NotFollowed(obstacle=Obstacle.ONLY_WAITS)))
    answers = {each: answer for each in survey.runs if (answer := survey.answer(each)) is not None}
    mistakes = matching_mistakes(answers)
    with examining(trial, survey) as examiner:
        board, finding = examiner.first_fault(board, may_switch)
        if isinstance(finding, TooSlow):
            return board, diagnose(Case(trial.runner, finding))
        case = Case.of(examiner, board, finding, decide(finding, mistakes))
        blame = find_cause(examiner, board, case, request)

    if blame.is_a_leak and _may_share_state(finding):
        case = replace(case, decision=decide(finding, mistakes, is_cured_by_copy=True))
    stated = {each: survey.stated_answer(run) for each, run in survey.runs.items()}
    traits = tuple(patterns(stated, case.decision.kind))
    return board, diagnose(replace(case, blame=blame, traits=traits, answered=len(answers)))


def inspect(trial: Trial, board: Board) -> tuple[Board, Diagnosis | None]:
    """For a failure that comes and goes: no recording can be trusted, but a compiler may see why."""
    with observing(trial.runner) as (_, inspector):
        case = Case(
            trial.runner,
            Finding(),
            undefined=inspector.undefined_behaviour(board),
            warnings=inspector.warnings,
        )
    return board, diagnose(case) if case.undefined or case.warnings else None


def _may_share_state(finding: Finding) -> bool:
    """Unless something else was seen to go wrong before any branch could affect another."""
    return strength_of(finding) < Strength.CERTAIN or decide(finding).kind == "restore"
