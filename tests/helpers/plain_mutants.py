"""Runs changed copies of the plain solver in this process, to see which boards catch them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from teen_shark import Board, solve

_EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "plain_solver.py"
SOLVER = _EXAMPLE.read_text("utf-8").split("if __name__")[0]
_IN_EVERY_STEP = "    down, right = "
assert _IN_EVERY_STEP in SOLVER


def is_caught(source: str, boards: Iterable[Board]) -> bool:
    # A turning loop that never ends is cut short by counting its steps.
    source = source.replace(_IN_EVERY_STEP, f"    next(fuel)\n{_IN_EVERY_STEP}")
    program: dict[str, Any] = {}
    try:
        exec(source, program)
        for board in boards:
            program["fuel"] = iter(range(100_000))
            if program["solve"](list(board.pairs)) != solve(board):
                return True
    except Exception:
        return True
    return False
