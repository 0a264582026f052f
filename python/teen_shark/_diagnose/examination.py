"""All the facts that are known of why a program fails."""

from dataclasses import dataclass, field, replace

from .._core import Board
from .._judge.runners.runner import Runner
from .._judge.trial import Trial
from .._languages.places import Place
from .answers import MISTAKES, matching_mistakes, patterns
from .findings import Findings, NotJudged
from .inspection import Inspection, inspect_run
from .stages import KINDS, Kind


@dataclass(frozen=True)
class Examination:
    """The referee's findings, and the slower evidence once that has been added."""

    runner: Runner
    board: Board  # the failing one that the report shows
    findings: Findings
    inspection: Inspection = field(default_factory=Inspection)
    mistakes: tuple[str, ...] = ()  # known ones that give the same answers
    answered: int = 0  # boards whose answers were compared with those
    is_a_leak: bool = False  # whether a repair has proven that one branch's state leaks into another
    traits: tuple[str, ...] = ()  # that set the failing boards apart

    @property
    def kind(self) -> Kind | None:
        """The stage that was seen to be at fault, or else the one that a repair or the answers point to."""
        if self.findings.kind:
            return self.findings.kind
        kinds = {"restore"} if self.is_a_leak else {MISTAKES[name][0] for name in self.mistakes}
        return next((kind for kind in KINDS if {kind} == kinds), None)

    @property
    def fitting_mistakes(self) -> tuple[str, ...]:
        """The known mistakes, unless they are about other stages than were seen to be wrong."""
        seen = {fault.kind for fault in self.findings.faults}
        fits = not seen or any(seen & set(MISTAKES[name]) for name in self.mistakes)
        return self.mistakes if fits else ()

    @property
    def place(self) -> Place | None:
        """The place at which the first fault shows."""
        findings = self.findings
        if findings.faults and findings.faults[0].place:
            return findings.faults[0].place
        if messages := self.inspection.messages:
            return messages[0].place
        return findings.last_place if findings.not_judged == NotJudged.STILL_RUNNING else None

    @property
    def lacks_a_module(self) -> bool:
        """Whether it crashes because a module that it imports is not installed."""
        return self.inspection.crash is not None and self.inspection.crash.topic == "module"

    def with_slow_evidence(self, trial: Trial, survey: Trial) -> "Examination":
        """Returns it with the inspection, and with the known mistakes that give the survey's answers."""
        answers = {each: answer for each in survey.runs if (answer := survey.answer(each)) is not None}
        inspection = inspect_run(self.runner, self.board, trial.runs[self.board])
        return replace(
            self, inspection=inspection, mistakes=matching_mistakes(answers), answered=len(answers)
        )

    def with_traits(self, survey: Trial) -> "Examination":
        """Returns it with what sets the survey's failing boards apart."""
        answers = {each: survey.stated_answer(run) for each, run in survey.runs.items()}
        return replace(self, traits=tuple(patterns(answers, self.kind)))


def examine_unrepeatable(trial: Trial, board: Board) -> Examination | None:
    """Examines a failure that does not repeat. No recording is trusted, but a compiler may see why."""
    inspection = inspect_run(trial.runner, board, trial.runs[board])._replace(crash=None)
    return Examination(trial.runner, board, Findings(), inspection) if inspection.messages else None
