"""Reads boards from files, and makes them from seeds."""

from __future__ import annotations

import codecs
import os

from ._core import Board, Dealer, Parser
from ._errors import UsageError
from ._messages import say
from ._pickles import public

TYPE_CHECKING = False  # importing `typing` would double the package's import time
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

CHUNK_BYTES = 1 << 16  # any larger, and the allocator hands each chunk's pages back to the system
CHUNKS_IN_BATCH = 16  # enough boards to share among threads
DEAL = 10_000  # boards in one call to Rust, which Ctrl-C cannot interrupt
MOST_BOARDS = 10**12  # weeks of work: a larger count is a typing mistake
LARGEST_SEED = 2**64 - 1


@public
def read_boards(path: str | os.PathLike[str]) -> list[Board]:
    """Returns every board in a text file, however it was saved or pasted.

    >>> solve_many(read_boards("examples/sample3.txt"))
    [76]
    """
    with open(os.fspath(path), "rb") as file:
        return [board for parser in feed(file, os.fspath(path)) for board in parser.take_boards()]


def feed(file: BinaryIO, source: object) -> Iterator[Parser]:
    """Parses `file`, pausing now and then for the caller to take what has been read.

    A short file is read to its end first, so that bad input gives an error and nothing else.
    """
    parser, typed = Parser(source), file.isatty()
    read = file.readline if typed else file.read
    chunk = read(CHUNK_BYTES)
    decoder, chunks = _decoder(chunk), 0
    while chunk:
        parser.feed(decoder.decode(chunk), last=False)
        if len(chunk) == CHUNK_BYTES:
            chunks += 1
        if typed or chunks == CHUNKS_IN_BATCH:
            chunks = 0
            yield parser
        chunk = read(CHUNK_BYTES)
    parser.feed(decoder.decode(b"", final=True), last=True)
    yield parser


def decode(data: bytes) -> str:
    """Returns the text of a whole file of boards."""
    return _decoder(data).decode(data, final=True)


def _decoder(start: bytes) -> codecs.IncrementalDecoder:
    """Returns a decoder for UTF-8 or UTF-16. CP949 needs none, as its digits are the same as UTF-8's."""
    from json import detect_encoding  # too slow to load with the package

    return codecs.getincrementaldecoder(detect_encoding(start))("replace")


@public
def random_boards(n: int, *, seed: int | None = None, live: bool = True) -> list[Board]:
    """Returns `n` random boards. A seed gives the same ones on every platform and in every release.

    On a `live` board the shark can leave its first cell. With `live=False` every board is equally
    likely, and five in eight end at the first fish.

    >>> random_boards(2, seed=1) == random_boards(5, seed=1)[:2]
    True
    """
    require_whole("n", n, MOST_BOARDS)
    dealer = Dealer(choose_seed(seed), bool(live))
    return [board for start in range(0, n, DEAL) for board in dealer.deal(min(DEAL, n - start))]


def choose_seed(seed: int | None) -> int:
    """Returns `seed` if it is valid, or a fresh one that is short enough to retype if it is `None`."""
    return int.from_bytes(os.urandom(3)) if seed is None else require_whole("seed", seed, LARGEST_SEED)


def require_whole(name: str, value: int, highest: int) -> int:
    """Returns the argument if it is a whole number from 0 to `highest`, and else raises an error."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(say("input.argument_type", name=name, type=type(value).__name__))
    if not 0 <= value <= highest:
        raise UsageError(say("input.argument_range", name=name, value=value, highest=highest))
    return int(value)
