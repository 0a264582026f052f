"""Lays out a report as styled text. A program's own text is only ever shown as text.

The report is the same on every screen, apart from where its lines wrap. Only what a program or a compiler has
printed is cut to a few lines.
"""

import re
from collections.abc import Iterable, Iterator

from rich.cells import cell_len
from rich.text import Text

from .._grid import Panel
from .._languages.places import Place
from .._messages import say
from .._text import as_line, one_line
from . import checklist, content
from .compiler_output import compiler_lines
from .diagnosis import Diagnosis, Fault, Fix, Partial
from .game_text import Screen, side_by_side
from .highlighting import excerpt
from .panels import fault_panels, true_game_panels
from .result import Failure, ReportData

_COLOURS = {"": "", "keyword": "magenta", "string": "green", "number": "cyan", "comment": "dim"}
_STATUS_STYLES = {"right": "green", "wrong": "bold red", "missing": "yellow", "unseen": "dim"}
_PLACE = "bold cyan"
_WIDEST_TEXT = 100
# The labels in the left margin, which is as wide as the longest of them.
_LABELS = "cause.proven cause.suspected cause.next explain.shows explain.observed explain.guess explain.next"
_CONTEXT = 2  # lines on either side of the one that matters
_LAST_LINES_OF_OUTPUT, _FIRST_LINES_OF_COMPILER = 8, 20


def report_text(report: ReportData) -> str:
    """Returns the whole report as plain text, for a reader in Python."""
    layout = ReportLayout(report, Screen())
    return "\n".join(line.plain for line in [*layout.opening(), *layout.closing(None, "fix=True")])


def verdict_text(report: ReportData) -> Text:
    """Returns the verdict in its colour."""
    return Text(content.verdict(report), "bold green" if report.ok else "bold red")


def wrap_words(text: str, width: int) -> list[str]:
    """Breaks text at spaces into lines of so many columns. A Hangul letter is two columns wide."""
    lines: list[str] = []
    for word in re.findall(r"(?:\(\d, \d\)|\S)+", as_line(text)):  # a cell such as (0, 2) stays whole
        if lines and cell_len(lines[-1] + word) < width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


class ReportLayout:
    """Yields the lines of one report."""

    def __init__(self, report: ReportData, screen: Screen) -> None:
        self._report, self._screen = report, screen
        self._width = min(screen.columns, _WIDEST_TEXT)
        self._margin = max(cell_len(say(key)) for key in _LABELS.split()) + 2

    def opening(self) -> Iterator[Text]:
        """Yields the verdict, the checklist and the faults. Nothing that is found later changes these."""
        report, diagnosis = self._report, self._report.diagnosis
        ran = f" ({content.ran(report)})" if report.boards else ""
        yield Text.assemble(verdict_text(report), f"  {as_line(report.program)}", (ran, "dim"))
        if diagnosis and report.failure and diagnosis.has_checklist:
            faults = (self._fault(fault, report.failure) for fault in diagnosis.faults)
            yield from _paragraphs([self._checklist(diagnosis), *faults])

    def closing(self, replay: str | None, fix_option: str = "--fix") -> Iterator[Text]:
        """Yields the rest of the report, with the command that will `replay` the failing board."""
        report, failure, diagnosis = self._report, self._report.failure, self._report.diagnosis
        parts: list[Iterable[Text]] = [
            self._compiler_output(),
            self._causes(diagnosis, fix_option) if diagnosis else (),
            *(self._labelled("!", [note.text], "bold yellow", margin=2) for note in report.notes),
            self._other_findings(failure, diagnosis) if failure and diagnosis else (),
            self._failure(failure) if failure else (),
        ]
        yield from _paragraphs(parts)
        if report.usage:
            yield Text(content.usage(report.usage), "dim")
        if replay:
            yield Text(say("check.replay"), "dim")
            yield Text(as_line(replay))

    def repair(self, repair: Fix | Partial) -> Iterator[Text]:
        """Yields a change, with how far it gets the program."""
        yield from map(Text, wrap_words(content.repair_claim(repair), self._width))
        for line in content.diff_lines(repair):
            yield Text(line, {"+": "green", "-": "red", "@": "dim"}.get(line[:1], ""))
        yield from self._labelled(say("cause.next"), content.remaining_faults(repair))

    def _checklist(self, diagnosis: Diagnosis) -> Iterator[Text]:
        rows = list(checklist.rows(diagnosis))
        margin = max((cell_len(row.stage) for row in rows if row.text), default=0) + 4
        for row in rows:
            mark = checklist.mark(row.status, is_ascii=not self._screen.has_marks)
            label = Text.assemble((mark, _STATUS_STYLES[row.status]), " ", row.stage)
            if not row.text:
                yield label
                continue
            style = "" if row.status == "wrong" else "dim"
            lines = [Text(line, style) for line in wrap_words(row.text, self._width - margin)]
            place = as_line(str(row.place or ""))
            if place and margin + lines[-1].cell_len + cell_len(place) + 2 <= self._screen.columns:
                lines[-1].append(f"  {place}", _PLACE)
            elif place:
                lines.append(Text(place, _PLACE))
            yield from _beside(label, lines, margin)
        yield from self._labelled(say("explain.next"), filter(None, [diagnosis.next_step]), "bold")

    def _fault(self, fault: Fault, failure: Failure) -> Iterator[Text]:
        if place := content.place_of(fault):
            yield from self._heading(say("explain.shows"), place, content.kind(fault))
            yield from self._excerpt(place, 0)
        yield from self._labelled(say("explain.values"), checklist.values(fault))
        if fault.board != failure.board:
            yield from _beside(
                Text(say("explain.on_board"), "dim"), [Text(one_line(fault.board))], self._margin
            )
        yield from self._labelled(say("explain.observed"), fault.observed)
        yield from self._pictures(fault_panels(fault))
        yield from self._labelled(say("explain.hint"), filter(None, [fault.hint]))

    def _compiler_output(self) -> Iterator[Text]:
        lines = compiler_lines(self._report)
        yield from map(self._cut, lines[:_FIRST_LINES_OF_COMPILER])
        if len(lines) > _FIRST_LINES_OF_COMPILER:
            yield Text("…")

    def _causes(self, diagnosis: Diagnosis, fix_option: str) -> Iterator[Text]:
        repair, causes = diagnosis.fix or diagnosis.partial, content.causes(diagnosis)
        for cause, place in causes:
            yield from self._heading(content.cause_label(cause), place)
            if not repair:  # its diff shows the line
                yield from self._excerpt(place, _CONTEXT if len(causes) == 1 else 0)
            yield from self._labelled("", [cause.reason])
        yield from self._labelled("", diagnosis.remarks)
        if repair:
            yield from _paragraphs([self.repair(repair)])
        elif diagnosis.cause and diagnosis.cause.proven:
            yield from self._labelled("", [say("cause.hint", option=fix_option)])

    def _other_findings(self, failure: Failure, diagnosis: Diagnosis) -> Iterator[Text]:
        if not diagnosis.has_checklist:
            yield from self._place_without_checklist(diagnosis)
        yield from self._labelled(say("explain.observed"), diagnosis.other_observations)
        if not diagnosis.has_checklist:
            yield from self._pictures(true_game_panels(failure, diagnosis))
        yield from self._labelled(say("explain.guess"), diagnosis.other_guesses)
        if diagnosis.snippet:
            yield from map(Text, wrap_words(say("explain.paste"), self._width))
            yield from (Text(f"    {line}", "cyan") for line in diagnosis.snippet.splitlines())

    def _place_without_checklist(self, diagnosis: Diagnosis) -> Iterator[Text]:
        """Yields where a program that was not followed goes wrong, unless its cause has shown that line."""
        place, cause = content.place_of(diagnosis), content.place_of(diagnosis.cause)
        kind = content.seen_kind(diagnosis)
        if kind or (place and place != cause):
            yield from self._heading(say("explain.shows"), place, kind)
        if place and place != cause:
            yield from self._excerpt(place, 0 if cause else _CONTEXT)

    def _failure(self, failure: Failure) -> Iterator[Text]:
        yield Text(say("check.failing_board"), "bold")
        yield from map(Text, str(failure.board).splitlines())
        rows = content.expected_and_printed(failure)
        margin = max(map(cell_len, rows)) + 2
        for label, lines in rows.items():
            shown = [self._cut(line, margin) for line in lines[-_LAST_LINES_OF_OUTPUT:]]
            yield from _beside(Text(f"{label}…" if len(shown) < len(lines) else label, "dim"), shown, margin)

    def _heading(self, label: str, place: Place | None, kind: str = "") -> Iterator[Text]:
        where = Text("  ").join(filter(None, [Text(as_line(str(place or "")), _PLACE), Text(kind)]))
        return _beside(Text(label, "bold"), [where], self._margin)

    def _excerpt(self, place: Place, context: int) -> Iterator[Text]:
        for number, pieces in excerpt(place, self._report.sources.get(place.file, ""), context).items():
            code = Text.assemble(*((text, _COLOURS[style]) for text, style in pieces))
            if number == place.line:
                code.stylize("bold")
                row = Text.assemble((f"> {number} │ ".rjust(self._margin), "bold red"), code)
            else:
                row = Text.assemble((f"{number} │ ".rjust(self._margin), "dim"), code)
            row.rstrip()
            row.truncate(self._screen.columns, overflow="ellipsis")
            yield row

    def _pictures(self, panels: list[Panel]) -> Iterable[Text]:
        return side_by_side(panels, arrows=self._screen.has_arrows) if panels else ()

    def _labelled(
        self, label: str, sentences: Iterable[str], style: str = "dim", margin: int | None = None
    ) -> Iterator[Text]:
        """Yields the sentences beside a label, each from a new line."""
        margin = margin or self._margin
        lines = (Text(line) for each in sentences for line in wrap_words(each, self._width - margin))
        return _beside(Text(label, style), lines, margin)

    def _cut(self, line: str, margin: int = 0) -> Text:
        """Returns as much of a line of output as fits on two rows."""
        text = Text(as_line(line[:1000]))
        text.truncate(2 * self._screen.columns - margin, overflow="ellipsis")
        return text


def _beside(label: Text, lines: Iterable[Text], margin: int) -> Iterator[Text]:
    """Yields the lines indented by `margin`, with the label in front of the first."""
    for line in lines:
        yield Text.assemble(label, " " * (margin - label.cell_len), line)
        label = Text()


def _paragraphs(parts: Iterable[Iterable[Text]]) -> Iterator[Text]:
    """Yields the lines of each part that has any, after a blank line."""
    for part in filter(None, map(list, parts)):
        yield Text()
        yield from part
