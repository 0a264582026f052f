"""The boards that `check` runs. `scripts/mine_suite` writes `suite.txt`."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from .._boards import random_boards
from .._core import Board, Dealer
from .._core import tree_size as nodes_and_depth

SMALL_NODES = 25  # a search of this size is quick even to watch, and can still be 16 deep


class TreeSize(NamedTuple):
    """The number of meals in a search tree, and in its longest route."""

    nodes: int
    depth: int


@cache
def fixed_boards() -> dict[str, Board]:
    """Returns the four samples and then the suite, by name."""
    lines = Path(__file__).with_name("suite.txt").read_text("utf-8").splitlines()
    return {line.partition("# ")[2]: Board.parse(line) for line in lines}


def samples() -> list[Board]:
    """Returns the puzzle's four samples."""
    return list(fixed_boards().values())[:4]


def spread_boards(seed: int) -> Iterator[Board]:
    """Yields without end the random boards of a check, which are spread evenly over depth and answer."""
    dealer = Dealer(seed, True)
    while True:
        yield from dealer.deal_evenly()


@lru_cache(maxsize=20_000)
def tree_size(board: Board) -> TreeSize:
    """Returns the size of the search tree of a board."""
    return TreeSize(*nodes_and_depth(board))


def complexity(board: Board) -> tuple[int, int]:
    """Returns a key that sorts simpler boards first: those with fewer nodes, and then with less depth."""
    return tree_size(board).nodes, tree_size(board).depth


@cache
def boards_by_size() -> list[Board]:
    """Returns boards for finding a simple failure: one of each size of tree, then another, and so on."""
    by_size = defaultdict(list)
    for board in random_boards(4000, seed=0) + random_boards(200, seed=0, live=False):
        by_size[complexity(board)].append(board)
    passes = zip_longest(*(by_size[size] for size in sorted(by_size)))
    return [board for boards in passes for board in boards if board]
