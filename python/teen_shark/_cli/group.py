"""`teen-shark check` for several programs."""

import argparse
import json
import os
import sys
from pathlib import Path

from rich.text import Text

from .._errors import UsageError
from .._judge.roster import Roster, RosterEntry, read_folder
from .._messages import say
from .._report.pages.index import index_page
from .._report.table import TableRow, as_csv, skipped_lines, table_lines, tally
from .._text import printable
from .output import ignoring_a_closed_pipe, screen, show
from .saving import INDEX, PageFolder, require_free_for_table, write_table
from .settings import CheckSettings, progress_bar
from .workers import check_all

FAILED, BAD_USAGE = 1, 2


def check_group(names: list[str], settings: CheckSettings, options: argparse.Namespace) -> int:
    """Checks the programs and folders, prints a table, and returns the exit code."""
    if options.html:
        raise UsageError(say("cli.html_needs_one"))
    pages = options.out and PageFolder(options.out)
    if options.csv and not (pages and pages.will_make_folder_of(options.csv)):
        require_free_for_table(options.csv)
    roster = _roster(names, [path for path in (options.csv, options.out) if path])
    rows = _check(roster.entries if names else [RosterEntry("", str(settings.command))], settings)
    with ignoring_a_closed_pipe():
        for row in rows:
            if row.problem:
                where = "" if row.problem.startswith(row.entry.path) else f"{row.entry.path}: "
                print(printable(f"teen-shark: {where}{row.problem}"), file=sys.stderr)
        _print(rows, roster, settings, options)
    if not any(row.entry.is_program for row in rows):
        raise UsageError(say("cli.no_program"))
    with ignoring_a_closed_pipe():
        if pages:
            _write_pages(pages, rows, roster, settings)
    with ignoring_a_closed_pipe():
        if options.csv:
            write_table(options.csv, as_csv(rows))
    if any(row.problem for row in rows):
        return BAD_USAGE
    return 0 if all(row.report for row in rows if row.entry.is_program) else FAILED


def _roster(names: list[str], results: list[Path]) -> Roster:
    """Returns all the programs that these files and folders hold."""
    whole = Roster([], {})
    for name in names:
        if not os.path.isdir(name):
            whole.entries.append(RosterEntry(name, name))
            continue
        entries, skipped = read_folder(Path(name), results)
        whole.skipped.update(skipped)
        if len(names) > 1:  # then each folder may be one person's, as from `check *`
            own = Path(os.path.abspath(name)).name
            entries = [
                each._replace(name=each.path, person=f"{own}/{each.person}".rstrip("/")) for each in entries
            ]
            entries = entries or [RosterEntry(name, name, own, is_program=False)]
        whole.entries.extend(entries)
    return whole


def _check(entries: list[RosterEntry], settings: CheckSettings) -> list[TableRow]:
    programs = [entry for entry in entries if entry.is_program]
    with progress_bar() as bar:
        task = bar.add_task(say("group.checking"), total=len(programs))
        results = iter(
            check_all([each.path or None for each in programs], settings, lambda: bar.advance(task))
        )
    outcomes = ((entry, next(results) if entry.is_program else "") for entry in entries)
    return [
        TableRow(entry, problem=each) if isinstance(each, str) else TableRow(entry, each)
        for entry, each in outcomes
    ]


def _print(
    rows: list[TableRow], roster: Roster, settings: CheckSettings, options: argparse.Namespace
) -> None:
    skipped = list(skipped_lines(roster.skipped, screen()))
    if options.json:
        # The list has reports alone, so the rest is told beside it.
        empty = [
            f"{row.cells['program']}: {row.cells['verdict']}" for row in rows if not row.entry.is_program
        ]
        sys.stderr.writelines(f"{line}\n" for line in [*empty, *(line.plain for line in skipped)])
        checked = ((row.entry.path, row.report) for row in rows)
        print(json.dumps([settings.as_data(path, report) for path, report in checked if report is not None]))
    elif rows or skipped:
        ending = tally(rows, settings.seed)
        if not options.out and any(row.report is not None and not row.report.ok for row in rows):
            ending += f" {say('group.for_more')}"
        show([*table_lines(rows, screen()), Text(), *skipped, Text(ending)])


def _with_relative_names(rows: list[TableRow]) -> list[TableRow]:
    """Returns the rows with each absolute path made relative to the folder that those paths share."""
    folders = [os.path.dirname(row.entry.name) for row in rows if os.path.isabs(row.entry.name)]
    try:
        shared = os.path.commonpath(folders)
    except ValueError:  # there are none, or they are on several drives
        return rows
    return [
        row._replace(entry=row.entry._replace(name=os.path.relpath(row.entry.name, shared)))
        if os.path.isabs(row.entry.name)
        else row
        for row in rows
    ]


def _write_pages(folder: PageFolder, rows: list[TableRow], roster: Roster, settings: CheckSettings) -> None:
    from .._report.pages.failure import failure_page

    rows = _with_relative_names(rows)
    pages = {
        entry: folder.add(entry.name, failure_page(report, settings.replay(entry.path, report), INDEX))
        for entry, report, _ in rows
        if report is not None and not report.ok
    }
    folder.finish(index_page(rows, pages, roster.skipped, settings.seed))
    print(say("cli.wrote", path=printable(str(folder.path / INDEX))), file=sys.stderr)
