"""The argument parser, in the user's language."""

import argparse
import re
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from .._core import VERSION, backend
from .._messages import LANGUAGES, catalogue, say
from .._text import printable

COMMANDS = ("solve", "gen", "trace", "check")


def _translated(phrase: str) -> str:
    """argparse ships no translations, so its phrases are recognised as they come out."""
    for name, (english, _) in catalogue("argparse").items():
        pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*?)", re.escape(english))
        if match := re.fullmatch(pattern, phrase, re.DOTALL):
            fields = match.groupdict()
            return say(f"argparse.{name}", **fields | {"message": _translated(fields.get("message", ""))})
    return phrase


class _Formatter(argparse.HelpFormatter):
    def start_section(self, heading: str | None) -> None:
        super().start_section(heading and _translated(heading))

    def format_help(self) -> str:
        return super().format_help().replace("usage: ", say("argparse.usage"), 1)


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, allow_abbrev=False, add_help=False, formatter_class=_Formatter)
        self.add_argument("-h", "--help", action="help", help=say("argparse.help"))

    def error(self, message: str) -> NoReturn:
        """One line, like every other error: the usage above it would bury the cause."""
        self.exit(2, say("argparse.error", prog=self.prog, message=printable(_translated(message))) + "\n")


def parse(argv: list[str]) -> argparse.Namespace:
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
    def convert(text: str) -> int:
        if text.isascii() and text.isdigit() and len(text) <= 20 and int(text) <= highest:
            return int(text)
        raise argparse.ArgumentTypeError(say("cli.whole_number", highest=highest, text=repr(text)))

    return convert
