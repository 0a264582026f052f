"""Makes a `Diagnosis` of all that was found."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .._core import Board
from .._errors import UsageError
from .._messages import say
from .._run.languages.python import PYTHON
from .._run.program import Complaint
from .._run.runner import ProcessRunner
from .._run.runs import Runner
from .._trace import trace
from . import sentences
from .answers import MISTAKES
from .diagnosis import KINDS, Cause, Diagnosis, Evidence, Fault, Fix, Kind, Partial
from .findings import BrokenRule, Findings, Obstacle, Place
from .observe.inspection import Inspection
from .places import locate

_MOST_WARNINGS = 3
_MOST_VALUES = 8


@dataclass(frozen=True)
class Blame:
    causes: tuple[Cause, ...] = ()
    why: tuple[str, ...] = ()
    is_a_leak: bool = False  # proven to be, of one branch's state into another
    fix: Fix | None = None
    partial: Partial | None = None
    withheld: Fix | Partial | None = None

    @property
    def is_proven(self) -> bool:
        return any(cause.proven for cause in self.causes)


@dataclass(frozen=True)
class Case:
    runner: Runner
    board: Board  # the one that the report shows
    findings: Findings
    inspection: Inspection = field(default_factory=Inspection)
    mistakes: tuple[str, ...] = ()  # known ones that give the same answers
    answered: int = 0  # boards whose answers were compared with those
    blame: Blame = field(default_factory=Blame)
    traits: tuple[str, ...] = ()  # that set the failing boards apart

    @property
    def kind(self) -> Kind | None:
        """The stage that was seen to be at fault, or else the one that a repair or the answers point to."""
        if self.findings.kind:
            return self.findings.kind
        kinds = {"restore"} if self.blame.is_a_leak else {MISTAKES[name][0] for name in self.mistakes}
        return next((kind for kind in KINDS if {kind} == kinds), None)

    @property
    def evidence(self) -> Evidence | None:
        if self.findings.kind or (self.findings.rounds and not self.kind):
            return "printed" if self.findings.is_printed else "traced"
        return "answers" if self.kind else None

    @property
    def fitting_mistakes(self) -> tuple[str, ...]:
        """The known mistakes, unless they are about other stages than were seen to be wrong."""
        seen = {fault.kind for fault in self.findings.faults}
        fits = not seen or any(seen & set(MISTAKES[name]) for name in self.mistakes)
        return self.mistakes if fits else ()

    @property
    def place(self) -> Place | None:
        """Where the first fault shows."""
        findings, (crash, undefined, warnings) = self.findings, self.inspection
        if findings.faults and findings.faults[0].place:
            return findings.faults[0].place
        if complaint := next(filter(None, (crash, undefined, *warnings)), None):
            return Place(complaint.file, complaint.line)
        return findings.last_place if findings.obstacle == Obstacle.STILL_RUNNING else None


def diagnose(case: Case) -> Diagnosis:
    findings = case.findings
    faults = tuple(_fault(case.runner, each) for each in findings.faults)
    first = faults[0] if faults else None
    shown = first if first and first.board == case.board and _is_a_true_route(first) else None
    shows = case.place and locate(case.runner, *case.place)
    observed = [
        *(first.observed if first else sentences.without_a_fault(findings)),
        *_other_observations(case),
    ]
    return Diagnosis(
        kind=case.kind,
        evidence=case.evidence,
        mistake="+".join(case.fitting_mistakes) or None,
        eaten=shown.eaten if shown else None,
        step=shown.step if shown else None,
        fish=first.fish if first else None,
        file=shows and shows.document.name,
        line=shows and shows.line,
        source=(shows and shows.source) or None,
        yours=shown.yours if shown else None,
        observed=tuple(dict.fromkeys(observed)),
        guesses=tuple(_guesses(case, first)),
        snippet=_snippet(case),
        cause=next(iter(case.blame.causes), None),
        causes=case.blame.causes,
        why=case.blame.why,
        fix=case.blame.fix,
        partial=case.blame.partial,
        faults=faults,
        next_step=sentences.next_step(findings),
        _stages=tuple(sentences.checklist(findings)),
        _document=shows and shows.document,
        _followed=next(iter(findings.legal_steps.values()), 0),
        _withheld=case.blame.withheld,
    )


def _fault(runner: Runner, broken: BrokenRule) -> Fault:
    at, facts, crash = broken.place and locate(runner, *broken.place), broken.facts, broken.recording.crash
    observed = list(sentences.observations(broken))
    if broken.rule == "crash" and crash:
        observed.append(_complaint(runner, "crash_at", crash))
    return Fault(
        kind=broken.kind,
        rule=broken.rule,
        file=at and at.document.name,
        line=at and at.line,
        source=(at and at.source) or None,
        fish=facts.get("fish"),
        summary=sentences.summary(broken),
        observed=tuple(observed),
        hint=sentences.hint(broken),
        count=broken.count,
        chances=broken.chances,
        board=broken.recording.board,
        eaten=tuple(facts["eaten"]) if "eaten" in facts else None,
        step=facts.get("step"),
        yours=broken.pictures.get("yours"),
        values=_values(broken, at.source if at else ""),
        _before=broken.pictures.get("before"),
        _expected=broken.pictures.get("expected"),
        _document=at and at.document,
    )


def _values(broken: BrokenRule, source: str) -> tuple[tuple[str, int], ...]:
    """Returns the variables that the line names, and then those that the step has set."""
    named = list(dict.fromkeys(re.findall(r"\w+", source)))
    values = {name: value for name, value, is_set in broken.values if is_set or name in named}
    order = sorted(values, key=lambda name: named.index(name) if name in named else len(named))
    return tuple((name, values[name]) for name in order[:_MOST_VALUES])


def _is_a_true_route(fault: Fault) -> bool:
    """Returns whether the rules allow the route of the fault's example. After another fault they may not."""
    try:
        return bool(fault.eaten and trace(fault.board, fault.eaten))
    except UsageError:
        return False


def _other_observations(case: Case) -> Iterator[str]:
    crash, undefined, warnings = case.inspection
    if undefined:
        yield _complaint(case.runner, "undefined", undefined)
    if crash and crash != undefined:
        yield _complaint(case.runner, "crash_at", crash)
    yield from (_complaint(case.runner, "warning", each) for each in warnings[:_MOST_WARNINGS])
    yield from (say(f"mistakes.{name}") for name in case.traits)


def _complaint(runner: Runner, key: str, complaint: Complaint) -> str:
    place = str(locate(runner, complaint.file, complaint.line))
    return say(f"explain.{key}", place=place, text=complaint.text)


def _guesses(case: Case, first: Fault | None) -> Iterator[str]:
    crash = case.inspection.crash
    if mistakes := case.fitting_mistakes:
        causes = " ".join(say(f"mistakes.{name}") for name in mistakes)
        yield say("explain.same_answers", boards=case.answered, causes=causes)
    elif crash and crash.topic == "module":
        yield say("explain.missing_module")
    elif first and first.hint and not case.blame.is_proven:
        yield first.hint


def _snippet(case: Case) -> str | None:
    """Returns code that prints the board, for a program that was not followed and prints no grid yet."""
    is_wanted = case.findings.obstacle in (
        Obstacle.NO_BOARD,
        Obstacle.DOES_NOT_BUILD,
        Obstacle.BEHAVES_DIFFERENTLY,
    )
    if not is_wanted or case.place or case.blame.is_proven:
        return None
    language = case.runner.program.language if isinstance(case.runner, ProcessRunner) else PYTHON
    return language.print_board
