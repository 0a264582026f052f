"""From a failing board to the first wrong step, on that board or on one that shows it better."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from .._core import Board, solve
from .._judge.suite import SMALL_NODES, complexity, measure
from .._judge.trial import Grade, Trial
from .._run.runs import Run
from .._run.transcript import BUDGET, Variable
from .._trace import trace
from .align import align
from .align.kinds import Strength, strength_of
from .model import Finding, NotFollowed, Obstacle, Outcome, Phase, Place, Stop, Stopped, TooSlow, WrongStep
from .observe import Observer, observing
from .observe.inspection import Inspector
from .observe.recording import Recording

_WITNESSES = 4  # other failing boards that are examined, when one does not settle the kind
_PATIENCE = 3  # times the limit, to see whether a program is only slow
_MOVES_BEFORE_STUCK = 2
_EVERY_NUMBER = BUDGET._replace(total=-1000)


@contextlib.contextmanager
def examining(trial: Trial, survey: Trial) -> Iterator["Examiner"]:
    with observing(trial.runner) as (observers, inspector):
        yield Examiner(observers, inspector, trial, survey)


class Examiner:
    def __init__(self, observers: list[Observer], inspector: Inspector, trial: Trial, survey: Trial) -> None:
        self._observers, self.inspector, self.trial, self.survey = observers, inspector, trial, survey

    def first_fault(self, board: Board, may_switch: bool) -> tuple[Board, Finding]:
        finding = _unless_only_slow(self.finding_on(board), self.trial, board)
        if may_switch and strength_of(finding) < Strength.CERTAIN:
            other, stronger = self._best_witness()
            if other and _rank(stronger) > _rank(finding) and self.trial.confirm(other) == Grade.WRONG:
                return other, stronger
        return board, finding

    def finding_on(self, board: Board) -> Finding:
        return next(self._findings({board: self.trial.runs[board]}))

    def numbers_at_fault(self, board: Board, place: Place) -> dict[str, int]:
        """What the variables of the function around `place` held at the wrong step."""
        run = self.trial.runs[board]
        seen = next(self._observers[0].observe({board: run}, _EVERY_NUMBER))
        if isinstance(seen, Obstacle) or (moment := self._finding(board, run, seen).moment) is None:
            return {}
        sites = {site for look in seen.looks for site in look.stack}
        nearest = min(sites, key=lambda site: (abs(site.line - place.line), site), default=None)
        held: dict[Variable, int | None] = {
            name: value for when, name, value in seen.numbers if when <= moment
        }
        own = (each for each in held.items() if nearest and each[0].function == nearest.function)
        return {
            variable.name: value for variable, value in own if value is not None and variable.name != "return"
        }

    def _findings(self, judged: dict[Board, Run]) -> Iterator[Finding]:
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
        crash = self.inspector.crash(board, run)
        if isinstance(seen, Obstacle):
            return NotFollowed(obstacle=seen, place=crash and Place(crash.file, crash.line))
        return align(
            seen, board, Outcome(self.survey.stated_answer(run), run.status == "RE", run.was_stopped, crash)
        )

    def _best_witness(self) -> tuple[Board | None, Finding]:
        """A fault that shows on the way down owes nothing to backtracking, so deep boards tell the most."""
        failing = self.survey.failing_promptly()
        small = [board for board in failing if measure(board).nodes <= SMALL_NODES] or failing[:1]
        deep = sorted(small, key=lambda board: -_first_descent(board))[:_WITNESSES]
        judged = {board: self.survey.runs[board] for board in sorted(deep, key=complexity)}
        best: tuple[Board | None, Finding] = None, NotFollowed()
        for board, finding in zip(judged, self._findings(judged), strict=True):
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
