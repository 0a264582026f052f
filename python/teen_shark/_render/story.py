"""What a report has to tell, whether in a terminal, a page or a notebook."""

import os
import re

from .._diagnose.diagnosis import Cause, Diagnosis, Fault, Fix, Partial
from .._grid import SHARK, Grid, grid_of
from .._messages import say
from .._report import Failure, Report, Usage
from .._run.documents import Document, Location
from .._text import printable
from .._trace import trace
from .grid import Panel
from .sentences import describe_route

_COMPILER_PLACE = re.compile(r'^(?:  File "([^"\n]+)", line |([^\s:][^:\n]*\.\w+):)(\d+)', re.MULTILINE)


def verdict(report: Report) -> str:
    return f"{report.verdict} {say(f'check.{report.verdict}')}"


def ran(report: Report) -> str:
    return say("check.ran", boards=report.boards, seed=report.seed) if report.boards else ""


def usage(used: Usage) -> str:
    megabytes = {"memory": round(used.memory / 2**20), "memory_limit": used.memory_limit // 2**20}
    return say("check.usage", seconds=used.seconds, time_limit=used.time_limit, **megabytes)


def kind(diagnosis: Diagnosis | None) -> str:
    return say(f"explain.kind_{diagnosis.kind}") if diagnosis and diagnosis.kind else ""


def seen_kind(diagnosis: Diagnosis) -> str:
    """A kind that rests on the answers alone is told among the guesses."""
    return kind(diagnosis) if diagnosis.evidence != "answers" else ""


def cause_label(cause: Cause) -> str:
    return say("cause.proven" if cause.proven else "cause.suspected")


def causes(diagnosis: Diagnosis) -> list[tuple[Cause, Location]]:
    """Returns each cause with its place, but for a guess at a line that has been shown with its fault."""
    shown = [location(fault) for fault in diagnosis.faults]
    located = ((cause, location(cause)) for cause in diagnosis._all_causes)
    return [(cause, place) for cause, place in located if place and (cause.proven or place not in shown)]


def remarks_on_causes(diagnosis: Diagnosis) -> list[str]:
    """Returns the sentences of `why` that are not told with one of the causes."""
    told = [cause.reason for cause in diagnosis.causes]
    if not causes(diagnosis):
        told.append(say("cause.shows_here"))
    return [each for each in diagnosis.why if each not in told]


def location(place: Cause | Diagnosis | Fault | None) -> Location | None:
    if not (place and place.file and place.line):
        return None
    # A report that an earlier release stored has only the one line.
    lone_line = Document(place.file, place.file, "\n" * (place.line - 1) + (place.source or ""))
    return Location(place._document or lone_line, place.line)


def where_to_look(report: Report) -> Location | None:
    if (diagnosis := report.diagnosis) and report.verdict != "CE":
        return location(diagnosis.cause) or location(diagnosis)
    said = (report.compiler_output or "").splitlines()
    # Warnings may come before the error.
    matches = filter(None, map(_COMPILER_PLACE.match, sorted(said, key=lambda line: "error" not in line)))
    return next(filter(None, (_in_own_files(report, match) for match in matches)), None)


def compiler_lines(report: Report) -> list[str]:
    """With the places of the scratch copy turned into the learner's."""
    text = report.compiler_output or ""
    return _COMPILER_PLACE.sub(lambda match: str(_in_own_files(report, match) or match[0]), text).splitlines()


def _in_own_files(report: Report, match: re.Match[str]) -> Location | None:
    name, line, main = match[1] or match[2], int(match[3]), report._document
    if not main or os.path.isabs(name):
        return None
    path = os.path.normpath(os.path.join(os.path.dirname(main.label), name))
    if name != main.name and os.path.isfile(path):
        return Location(Document(os.path.basename(name), path, ""), line)
    # Java is compiled under the name of its public class.
    return Location(main, line) if os.path.splitext(name)[1] == os.path.splitext(main.name)[1] else None


def outcome(failure: Failure) -> dict[str, list[str]]:
    """What was expected and what came, as lines under their labels."""
    route = describe_route(trace(failure.board).eaten).partition(" =")[0]
    rows = {
        "expected": [say("check.by_route", answer=failure.expected, route=route)],
        "printed": _lines(failure.output) or [say("check.nothing")],
        "signal": [failure.signal] if failure.signal else [],
        "exit_code": [str(failure.exit_code)] if failure.exit_code and not failure.signal else [],
        "stderr": _lines(failure.stderr),
    }
    return {say(f"check.{name}"): lines for name, lines in rows.items() if lines}


def mismatch(report: Report) -> str:
    failure = report.failure
    if failure and report.verdict == "WA" and failure.answer is not None:
        return say("check.mismatch", expected=failure.expected, answer=failure.answer)
    return (failure and failure.signal) or ""


def repair_claim(repair: Fix | Partial) -> str:
    if isinstance(repair, Fix):
        return say("cause.fix", boards=repair.boards)
    return f"{say('cause.partial')} {repair.progress}"


def diff_lines(repair: Fix | Partial) -> list[str]:
    return [as_line(line.rstrip("\t")) for line in repair.diff.replace("\r\n", "\n").rstrip("\n").split("\n")]


def next_fault(repair: Fix | Partial) -> list[str]:
    """Returns what is still wrong after a partial repair. Its lines are those of the changed program."""
    if not (isinstance(repair, Partial) and repair.next):
        return []
    left = repair.next
    if left.faults or left.next_step:
        faults = [f"{location(fault) or ''}: {fault.summary}".lstrip(": ") for fault in left.faults]
        return [*faults, *filter(None, [left.next_step])]
    shows = location(left)
    return [*left.observed, *([f"{shows}: {shows.source[:120]}"] if shows else [])]


def all_faults(diagnosis: Diagnosis) -> str:
    """Returns each fault's place and summary, on one line."""
    faults = ((location(fault), fault.summary) for fault in diagnosis.faults)
    return "; ".join(f"{place}: {summary}" if place else summary for place, summary in faults)


def gist(report: Report) -> str:
    """One line, since pytest shows no more of a `repr`."""
    diagnosis, place = report.diagnosis, where_to_look(report)
    if diagnosis and diagnosis.cause and diagnosis.cause.proven:
        sentences = diagnosis.why[:1]
    elif diagnosis and len(diagnosis.faults) > 1:
        place, sentences = None, (all_faults(diagnosis),)
    elif diagnosis and diagnosis.observed:
        sentences = diagnosis.observed
    else:
        sentences = (*compiler_lines(report)[-1:], *(note.text for note in report.notes))
    differs = mismatch(report)
    lead = [f"{differs[0].upper()}{differs[1:]}."] if differs else []
    return as_line(" ".join([*lead, *([f"{place}:"] if place else []), *sentences]))


def panels(failure: Failure, diagnosis: Diagnosis) -> list[Panel]:
    """The true board before the wrong step, if that step is a fish's; after it; and the program's."""
    if not (diagnosis.eaten and (diagnosis.yours or diagnosis.kind in ("fish_move", "shark_move"))):
        return []
    steps = trace(failure.board, diagnosis.eaten).steps
    meal = max(index for index, step in enumerate(steps) if step.actor == "shark")
    index, shown = meal + (diagnosis.step or 0), []
    if diagnosis.step and diagnosis.kind != "shark_move" and (diagnosis.fish or diagnosis.kind != "restore"):
        before = grid_of(steps[index - 1 if diagnosis.fish else meal].state)
        shown.append(Panel(say("explain.before"), before))
    expected = grid_of(steps[index].state)
    named = [cell for cell, piece in enumerate(expected) if piece.number == diagnosis.fish]
    marked = differences(expected, diagnosis.yours) if diagnosis.yours else named
    shown.append(Panel(say("explain.expected"), expected, marked))
    return shown + ([Panel(say("explain.yours"), diagnosis.yours, marked)] if diagnosis.yours else [])


def differences(expected: Grid, yours: Grid) -> list[int]:
    """Returns the cells in which the program's board is known to be wrong."""
    return [
        cell
        for cell, (right, seen) in enumerate(zip(expected, yours, strict=True))
        # Many programs do not mark the shark.
        if (right.number, seen.number) != (SHARK, 0)
        and (right.number != seen.number or seen.direction not in (0, right.direction))
    ]


def _lines(text: str) -> list[str]:
    return text.strip("\n").split("\n") if text.strip() else []


def as_line(text: str) -> str:
    return printable(text).replace("\n", "\\n").expandtabs(4)
