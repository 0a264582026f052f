"""Stored recordings of `data/recordings/main.py`, each with a change that breaks one rule.

The referee is tested on these, so that it needs no process and no tracer. After a change to the format of a
transcript, or to a program here, write them again:

    python -m tests.helpers.recordings
"""

import contextlib
import io
import json
import lzma
import sys
from pathlib import Path
from typing import Any
from unittest import mock

from teen_shark import Board
from teen_shark._diagnose.examine import EARLY_FORK_BOARDS, EXTRA_BOARDS
from teen_shark._diagnose.findings import Recording
from teen_shark._languages.python.tracing.tracer import Tracer
from teen_shark._languages.transcript import BUDGET

FOLDER = Path(__file__).resolve().parents[1] / "data" / "recordings"
_SHORT_BUDGET = BUDGET._replace(idle=1000, events=6000)
_SWAP = "grid[row][column], grid[r][c] = other, number"
_TRUE_OPTIONS = (
    "State.from_grids(grid, [[each and fishes[each][2] + 1 for each in line] for line in grid],"
    " (row, column), shark_direction=way + 1, next_fish=None).options()"
)
_BRANCH = "search(grid, fishes, r, c, total)"
_START = "search(start, table, 0, 0, 0)"

# By name: each piece of the program, and what is put in its place.
CHANGES: dict[str, dict[str, str]] = {
    "right": {},
    "pruning": {
        "if grid[r][c] <= EMPTY:": "if grid[r][c] <= EMPTY or options[grid[r][c]] <= best:",
        "    for distance": f"    options = {_TRUE_OPTIONS}\n    for distance",
        "DOWN = ": "from teen_shark import State\nDOWN = ",
    },
    "misread": {"numbers[2 * j + 1] - 1": "numbers[2 * j + 1] % 8"},
    "first_meal": {_START: "search(start, table, 0, 1, 0)"},
    "wrong_cell": {"0 <= r < 4 and 0 <= c < 4 and grid": "0 <= r < 4 and 0 < c < 4 and grid"},
    "skipped": {"range(1, 17)": "range(1, 16)"},
    "turn_not_kept": {"(r, c, way)": "(r, c, fishes[number][2])"},
    "moved_twice": {"range(1, 17)": "sorted([*range(1, 17), 8])"},
    "wrong_order": {"range(1, 17)": "sorted(range(1, 17), key=str)"},
    "bad_swap": {_SWAP: "grid[row][column], grid[r][c] = other or number, number"},
    "stale_table": {"fishes[other] = (row, column,": "fishes[other] = (row, c,"},
    "eaten_fish_moves": {"fishes[prey] = None": "fishes[prey] = None if total == 0 else fishes[prey]"},
    "extra_round": {
        "    grid[row][column] = EMPTY": "    move_fish(grid, fishes); grid[row][column] = EMPTY"
    },
    "round_lost": {
        "    for number in": "    grid, fishes = [line[:] for line in grid], fishes[:]\n    for number in",
        "grid = move_fish(": "move_fish(",
    },
    "illegal_meal": {"way = fishes[prey][2]": "way = 6"},
    "option_missed": {"<= EMPTY:\n            continue": "<= EMPTY:\n            break"},
    "cell_not_emptied": {"    grid[row][column] = EMPTY": "    pass"},
    "bad_meal": {
        "    total += prey": "    total += prey\n    if row + column and fishes[16]:\n"
        "        fishes[16] = (*fishes[16][:2], 0)"
    },
    "branch_not_restored": {
        "grid = [line[:] for line in grid]": "grid = grid[:]",
        "fishes = fishes[:]": "pass",
    },
    "wrong_total": {"best = max(best, total)": "best = total"},
    "crash": {"way = (way + 1) % 8": "way = way + 1"},
    "endless_loop": {"for _ in range(8):": "while True:", "way = (way + 1) % 8": "(way + 1) % 8"},
    "endless_recursion": {
        "    global best": "    global best; total and search(grid, fishes, row, column, total)"
    },
    "three_faults": {
        "range(1, 17)": "range(1, 16)",
        "(r, c, way)": "(r, c, fishes[number][2])",
        "for distance in range(1, 4)": "for distance in range(1, 3)",
    },
    "only_reads": {_START: "pass", "print(best)": "pass"},
    "one_round": {_BRANCH: "pass", "print(best)": "print(start)"},
}


def source_of(name: str) -> str:
    source = (FOLDER / "main.py").read_text("utf-8")
    for old, new in CHANGES[name].items():
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def stored(name: str) -> list[Recording]:
    """Returns the stored recordings of one changed program."""
    runs = json.loads(lzma.decompress((FOLDER / f"{name}.json.xz").read_bytes()))
    return [
        Recording(Board.parse(board), transcript.encode(), answer=answer, has_crashed=has_crashed)
        for board, transcript, answer, has_crashed in runs
    ]


class _BudgetSpent(BaseException):
    pass


def _halt() -> None:
    raise _BudgetSpent


def _record(source: str, board: Board) -> list[Any]:
    tracer, output, has_crashed = Tracer(_SHORT_BUDGET, "main.py".__eq__, _halt), io.StringIO(), False
    with mock.patch("sys.stdin", io.StringIO(f"{board}\n")), contextlib.redirect_stdout(output):
        sys.settrace(tracer)
        try:
            exec(compile(source, "main.py", "exec"), {})
        except _BudgetSpent:
            pass
        except Exception:
            has_crashed = True
        sys.settrace(None)
    printed = output.getvalue().strip()
    return [
        str(board),
        tracer.transcript().decode(),
        int(printed) if printed.isdigit() else None,
        has_crashed,
    ]


if __name__ == "__main__":
    for each in CHANGES:
        boards = EXTRA_BOARDS + EARLY_FORK_BOARDS if each == "three_faults" else EXTRA_BOARDS
        recorded = [_record(source_of(each), board) for board in boards]
        (FOLDER / f"{each}.json.xz").write_bytes(lzma.compress(json.dumps(recorded).encode()))
