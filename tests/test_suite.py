"""The strength of the fixed suite."""

import sys

import pytest

from mutation import mutants
from programs import PLAIN, write
from support import EXAMPLES, SAMPLES
from teen_shark import check, random_boards, solve, solve_many
from teen_shark._judge.suite import fixed_boards, measure

SUITE = list(fixed_boards().values())
SOLVER = (EXAMPLES / "plain_solver.py").read_text("utf-8").split("if __name__")[0]


def test_what_it_covers():
    assert SUITE[:4] == SAMPLES
    assert len(set(SUITE)) == len(SUITE) <= 150
    assert {board.pairs[0][1] for board in SUITE} == set(range(1, 9))
    assert {board.pairs[0][0] for board in SUITE} >= {1, 16}
    assert {measure(board).depth for board in SUITE} == set(range(1, 17))
    assert set(solve_many(SUITE)) >= {1, 136}


def is_caught(source, boards):
    # A turning loop that never ends is cut short by counting its steps.
    source = source.replace("    down, right = ", "    next(fuel)\n    down, right = ")
    program = {}
    try:
        exec(source, program)
        for board in boards:
            program["fuel"] = iter(range(100_000))
            if program["solve"](list(board.pairs)) != solve(board):
                return True
    except Exception:
        return True
    return False


def test_it_catches_every_mutant_that_20000_random_boards_do():
    everything = list(mutants(SOLVER))
    survivors = [mutant for mutant in everything if not is_caught(mutant.source, SUITE)]
    assert not is_caught(SOLVER, SUITE)
    assert len(everything) > 100
    boards = random_boards(15_000, seed=1) + random_boards(5_000, seed=2, live=False)
    assert [mutant.change for mutant in survivors if is_caught(mutant.source, boards)] == []
    print(f"{len(everything)} mutants, {len(survivors)} caught by neither", file=sys.stderr)


@pytest.mark.parametrize(
    ("old", "new", "pattern"),
    [
        (
            "return meal[0] + best",
            "return meal[0] + max([best] * (best > 0 or str(grid).count('None') > 1))",
            "cannot start",
        ),
        ("answer = solve", "STEPS[numbers[1]]\nanswer = solve", "has direction 8"),
        ("    best = 0\n", "    best = 0\n    if not any(map(any, grid)): return 0\n", "all 16 fish"),
        (
            "    best = 0\n",
            "    best = 0\n    ([0] * 16)[sum(row.count(None) for row in grid)]\n",
            "all 16 fish",
        ),
    ],
    ids=["max of nothing", "direction 8", "last fish unscored", "one slot short"],
)
def test_bugs_that_pass_the_samples_and_random_live_boards(tmp_path, old, new, pattern):
    source = PLAIN.replace(old, new)
    assert not is_caught(source.split("numbers = ")[0], SAMPLES)
    report = check(write(tmp_path, "main.py", source), boards=0)
    assert not report.ok
    assert pattern in " ".join(report.diagnosis.observed)
