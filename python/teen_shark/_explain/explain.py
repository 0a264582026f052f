"""The steps from a failure to its diagnosis.

A diagnosis depends on the program and the board alone, and every budget is a count. So it is the same
for any seed, on any machine, and when the board is replayed.
"""

from collections.abc import Iterator
from dataclasses import replace

from .._core import Board, solve
from .._judge.suite import SMALL_NODES, complexity, measure
from .._judge.trial import Grade, Trial
from .._run.runs import Run
from .._trace import trace
from .align import align
from .align.kinds import Strength, decide, strength_of
from .answers import matching_mistakes, patterns
from .diagnosis import Diagnosis
from .model import Finding, NotFollowed, Obstacle, Outcome, Phase, Place, Stop, Stopped, TooSlow, WrongStep
from .observe import Observer, observing
from .observe.inspection import Inspector
from .observe.recording import Recording
from .repair.copies import missing_copy
from .wording import Case, diagnose

_WITNESSES = 4  # other failing boards that are examined, when one does not settle the kind
_PATIENCE = 3  # times the limit, to see whether a program is only slow
_MOVES_BEFORE_STUCK = 2


def explain(trial: Trial, survey: Trial, board: Board, may_switch: bool) -> tuple[Board, Diagnosis]:
    """The diagnosis, and the board that it is about: `board`, unless another shows the fault better."""
    if trial.runs[board].has_only_waited(trial.runner.limits):
        return board, diagnose(Case(trial.runner, NotFollowed(obstacle=Obstacle.ONLY_WAITS)))
    with observing(trial.runner) as (observers, inspector):
        examiner = _Examiner(observers, inspector, survey)
        finding = _unless_only_slow(next(examiner.findings({board: trial.runs[board]})), trial, board)
        if may_switch and strength_of(finding) < Strength.CERTAIN:
            other, stronger = _best_witness(examiner, survey)
            if other and _rank(stronger) > _rank(finding) and trial.confirm(other) == Grade.WRONG:
                board, finding = other, stronger
        run = trial.runs[board]
        crash, undefined = inspector.crash(board, run), inspector.undefined_behaviour(board)
        case = Case(trial.runner, finding, crash=crash, undefined=undefined, warnings=inspector.warnings)
    if isinstance(finding, TooSlow):
        return board, diagnose(Case(trial.runner, finding))

    cure = missing_copy(survey, board) if _may_share_state(finding) and not run.is_costly_failure else None
    answers = {each: answer for each in survey.runs if (answer := survey.answer(each)) is not None}
    decision = decide(finding, matching_mistakes(answers), is_cured_by_copy=bool(cure))
    stated = {each: survey.stated_answer(each_run) for each, each_run in survey.runs.items()}
    traits = tuple(patterns(stated, decision.kind))
    return board, diagnose(replace(case, decision=decision, cure=cure, traits=traits, answered=len(answers)))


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


class _Examiner:
    def __init__(self, observers: list[Observer], inspector: Inspector, survey: Trial) -> None:
        self._observers, self._inspector, self._survey = observers, inspector, survey

    def findings(self, judged: dict[Board, Run]) -> Iterator[Finding]:
        best, *fallbacks = self._observers
        for (board, run), seen in zip(judged.items(), best.observe(judged), strict=True):
            finding = self._finding(board, run, seen)
            for observer in fallbacks if isinstance(finding, NotFollowed) else ():
                other = self._finding(board, run, next(observer.observe({board: run})))
                if not isinstance(other, NotFollowed):
                    finding = other
                elif other.obstacle == Obstacle.UNREADABLE_PRINT:
                    finding = replace(other, place=finding.place)
            yield finding

    def _finding(self, board: Board, run: Run, seen: Recording | Obstacle) -> Finding:
        crash = self._inspector.crash(board, run)
        if isinstance(seen, Obstacle):
            return NotFollowed(obstacle=seen, place=crash and Place(crash.file, crash.line))
        return align(
            seen, board, Outcome(self._survey.stated_answer(run), run.status == "RE", run.was_stopped, crash)
        )


def _best_witness(examiner: _Examiner, survey: Trial) -> tuple[Board | None, Finding]:
    """A fault that shows on the way down owes nothing to backtracking, so deep boards tell the most."""
    failing = survey.failing_promptly()
    small = [board for board in failing if measure(board).nodes <= SMALL_NODES] or failing[:1]
    deep = sorted(small, key=lambda board: -_first_descent(board))[:_WITNESSES]
    judged = {board: survey.runs[board] for board in sorted(deep, key=complexity)}
    best: tuple[Board | None, Finding] = None, NotFollowed()
    for board, finding in zip(judged, examiner.findings(judged), strict=True):
        best = max(best, (board, finding), key=lambda each: _rank(each[1]))
        if strength_of(finding) == Strength.CERTAIN:
            break
    return best


def _first_descent(board: Board) -> int:
    node = trace(board).tree
    while node.children:
        node = node.children[0]
    return len(node.path)


def _rank(finding: Finding) -> tuple[Strength, bool]:
    return strength_of(finding), getattr(finding, "is_held_there", False)


def _unless_only_slow(finding: Finding, trial: Trial, board: Board) -> Finding:
    match finding:
        case WrongStep() | Stopped(how=Stop.RUNAWAY):
            return finding
        case Stopped(how=Stop.STUCK, phase=Phase.ROUND) if (
            finding.index > _MOVES_BEFORE_STUCK or len(finding.node.path) > 1
        ):
            return finding
    if trial.runs[board].status != "TLE":
        return finding
    run = trial.runner.run_patiently(board, _PATIENCE * trial.runner.limits.seconds)
    return TooSlow() if run.status == "OK" and solve(board) in run.answers.readings else finding


def _may_share_state(finding: Finding) -> bool:
    """Unless something else was seen to go wrong before any branch could affect another."""
    return strength_of(finding) < Strength.CERTAIN or decide(finding).kind == "restore"
