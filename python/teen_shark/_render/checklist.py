"""The checklist and the faults of a diagnosis, as data for a terminal, a page or a table."""

from collections.abc import Iterator
from typing import NamedTuple

from .._diagnose.diagnosis import Diagnosis, Fault, Status
from .._messages import say
from .._run.documents import Location
from . import story
from .grid import Panel

_MARKS: dict[Status, str] = {"right": "✓", "wrong": "✗", "missing": "○", "unseen": "?"}
_ASCII_MARKS: dict[Status, str] = {"right": "+", "wrong": "x", "missing": "o", "unseen": "?"}
MARKS = "".join(_MARKS.values())


class Row(NamedTuple):
    status: Status
    stage: str  # empty for a further fault of the stage above
    text: str
    place: Location | None = None


def rows(diagnosis: Diagnosis) -> Iterator[Row]:
    """Yields a row for each stage and each further fault. There are none if nothing is known of any stage."""
    if not diagnosis.has_checklist:
        return
    for kind, status, remark in [*diagnosis._stages, (None, "wrong", "")]:
        name = say(f"checklist.stage_{kind or 'output'}")
        faults = [fault for fault in diagnosis.faults if fault.kind == kind]
        if kind and not faults:
            yield Row(status, name, remark)
        for index, fault in enumerate(faults):
            yield Row("wrong", "" if index else name, fault.summary, story.location(fault))


def mark(status: Status, *, is_ascii: bool = False) -> str:
    return (_ASCII_MARKS if is_ascii else _MARKS)[status]


def marks(diagnosis: Diagnosis | None, *, is_ascii: bool = False) -> str:
    """Returns the checklist as five marks, or nothing if there is none."""
    if not (diagnosis and diagnosis.has_checklist):
        return ""
    return " ".join(mark(status, is_ascii=is_ascii) for status in diagnosis.stages.values())


def panels(fault: Fault) -> list[Panel]:
    """Returns the program's board before the step, what the rules make of that, and what the program made."""
    if not (expected := fault._expected):
        return []
    named = [cell for cell, piece in enumerate(expected) if piece.number == fault.fish]
    marked = (fault.yours and story.differences(expected, fault.yours)) or named
    shown = [Panel(say("explain.before"), fault._before)] if fault._before else []
    shown.append(Panel(say("explain.expected"), expected, marked))
    if fault.yours:
        shown.append(Panel(say("explain.yours"), fault.yours, marked))
    return shown


def values(fault: Fault) -> list[str]:
    """Returns one line that lists the variables at the fault's line, or no line if there are none."""
    return [", ".join(f"{name} = {value}" for name, value in fault.values)] if fault.values else []


def further_observations(diagnosis: Diagnosis) -> list[str]:
    """Returns the observations that are not already shown with one of the faults."""
    told = {sentence for fault in diagnosis.faults for sentence in fault.observed}
    return (
        [] if diagnosis.next_step and not told else [each for each in diagnosis.observed if each not in told]
    )


def further_guesses(diagnosis: Diagnosis) -> list[str]:
    """Returns the guesses that are no fault's hint."""
    return [each for each in diagnosis.guesses if all(each != fault.hint for fault in diagnosis.faults)]
