"""Chooses what a report shows, in the same way for a terminal, a page, a notebook and a table."""

from .._languages.places import Place
from .._messages import say
from .._text import as_line
from .._trace import trace
from .compiler_output import compiler_lines, place_of_compile_error
from .diagnosis import Cause, Diagnosis, Fault, Fix, Partial
from .result import Failure, ReportData, Usage


def verdict(report: ReportData) -> str:
    """Returns the verdict with its name, as in `WA wrong answer`."""
    return f"{report.verdict} {say(f'check.{report.verdict}')}"


def ran(report: ReportData) -> str:
    """Returns how many boards ran and with which seed, or an empty string if none did."""
    return say("check.ran", boards=report.boards, seed=report.seed) if report.boards else ""


def usage(used: Usage) -> str:
    """Returns the time and the memory that a program used, beside the limits."""
    megabytes = {"memory": round(used.memory / 2**20), "memory_limit": used.memory_limit // 2**20}
    return say("check.usage", seconds=used.seconds, time_limit=used.time_limit, **megabytes)


def kind(item: Diagnosis | Fault | None) -> str:
    """Returns the name of the stage that is at fault, or an empty string."""
    return say(f"explain.kind_{item.kind}") if item and item.kind else ""


def seen_kind(diagnosis: Diagnosis) -> str:
    """Returns the same, unless it rests on the answers alone. It is then among the guesses."""
    return kind(diagnosis) if diagnosis.evidence != "answers" else ""


def cause_label(cause: Cause) -> str:
    """Returns the heading that says whether a cause is proven."""
    return say("cause.proven" if cause.proven else "cause.suspected")


def place_of(item: Cause | Diagnosis | Fault | None) -> Place | None:
    """Returns the line that a fault, a cause or a diagnosis points to, if any."""
    return Place(item.path or item.file, item.line) if item and item.file and item.line else None


def is_shown_with_a_fault(cause: Cause, diagnosis: Diagnosis) -> bool:
    """Returns whether a cause is only a guess at a line that one of the faults shows already."""
    return not cause.proven and place_of(cause) in map(place_of, diagnosis.faults)


def causes(diagnosis: Diagnosis) -> list[tuple[Cause, Place]]:
    """Returns the causes that are worth showing, each with its place."""
    shown = (cause for cause in diagnosis.causes if not is_shown_with_a_fault(cause, diagnosis))
    return [(cause, place) for cause in shown if (place := place_of(cause))]


def where_to_look(report: ReportData) -> Place | None:
    """Returns the one line that the learner should look at first."""
    if (diagnosis := report.diagnosis) and report.verdict != "CE":
        return place_of(diagnosis.cause) or place_of(diagnosis)
    return place_of_compile_error(report)


def expected_and_printed(failure: Failure) -> dict[str, list[str]]:
    """Returns what was expected and what the program did, as lines under their labels."""
    route = " + ".join(map(str, trace(failure.board).eaten))
    rows = {
        "expected": [say("check.by_route", answer=failure.expected, route=route)],
        "printed": _lines(failure.output) or [say("check.nothing")],
        "signal": [failure.signal] if failure.signal else [],
        "exit_code": [str(failure.exit_code)] if failure.exit_code and not failure.signal else [],
        "stderr": _lines(failure.stderr),
    }
    return {say(f"check.{name}"): lines for name, lines in rows.items() if lines}


def mismatch(report: ReportData) -> str:
    """Returns the right answer beside the wrong one, or how the program crashed, or an empty string."""
    failure = report.failure
    if failure and report.verdict == "WA" and failure.answer is not None:
        return say("check.mismatch", expected=failure.expected, answer=failure.answer)
    return (failure and failure.signal) or ""


def repair_claim(repair: Fix | Partial) -> str:
    """Returns the sentence that says how far a change gets the program."""
    if isinstance(repair, Fix):
        return say("cause.fix", boards=repair.boards)
    return f"{say('cause.partial')} {repair.progress}"


def diff_lines(repair: Fix | Partial) -> list[str]:
    """Returns the lines of a change, safe to print."""
    return [as_line(line.rstrip("\t")) for line in repair.diff.replace("\r\n", "\n").rstrip("\n").split("\n")]


def remaining_faults(repair: Fix | Partial) -> list[str]:
    """Returns what is still wrong after a partial repair. Its lines are those of the changed program."""
    if not (isinstance(repair, Partial) and (left := repair.next)):
        return []
    if left.faults or left.next_step:
        return [*map(fault_in_one_line, left.faults), *filter(None, [left.next_step])]
    if place := place_of(left):
        return [*left.observed, f"{place}: {(left.source or '')[:120]}"]
    return list(left.observed)


def fault_in_one_line(fault: Fault) -> str:
    """Returns a fault's place and summary."""
    return f"{place}: {fault.summary}" if (place := place_of(fault)) else fault.summary


def all_faults(diagnosis: Diagnosis) -> str:
    """Returns each fault's place and summary, on one line."""
    return "; ".join(map(fault_in_one_line, diagnosis.faults))


def in_one_line(report: ReportData) -> str:
    """Returns the heart of a failing report on one line, since pytest shows no more of a `repr`."""
    diagnosis, place = report.diagnosis, where_to_look(report)
    if diagnosis and diagnosis.cause and diagnosis.cause.proven:
        parts = [*diagnosis.why[:1]]
    elif diagnosis and len(diagnosis.faults) > 1:
        place, parts = None, [all_faults(diagnosis)]
    elif diagnosis and diagnosis.observed:
        parts = [*diagnosis.observed]
    else:
        parts = [*compiler_lines(report)[-1:], *(note.text for note in report.notes)]
    if place:
        parts.insert(0, f"{place}:")
    if differs := mismatch(report):
        parts.insert(0, f"{differs[0].upper()}{differs[1:]}.")
    return as_line(" ".join(parts))


def _lines(text: str) -> list[str]:
    return text.strip("\n").split("\n") if text.strip() else []
