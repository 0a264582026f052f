"""`teen-shark check` for one program."""

import argparse
import json
import sys
from pathlib import Path

from .._messages import say
from .._report.game_text import Screen
from .._report.report import Report
from .._report.text import ReportLayout
from .output import ignoring_a_closed_pipe, show
from .saving import write_page, write_patch
from .settings import CheckSettings


class Printer:
    """Prints one report in two parts: the checklist as soon as it is known, and the rest at the end."""

    def __init__(
        self, program: str | None, settings: CheckSettings, options: argparse.Namespace, screen: Screen
    ) -> None:
        self._program, self._settings, self._is_json, self._screen = program, settings, options.json, screen
        self.so_far: Report | None = None

    def begin(self, report: Report) -> None:
        """Prints the verdict, the checklist and the faults."""
        self.so_far = report
        if not self._is_json:
            with ignoring_a_closed_pipe():
                show(ReportLayout(report, self._screen).opening())

    def finish(self, report: Report) -> None:
        """Prints all that `begin` has not."""
        if self._is_json:
            print(json.dumps(self._settings.as_data(self._program, report)))
            return
        layout = ReportLayout(report, self._screen)
        if self.so_far is None:
            show(layout.opening())
        show(layout.closing(self._settings.replay(self._program, report)))


def save_page(
    program: str | None, report: Report, settings: CheckSettings, options: argparse.Namespace
) -> None:
    """Writes the page for a failure, if `--html` asks for one."""
    if options.html and report.ok:
        print(say("cli.no_page"), file=sys.stderr)
    elif options.html:
        from .._report.pages.failure import failure_page

        write_page(options.html, failure_page(report, settings.replay(program, report)))


def save_patch(report: Report, path: Path) -> None:
    """Writes the repair as a patch, or says that there is none."""
    repair = report.diagnosis and (report.diagnosis.fix or report.diagnosis.partial)
    if repair:
        write_patch(path, repair.patch)
    else:
        print(say("cli.no_patch"), file=sys.stderr)
