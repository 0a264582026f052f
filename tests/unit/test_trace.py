import json
import os
import pickle
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import plain_solver
from support import COMMAND, DATA, EXAMPLES, SAMPLES, cli
from teen_shark import BoardError, State, random_boards, solve, trace

SAMPLE = EXAMPLES / "sample1.txt"
AFTER_FIRST_ROUND = """\
 S↘  2↙  9← 10↑
 6↑ 12↖  1↗ 14→
16↑  5↖ 15↘ 13↑
 3↙  4← 11↙  8→"""


def test_the_worked_example():
    state = State(SAMPLES[0])
    assert (state.shark, state.shark_direction, state.score, state.next_fish) == ((0, 0), 6, 7, 1)
    assert state.move_one().numbers(shark=99)[0] == [99, 2, 1, 9]
    fork = state.move_all()
    assert str(fork) == AFTER_FIRST_ROUND
    assert list(fork.options().items()) == [(12, 25), (15, 33), (8, 15)]
    assert fork.eat(15).directions(empty=-1)[0] == [-1, 4, 3, 1]
    step = trace(SAMPLES[0]).steps[2]
    assert str(step) == "Fish 2 faces the shark, turns to ↙ and swaps with 3."
    assert (step.origin, step.target, step.direction_before, step.direction_after) == ((0, 1), (1, 0), 3, 4)


def test_node_counts():
    assert [len(list(trace(board).tree.walk())) for board in SAMPLES] == [6, 5, 18, 12]


def replay(node, grid, shark):
    """Holds a subtree against the plain solver, step by step."""
    grid = [row[:] for row in grid]
    meal, heading = grid[shark[0]][shark[1]]
    grid[shark[0]][shark[1]] = None
    living = sorted(fish[0] for row in grid for fish in row if fish)
    assert [step.fish for step in node.steps] == [meal, *living]
    for step in node.steps:
        if step.actor == "fish":
            assert grid[step.origin[0]][step.origin[1]] == (step.fish, step.direction_before)
            assert (grid[step.target[0]][step.target[1]] or [None])[0] == step.swapped_with
            blocked = [(step.direction_before + turn - 1) % 8 + 1 for turn in range(len(step.turns))]
            faced = [plain_solver.ahead(step.origin, direction, 1) for direction in blocked]
            assert faced == [{"edge": None, "shark": shark}[reason] for reason in step.turns]
            plain_solver.move_fish(grid, step.fish, shark)
            assert grid[step.target[0]][step.target[1]] == (step.fish, step.direction_after)
        expected = [[list(fish or (0, 0)) for fish in row] for row in grid]
        expected[shark[0]][shark[1]] = [-1, heading]
        assert step.state.to_list() == expected
    cells = [plain_solver.ahead(shark, heading, distance) for distance in (1, 2, 3)]
    for child, cell in zip(node.children, [at for at in cells if at and grid[at[0]][at[1]]], strict=True):
        replay(child, grid, cell)


def test_every_step_agrees_with_the_plain_solver():
    for board in SAMPLES + random_boards(150, seed=1) + random_boards(20, seed=2, live=False):
        route = trace(board)
        replay(route.tree, [list(board.pairs[start : start + 4]) for start in range(0, 16, 4)], (0, 0))
        assert route.score == sum(route.eaten) == route.tree.best == solve(board)


def test_ties_go_to_the_nearest_option():
    ties = 0
    for board in random_boards(300, seed=3):
        route = trace(board)
        best = [child.fish for child in route.tree.children if child.best == route.score]
        ties += len(best) > 1
        assert route.eaten[1] == best[0]
    assert ties


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ([7, 3], "after 7: the shark cannot eat 3; its options are: 12, 15, 8"),
        ([7, 271], "cannot eat 271"),
        ([7, 8, 1], "after 7, 8: the shark cannot eat 1; it has no options"),
        ([15], "the only option is 7"),
        ([], "the only option is 7"),
    ],
)
def test_illegal_paths(path, message):
    with pytest.raises(ValueError, match=message):
        trace(SAMPLES[0], path=path)


def test_moves_out_of_turn():
    with pytest.raises(ValueError, match="fish 1's turn"):
        State(SAMPLES[0]).eat(13)
    with pytest.raises(ValueError, match="the shark's turn"):
        State(SAMPLES[0]).move_all().move_one()


def values():
    route = trace(SAMPLES[0], path=[7, 12])
    return [route.board, route.steps[5].state, route.steps[2], route, route.tree.children[2]]


def test_values_compare_hash_and_pickle():
    assert len({*values(), *pickle.loads(pickle.dumps(values()))}) == 5
    assert repr(values()[3]) == "<Trace eaten=[7, 12] score=19>"
    assert repr(values()[1]).endswith("score 7, fish 6 to move>")


def test_stored_pickles_still_open():
    assert pickle.loads((DATA / "stored" / "values-1.pickle").read_bytes()) == values()


def test_pictures_stand_alone():
    for value, fish in (SAMPLES[0], 16), (State(SAMPLES[0]), 15), (trace(SAMPLES[0]), 15 + 14 + 13):
        picture = ElementTree.fromstring(value._repr_svg_())
        assert len(picture.findall(".//*[@class='fish']")) == fish
        assert picture.findall(".//*[@id]") == picture.findall(".//{*}style") == []


def test_rounds_and_single_fish_in_the_terminal():
    rounds = cli("trace", SAMPLE).stdout
    assert "   6↑  13↘   4←  11↙     16↑   5↖ [15↘] 13↑\n" in rounds
    assert rounds.endswith("Best route: 7 + 15 + 11 = 33\n")
    assert cli("trace", SAMPLE, "--fish", "--path", "7,8").stdout.count("\nFish ") == 15 + 14
    assert "├─ eat 15: total 22, best 33 ★\n│  └─ eat 11" in cli("trace", SAMPLE, "--tree").stdout
    assert " @SE  2SW" in re.sub(" +2", "  2", cli("trace", SAMPLE, env={"PYTHONIOENCODING": "ascii"}).stdout)


def test_json():
    data = json.loads(cli("trace", SAMPLE, "--json", "--tree").stdout)
    assert data == trace(SAMPLES[0]).to_dict() | {"tree": trace(SAMPLES[0]).tree.to_dict()}
    assert (data["version"], data["eaten"], data["steps"][2]["turns"]) == (1, [7, 15, 11], ["shark"])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(no_color, coloured):
    screen, terminal = os.openpty()
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run([*COMMAND, "trace", SAMPLE, "--tree"], stdout=terminal, env=environment, check=True)
    assert (b"\x1b[" in os.read(screen, 4000)) == coloured


def test_a_page_replaces_only_a_page(tmp_path):
    (tmp_path / "mine.py").write_text("precious")
    assert cli("trace", SAMPLE, "--html", tmp_path / "mine.py").returncode == 2
    assert (tmp_path / "mine.py").read_text() == "precious"
    assert [cli("trace", SAMPLE, "--html", tmp_path / "a.html").returncode for _ in range(2)] == [0, 0]


def test_a_state_from_grids_is_the_state_that_gave_them():
    for board in random_boards(50, seed=1):
        state = State(board).move_all()
        assert (
            State.from_grids(state.numbers(), state.directions(), next_fish=None).options() == state.options()
        )
        state = state.eat(next(iter(state.options())))
        assert State.from_grids(state.numbers(), state.directions()) == state
        later = state.move_one().move_one()
        again = State.from_grids(later.numbers(), later.directions(), next_fish=later.next_fish)
        assert again.move_all() == state.move_all()


@pytest.mark.parametrize(("shark", "empty"), [(0, 0), (17, -1), (99, 0), (7, None), ("S", [])])
def test_a_state_from_grids_takes_any_marks(shark, empty):
    state = State(SAMPLES[0]).move_all().eat(15)
    numbers = [[{-1: shark, 0: empty}.get(each, each) for each in row] for row in state.numbers()]
    directions = [[each if each else None for each in row] for row in state.directions()]
    assert State.from_grids(numbers, directions, shark=state.shark) == state
    turned = State.from_grids(numbers, directions, list(state.shark), shark_direction=1)
    assert (turned.shark_direction, turned.score) == (1, 22)


@pytest.mark.parametrize(
    ("cell", "options", "message"),
    [
        ((0, 0, 0, 6), {}, "say where the shark is"),
        ((0, 0, -1, 6), {"shark": (4, 0)}, r"each from 0 to 3, not \(4, 0\)"),
        ((0, 0, -1, 0), {}, "give it as shark_direction"),
        ((1, 2, 14, 0), {}, r"fish 14 at \(1, 2\) must be from 1 to 8, not 0"),
        ((1, 2, 2, 1), {}, r"fish 2 is at both \(0, 1\) and \(1, 2\)"),
    ],
)
def test_grids_that_are_no_state(cell, options, message):
    state = State(SAMPLES[0])
    numbers, directions = state.numbers(), state.directions()
    row, column, numbers[row][column], directions[row][column] = cell
    with pytest.raises(BoardError, match=message):
        State.from_grids(numbers, directions, **options)
