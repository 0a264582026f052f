"""The results of several programs: as a table, a CSV file, and an index of pages."""

import csv
import io
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple, get_args
from urllib.parse import quote

from rich.text import Text

from .._diagnose.diagnosis import Status
from .._messages import say
from .._report import Report
from .._run.roster import Entry, Reason
from . import checklist, story
from .document import document
from .report import repair_lines, verdict_text, wrapped
from .story import as_line
from .story_html import text
from .terminal import Screen

COLUMNS = ("person", "program", "verdict", "kind", "place", "time", "detail")  # of the CSV file
_SHOWN_COLUMNS = ("program", "verdict", "stages", "kind", "place", "time", "detail")
_MOST_OF_A_FOLDER = 8  # skipped files that are named one by one
# What a spreadsheet would work out, or turn into a date or another number.
_NO_TEXT_TO_EXCEL = re.compile(r"\s*[=+\-@＝＋－＠]|(?![1-9]\d{0,10}$)[\d\s./:,%eE+-]*\d[\d\s./:,%eE+-]*$")


class Row(NamedTuple):
    entry: Entry
    report: Report | None = None
    problem: str = ""  # that kept it from being checked

    @property
    def cells(self) -> dict[str, str]:
        report = self.report
        cells = dict.fromkeys([*COLUMNS, *_SHOWN_COLUMNS], "")
        cells |= {"person": self.entry.person, "program": self.entry.name}
        if report is None:
            cells["verdict"] = say("group.not_checked" if self.problem else "group.nothing")
            cells["detail"] = self.problem
        else:
            cells["verdict"], cells["kind"] = story.verdict(report), story.kind(report.diagnosis)
            cells["place"] = str(story.where_to_look(report) or "")
            cells["time"] = f"{report.usage.seconds:.3f}" if report.usage else ""
            notes = [say(f"check.brief_{note.id}") for note in report.notes if note.id != "extra_output"]
            cells["stages"] = checklist.marks(report.diagnosis)
            if report.diagnosis and len(report.diagnosis.faults) > 1:
                notes.insert(0, story.all_faults(report.diagnosis))
            elif not cells["kind"]:
                notes.insert(0, story.mismatch(report))
            cells["detail"] = "; ".join(filter(None, notes))
        return {name: as_line(cell) for name, cell in cells.items()}


def table_lines(rows: list[Row], screen: Screen) -> Iterator[Text]:
    columns = [name for name in _SHOWN_COLUMNS if any(row.cells[name] for row in rows)]
    table = [[Text(say(f"group.{name}"), "bold") for name in columns]]
    for row in rows:
        cells = {name: Text(cell, "cyan" * (name == "place")) for name, cell in row.cells.items()}
        if row.report is not None:
            cells["stages"] = Text(checklist.marks(row.report.diagnosis, is_ascii=not screen.has_marks))
        cells["verdict"].style = "yellow" if row.report is None else verdict_text(row.report).style
        table.append([cells[name] for name in columns])
    widths = [max(cell.cell_len for cell in column) + 2 for column in zip(*table, strict=True)]
    for each in table:
        line = Text().join(
            cell + " " * (width - cell.cell_len) for cell, width in zip(each, widths, strict=True)
        )
        line.rstrip()
        yield line
    if "stages" in columns:
        yield from (
            Text(line, "dim") for line in wrapped(_legend(is_ascii=not screen.has_marks), screen.columns)
        )
    for row in rows:
        diagnosis = None if row.report is None else row.report.diagnosis
        if diagnosis and (repair := diagnosis.fix or diagnosis.partial):
            gap, *lines = repair_lines(repair, screen)
            yield from (gap, Text(row.cells["place"], "bold cyan"), *lines)


def _legend(*, is_ascii: bool = False) -> str:
    marks = {status: checklist.mark(status, is_ascii=is_ascii) for status in get_args(Status)}
    return say("group.legend", **marks)


def skipped_lines(skipped: Mapping[str, Reason], screen: Screen) -> Iterator[Text]:
    for heading, names in _by_reason(skipped).items():
        yield from (Text(line, "dim") for line in wrapped(f"{heading} {names}", screen.columns))


def tally(rows: list[Row], seed: int) -> str:
    passed, total = sum(bool(row.report) for row in rows), sum(row.entry.is_program for row in rows)
    return say("group.passed", passed=passed, total=total, seed=seed)


def as_csv(rows: list[Row]) -> str:
    """Excel reads it as UTF-8 only if it is saved with a byte-order mark."""
    writer = csv.writer(output := io.StringIO())
    writer.writerow(say(f"group.{name}") for name in COLUMNS)
    for row in rows:
        writer.writerow(
            "'" * bool(name != "time" and _NO_TEXT_TO_EXCEL.match(cell)) + cell
            for name, cell in row.cells.items()
            if name in COLUMNS
        )
    return output.getvalue()


def index_page(rows: list[Row], pages: Mapping[Entry, str], skipped: Mapping[str, Reason], seed: int) -> str:
    """Failures by kind, the commonest first; then those that were not checked, and those that passed."""
    groups = defaultdict[str, list[Row]](list)
    for row in sorted(rows, key=lambda row: (bool(row.report), row.report is None)):
        groups[row.cells["kind"] or row.cells["verdict"]].append(row)
    order = sorted(groups, key=lambda name: -len(groups[name]) * (groups[name][0].entry in pages))
    columns = [name for name in _SHOWN_COLUMNS if name != "kind"]
    head = "".join(f"<th>{text(say(f'group.{name}'))}</th>" for name in columns)
    body = f"<header><h1>{text(say('group.title'))}</h1><p>{text(tally(rows, seed))}</p></header>"
    for title in order:
        lines = ""
        for row in groups[title]:
            cells = {name: text(cell) for name, cell in row.cells.items()}
            if row.entry in pages:
                cells["program"] = f'<a href="{quote(pages[row.entry])}">{cells["program"]}</a>'
            lines += f"<tr>{''.join(f'<td>{cells[name]}</td>' for name in columns)}</tr>"
        heading = f"<h2>{text(title[0].upper() + title[1:])} ({len(groups[title])})</h2>"
        body += f'<section class="card">{heading}<table><tr>{head}</tr>{lines}</table></section>'
    if any(row.cells["stages"] for row in rows):
        body += f"<p>{text(_legend())}</p>"
    body += "".join(f"<p>{text(heading)} {text(names)}</p>" for heading, names in _by_reason(skipped).items())
    return document(say("group.title"), body)


def _by_reason(skipped: Mapping[str, Reason]) -> dict[str, str]:
    folders = defaultdict[tuple[Reason, str], list[str]](list)
    for path, reason in skipped.items():
        folders[reason, os.path.dirname(path.rstrip(os.sep))].append(path)
    names = defaultdict[str, list[str]](list)
    for (reason, folder), paths in sorted(folders.items()):
        # A folder of test cases would bury the rest. A file of another language may be someone's work.
        plain = [path for path in paths if path.endswith((".in", ".out", ".class"))]
        if len(plain) > _MOST_OF_A_FOLDER:
            counted = say("group.more", folder=os.path.join(folder, "*"), count=len(plain))
            paths = [*sorted({*paths} - {*plain}), counted]
        names[say(f"group.{reason}")] += paths
    return {heading: ", ".join(paths) for heading, paths in names.items()}
