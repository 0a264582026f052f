"""A check's report as styled text, and as a page. A program's own text is only ever shown as text."""

import re
from collections.abc import Iterator

from rich.cells import cell_len, chop_cells
from rich.text import Text

from .._explain.diagnosis import Cause, Diagnosis
from .._grid import SHARK, Grid, grid_of
from .._messages import say
from .._report import Failure, Report, Usage
from .._text import printable
from .._trace import trace
from .page import Comparison, page
from .sentences import describe_route
from .terminal import Panel, side_by_side

WIDTH = 96
TAIL_LINES = 8


def report_lines(report: Report, *, arrows: bool, replay: str | None = None) -> Iterator[Text]:
    ran = f" ({say('check.ran', boards=report.boards, seed=report.seed)})" if report.boards else ""
    yield Text.assemble(_verdict(report), f"  {_one_line(report.program)}", (ran, "dim"))
    if report.usage:
        yield Text(_usage(report.usage), "dim")
    if report.compiler_output:
        yield Text()
        yield from (Text(_one_line(line)[:200]) for line in report.compiler_output.splitlines()[:25])
    if report.failure:
        yield from _failure_lines(report.failure)
    if report.failure and report.diagnosis:
        yield from _diagnosis_lines(report.failure, report.diagnosis, arrows)
        yield from _cause_lines(report.diagnosis)
    for note in report.notes:
        yield Text()
        yield from _labelled("!", _wrapped(note.text), 2, "bold yellow")
    if replay:
        yield from (Text(), Text(say("check.replay"), "dim"), Text(_one_line(replay)))


def table_lines(reports: list[Report], seed: int) -> Iterator[Text]:
    rows = [[Text(say(f"check.{name}"), "bold") for name in ("program", "verdict", "boards", "detail")]]
    rows += [
        [Text(_one_line(each.program)), _verdict(each), Text(str(each.boards)), Text(_detail(each))]
        for each in reports
    ]
    widths = [max(cell.cell_len for cell in column) + 2 for column in zip(*rows, strict=True)]
    for row in rows:
        line = Text("").join(
            cell + " " * (width - cell.cell_len) for cell, width in zip(row, widths, strict=True)
        )
        line.rstrip()
        yield line
    for diagnosis in filter(None, (each.diagnosis for each in reports)):
        yield from _cause_lines(diagnosis) if diagnosis.fix or diagnosis.partial else ()
    yield Text()
    yield Text(say("check.passed", passed=sum(map(bool, reports)), total=len(reports), seed=seed))


def failure_page(failure: Failure, diagnosis: Diagnosis | None) -> str:
    if not (diagnosis and diagnosis.eaten and diagnosis.step is not None):
        return page(trace(failure.board))
    route = trace(failure.board, diagnosis.eaten)
    sentences = [
        *diagnosis.observed,
        *_source(diagnosis),
        *([": ".join(_named(diagnosis.cause))] if diagnosis.cause else []),
        *diagnosis.why,
        *(f"{say('explain.guess')}: {each}" for each in diagnosis.guesses),
    ]
    marked = _differences(_grids(failure, diagnosis)[1], diagnosis.yours)
    return page(route, Comparison(diagnosis.step, list(map(printable, sentences)), diagnosis.yours, marked))


def _verdict(report: Report) -> Text:
    return Text(
        f"{report.verdict} {say(f'check.{report.verdict}')}", "bold green" if report.ok else "bold red"
    )


def _usage(usage: Usage) -> str:
    megabytes = {"memory": round(usage.memory / 2**20), "memory_limit": usage.memory_limit // 2**20}
    return say("check.usage", seconds=usage.seconds, time_limit=usage.time_limit, **megabytes)


def _detail(report: Report) -> str:
    failure, diagnosis, parts = report.failure, report.diagnosis, []
    if failure and report.verdict == "WA" and failure.answer is not None:
        parts.append(say("check.mismatch", expected=failure.expected, answer=failure.answer))
    if failure and failure.signal:
        parts.append(failure.signal)
    if diagnosis and diagnosis.kind:
        parts.append(say(f"explain.kind_{diagnosis.kind}"))
    if diagnosis and (place := diagnosis.cause or diagnosis).line:
        parts.append(_one_line(say("explain.source", file=place.file, line=place.line)))
    return "; ".join(
        parts + [say(f"check.brief_{note.id}") for note in report.notes if note.id != "extra_output"]
    )


def _failure_lines(failure: Failure) -> Iterator[Text]:
    yield from (Text(), Text(say("check.failing_board"), "bold"))
    yield from map(Text, str(failure.board).splitlines())
    yield Text()
    rows = {
        "expected": [str(failure.expected)],
        "printed": _tail(failure.output) or [say("check.nothing")],
        "route": [describe_route(trace(failure.board).eaten)],
        "signal": [failure.signal] if failure.signal else [],
        "exit_code": [str(failure.exit_code)] if failure.exit_code and not failure.signal else [],
        "stderr": _tail(failure.stderr),
    }
    width = max(cell_len(say(f"check.{name}")) for name, lines in rows.items() if lines) + 2
    for name, lines in rows.items():
        yield from _labelled(say(f"check.{name}"), lines, width)


def _diagnosis_lines(failure: Failure, diagnosis: Diagnosis, arrows: bool) -> Iterator[Text]:
    yield Text()
    if diagnosis.kind and diagnosis.evidence != "answers":
        yield Text(f"{say('explain.title')}: {say(f'explain.kind_{diagnosis.kind}')}", "bold")
    width = max(cell_len(say(f"explain.{name}")) for name in ("observed", "guess")) + 2
    yield from _labelled(
        say("explain.observed"),
        [line for each in diagnosis.observed for line in _wrapped(each, width)],
        width,
    )
    for line in _source(diagnosis):
        yield Text(" " * width + _one_line(line), "bold cyan")
    if diagnosis.eaten and (diagnosis.yours or diagnosis.kind in ("fish_move", "shark_move")):
        before, expected = _grids(failure, diagnosis)
        named = [cell for cell, piece in enumerate(expected) if piece.number == diagnosis.fish]
        marked = _differences(expected, diagnosis.yours) if diagnosis.yours else named
        panels = [Panel(say("explain.before"), before)] if before else []
        panels.append(Panel(say("explain.expected"), expected, marked))
        panels += [Panel(say("explain.yours"), diagnosis.yours, marked)] if diagnosis.yours else []
        yield from (Text(), *side_by_side(panels, arrows=arrows), Text())
    yield from _labelled(
        say("explain.guess"), [line for each in diagnosis.guesses for line in _wrapped(each, width)], width
    )
    if diagnosis.snippet:
        yield from (Text(), *map(Text, _wrapped(say("explain.paste"))))
        yield from (Text(f"    {line}", "cyan") for line in diagnosis.snippet.splitlines())


def _cause_lines(diagnosis: Diagnosis) -> Iterator[Text]:
    cause, fix, partial = diagnosis.cause, diagnosis.fix, diagnosis.partial
    width = max(cell_len(say(f"explain.{name}")) for name in ("observed", "guess")) + 2
    if cause or diagnosis.why:
        yield Text()
    if cause:
        label, place = _named(cause)
        yield Text.assemble((label, "bold"), " " * (width - cell_len(label)), (_one_line(place), "bold cyan"))
    hint = [say("cause.hint")] * bool(cause and cause.proven and not (fix or partial))
    yield from _labelled(
        "", _wrapped(" ".join([*diagnosis.why, *hint]), width) if diagnosis.why else [], width
    )
    if fix:
        yield from (Text(), *map(Text, _wrapped(say("cause.fix", boards=fix.boards))), *_diff_lines(fix.diff))
    if partial:
        yield from (
            Text(),
            *map(Text, _wrapped(f"{say('cause.partial')} {partial.progress}")),
            *_diff_lines(partial.diff),
        )
    if partial and partial.next:
        sentences = [*partial.next.observed, *_source(partial.next)]
        yield from _labelled(
            say("cause.next"), [line for each in sentences for line in _wrapped(each, width)], width
        )


def _named(cause: Cause) -> tuple[str, str]:
    place = f"{say('explain.source', file=cause.file, line=cause.line)}: {cause.source[:120]}"
    return say("cause.proven" if cause.proven else "cause.suspected"), place


def _diff_lines(diff: str) -> Iterator[Text]:
    for line in diff.replace("\r\n", "\n").rstrip("\n").split("\n"):
        yield Text(_one_line(line.rstrip("\t")), {"+": "green", "-": "red", "@": "dim"}.get(line[:1], ""))


def _grids(failure: Failure, diagnosis: Diagnosis) -> tuple[Grid | None, Grid]:
    """The true board before the wrong step, if that step is a fish's, and after it."""
    steps = trace(failure.board, diagnosis.eaten).steps
    meal = max(index for index, step in enumerate(steps) if step.actor == "shark")
    index = meal + (diagnosis.step or 0)
    before = None
    if diagnosis.step and diagnosis.kind != "shark_move" and (diagnosis.fish or diagnosis.kind != "restore"):
        before = grid_of(steps[index - 1 if diagnosis.fish else meal].state)
    return before, grid_of(steps[index].state)


def _differences(expected: Grid, yours: Grid | None) -> list[int]:
    pairs = enumerate(zip(expected, yours or expected, strict=True))
    return [
        cell
        for cell, (right, seen) in pairs
        # Many programs do not mark the shark.
        if (right.number, seen.number) != (SHARK, 0)
        and (right.number != seen.number or seen.direction not in (0, right.direction))
    ]


def _source(diagnosis: Diagnosis) -> list[str]:
    place = say("explain.source", file=diagnosis.file, line=diagnosis.line)
    return [f"{place}: {diagnosis.source[:120]}" if diagnosis.source else place] if diagnosis.line else []


def _labelled(label: str, lines: list[str], width: int, style: str = "dim") -> Iterator[Text]:
    for line in lines:
        yield Text.assemble((label, style), " " * (width - cell_len(label)), line)
        label = ""


def _wrapped(text: str, indent: int = 2) -> list[str]:
    """Broken at spaces, by columns rather than characters: Hangul is two columns wide."""
    lines = [""]
    for word in re.findall(r"(?:\(\d, \d\)|\S)+", _one_line(text)):  # a cell such as (0, 2) stays whole
        if lines[-1] and cell_len(lines[-1] + word) >= WIDTH - indent:
            lines.append("")
        lines[-1] += " " * bool(lines[-1]) + word
    return lines


def _tail(text: str) -> list[str]:
    lines = text.strip("\n").split("\n") if text.strip() else []
    shown = [chop_cells(_one_line(line[:400]) or " ", 2 * WIDTH)[0] for line in lines[-TAIL_LINES:]]
    return ["…", *shown] if len(lines) > TAIL_LINES else shown


def _one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n").expandtabs(4)
