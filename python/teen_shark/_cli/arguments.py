"""The argument parser, in the user's language."""

import argparse
import sys
from collections.abc import Callable
from typing import NoReturn

from .._core import VERSION, backend
from .._messages import LANGUAGES, catalogue, say
from .._text import printable

COMMANDS = ("solve", "gen", "trace", "check")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, like every other error: the usage above it would bury the cause."""
        self.exit(2, say("argparse.error") % {"prog": self.prog, "message": printable(message)})


def parse(argv: list[str]) -> argparse.Namespace:
    # argparse looks its own phrases up through this name, and ships no translations.
    phrases = {english: f"argparse.{name}" for name, (english, _) in catalogue("argparse").items()}
    vars(argparse)["_"] = lambda phrase: say(phrases[phrase]) if phrase in phrases else phrase

    parser = _Parser("teen-shark", description=say("cli.about"), allow_abbrev=False)
    parser.add_argument("--version", action="store_true", help=say("cli.version"))
    parser.add_argument("--lang", choices=LANGUAGES, help=say("cli.lang"))
    commands = parser.add_subparsers(title=say("cli.commands"), metavar="COMMAND")
    for name in COMMANDS:
        about = say(f"cli.{name}")
        command = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        # A command's module is loaded only if it may be the one that runs.
        if name in argv:
            module = __import__(name, globals(), level=1, fromlist=["run"])
            module.configure(command)
            command.add_argument("--lang", choices=LANGUAGES, help=say("cli.lang"))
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
    def convert(text: str) -> int:
        if text.isascii() and text.isdigit() and len(text) <= 20 and int(text) <= highest:
            return int(text)
        raise argparse.ArgumentTypeError(say("cli.whole_number", highest=highest, text=repr(text)))

    return convert
