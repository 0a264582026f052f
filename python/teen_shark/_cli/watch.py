"""`teen-shark check --watch`."""

import argparse
import contextlib
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

import watchfiles
from rich.text import Text

from .._errors import UsageError
from .._messages import say
from .._report import Report
from .._run.loading import load_program
from .._text import printable
from .output import console, screen
from .request import Request
from .single import print_report, save_page
from .streams import describe_os_error

_OWN_LINES = 2  # of the screen: how far it gets, and that it waits
_LOOK_EVERY = 250  # milliseconds


def watch(program: str, request: Request, options: argparse.Namespace) -> NoReturn:
    load_program(Path(program), request.command)  # a slip in the command is no reason to wait
    last: Report | None = None  # with a failing board
    say_aside = console(sys.stderr if options.json else sys.stdout)
    for is_first in _saves(program, request.command):
        if not is_first:
            say_aside.clear() if say_aside.is_terminal else say_aside.print()
        try:
            report = _again(program, request, last) if last is not None else None
            if report is not None and last is not None and report.verdict != "CE":
                say_aside.print(_progress(last, report))
            if report is None or report.verdict in ("AC", "PE"):
                report = request.check(program)
            if report.verdict != "CE":
                last = None if report.verdict in ("AC", "PE") else report
            room = screen()
            print_report(program, report, request, options, room._replace(rows=room.rows - _OWN_LINES))
            save_page(program, report, request, options)
        except (UsageError, FileNotFoundError, PermissionError) as error:  # the next save may mend it
            problem = describe_os_error(error) if isinstance(error, OSError) else str(error)
            print(printable(f"teen-shark: {problem}"), file=sys.stderr)
        sys.stdout.flush()
        say_aside.print(Text(f"{time.strftime('%X')}  {say('watch.waiting')}", "dim"))
    raise AssertionError


def _again(program: str, request: Request, last: Report) -> Report:
    assert last.failure
    board = last.failure.board
    return request._replace(boards=[board] if isinstance(request.boards, list) else board).check(program)


def _progress(last: Report, report: Report) -> Text:
    if report.verdict in ("AC", "PE"):
        return Text(say("watch.passes"), "bold green")
    old, new = last.diagnosis, report.diagnosis
    if not (old and new and old.eaten and new.eaten):
        return Text(say("watch.still_fails"), "bold")
    before, now = old._followed, new._followed
    if now != before:
        key, style = ("watch.further", "bold green") if now > before else ("watch.back", "bold red")
        return Text(say(key, before=before, now=now), style)
    return Text(
        say("watch.same" if (old.eaten, old.step) == (new.eaten, new.step) else "watch.still_fails"), "bold"
    )


def _saves(program: str, command: str | None) -> Iterator[bool]:
    """Yields `True` at once, and `False` after each save of the program or of a file that it uses.

    The files' own times decide, so a save during a check is not lost. Folders are what is watched, as many
    editors save by putting a new file in the old one's place.
    """
    files, is_first = [Path(program)], True
    while True:
        with contextlib.suppress(OSError, UsageError):
            loaded = load_program(Path(program), command)
            files = [loaded.path, *(loaded.path.parent / name for name in loaded.helpers)]
        before = _stamps(files)
        yield is_first
        is_first = False
        folders = {folder for file in files if (folder := file.resolve().parent).is_dir()} or {Path.cwd()}
        changes = watchfiles.watch(
            *folders, watch_filter=None, recursive=False, rust_timeout=_LOOK_EVERY, yield_on_timeout=True
        )
        with contextlib.closing(changes):
            next(each for each in changes if (now := _stamps(files)) != before and now[0])


def _stamps(files: list[Path]) -> list[tuple[int, int] | None]:
    stamps: list[tuple[int, int] | None] = []
    for file in files:
        try:
            stamps.append((os.stat(file).st_mtime_ns, os.stat(file).st_size))
        except OSError:
            stamps.append(None)
    return stamps
