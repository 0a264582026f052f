"""A check's report as styled text that fits a screen. A program's own text is only ever shown as text."""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum, auto

from rich.cells import cell_len
from rich.text import Text

from .._diagnose.diagnosis import Diagnosis, Fault, Fix, Partial
from .._messages import say
from .._report import Failure, Report
from .._run.documents import Location
from .._text import one_line
from . import checklist, story
from .listing import excerpt
from .story import as_line
from .terminal import Screen, side_by_side

_COLOURS = {"": "", "keyword": "magenta", "string": "green", "number": "cyan", "comment": "dim"}
_PLACE = "bold cyan"
_WIDEST_TEXT = 100
_LABELS = "cause.proven cause.suspected cause.next explain.shows explain.observed explain.guess explain.next"
_STATUS_STYLES = {"right": "green", "wrong": "bold red", "missing": "yellow", "unseen": "dim"}
# Left for the cause, the failing board and the replay, which are printed after the faults.
_ROWS_AFTER_THE_FAULTS = 14


class _Room(IntEnum):
    """What there is room for. Each level has all that those before it have."""

    ESSENTIALS = auto()
    PICTURE = auto()
    CONTEXT = auto()
    REMARKS = auto()
    BLANK_LINES = auto()
    OUTPUT = auto()
    EVERYTHING = auto()


def report_lines(
    report: Report, screen: Screen, replay: str | None = None, fix_option: str = "--fix"
) -> list[Text]:
    """Returns the fullest report that fits, or else the shortest."""
    return opening_lines(report, screen) + closing_lines(report, screen, replay, fix_option)


def opening_lines(report: Report, screen: Screen) -> list[Text]:
    """Returns the verdict, the checklist and the faults. Nothing that is found after them changes these."""
    rows = screen.rows - _ROWS_AFTER_THE_FAULTS
    # Several faults never fit, and are then told whole.
    if report.diagnosis and len(report.diagnosis.faults) > 1:
        return list(_Layout(screen, _Room.BLANK_LINES).opening(report))
    return _fullest(lambda layout: layout.opening(report), screen, rows)


def closing_lines(
    report: Report, screen: Screen, replay: str | None = None, fix_option: str = "--fix"
) -> list[Text]:
    """Returns the rest of the report."""
    rows = screen.rows - _height(opening_lines(report, screen), screen)
    if rows < _ROWS_AFTER_THE_FAULTS:
        rows = screen.rows  # the report scrolls in any case
    return _fullest(lambda layout: layout.closing(report, replay, fix_option), screen, rows)


def _fullest(lay_out: Callable[["_Layout"], Iterator[Text]], screen: Screen, rows: int) -> list[Text]:
    for room in sorted(_Room, reverse=True):
        lines = list(lay_out(_Layout(screen, room)))
        if _height(lines, screen) <= rows:
            break
    return lines


def _height(lines: list[Text], screen: Screen) -> int:
    return sum(-(-line.cell_len // screen.columns) or 1 for line in lines)


def repair_lines(repair: Fix | Partial, screen: Screen) -> Iterator[Text]:
    return _Layout(screen, _Room.EVERYTHING).repair(repair)


def verdict_text(report: Report) -> Text:
    return Text(story.verdict(report), "bold green" if report.ok else "bold red")


def wrapped(text: str, width: int) -> list[str]:
    """Broken at spaces, by columns rather than characters: Hangul is two columns wide."""
    lines = [""]
    for word in re.findall(r"(?:\(\d, \d\)|\S)+", as_line(text)):  # a cell such as (0, 2) stays whole
        if lines[-1] and cell_len(lines[-1] + word) >= width:
            lines.append("")
        lines[-1] += " " * bool(lines[-1]) + word
    return lines


class _Layout:
    def __init__(self, screen: Screen, room: _Room) -> None:
        self._screen, self._room = screen, room
        self._width = min(screen.columns, _WIDEST_TEXT)
        self._indent = max(cell_len(say(key)) for key in _LABELS.split()) + 2

    def opening(self, report: Report) -> Iterator[Text]:
        ran = f" ({story.ran(report)})" if report.boards else ""
        yield Text.assemble(verdict_text(report), f"  {as_line(report.program)}", (ran, "dim"))
        if report.diagnosis and report.failure and report.diagnosis.has_checklist:
            faults = (self._fault(fault, report.failure) for fault in report.diagnosis.faults)
            yield from self._spaced([self._checklist(report.diagnosis), *faults])

    def closing(self, report: Report, replay: str | None, fix_option: str) -> Iterator[Text]:
        failure, diagnosis = report.failure, report.diagnosis
        parts: list[Iterable[Text]] = [
            self._compiler(report),
            self._cause(diagnosis, fix_option) if diagnosis else (),
            *(self._told("!", [note.text], 2, "bold yellow") for note in report.notes),
            self._other_findings(failure, diagnosis) if failure and diagnosis else (),
            self._failure(failure) if failure else (),
        ]
        yield from self._spaced(parts)
        if report.usage and (self._room == _Room.EVERYTHING or report.verdict in ("AC", "TLE", "MLE")):
            yield Text(story.usage(report.usage), "dim")
        if replay:
            yield from [Text(say("check.replay"), "dim")] * (self._room >= _Room.REMARKS)
            yield Text(as_line(replay))

    def repair(self, repair: Fix | Partial) -> Iterator[Text]:
        yield from self._gap()
        yield from map(Text, wrapped(story.repair_claim(repair), self._width))
        for line in story.diff_lines(repair):
            yield Text(line, {"+": "green", "-": "red", "@": "dim"}.get(line[:1], ""))
        yield from self._told(say("cause.next"), story.next_fault(repair))

    def _gap(self) -> list[Text]:
        return [Text()] * (self._room >= _Room.BLANK_LINES)

    def _spaced(self, parts: Iterable[Iterable[Text]]) -> Iterator[Text]:
        for part in filter(None, map(list, parts)):
            yield from self._gap()
            yield from part

    def _checklist(self, diagnosis: Diagnosis) -> Iterator[Text]:
        rows = list(checklist.rows(diagnosis))
        indent = (
            max(cell_len(row.stage) for row in rows if row.text or not any(each.text for each in rows)) + 4
        )
        if self._room == _Room.ESSENTIALS and (plain := [row for row in rows if not row.text]):
            yield Text("  ").join(map(self._label, plain))
            rows = [row for row in rows if row.text]
        for row in rows:
            label = self._label(row)
            if not row.text:
                yield label
                continue
            place = as_line(str(row.place or ""))
            lines = [
                Text(line, "" if row.status == "wrong" else "dim")
                for line in wrapped(row.text, self._width - indent)
            ]
            if place and indent + lines[-1].cell_len + cell_len(place) + 2 <= self._screen.columns:
                lines[-1].append(f"  {place}", _PLACE)
            elif place:
                lines.append(Text(place, _PLACE))
            for line in lines:
                yield Text.assemble(label, " " * (indent - label.cell_len), line)
                label = Text()
        yield from self._told(say("explain.next"), filter(None, [diagnosis.next_step]), style="bold")

    def _label(self, row: checklist.Row) -> Text:
        mark = checklist.mark(row.status, is_ascii=not self._screen.has_marks)
        return Text.assemble((mark, _STATUS_STYLES[row.status]), " ", row.stage)

    def _fault(self, fault: Fault, failure: Failure) -> Iterator[Text]:
        if (place := story.location(fault)) and self._room >= _Room.PICTURE:
            yield self._shows_at(place, say(f"explain.kind_{fault.kind}") if fault.kind else "")
            yield from self._excerpt(place, 0)
        if self._room >= _Room.CONTEXT:
            yield from self._told(say("explain.values"), checklist.values(fault))
        if fault.board != failure.board:
            yield self._heading(say("explain.on_board"), Text(one_line(fault.board)))
        yield from self._told(say("explain.observed"), fault.observed)
        if self._room >= _Room.PICTURE and (panels := checklist.panels(fault)):
            yield from side_by_side(panels, arrows=self._screen.has_arrows)
        if self._room >= _Room.CONTEXT:
            yield from self._told(say("explain.hint"), filter(None, [fault.hint]))

    def _shows_at(self, place: Location | None, kind: str) -> Text:
        where = Text("  ").join(filter(None, [Text(as_line(str(place or "")), _PLACE), Text(kind)]))
        return self._heading(say("explain.shows"), where, "bold")

    def _compiler(self, report: Report) -> Iterator[Text]:
        lines, most = story.compiler_lines(report), self._screen.rows - 3
        yield from map(self._cut, lines[:most] + ["…"] * (len(lines) > most))

    def _cause(self, diagnosis: Diagnosis, fix_option: str) -> Iterator[Text]:
        repair, causes = diagnosis.fix or diagnosis.partial, story.causes(diagnosis)
        for cause, place in causes:
            yield self._heading(story.cause_label(cause), Text(as_line(str(place)), _PLACE), "bold")
            if not repair and self._room > _Room.ESSENTIALS:
                yield from self._excerpt(place, self._context() if len(causes) == 1 else 0)
            yield from self._told("", filter(None, [cause.reason]))
        remarks = story.remarks_on_causes(diagnosis)
        has_reasons = any(cause.reason for cause, _ in causes)
        if diagnosis.cause and diagnosis.cause.proven and not repair:
            remarks.append(say("cause.hint", option=fix_option))
        if repair or not has_reasons or self._room >= _Room.REMARKS:
            yield from self._told("", remarks)
        if repair:
            yield from self.repair(repair)

    def _other_findings(self, failure: Failure, diagnosis: Diagnosis) -> Iterator[Text]:
        cause = story.location(diagnosis.cause)
        if not diagnosis.has_checklist:
            yield from self._lone_finding(failure, diagnosis)
        else:
            yield from self._told(say("explain.observed"), checklist.further_observations(diagnosis))
        is_proven = diagnosis.cause and diagnosis.cause.proven
        if self._room >= (_Room.EVERYTHING if is_proven else _Room.CONTEXT if cause else _Room.ESSENTIALS):
            yield from self._told(say("explain.guess"), checklist.further_guesses(diagnosis))
        if diagnosis.snippet:
            yield from map(Text, wrapped(say("explain.paste"), self._width))
            yield from (Text(f"    {line}", "cyan") for line in diagnosis.snippet.splitlines())

    def _lone_finding(self, failure: Failure, diagnosis: Diagnosis) -> Iterator[Text]:
        """Yields the lines of a diagnosis without a checklist: an old stored one, or of an unfollowed run."""
        place, cause = story.location(diagnosis), story.location(diagnosis.cause)
        kind = story.seen_kind(diagnosis)
        if kind or (place and place != cause):
            yield self._shows_at(place, kind)
        if place and not cause:
            yield from self._excerpt(place, self._context())
        elif place and place != cause and self._room >= _Room.REMARKS:
            yield from self._excerpt(place, 0)
        yield from self._told(say("explain.observed"), diagnosis.observed)
        if self._room >= _Room.PICTURE and (panels := story.panels(failure, diagnosis)):
            yield from side_by_side(panels, arrows=self._screen.has_arrows)

    def _failure(self, failure: Failure) -> Iterator[Text]:
        yield Text(say("check.failing_board"), "bold")
        yield from map(Text, str(failure.board).splitlines())
        rows = story.outcome(failure)
        indent = max(map(cell_len, rows)) + 2
        most = 8 if self._room >= _Room.OUTPUT else 3 if self._room >= _Room.REMARKS else 1
        for label, lines in rows.items():
            label += "…" * (len(lines) > most)
            for line in lines[-most:]:
                yield self._heading(label, self._cut(line, indent), indent=indent)
                label = ""

    def _context(self) -> int:
        return (self._room >= _Room.CONTEXT) + (self._room >= _Room.OUTPUT)

    def _excerpt(self, place: Location, context: int) -> Iterator[Text]:
        for number, tokens in excerpt(place, context).items():
            line = Text.assemble(*((text, _COLOURS[sort]) for text, sort in tokens))
            gutter = f"{'> ' * (number == place.line)}{number} │ ".rjust(self._indent)
            row = Text.assemble((gutter, "bold red" if number == place.line else "dim"), line)
            row.stylize("bold" if number == place.line else "", len(gutter))
            row.rstrip()
            row.truncate(self._screen.columns, overflow="ellipsis")
            yield row

    def _told(
        self, label: str, sentences: Iterable[str], indent: int | None = None, style: str = "dim"
    ) -> Iterator[Text]:
        """A sentence that begins or ends with a place or a quotation has its lines to itself."""
        paragraphs: list[str] = []
        for sentence in sentences:
            if paragraphs and paragraphs[-1].endswith(".") and not re.search(r":\d+: ", sentence):
                paragraphs[-1] += f" {sentence}"
            else:
                paragraphs.append(sentence)
        for paragraph in paragraphs:
            for line in wrapped(paragraph, self._width - (indent or self._indent)):
                yield self._heading(label, Text(line), style, indent)
                label = ""

    def _heading(self, label: str, text: Text, style: str = "dim", indent: int | None = None) -> Text:
        return Text.assemble((label, style), " " * ((indent or self._indent) - cell_len(label)), text)

    def _cut(self, line: str, indent: int = 0) -> Text:
        text = Text(as_line(line[:1000]))
        text.truncate(self._screen.columns * (1 + (self._room >= _Room.OUTPUT)) - indent, overflow="ellipsis")
        return text
