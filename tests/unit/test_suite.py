"""The strength of the fixed suite."""

from collections import defaultdict

import pytest

from mistakes import RIGHT_SOURCES, is_caught, rare_mistakes
from mutation import mutants
from programs import PLAIN, edited, write
from support import SAMPLES
from teen_shark import Board, State, check, solve, solve_many
from teen_shark._judge.suite import fixed_boards, tree_size

SUITE = list(fixed_boards().values())
RARE_MISTAKES = dict(rare_mistakes())


def test_what_it_covers():
    assert SUITE[:4] == SAMPLES
    assert len(set(SUITE)) == len(SUITE) <= 300  # the boards of a check with `--command`
    assert {board.pairs[0][1] for board in SUITE} == set(range(1, 9))
    assert {board.pairs[0][0] for board in SUITE} >= {1, 16}
    assert {tree_size(board).depth for board in SUITE} == set(range(1, 17))
    assert set(solve_many(SUITE)) >= {1, 136}


@pytest.mark.slow
def test_it_catches_every_mutant_but_the_harmless_ones():
    assert not is_caught(PLAIN, SUITE)
    solver = PLAIN.partition("numbers = ")[0]
    every, reading = list(mutants(solver)), PLAIN.removeprefix(solver)
    assert len(every) > 100
    survivors = [each for each in every if not is_caught(each.source + reading, SUITE)]
    in_code = [(each.line, each.change) for each in survivors if not each.change.startswith("'")]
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


@pytest.mark.slow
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
@pytest.mark.usefixtures("without_cause")
def test_bugs_that_pass_the_samples_and_random_live_boards(tmp_path, old, new, pattern):
    source = edited(PLAIN, old, new)
    assert not is_caught(source, SAMPLES)
    report = check(write(tmp_path, "main.py", source), boards=0)
    assert not report.ok
    assert pattern in " ".join(report.diagnosis.observed)


@pytest.mark.slow
@pytest.mark.parametrize("name", RARE_MISTAKES)
def test_it_catches_a_rare_mistake_that_passes_the_samples(name):
    assert not is_caught(RARE_MISTAKES[name], SAMPLES)
    assert is_caught(RARE_MISTAKES[name], SUITE)


@pytest.mark.slow
@pytest.mark.parametrize("name", RIGHT_SOURCES)
def test_the_solutions_pass_without_their_mistakes(name):
    assert not is_caught(RIGHT_SOURCES[name], SUITE)


def last_state(board):
    """The state in which a best route ends."""
    state = State(board).move_all()
    while options := state.options():
        state = state.eat(max(options, key=options.get)).move_all()
    return state


def test_a_best_route_ends_in_every_cell_and_direction_for_which_a_board_is_known():
    every = {(divmod(cell, 4), direction) for cell in range(16) for direction in range(1, 9)}
    ended = {(state.shark, state.shark_direction) for state in map(last_state, SUITE)}
    assert every - ended == {((0, 1), 6)}


def test_a_checks_random_boards_are_spread_and_follow_its_seed():
    def boards_of(seed):
        seen = []
        assert check(lambda pairs: seen.append(Board(pairs)) or solve(pairs), seed=seed).boards == 2000
        return set(seen) - set(SUITE)

    first = boards_of(1)
    assert len(first) == 2000 - len(SUITE)
    assert sum(tree_size(board).depth >= 13 for board in first) > 200
    assert boards_of(1) == first
    assert boards_of(2).isdisjoint(first)


def search_with(skips, board, is_nearest_first):
    """The answer of a right search that leaves out each node for which `skips(state, meals, best)` holds."""
    best = 0

    def visit(state, meals):
        nonlocal best
        best = max(best, state.score)
        if not skips(state, meals, best):
            fork = state.move_all()
            for fish in list(fork.options())[:: 1 if is_nearest_first else -1]:
                visit(fork.eat(fish), (*meals, fish))

    visit(State(board), (board.pairs[0][0],))
    return best


def memo(*parts):
    """Skips a node if an earlier one had the same `parts`."""
    seen = set()

    def skips(state, meals, best):
        cells = [cell for row in state.to_list() for cell in row]
        known = {
            "eaten": sorted(meals),
            "count": len(meals),
            "total": state.score,
            "meal": meals[-1],
            "shark": (state.shark, state.shark_direction),
            "positions": [number for number, _ in cells],
            "directions": sorted(cell for cell in cells if cell[0] > 0),
        }
        key = repr([known[part] for part in parts])
        is_seen = key in seen
        seen.add(key)
        return is_seen

    return skips


def behind_at_its_depth(margin, from_depth):
    totals = defaultdict(int)

    def skips(state, meals, best):
        totals[len(meals)] = max(totals[len(meals)], state.score)
        return len(meals) >= from_depth and state.score + margin < totals[len(meals)]

    return skips


SHORTCUTS = {
    "total and shark": lambda: memo("total", "shark"),
    "count, total and shark": lambda: memo("count", "total", "shark", "meal"),
    "eaten": lambda: memo("eaten"),
    "eaten and shark": lambda: memo("eaten", "shark", "meal"),
    "no positions": lambda: memo("directions", "shark", "meal"),
    "no directions": lambda: memo("positions", "shark"),
    "no directions, but the meal": lambda: memo("positions", "shark", "meal"),
    "five more meals": lambda: lambda state, meals, best: state.score + 16 * 5 < best,
    "seven more meals": lambda: lambda state, meals, best: state.score + 16 * 7 < best,
    "13 a meal": lambda: lambda state, meals, best: state.score + 13 * (16 - len(meals)) < best,
    "nine tenths of the rest": lambda: lambda state, meals, best: 0.1 * state.score + 0.9 * 136 < best,
    "50 behind": lambda: behind_at_its_depth(50, 2),
    "50 behind, late": lambda: behind_at_its_depth(50, 9),
}


@pytest.mark.parametrize("is_nearest_first", [True, False])
@pytest.mark.parametrize("name", SHORTCUTS)
def test_it_catches_lossy_memos_and_pruning(name, is_nearest_first):
    assert any(search_with(SHORTCUTS[name](), board, is_nearest_first) != solve(board) for board in SUITE)


def test_a_memo_with_a_whole_key_passes():
    answers = [search_with(memo("positions", "directions", "shark"), board, True) for board in SUITE]
    assert answers == solve_many(SUITE)
