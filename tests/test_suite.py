"""The strength of the fixed suite."""

import pytest

from programs import PLAIN, edited, write
from suite_strength import MUTANTS, SOLVER, is_caught, survivors
from support import SAMPLES
from teen_shark import check, solve_many
from teen_shark._judge.suite import fixed_boards, measure

SUITE = list(fixed_boards().values())


def test_what_it_covers():
    assert SUITE[:4] == SAMPLES
    assert len(set(SUITE)) == len(SUITE) <= 150
    assert {board.pairs[0][1] for board in SUITE} == set(range(1, 9))
    assert {board.pairs[0][0] for board in SUITE} >= {1, 16}
    assert {measure(board).depth for board in SUITE} == set(range(1, 17))
    assert set(solve_many(SUITE)) >= {1, 136}


def test_it_catches_every_mutant_but_the_harmless_ones():
    """`benches/suite_strength.py` shows that random boards catch none of these either."""
    assert not is_caught(SOLVER, SUITE)
    assert len(MUTANTS) > 100
    in_code = [(each.line, each.change) for each in survivors() if not each.change.startswith("'")]
    assert in_code == [
        (34, "0 → -1"),
        (37, "1 → 0"),
        (37, "17 → 18"),
        (40, "1 → 0"),
        (40, "4 → 5"),
        (47, "16 → 17"),
        (47, "16 → 15"),
        (47, "4 → 5"),
    ]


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
    source = edited(PLAIN, old, new)
    assert not is_caught(source.split("numbers = ")[0], SAMPLES)
    report = check(write(tmp_path, "main.py", source), boards=0)
    assert not report.ok
    assert pattern in " ".join(report.diagnosis.observed)
