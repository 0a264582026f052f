"""The rows of the checklist, for a terminal, a page or a table."""

from collections.abc import Iterator
from typing import NamedTuple

from .._diagnose.stages import StageStatus
from .._languages.places import Place
from .._messages import say
from .content import place_of
from .diagnosis import Diagnosis, Fault

_MARKS: dict[StageStatus, str] = {"right": "✓", "wrong": "✗", "missing": "○", "unseen": "?"}
_ASCII_MARKS: dict[StageStatus, str] = {"right": "+", "wrong": "x", "missing": "o", "unseen": "?"}
MARKS = "".join(_MARKS.values())


class ChecklistRow(NamedTuple):
    """A stage, or one fault in it."""

    status: StageStatus
    stage: str  # empty for a further fault of the stage above
    text: str
    place: Place | None = None


def rows(diagnosis: Diagnosis) -> Iterator[ChecklistRow]:
    """Yields a row for each stage and each further fault. There are none if nothing is known of any stage."""
    if not diagnosis.has_checklist:
        return
    for kind, status, remark in [*diagnosis.checklist, (None, "wrong", "")]:
        name = say(f"checklist.stage_{kind or 'output'}")
        faults = [fault for fault in diagnosis.faults if fault.kind == kind]
        if kind and not faults:
            yield ChecklistRow(status, name, remark)
        for index, fault in enumerate(faults):
            yield ChecklistRow("wrong", "" if index else name, fault.summary, place_of(fault))


def mark(status: StageStatus, *, is_ascii: bool = False) -> str:
    """Returns the symbol for a status."""
    return (_ASCII_MARKS if is_ascii else _MARKS)[status]


def marks(diagnosis: Diagnosis | None, *, is_ascii: bool = False) -> str:
    """Returns the checklist as five marks, or nothing if there is none."""
    if not (diagnosis and diagnosis.has_checklist):
        return ""
    return " ".join(mark(status, is_ascii=is_ascii) for status in diagnosis.stages.values())


def values(fault: Fault) -> list[str]:
    """Returns one line that lists the variables at the fault's line, or no line if there are none."""
    return [", ".join(f"{name} = {value}" for name, value in fault.values)] if fault.values else []
