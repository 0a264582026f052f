"""`teen-shark check --watch`."""

import argparse
import contextlib
import sys
import time
from pathlib import Path
from typing import NoReturn

from rich.text import Text

from .._errors import UsageError
from .._languages.loading import load_program
from .._messages import say
from .._report.report import Report
from .._text import printable
from .output import console, screen
from .settings import CheckSettings
from .single import Printer, save_page
from .streams import describe_os_error
from .watched_files import Saved, WatchedFiles


def watch(program: str, settings: CheckSettings, options: argparse.Namespace) -> NoReturn:
    """Checks the program again whenever it or a helper is saved, until Ctrl-C."""
    load_program(Path(program), settings.command)  # a mistake in the command is no reason to wait
    aside = console(sys.stderr if options.json else sys.stdout)
    last: Report | None = None  # the latest with a board that failed, unless that has passed since
    while True:
        files = WatchedFiles(_files_of(program, settings.command))
        printer = Printer(program, settings, options, screen())
        try:
            with files.interrupting():
                report, progress = _check(program, settings, last, printer)
            if report.verdict != "CE":
                last = report if _fails(report) else None
            printer.finish(report)
            save_page(program, report, settings, options)
            if progress:  # it comes last, where a long report cannot push it off the screen
                sys.stdout.flush()
                aside.print(progress)
        except Saved:
            if printer.so_far is not None:  # only the search for its cause was cut short
                last = printer.so_far
        except (UsageError, FileNotFoundError, PermissionError) as error:  # the next save may mend it
            problem = describe_os_error(error) if isinstance(error, OSError) else str(error)
            print(printable(f"teen-shark: {problem}"), file=sys.stderr)
        sys.stdout.flush()
        if not files.is_saved():
            aside.print(Text(f"{time.strftime('%X')}  {say('watch.waiting')}", "dim"))
        files.wait_for_a_save()
        aside.print()
        aside.clear()


def _fails(report: Report) -> bool:
    return report.verdict not in ("AC", "PE")


def _check(
    program: str, settings: CheckSettings, last: Report | None, printer: Printer
) -> tuple[Report, Text | None]:
    """Checks the last failing board first. Returns the report, and how far the program now gets on that."""
    if last is None or not last.failure:
        return settings.check(program, printer.begin), None
    # With --input, no other boards may run, even to explain this one.
    boards = [last.failure.board] if isinstance(settings.boards, list) else last.failure.board
    report = settings._replace(boards=boards).check(program, printer.begin)
    progress = None if report.verdict == "CE" else _progress(last, report)
    return report if _fails(report) else settings.check(program, printer.begin), progress


def _progress(last: Report, report: Report) -> Text:
    """Returns the sentence that compares two reports on the same board."""
    if not _fails(report):
        return Text(say("watch.passes"), "bold green")
    old, new = last.diagnosis, report.diagnosis
    if not (old and new and old.eaten and new.eaten):
        return Text(say("watch.still_fails"), "bold")
    before, now = old.legal_steps, new.legal_steps
    if now != before:
        key, style = ("watch.further", "bold green") if now > before else ("watch.back", "bold red")
        return Text(say(key, before=before, now=now), style)
    is_same = (old.eaten, old.step) == (new.eaten, new.step)
    return Text(say("watch.same" if is_same else "watch.still_fails"), "bold")


def _files_of(program: str, command: str | None) -> list[Path]:
    """Returns the program first, and then its helpers."""
    path = Path(program)
    with contextlib.suppress(OSError, UsageError):
        return [path, *(path.parent / name for name in load_program(path, command).helpers)]
    return [path]
