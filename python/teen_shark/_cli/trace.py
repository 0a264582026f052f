"""`teen-shark trace`."""

import argparse
import json
import re
from pathlib import Path

from .._messages import say
from .._report.game_text import route_lines, tree_lines
from .._report.pages.viewer import game_page
from .._trace import trace
from .output import screen, show
from .saving import write_page
from .streams import only_board


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help=say("cli.trace_file"))
    parser.add_argument("--path", type=_path, metavar="7,15", help=say("cli.trace_path"))
    parser.add_argument("--fish", action="store_true", help=say("cli.trace_fish"))
    parser.add_argument("--tree", action="store_true", help=say("cli.trace_tree"))
    parser.add_argument("--json", action="store_true", help=say("cli.json"))
    parser.add_argument("--html", type=Path, metavar="OUT", help=say("cli.trace_html"))


def run(options: argparse.Namespace) -> int:
    route = trace(only_board(options.file), options.path)
    if options.html:
        write_page(options.html, game_page(route))
    if options.json:
        print(json.dumps(route.to_dict() | ({"tree": route.tree.to_dict()} if options.tree else {})))
    elif options.tree:
        show(tree_lines(route))
    elif options.fish or not options.html:
        show(route_lines(route, every_fish=options.fish, arrows=screen().has_arrows))
    return 0


def _path(text: str) -> list[int]:
    if not re.fullmatch(r"\s*\d{1,9}([,\s]+\d{1,9})*\s*", text, re.ASCII):
        raise argparse.ArgumentTypeError(say("cli.bad_path", text=repr(text)))
    return [int(number) for number in re.findall(r"\d+", text)]
