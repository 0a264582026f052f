"""The argument parser, in the user's language."""

import argparse
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from .._core import VERSION, backend
from .._messages import LANGUAGES, catalogue, say
from .._text import printable

COMMANDS = ("solve", "gen", "trace", "check")


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, allow_abbrev=False)

    def print_usage(self, file: Any = None) -> None:
        """Prints nothing. An error is one line, like every other: the usage above it would bury the cause."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parse(argv: list[str]) -> argparse.Namespace:
    """Returns the options, or exits with a message or with the help."""
    # argparse passes its own phrases through gettext, whose catalogue it finds by the locale alone.
    usual = vars(argparse)["_"]
    vars(argparse)["_"] = catalogue().gettext
    try:
        return _parse(argv)
    finally:
        vars(argparse)["_"] = usual


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = _Parser(prog="teen-shark", description=say("cli.about"))
    parser.add_argument("--version", action="store_true", help=say("cli.version"))
    parser.add_argument("--lang", choices=LANGUAGES, help=say("cli.lang"))
    commands = parser.add_subparsers(title=say("cli.commands"), metavar="COMMAND")
    for name in COMMANDS:
        about = say(f"cli.{name}")
        command = commands.add_parser(name, help=about, description=about)
        # A command's module is loaded only if it may be the one that runs.
        if name in argv:
            module = __import__(name, globals(), level=1, fromlist=["run"])
            module.configure(command)
            # With a default, this would overwrite a `--lang` that came before the command.
            command.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help=say("cli.lang"))
            command.set_defaults(run=module.run)
    options = parser.parse_args(argv)
    if options.version:
        print(f"teen-shark {VERSION} ({backend()})")
        parser.exit()
    if "run" not in options:
        parser.print_help(sys.stderr)
        parser.exit(2)
    return options


def whole_number(highest: int) -> Callable[[str], int]:
    """Returns a converter for an option that takes a number from 0 to `highest`."""

    def convert(text: str) -> int:
        if text.isascii() and text.isdigit() and len(text) <= 20 and int(text) <= highest:
            return int(text)
        raise argparse.ArgumentTypeError(say("cli.whole_number", highest=highest, text=repr(text)))

    return convert
