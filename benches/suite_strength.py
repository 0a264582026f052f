"""Mutates the plain solver, and tries 20,000 random boards on the mutants that the fixed suite lets pass.

python benches/suite_strength.py
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from mutation import Mutant, mutants
from teen_shark import Board, random_boards, solve
from teen_shark._judge.suite import fixed_boards

_EXAMPLE = Path(__file__).resolve().parents[1] / "examples" / "plain_solver.py"
SOLVER = _EXAMPLE.read_text("utf-8").split("if __name__")[0]
MUTANTS = list(mutants(SOLVER))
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


def survivors() -> list[Mutant]:
    return [mutant for mutant in MUTANTS if not is_caught(mutant.source, fixed_boards().values())]


def main() -> None:
    boards = random_boards(15_000, seed=1) + random_boards(5_000, seed=2, live=False)
    passed = survivors()
    print(f"The suite catches {len(MUTANTS) - len(passed)} of {len(MUTANTS)} mutants. Of the others:")
    for mutant in passed:
        verdict = "caught by random boards" if is_caught(mutant.source, boards) else "harmless"
        print(f"line {mutant.line}, {mutant.change}: {verdict}")


if __name__ == "__main__":
    main()
