"""Replays a wrong program on a stored board, as finding that board takes longer than explaining it.

`data/failing_boards.txt` has a line for each program: the checksum of its source, and the board. A program
that is not there is searched, and a warning gives the line to add.
"""

import warnings
import zlib

from support import DATA
from teen_shark import Board, check
from teen_shark._checker import Checker
from teen_shark._text import one_line

_KNOWN = dict(line.split(" ", 1) for line in (DATA / "failing_boards.txt").read_text().splitlines())


def replayed(path):
    """The report on a wrong program, as `--replay` gives it."""
    key = f"{zlib.crc32(path.read_bytes()):08x}"
    if key in _KNOWN:
        return Checker(path, None, Board.parse(_KNOWN[key]), 1).run()
    report = check(path, boards=0, seed=1)
    warnings.warn(f"add to failing_boards.txt: {key} {one_line(report.failure.board)}", stacklevel=2)
    return report
