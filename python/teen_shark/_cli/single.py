"""`teen-shark check` for one program."""

import argparse
import json
import sys
from pathlib import Path

from .._messages import say
from .._render.report import closing_lines, opening_lines
from .._render.terminal import Screen
from .._report import Report
from .output import reader_may_leave, show
from .request import Request
from .saving import write_page, write_patch


class Printer:
    """Prints one report in two parts: the checklist as soon as it is known, and the rest at the end."""

    def __init__(
        self, program: str | None, request: Request, options: argparse.Namespace, screen: Screen
    ) -> None:
        self._program, self._request, self._is_json, self._screen = program, request, options.json, screen
        self.so_far: Report | None = None

    def begin(self, report: Report) -> None:
        self.so_far = report
        if not self._is_json:
            with reader_may_leave():
                show(opening_lines(report, self._screen))

    def finish(self, report: Report) -> None:
        if self._is_json:
            print(json.dumps(self._request.as_data(self._program, report)))
            return
        opening = opening_lines(report, self._screen) if self.so_far is None else []
        show(opening + closing_lines(report, self._screen, self._request.replay(self._program, report)))


def save_page(program: str | None, report: Report, request: Request, options: argparse.Namespace) -> None:
    if options.html and report.ok:
        print(say("cli.no_page"), file=sys.stderr)
    elif options.html:
        from .._render.failure_page import failure_page

        write_page(options.html, failure_page(report, request.replay(program, report)))


def save_patch(report: Report, path: Path) -> None:
    repair = report.diagnosis and (report.diagnosis.fix or report.diagnosis.partial)
    if repair:
        write_patch(path, repair._patch)
    else:
        print(say("cli.no_patch"), file=sys.stderr)
