"""`teen-shark check --watch`."""

import argparse
import contextlib
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

import watchfiles
from rich.console import Console
from rich.text import Text

from .._errors import UsageError
from .._messages import say
from .._report import Report
from .._run.loading import load_program
from .._text import printable
from .output import console, screen
from .request import Request
from .single import Printer, save_page
from .streams import describe_os_error

_OWN_LINES = 2  # of the screen: how far it gets, and that it waits
_LOOK_EVERY = 250  # milliseconds

Stamps = dict[Path, tuple[int, int] | None]  # when each file was changed, and its size


def watch(program: str, request: Request, options: argparse.Namespace) -> NoReturn:
    load_program(Path(program), request.command)  # a slip in the command is no reason to wait
    aside = console(sys.stderr if options.json else sys.stdout)
    last: Report | None = None  # the latest with a board that failed, unless that has passed since
    while True:
        stamps = _stamps(_files_of(program, request.command))
        try:
            room = screen()
            printer = Printer(program, request, options, room._replace(rows=room.rows - _OWN_LINES))
            report = _check(program, request, last, aside, printer)
            if report.verdict != "CE":
                last = report if _fails(report) else None
            printer.finish(report)
            save_page(program, report, request, options)
        except (UsageError, FileNotFoundError, PermissionError) as error:  # the next save may mend it
            problem = describe_os_error(error) if isinstance(error, OSError) else str(error)
            print(printable(f"teen-shark: {problem}"), file=sys.stderr)
        sys.stdout.flush()
        aside.print(Text(f"{time.strftime('%X')}  {say('watch.waiting')}", "dim"))
        _wait_for_a_save(stamps)
        aside.print()
        aside.clear()


def _fails(report: Report) -> bool:
    return report.verdict not in ("AC", "PE")


def _check(program: str, request: Request, last: Report | None, aside: Console, printer: Printer) -> Report:
    if last is not None and last.failure:

        def begin(report: Report) -> None:
            aside.print(_progress(last, report))
            printer.begin(report)

        # With --input, no other boards may run, even to explain this one.
        boards = [last.failure.board] if isinstance(request.boards, list) else last.failure.board
        report = request._replace(boards=boards).check(program, begin)
        if report.verdict != "CE" and printer.so_far is None:
            aside.print(_progress(last, report))
        if _fails(report):
            return report
    return request.check(program, printer.begin)


def _progress(last: Report, report: Report) -> Text:
    if not _fails(report):
        return Text(say("watch.passes"), "bold green")
    old, new = last.diagnosis, report.diagnosis
    if not (old and new and old.eaten and new.eaten):
        return Text(say("watch.still_fails"), "bold")
    before, now = old._followed, new._followed
    if now != before:
        key, style = ("watch.further", "bold green") if now > before else ("watch.back", "bold red")
        return Text(say(key, before=before, now=now), style)
    is_same = (old.eaten, old.step) == (new.eaten, new.step)
    return Text(say("watch.same" if is_same else "watch.still_fails"), "bold")


def _files_of(program: str, command: str | None) -> list[Path]:
    """The program first, and then its helpers."""
    path = Path(program)
    with contextlib.suppress(OSError, UsageError):
        return [path, *(path.parent / name for name in load_program(path, command).helpers)]
    return [path]


def _stamps(files: Iterable[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(files)
    for file in stamps:
        with contextlib.suppress(OSError):
            stamps[file] = (facts := file.stat()).st_mtime_ns, facts.st_size
    return stamps


def _wait_for_a_save(before: Stamps) -> None:
    """The files' own times decide, so a save during the check is not lost.

    Folders are watched, as many editors save by removing the file and putting a new one in its place.
    """
    program = next(iter(before))
    folders = {folder for file in before if (folder := file.resolve().parent).is_dir()} or {Path.cwd()}
    changes = watchfiles.watch(
        *folders, watch_filter=None, recursive=False, rust_timeout=_LOOK_EVERY, yield_on_timeout=True
    )
    with contextlib.closing(changes):
        next(each for each in changes if (now := _stamps(before)) != before and now[program])
