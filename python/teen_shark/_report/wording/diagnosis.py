"""Makes a `Diagnosis` of an examination and a repair."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..._diagnose.examination import Examination
from ..._diagnose.findings import BrokenRule, NotJudged
from ..._errors import UsageError
from ..._judge.runners.runner import Runner
from ..._languages.build import CompilerMessage
from ..._languages.places import Place, SourceFile, line_of
from ..._languages.remark import Remark
from ..._messages import say
from ..._repair.repair import Patch, Repair
from ..._trace import trace
from ..content import is_shown_with_a_fault
from ..diagnosis import Cause, Diagnosis, Evidence, Fault, Fix, Partial
from . import faults as sentences
from .reasons import reason_for

_MOST_WARNINGS = 3
_MOST_VALUES = 8
_NOT_RECORDED = (NotJudged.NO_BOARD, NotJudged.DOES_NOT_BUILD, NotJudged.BEHAVES_DIFFERENTLY)


class DiagnosisWriter:
    """Writes a diagnosis, and adds the text of each file that it points to into `sources`."""

    def __init__(self, sources: dict[str, str]) -> None:
        self._sources = sources

    def write(
        self, examination: Examination | None, repair: Repair | None = None, *, shows_patch: bool = False
    ) -> Diagnosis | None:
        """Returns the diagnosis, or `None` if there is nothing to say."""
        if not (examination or repair):
            return None
        is_proven = bool(repair and repair.edits)
        diagnosis = self._of_faults(examination, is_proven) if examination else Diagnosis()
        return self._with_repair(diagnosis, repair, shows_patch) if repair else diagnosis

    def _of_faults(self, examination: Examination, is_proven: bool) -> Diagnosis:
        runner, findings = examination.runner, examination.findings
        faults = tuple(self._fault(runner, each) for each in findings.faults)
        first = faults[0] if faults else None
        shown = first if first and first.board == examination.board and _is_a_true_route(first) else None
        of_first = first.observed if first else tuple(sentences.without_a_fault(findings))
        others = tuple(_other_observations(examination))
        other_guesses = tuple(_guesses_from_evidence(examination))
        hints = (first.hint,) if first and first.hint and not is_proven else ()
        # The checklist of an unfinished program says what it lacks.
        is_in_checklist = bool(first or findings.missing)
        return Diagnosis(
            kind=examination.kind,
            evidence=_evidence(examination),
            mistake="+".join(examination.fitting_mistakes) or None,
            eaten=shown.eaten if shown else None,
            step=shown.step if shown else None,
            fish=first.fish if first else None,
            yours=shown.yours if shown else None,
            observed=of_first + others,
            guesses=other_guesses or hints,
            snippet=None if is_proven else _snippet(examination),
            faults=faults,
            next_step=sentences.next_step(findings),
            checklist=tuple(sentences.checklist(findings)),
            legal_steps=next(iter(findings.legal_steps.values()), 0),
            other_observations=others if is_in_checklist else of_first + others,
            other_guesses=other_guesses,
            **self._place_fields(runner, examination.place),
        )

    def _fault(self, runner: Runner, broken: BrokenRule) -> Fault:
        place, facts, crash = self._place_fields(runner, broken.place), broken.facts, broken.recording.crash
        observed = list(sentences.observations(broken))
        if broken.rule == "crash" and crash:
            observed.append(_message_text(runner, "crash_at", crash))
        return Fault(
            kind=broken.kind,
            rule=broken.rule,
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
            values=_values(broken, place["source"] or ""),
            before=broken.pictures.get("before"),
            expected=broken.pictures.get("expected"),
            **place,
        )

    def _with_repair(self, diagnosis: Diagnosis, repair: Repair, shows_patch: bool) -> Diagnosis:
        causes = [
            Cause(proven=True, reason=reason_for(each), **self._line_fields(each.file, each.line))
            for each in repair.edits
        ]
        obstacle = [_say(repair.obstacle)] if repair.obstacle else []
        remarks = list(map(_say, repair.remarks))
        reasons = [cause.reason for cause in causes]
        guess, is_guess_shown = [], False
        if not causes and diagnosis.file and diagnosis.line:
            causes = [
                Cause(diagnosis.file, diagnosis.line, diagnosis.source or "", False, path=diagnosis.path)
            ]
            guess, is_guess_shown = [say("cause.shows_here")], not is_shown_with_a_fault(causes[0], diagnosis)
        change = _change(repair.patch) if repair.patch else None
        return replace(
            diagnosis,
            cause=causes[0] if causes else None,
            causes=tuple(causes),
            why=(*obstacle, *reasons, *guess, *remarks),
            remarks=(*obstacle, *(guess if is_guess_shown else ()), *remarks),
            fix=change if shows_patch and isinstance(change, Fix) else None,
            partial=change if shows_patch and isinstance(change, Partial) else None,
            hidden_repair=None if shows_patch else change,
        )

    def _place_fields(self, runner: Runner, place: Place | None) -> dict[str, Any]:
        """Returns the fields that give a place, in the learner's own file."""
        if not place:
            return dict.fromkeys(["file", "path", "line", "source"])
        found = self._line_fields(*runner.locate(place))
        return found | {"source": found["source"] or None}

    def _line_fields(self, file: SourceFile, line: int) -> dict[str, Any]:
        self._sources.setdefault(file.label, file.text)
        return {"file": file.name, "path": file.label, "line": line, "source": line_of(file.text, line)}


def _say(remark: Remark) -> str:
    return say(f"cause.{remark.id}", **remark.fields)


def _change(patch: Patch) -> Fix | Partial:
    if not patch.shortfall:
        return Fix(patch.diff, patch.boards, patch.encoded)
    # The remaining faults are in the changed program, whose text is not shown.
    return Partial(
        patch.diff, _say(patch.shortfall), DiagnosisWriter({}).write(patch.remaining), patch.encoded
    )


def _evidence(examination: Examination) -> Evidence | None:
    """Returns what the kind of the fault rests on."""
    findings = examination.findings
    if findings.kind or (findings.rounds and not examination.kind):
        return "printed" if findings.is_printed else "traced"
    return "answers" if examination.kind else None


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


def _other_observations(examination: Examination) -> Iterator[str]:
    """Yields what the tools and the answers show, apart from a crash that is told with its fault."""
    runner, (crash, undefined, warnings) = examination.runner, examination.inspection
    told = [fault.recording.crash for fault in examination.findings.faults if fault.rule == "crash"]
    if undefined:
        yield _message_text(runner, "undefined", undefined)
    if crash and crash != undefined and not any(each and _is_same(each, crash) for each in told):
        yield _message_text(runner, "crash_at", crash)
    yield from (_message_text(runner, "warning", each) for each in warnings[:_MOST_WARNINGS])
    yield from (say(f"mistakes.{name}") for name in examination.traits)


def _is_same(one: CompilerMessage, other: CompilerMessage) -> bool:
    """Returns whether two messages say the same of one line. They may be from copies in different folders."""
    names = {os.path.basename(each.place.file) for each in (one, other)}
    return len(names) == 1 and one.place.line == other.place.line and one.text == other.text


def _message_text(runner: Runner, key: str, message: CompilerMessage) -> str:
    file, line = runner.locate(message.place)
    return say(f"explain.{key}", place=Place(file.label, line), text=message.text)


def _guesses_from_evidence(examination: Examination) -> Iterator[str]:
    if mistakes := examination.fitting_mistakes:
        causes = " ".join(say(f"mistakes.{name}") for name in mistakes)
        yield say("explain.same_answers", boards=examination.answered, causes=causes)
    elif examination.lacks_a_module:
        yield say("explain.missing_module")


def _snippet(examination: Examination) -> str | None:
    """Returns code that prints the board, for a program that was not followed and prints no grid yet."""
    if examination.findings.not_judged not in _NOT_RECORDED or examination.place:
        return None
    return examination.runner.program.language.print_board
