"""Explanations of the bugs that are written into `tests/data/learners`."""

import json

import pytest

from mutation import written_bugs
from programs import edited, learner, program, write
from replays import replayed
from support import DATA, cli, note_ids
from teen_shark import Board, check
from teen_shark._text import one_line

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("short_time_limit", "no_sanitizer", "without_cause")]


def explained(tmp_path, name, code, line=""):
    """With the bug that has `code` in it, in place of a line that has `line` in it."""
    source = learner(name).read_text("utf-8")
    bugs = (bug for _, bug in written_bugs(source) if line in source.splitlines()[bug.line - 1])
    (bug,) = (bug for bug in bugs if code in bug.change)
    return bug, replayed(program(tmp_path, f"main{learner(name).suffix}", bug.source)).diagnosis


def explained_after_edit(tmp_path, name, old, new):
    source = edited(learner(name).read_text("utf-8"), old, new)
    return replayed(write(tmp_path, "main.py", source)).diagnosis


@pytest.mark.parametrize(
    ("name", "code", "line", "kind", "phrase"),
    [
        ("FishObjects", "fishes.clone()", "", "restore", "at the fork"),
        ("FishObjects", ";", "other.alive", "restore", "the turn of fish"),
        ("GridOfObjects", "= cell;", "", "restore", "at the fork"),
        ("class_and_map", "next = before", "", "restore", "at the fork"),
        ("arrays_as_arguments", "solve(board, fish", "", "restore", "at the fork"),
        ("struct_table", "x + dy[d] * i", "", "shark_move", "not among them"),
        ("struct_table", "dfs(ny, nx", "", "shark_move", "the shark's mark"),
        ("struct_table", ";", "fish[eaten].live = false", "shark_move", "the turn of fish"),
        ("vectors_by_value", "board[c][r]", "", "setup", "rows as columns"),
        ("board_per_depth", "k = 1; k <= 8", "", "fish_move", "`num[0]`"),
        ("board_per_depth", "dir[0][i][j];", "dir[t + 1]", "restore", "face the wrong way"),
        ("board_per_depth", ";", "dir[0][i][j]--", "setup", "off by one"),
        ("pairs_and_closures", ";", "board[x][y][0] = 0", "shark_move", "the shark's mark"),
        ("objects_and_readline", ".sort()", "", "fish_move", "fish 10 moves before fish 2"),
        ("objects_and_readline", "Array(4).fill(Array", "", "setup", "does not hold the board"),
        ("returned_boards", '!= "s"', "", "fish_move", "where the shark is"),
        ("returned_boards", "return old", "", "fish_move", "stays inside the function"),
        ("returned_boards", "ways = saved[:]", "", "restore", "face the wrong way"),
    ],
)
def test_kinds_and_lines_in_every_language(tmp_path, name, code, line, kind, phrase):
    bug, diagnosis = explained(tmp_path, name, code, line)
    assert (diagnosis.kind, diagnosis.evidence) == (kind, "traced")
    assert phrase in " ".join(diagnosis.observed)
    assert diagnosis.source == bug.source.splitlines()[diagnosis.line - 1].strip()
    assert diagnosis.mistake != "turn_not_kept"


def test_half_a_swap_is_not_quoted(tmp_path):
    _, diagnosis = explained(tmp_path, "board_per_depth", "k = 1; k <= 8")
    fish = sorted(piece.number for piece in diagnosis.yours if piece.number > 0)
    assert fish == sorted(set(range(1, 17)) - set(diagnosis.eaten))


def test_a_total_that_is_never_added_to(tmp_path):
    bug, diagnosis = explained(tmp_path, "returned_boards", "pass", "total += n")
    assert diagnosis.kind == "score"
    assert note_ids(check(write(tmp_path, "main.py", bug.source), boards=0)) == ["same_output"]


@pytest.mark.parametrize(
    ("name", "code"), [("stack_in_a_function", "num = list(num)"), ("arrays_as_arguments", "sum += n;")]
)
def test_any_seed_and_a_replay_give_the_same_diagnosis(tmp_path, name, code):
    (bug,) = (bug for _, bug in written_bugs(learner(name).read_text("utf-8")) if code in bug.change)
    path = program(tmp_path, f"main{learner(name).suffix}", bug.source)
    report = json.loads(cli("check", path, "--json", "--seed", 7).stdout)
    again = json.loads(
        cli("check", path, "--json", "--replay", one_line(Board(report["failure"]["board"]))).stdout
    )
    assert report["diagnosis"]["line"]
    assert (again["failure"], again["diagnosis"], again["boards"]) == (
        report["failure"],
        report["diagnosis"],
        1,
    )


@pytest.mark.parametrize(
    ("name", "code"),
    [("pairs_and_helpers", "result = total"), ("fish_objects", "return sum(res)")],
    ids=["wrongly kept", "wrongly worked out"],
)
def test_the_line_of_a_wrong_total(tmp_path, name, code):
    bug, diagnosis = explained(tmp_path, name, code)
    assert (diagnosis.kind, diagnosis.line) == ("score", bug.line)


@pytest.mark.parametrize(
    ("name", "code", "kind", "source"),
    [
        ("recursive_turning", "range(2, 5)", "shark_move", "for i in range(2, 5):"),
        ("copied_cell_by_cell", "nx = x + dy[d]", "fish_move", "board[y][x][1] = (d + 1) % 8"),
        ("fish_objects", "for f in cf[1:]", "fish_move", "for f in cf[1:]:"),
        ("stack_in_a_function", "for r in range(4)] for c", "setup", "num = [["),
    ],
)
def test_the_line_is_in_the_faulty_part(tmp_path, name, code, kind, source):
    _, diagnosis = explained(tmp_path, name, code)
    assert diagnosis.kind == kind
    assert diagnosis.source.startswith(source)


def test_a_meal_that_stays_on_the_board_is_no_missed_restore(tmp_path):
    diagnosis = explained_after_edit(tmp_path, "saved_by_depth", "= 0, 99", "= t, 99")
    assert (diagnosis.kind, diagnosis.fish) == ("shark_move", diagnosis.eaten[-1])


@pytest.mark.parametrize(
    ("name", "old", "new", "kind"),
    [
        ("global_backup", "fish[first] = []", "pass", "setup"),
        ("global_backup", "fish[n] = []", "pass", "shark_move"),
        ("fish_objects", "target.alive = False", "pass", "setup"),
        ("fish_objects", "if not f.alive:", "if False:", "fish_move"),
    ],
)
def test_an_eaten_fish_that_swims_was_either_not_marked_or_not_skipped(tmp_path, name, old, new, kind):
    diagnosis = explained_after_edit(tmp_path, name, old, new)
    assert diagnosis.kind == kind
    assert diagnosis.fish in diagnosis.eaten


def test_a_shark_left_behind_is_not_the_fault_of_the_fish_that_avoids_it(tmp_path):
    diagnosis = explained_after_edit(tmp_path, "queue_of_grids", "n2[y][x] = 0", "pass")
    assert (diagnosis.kind, diagnosis.source) == ("shark_move", 'n2[ny][nx] = "S"')
    assert "has the shark's mark" in diagnosis.observed[1]
    assert sum(piece.number == -1 for piece in diagnosis.yours) == len(diagnosis.eaten)


def test_a_branch_from_the_input_is_drawn_as_the_input(tmp_path):
    source = edited(learner("fish_objects").read_text("utf-8"), "solve(cb, cf,", "solve(board, fishes,")
    report = replayed(write(tmp_path, "main.py", source))
    assert (report.diagnosis.kind, report.diagnosis.line) == ("restore", 65)
    drawn = {tuple(piece) for piece in report.diagnosis.yours if piece.number > 0}
    assert len(drawn) >= 14
    assert drawn <= set(report.failure.board)


def test_a_movers_own_grid_is_no_misread_input(tmp_path):
    source = (DATA / "solutions" / "dict_of_cells.py").read_text("utf-8")
    faulty = write(tmp_path, "main.py", edited(source, "here[0] + AROUND[way][0]", "here[0]"))
    diagnosis = replayed(faulty).diagnosis
    assert diagnosis.kind == "fish_move"
    assert "`ocean` leaves it at (2, 3)" in diagnosis.observed[1]
