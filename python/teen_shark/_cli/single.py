"""`teen-shark check` for one program."""

import argparse
import json
import sys

from .._messages import say
from .._render.report import report_lines
from .._render.terminal import Screen
from .._report import Report
from .output import show
from .request import Request
from .saving import write_page


def print_report(
    program: str | None, report: Report, request: Request, options: argparse.Namespace, screen: Screen
) -> None:
    if options.json:
        print(json.dumps(request.as_data(program, report)))
    else:
        show(report_lines(report, screen, request.replay(program, report)))


def save_page(program: str | None, report: Report, request: Request, options: argparse.Namespace) -> None:
    if options.html and report.ok:
        print(say("cli.no_page"), file=sys.stderr)
    elif options.html:
        from .._render.failure_page import failure_page

        write_page(options.html, failure_page(report, request.replay(program, report)))
