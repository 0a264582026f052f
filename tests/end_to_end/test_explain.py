"""Explanations. `benches/explain_accuracy.py` measures how often they are right."""

import json
import subprocess
from pathlib import Path

import pytest

import plain_solver
from following import findings_of
from programs import CPP, TOOLS, WRONG, edited, write
from replays import replayed
from support import LEARNERS, SAMPLES, SOLUTIONS, cli, require_tool, shared
from teen_shark import Board, State, check, random_boards, solve, trace
from teen_shark._core import mistaken_answer
from teen_shark._diagnose.answers import MISTAKES, matching_mistakes
from teen_shark._diagnose.printed import read_grids

pytestmark = pytest.mark.usefixtures("short_time_limit", "no_sanitizer", "without_cause")

VARIED = "FishObjects", "class_and_map", "arrays_as_arguments", "objects_and_readline"

SAMPLE_ANSWERS = {
    "directions_not_restored": [103, 88, 79, 69],
    "turn_not_kept": [35, 31, 46, 39],
    "turns_accumulate": [33, 31, 48, 27],
    "turns_clockwise": [30, 73, 60, 78],
    "direction_off_by_one": [26, 16, 23, 22],
    "shark_no_obstacle": [33, 43, 58, 39],
    "obstacle_stays_at_start": [33, 35, 100, 39],
    "emptied_cells_blocked": [33, 35, 106, 109],
    "stops_at_empty_cell": [33, 31, 54, 39],
    "reaches_two_cells": [33, 43, 76, 39],
    "reaches_one_cell": [25, 31, 50, 22],
    "greedy": [33, 31, 28, 39],
    "first_fish_not_counted": [26, 27, 64, 37],
}


def test_models_give_the_answers_of_real_programs():
    assert {
        name: [mistaken_answer(board, [name]) for board in SAMPLES] for name in MISTAKES
    } == SAMPLE_ANSWERS
    assert all(
        mistaken_answer(board, []) == solve(board) for board in random_boards(2000, seed=1, live=False)
    )


def test_a_mistake_is_named_only_if_it_gives_every_answer():
    boards = random_boards(100, seed=2)
    for ids in [*((name,) for name in MISTAKES), ("turn_not_kept", "reaches_two_cells")]:
        answers = {board: mistaken_answer(board, ids) for board in boards}
        assert matching_mistakes(answers) == ids
        assert matching_mistakes(answers | {boards[-1]: 0}) == ()
        assert matching_mistakes(dict(list(answers.items())[:4])) == ()


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    [
        *(pytest.param(path, marks=[pytest.mark.toolchain] * (path.stem in VARIED)) for path in LEARNERS),
        *SOLUTIONS,
        "position_table.py",
        "grid_scan.py",
    ],
    ids=lambda path: Path(path).name,
)
def test_right_programs_have_five_right_stages(path):
    require_tool(TOOLS.get(Path(path).suffix, "node"))
    path = path if isinstance(path, Path) else shared(f"reference/{path}")
    findings = findings_of(path, SAMPLES[1])
    assert (findings.faults, set(findings.stages.values())) == ((), {"right"})


@pytest.mark.slow
@pytest.mark.parametrize("path", SOLUTIONS, ids=lambda path: path.name)
def test_the_last_few_fish_give_no_false_fault(path):
    board = Board.parse("4 6 9 6 11 8 15 8 / 14 3 6 5 2 8 16 7 / 7 5 1 1 10 4 3 5 / 13 2 5 4 12 2 8 6")
    assert solve(board) == sum(range(1, 17))
    assert findings_of(path, board).faults == ()


def bugged(tmp_path, name, old, new):
    source = next(path for path in SOLUTIONS if path.stem == name).read_text("utf-8")
    return replayed(write(tmp_path, "main.py", edited(source, old, new, 1)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new", "kind", "phrase"),
    [
        (
            "pairs_deepcopy",
            "[[None] * 4 for _ in range(4)]",
            "[[None] * 4] * 4",
            "setup",
            "does not hold the board",
        ),
        ("pairs_deepcopy", "data[2 * c + 1] - 1", "data[2 * c + 1] % 8", "setup", "subtract 1"),
        ("pairs_deepcopy", "sea[x][y][1] = nd", "pass", "fish_move", "leaves it facing"),
        ("pairs_deepcopy", "range(1, 17)", "range(1, 16)", "fish_move", "fish 16"),
        (
            "grid_and_table",
            "area[y][x] = other",
            "area[y][x] = other or i",
            "fish_move",
            "more than one cell",
        ),
        ("positions_only", "and (nr, nc) != shark", "", "fish_move", "where the shark is"),
        ("two_grids_backup", "way[r][c] % 8 + 1", "way[r][c]", "fish_move", "gets stuck"),
        ("objects_breadth_first", "for _ in range(3)", "for _ in range(2)", "shark_move", "3 cells away"),
        (
            "pairs_deepcopy",
            "if not (0 <= nx < 4 and 0 <= ny < 4)",
            "if nx > 3 or ny > 3",
            "shark_move",
            "not among them",
        ),
        ("pairs_deepcopy", "copy.deepcopy(sea)", "[row[:] for row in sea]", "restore", "at the fork"),
        ("two_grids_backup", "way[i][j] = old_way[i][j]", "pass", "restore", "face the wrong way"),
        (
            "two_grids_backup",
            "    # [restore]\n    old_num",
            "    global old_num, old_way\n    old_num",
            "restore",
            "fork",
        ),
        ("bordered_undo", "facing[fish] = old", "pass", "restore", "face the wrong way"),
        ("flat_pruning", "ids[shark] + 1", "ids[shark]", "score", "adds up to 96, but it answers 84"),
    ],
)
def test_kinds(tmp_path, name, old, new, kind, phrase):
    report = bugged(tmp_path, name, old, new)
    assert report.diagnosis.kind == kind
    assert phrase in " ".join(report.diagnosis.observed + report.diagnosis.guesses)
    assert trace(report.failure.board, report.diagnosis.eaten).eaten == list(report.diagnosis.eaten)


@pytest.mark.slow
def test_the_line_and_the_fish():
    data = json.loads(cli("check", WRONG, "--json").stdout)
    diagnosis = data["diagnosis"]
    assert (diagnosis["kind"], diagnosis["mistake"], diagnosis["line"]) == (
        "fish_move",
        "turns_accumulate",
        25,
    )
    step = trace(data["failure"]["board"], diagnosis["eaten"]).steps[diagnosis["step"]]
    assert step.fish == diagnosis["fish"]
    assert len(step.turns) > 1
    assert diagnosis["yours"] != step.state.to_list()


def test_a_function_is_traced_too(monkeypatch):
    monkeypatch.setattr(plain_solver, "STEPS", [*plain_solver.STEPS[:7], (-1, 0)])
    diagnosis = check(plain_solver.solve).diagnosis
    assert (diagnosis.kind, diagnosis.evidence, diagnosis.file) == ("fish_move", "traced", "plain_solver.py")


@pytest.mark.slow
def test_a_board_that_cannot_be_followed(tmp_path):
    source = "import sys, teen_shark\nprint(teen_shark.solve(teen_shark.Board.parse(sys.stdin.read())) ^ 1)"
    report = check(write(tmp_path, "main.py", source))
    assert report.diagnosis.kind is None
    assert "Could not follow this program's board" in str(report)


PRINT = 'for (int i = 0; i < 16; i++) fprintf(stderr, i % 4 < 3 ? "%d " : "%d\\n", s[2 * i]);'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("when", "old", "new", "kind"),
    [
        ("fish", "d % 8 + 1", "(d + 1) % 8 + 1", "fish_move"),
        ("round", "d % 8 + 1", "(d + 1) % 8 + 1", "fish_move"),
        ("round", "int s[32]; memcpy(s, given, sizeof s);", "int *s = given;", "restore"),
        ("fish", "best = gain; }", "best = gain; break; }", "shark_move"),
        ("round", "meal + best", "meal + best + 1", "score"),
    ],
)
def test_printed_boards(tmp_path, when, old, new, kind):
    diagnosis = built(tmp_path, edited(edited(CPP, old, new), f"/* after a {when} */", PRINT)).diagnosis
    assert (diagnosis.kind, diagnosis.evidence, diagnosis.snippet) == (kind, "printed", None)


@pytest.mark.slow
@pytest.mark.parametrize("when", ["s[2 * to] = fish;", "s[2 * at] = 0;"], ids=["mid-swap", "before the meal"])
def test_boards_printed_at_odd_moments_are_no_wrong_step(tmp_path, when):
    source = edited(edited(CPP, "meal + best", "meal + best + 1"), when, PRINT + when)
    diagnosis = built(tmp_path, edited(source, "/* after a fish */", PRINT)).diagnosis
    assert diagnosis.kind in ("score", None)
    assert diagnosis.yours is None


def built(tmp_path, source):
    """An executable cannot be recorded."""
    require_tool("g++")
    subprocess.run(["g++", write(tmp_path, "main.cpp", source), "-o", tmp_path / "main.exe"], check=True)
    return check(tmp_path / "main.exe", boards=0, seed=1)


PACKED = """import sys
numbers = [int(word) for word in sys.stdin.read().split()]
START = "".join(f"{n:02}{d}" for n, d in zip(numbers[::2], numbers[1::2]))
del numbers

def step(at, d):
    r, c = at // 4 + (0, -1, -1, 0, 1, 1, 1, 0, -1)[d], at % 4 + (0, 0, -1, -1, -1, 0, 1, 1, 1)[d]
    return 4 * r + c if 0 <= r < 4 and 0 <= c < 4 else None

def put(sea, at, text):
    return sea[:3 * at] + text + sea[3 * at + 3:]

def eat(sea, at):
    meal, way, best = int(sea[3 * at:3 * at + 2]), int(sea[3 * at + 2]), 0
    sea = put(sea, at, "000")
    for fish in range(1, 17):
        for cell in [cell for cell in range(16) if int(sea[3 * cell:3 * cell + 2]) == fish]:
            d = int(sea[3 * cell + 2])
            while (to := step(cell, d)) in (None, at):
                d = (d + 2) % 8 + 1
            sea = put(put(sea, cell, sea[3 * to:3 * to + 3]), to, f"{fish:02}{d}")
            # after a fish
    while (at := step(at, way)) is not None:
        best = max(best, eat(sea, at) if sea[3 * at:3 * at + 2] != "00" else 0)
    return meal + best

print(eat(START, 0))
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cell", "kind"), [("sea[12 * r + 3 * c:][:2]", "fish_move"), ("r + c", None)], ids=["board", "other"]
)
def test_the_offered_lines_are_offered_once(tmp_path, cell, kind):
    diagnosis = replayed(write(tmp_path, "main.py", PACKED)).diagnosis
    assert diagnosis.kind is None
    lines = edited(diagnosis.snippet, "board[r][c]", cell).replace("\n", "\n" + " " * 12)
    diagnosis = check(write(tmp_path, "main.py", edited(PACKED, "# after a fish", lines)), boards=0).diagnosis
    assert (diagnosis.kind, diagnosis.snippet) == (kind, None)


STATE = State(SAMPLES[0]).move_all().eat(15).move_all()
NUMBERS, PAIRS = STATE.numbers(), STATE.to_list()


def rows(cell, separator=" "):
    return "\n".join(separator.join(cell(*pair) for pair in row) for row in PAIRS)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(map(str, NUMBERS)),
        "\n".join(map(str, PAIRS)),
        f"board: {NUMBERS}",
        f"{PAIRS}",
        str(STATE),
        "depth 2\n2 2 6 22\n" + rows(lambda n, d: f"{n:3}", "\t"),
        rows(lambda n, d: f"{n} {d}"),
        rows(lambda n, d: f"{n}({d})", " | "),
        rows(lambda n, d: f"{n},{d}"),
        rows(lambda n, d: f"({n}, {d})" if n > 0 else "None"),
        rows(lambda n, d: {-1: "S", 0: "."}.get(n, str(n))),
        "\n".join(" ".join(map(str, [99, *row, 99])) for row in [[99] * 4, *NUMBERS, [99] * 4]),
    ],
    ids=range(12),
)
def test_forms_of_printed_grid(text):
    (grid,) = read_grids(f"moved\n{text}\n\n33\n")
    numbers = [cell[0] if cell else None for cell in grid]
    assert [value if 1 <= (value or 0) <= 16 else 0 for value in numbers] == [
        max(n, 0) for row in NUMBERS for n in row
    ]
