"""`teen-shark gen`."""

import argparse
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from .._boards import DEAL, LARGEST_SEED, MOST_BOARDS, choose_seed
from .._core import Board, Dealer, solve
from .._errors import UsageError
from .._judge.suite import fixed_boards
from .._messages import say
from .._text import printable
from .arguments import whole_number
from .files import write_whole

ANY = (0, 2**32 - 1)
# Boards in a row that may miss before a selection is called too rare. The answer 136 takes 13,000.
MOST_MISSES = 500_000
# All wait in memory until it is known that none would replace a file.
MOST_IN_FILES = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-n", type=whole_number(MOST_BOARDS), help=say("cli.gen_n"))
    parser.add_argument("--seed", type=whole_number(LARGEST_SEED), metavar="S", help=say("cli.seed"))
    parser.add_argument("--any", action="store_true", help=say("cli.gen_any"))
    for name in ("answer", "depth", "nodes"):
        parser.add_argument(
            f"--{name}", type=_bounds, default=ANY, metavar="A[-B]", help=say(f"cli.gen_{name}")
        )
    parser.add_argument("--suite", action="store_true", help=say("cli.gen_suite"))
    parser.add_argument("--out", type=Path, metavar="FOLDER", help=say("cli.gen_out"))


def run(options: argparse.Namespace) -> int:
    bounds = [options.answer, options.depth, options.nodes]
    named: Iterable[tuple[str, Board]]
    if options.suite:
        if options.seed is not None or options.any or bounds != [ANY] * 3:
            raise UsageError(say("cli.suite_is_fixed"))
        named = islice(fixed_boards().items(), options.n)
    elif options.out and (options.n or 0) > MOST_IN_FILES:
        raise UsageError(say("cli.too_many_files", most=MOST_IN_FILES))
    else:
        boards = _selected_boards(Dealer(choose_seed(options.seed), not options.any), bounds)
        numbers = range(1, 2 if options.n is None else options.n + 1)
        named = ((f"random-{number}", board) for number, board in zip(numbers, boards, strict=False))
    if options.out:
        _write_files(options.out, named)
    else:
        while text := "".join(f"{board}\n" for _, board in islice(named, DEAL if bounds == [ANY] * 3 else 1)):
            sys.stdout.write(text)
    return 0


def _bounds(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"(\d{1,9})(-(\d{0,9}))?", text, re.ASCII):
        low = int(match[1])
        high = low if match[2] is None else int(match[3] or ANY[1])
        if low <= high:
            return low, high
    raise argparse.ArgumentTypeError(say("cli.bad_bounds", text=repr(text)))


def _selected_boards(dealer: Dealer, bounds: list[tuple[int, int]]) -> Iterator[Board]:
    """Yields random boards whose answer, depth and nodes are within the bounds."""
    missed = 0
    while missed < MOST_MISSES:
        boards = dealer.deal(DEAL) if bounds == [ANY] * 3 else dealer.select(DEAL, *bounds)
        missed = 0 if boards else missed + DEAL
        yield from boards
    raise UsageError(say("cli.too_rare", tried=MOST_MISSES))


def _write_files(folder: Path, named: Iterable[tuple[str, Board]]) -> None:
    files: dict[Path, bytes] = {}
    for name, board in named:
        files |= {
            folder / f"{name}.in": f"{board}\n".encode(),
            folder / f"{name}.out": b"%d\n" % solve(board),
        }
    for path, content in files.items():
        if path.exists() and path.read_bytes() != content:
            raise UsageError(say("cli.file_differs", path=path))
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(files)
    print(say("cli.wrote", path=printable(str(folder))), file=sys.stderr)
