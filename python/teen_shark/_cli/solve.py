"""`teen-shark solve`."""

from __future__ import annotations

import sys

from .._messages import say
from .streams import read_input

TYPE_CHECKING = False  # importing `typing` would slow every start
if TYPE_CHECKING:
    import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help=say("cli.files"))


def run(options: argparse.Namespace) -> int:
    return solve_files(options.files)


def solve_files(names: list[str]) -> int:
    for name in names or ["-"]:
        for parser in read_input(name):
            sys.stdout.write(parser.take_answers())
            sys.stdout.flush()
    return 0
