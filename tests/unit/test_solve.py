import csv
import hashlib
import itertools
import os
import pickle
import re
import sys

import pytest

import plain_solver
import teen_shark
from support import ANSWERS, SAMPLES, cli, python, shared
from teen_shark import Board, BoardError, State, UsageError, random_boards, run, solve, solve_many, trace

PAIRS = list(SAMPLES[0].pairs)


def changed(cell, pair):
    return [*PAIRS[:cell], pair, *PAIRS[cell + 1 :]]


@pytest.fixture(scope="module")
def cross_check_boards():
    pool = random_boards(400_000, seed=3)
    all_eaten = [board for board, answer in zip(pool, solve_many(pool), strict=True) if answer == 136]
    assert len(all_eaten) >= 15
    return random_boards(5000, seed=1) + random_boards(5000, seed=2, live=False) + all_eaten


def test_samples():
    assert [solve(list(board.pairs)) for board in SAMPLES] == solve_many(SAMPLES) == ANSWERS


def test_known_boards():
    rows = list(csv.DictReader(shared("boards.tsv").read_text().splitlines(), delimiter="\t"))
    assert len(rows) > 4
    assert [solve(Board.parse(row["board"])) for row in rows] == [int(row["answer"]) for row in rows]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["position_table.py", "grid_scan.py"])
def test_published_solutions_agree(name, cross_check_boards):
    code, expected = compile(shared(f"reference/{name}").read_bytes(), name, "exec"), []
    for board in cross_check_boards:
        lines = iter(str(board).splitlines())
        exec(code, {"__name__": "__main__", "input": lines.__next__, "print": expected.append})
    assert solve_many(cross_check_boards) == [solve(board) for board in cross_check_boards] == expected


def test_plain_solver_agrees(cross_check_boards):
    boards = cross_check_boards[::3] + cross_check_boards[-15:]
    assert solve_many(boards) == [plain_solver.solve(list(board.pairs)) for board in boards]


def test_layouts():
    rows = [PAIRS[start : start + 4] for start in range(0, 16, 4)]
    eights = [list(itertools.chain(*row)) for row in rows]
    layouts = [tuple(PAIRS), [list(pair) for pair in PAIRS], rows, eights, iter(PAIRS), Board(rows)]
    assert [solve(layout) for layout in layouts] == [33] * 6
    assert solve(list(itertools.chain(*PAIRS))) == 33
    assert Board(itertools.chain(*PAIRS)) == SAMPLES[0]


def test_help_opens_with_the_main_functions():
    assert re.findall(r"^ +(\w+)\(", teen_shark.__doc__, re.MULTILINE) == [
        "solve",
        "solve_many",
        "run",
        "check",
        "trace",
    ]
    assert "PYTEST" not in teen_shark.__doc__.partition(">>>")[0]


def test_the_puzzles_input_text_is_a_board():
    text = str(SAMPLES[0]).replace("\n", " \r\n") + "\n"
    assert solve(text) == trace(text).score == run(solve, text) == 33
    assert solve_many([text, PAIRS]) == [33, 33]
    assert State(text) == State(Board(text)) == State(PAIRS)


@pytest.mark.parametrize("value", [-5, 0, 17, 23, 39, 256, 263, 2**64 + 7, True, 7.0, None])
@pytest.mark.parametrize("pair", [tuple, list])
def test_nothing_else_is_taken_for_a_small_integer(value, pair):
    """The fast path knows an integer by its address, and 23 lies sixteen places after 7."""
    with pytest.raises((BoardError, TypeError)):
        solve(changed(0, pair([value, 6])))


def test_a_board_from_grids():
    numbers, directions = (
        [half[start : start + 4] for start in range(0, 16, 4)] for half in zip(*PAIRS, strict=True)
    )
    assert Board.from_grids(numbers, directions) == SAMPLES[0]
    with pytest.raises(BoardError, match=r"directions\[3\] has 3 items. A grid is 4 rows of 4"):
        Board.from_grids(numbers, [*directions[:3], (1, 2, 3)])
    with pytest.raises(BoardError, match="look swapped"):
        Board.from_grids(directions, numbers)


@pytest.mark.parametrize(
    ("board", "kind", "message"),
    [
        (
            changed(5, (7, 1)),
            BoardError,
            "fish 7 is there twice, at (0, 0) and (1, 1), and fish 1 is missing",
        ),
        (changed(15, (268, 2)), BoardError, "the fish at (3, 3) has number 268"),
        (changed(15, (2**64 + 12, 2)), BoardError, f"has number {2**64 + 12}"),
        (changed(15, (10**5000, 2)), BoardError, "(3, 3) has a value far out of range"),
        (changed(1, (2, -3)), BoardError, "the fish at (0, 1) has direction -3"),
        ([(number, direction - 1) for number, direction in PAIRS], BoardError, "directions look 0-based"),
        ([(number - 1, direction) for number, direction in PAIRS], BoardError, "numbers look 0-based"),
        ([pair[::-1] for pair in PAIRS], BoardError, "the pairs look swapped"),
        (PAIRS * 2, BoardError, "board has 32 items"),
        ([7.0] * 32, TypeError, "(0, 0) has a value of type float"),
        (PAIRS[:15], BoardError, "board has 15 items"),
        (changed(3, (9, 8, 1)), BoardError, "board[3] has 3 items"),
        (itertools.repeat((1, 1)), BoardError, "board has more than 64 items"),
        (changed(3, itertools.count()), BoardError, "board[3] has more than 64 items"),
        (changed(5, (True, 8)), TypeError, "(1, 1) has a value of type bool"),
        (changed(5, (1.0, 8)), TypeError, "(1, 1) has a value of type float"),
        (changed(5, "18"), TypeError, "board[5] must be a list, tuple or array, not str"),
        (set(PAIRS), TypeError, "not set"),
        (None, TypeError, "not NoneType"),
        (str(SAMPLES[0]).replace("14", "B"), BoardError, "line 2, column 9"),
        (f"{SAMPLES[0]}\n{SAMPLES[1]}", BoardError, "one board is needed, but there are 2"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_bad_boards(board, kind, message):
    with pytest.raises(kind, match=re.escape(message)):
        solve(board)


def test_batch_errors_name_the_board():
    with pytest.raises(BoardError, match=r"^boards\[9000\]: fish 7 is there twice") as caught:
        solve_many([PAIRS] * 9000 + [changed(5, (7, 1))])
    assert pickle.loads(pickle.dumps(caught.value)).index == 9000
    with pytest.raises(TypeError, match=r"^boards\[1\]: "):
        solve_many([PAIRS, None])
    with pytest.raises(TypeError, match="not str"):
        solve_many("boards.txt")
    with pytest.raises(TypeError, match="not Board"):
        solve_many(SAMPLES[0])
    with pytest.raises(ValueError, match="threads must be 1 or more"):
        solve_many([], threads=0)


@pytest.mark.parametrize("threads", [None, 1, 3, 10**6])
def test_iterables_on_any_threads(threads):
    boards = random_boards(20_001, seed=4)
    assert solve_many((board.pairs for board in boards), threads=threads) == list(map(solve, boards))
    assert solve_many([], threads=threads) == []


def test_board_is_a_value():
    board = Board(PAIRS)
    assert board == pickle.loads(pickle.dumps(board)) == eval(repr(board)) == Board.parse(str(board))
    assert list(board) == PAIRS
    assert len({board, SAMPLES[0], SAMPLES[1]}) == 2
    with pytest.raises(AttributeError):
        board.pairs = ()


def test_a_seed_gives_the_same_boards_for_ever():
    boards = random_boards(500, seed=1) + random_boards(500, seed=2**64 - 1, live=False)
    assert hashlib.sha256("\n".join(map(str, boards)).encode()).hexdigest()[:16] == "14c9cf1afdd12415"
    assert {board.pairs[0][1] for board in boards[:500]} == {5, 6, 7}
    assert {board.pairs[0][1] for board in boards[500:]} == set(range(1, 9))
    assert random_boards(3) != random_boards(3)


@pytest.mark.parametrize(
    "arguments", [{"n": -1}, {"n": 1, "seed": -1}, {"n": 1, "seed": 2**64}, {"n": 1.5}, {"n": 10**18}]
)
def test_bad_arguments_for_random_boards(arguments):
    with pytest.raises((ValueError, TypeError), match="must be"):
        random_boards(**arguments)


def test_import_loads_nothing_heavy():
    script = "import sys; old = set(sys.modules); import teen_shark; print(*set(sys.modules) - old)"
    assert {name.partition(".")[0] for name in python(script).split()} <= {"teen_shark", "__future__"}


def test_a_back_end_can_be_forced():
    assert cli("--version", env={"TEEN_SHARK_BACKEND": "scalar"}).stdout.endswith("(scalar)\n")
    refused = cli("solve", stdin=str(SAMPLES[0]), env={"TEEN_SHARK_BACKEND": "abacus"})
    assert refused.returncode == 2
    assert "'abacus', but this CPU runs only" in refused.stderr


@pytest.mark.skipif(not hasattr(os, "fork") or sys.platform == "darwin", reason="no safe fork here")
def test_a_forked_child_can_solve_after_its_parent():
    script = """
import multiprocessing, teen_shark
def total(seed): return sum(teen_shark.solve_many(teen_shark.random_boards(20000, seed=seed), threads=2))
before = total(1)
with multiprocessing.get_context("fork").Pool(2) as pool: print(pool.map(total, [1, 1]) == [before] * 2)
"""
    assert python(script) == "True"


@pytest.mark.parametrize(
    ("threads", "error"),
    [(2**70, UsageError), (-(2**70), UsageError), (True, TypeError), (2.0, TypeError), ("2", TypeError)],
)
def test_threads_must_be_a_count(threads, error):
    with pytest.raises(error, match="threads must be"):
        solve_many([], threads=threads)
