"""Lays out the results of several programs, as a table and as a CSV file."""

import csv
import io
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple, get_args

from rich.text import Text

from .._diagnose.stages import StageStatus
from .._judge.roster import RosterEntry, SkipReason
from .._messages import say
from .._text import as_line
from . import checklist, content
from .game_text import Screen
from .result import ReportData
from .text import ReportLayout, verdict_text, wrap_words

COLUMNS = ("person", "program", "verdict", "kind", "place", "time", "detail")  # of the CSV file
SHOWN_COLUMNS = ("program", "verdict", "stages", "kind", "place", "time", "detail")
_MOST_OF_A_FOLDER = 8  # skipped files that are named one by one
# What a spreadsheet would work out, or turn into a date or another number.
_NO_TEXT_TO_EXCEL = re.compile(r"\s*[=+\-@＝＋－＠]|(?![1-9]\d{0,10}$)[\d\s./:,%eE+-]*\d[\d\s./:,%eE+-]*$")


class TableRow(NamedTuple):
    """One program's result, or a person's folder that has no program."""

    entry: RosterEntry
    report: ReportData | None = None
    problem: str = ""  # that kept it from being checked

    @property
    def cells(self) -> dict[str, str]:
        """The text of each column, by its name."""
        report = self.report
        cells = dict.fromkeys([*COLUMNS, *SHOWN_COLUMNS], "")
        cells |= {"person": self.entry.person, "program": self.entry.name}
        if report is None:
            cells["verdict"] = say("group.not_checked" if self.problem else "group.nothing")
            cells["detail"] = self.problem
        else:
            cells["verdict"], cells["kind"] = content.verdict(report), content.kind(report.diagnosis)
            cells["place"] = str(content.where_to_look(report) or "")
            cells["time"] = f"{report.usage.seconds:.3f}" if report.usage else ""
            notes = [say(f"check.brief_{note.id}") for note in report.notes if note.id != "extra_output"]
            cells["stages"] = checklist.marks(report.diagnosis)
            if report.diagnosis and len(report.diagnosis.faults) > 1:
                notes.insert(0, content.all_faults(report.diagnosis))
            elif not cells["kind"]:
                notes.insert(0, content.mismatch(report))
            cells["detail"] = "; ".join(filter(None, notes))
        return {name: as_line(cell) for name, cell in cells.items()}


def columns_in_use(rows: list[TableRow]) -> list[str]:
    """Returns the names of the columns in which some row has something to show."""
    return [name for name in SHOWN_COLUMNS if any(row.cells[name] for row in rows)]


def table_lines(rows: list[TableRow], screen: Screen) -> Iterator[Text]:
    """Yields the table, and then each repair that was found."""
    columns = columns_in_use(rows)
    table = [[Text(say(f"group.{name}"), "bold") for name in columns]]
    for row in rows:
        cells = {name: Text(cell, "cyan" if name == "place" else "") for name, cell in row.cells.items()}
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
            Text(line, "dim")
            for line in wrap_words(legend_of_marks(is_ascii=not screen.has_marks), screen.columns)
        )
    for row in rows:
        if row.report is None or not (diagnosis := row.report.diagnosis):
            continue
        if repair := diagnosis.fix or diagnosis.partial:
            yield from (Text(), Text(row.cells["place"], "bold cyan"))
            yield from ReportLayout(row.report, screen).repair(repair)


def legend_of_marks(*, is_ascii: bool = False) -> str:
    """Returns the sentence that explains the column of stages."""
    marks = {status: checklist.mark(status, is_ascii=is_ascii) for status in get_args(StageStatus)}
    return say("group.legend", **marks)


def skipped_lines(skipped: Mapping[str, SkipReason], screen: Screen) -> Iterator[Text]:
    """Yields a line for each reason why files were skipped."""
    for heading, names in skipped_by_reason(skipped).items():
        yield from (Text(line, "dim") for line in wrap_words(f"{heading} {names}", screen.columns))


def tally(rows: list[TableRow], seed: int) -> str:
    """Returns the sentence that says how many programs passed."""
    passed, total = sum(bool(row.report) for row in rows), sum(row.entry.is_program for row in rows)
    return say("group.passed", passed=passed, total=total, seed=seed)


def as_csv(rows: list[TableRow]) -> str:
    """Returns the table as CSV. It must be saved with a byte-order mark for Excel to read it as UTF-8."""
    writer = csv.writer(output := io.StringIO())
    writer.writerow(say(f"group.{name}") for name in COLUMNS)
    for row in rows:
        writer.writerow(row.cells[name] if name == "time" else _as_text(row.cells[name]) for name in COLUMNS)
    return output.getvalue()


def _as_text(cell: str) -> str:
    """Returns a cell that a spreadsheet will show as it is."""
    return f"'{cell}" if _NO_TEXT_TO_EXCEL.match(cell) else cell


def skipped_by_reason(skipped: Mapping[str, SkipReason]) -> dict[str, str]:
    """Returns the names of the skipped files, under a heading for each reason."""
    folders = defaultdict[tuple[SkipReason, str], list[str]](list)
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
