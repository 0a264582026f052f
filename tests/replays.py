"""Finding the board that shows a fault best takes longer than explaining it, so tests keep what was found.

A program that is not in `failing_boards.txt` is searched, and added. Delete the file to search them all.
"""

import zlib
from pathlib import Path

from teen_shark import Board, check
from teen_shark._check import run_check
from teen_shark._text import one_line

_FILE = Path(__file__).with_name("failing_boards.txt")
_KNOWN = dict(line.split(" ", 1) for line in _FILE.read_text().splitlines()) if _FILE.exists() else {}


def replayed(path):
    """The report on a wrong program, as `--replay` gives it."""
    key = f"{zlib.crc32(path.read_bytes()):08x}"
    if key in _KNOWN:
        return run_check(path, None, Board.parse(_KNOWN[key]), 1)
    report = check(path, boards=0, seed=1)
    with _FILE.open("a") as file:
        print(key, one_line(report.failure.board), file=file)
    return report
