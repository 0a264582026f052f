"""Explanations of the bugs that are written into `tests/learners`."""

import json
from pathlib import Path

import pytest

from mutation import written_bugs
from programs import write
from support import SAMPLES, cli
from teen_shark import check
from teen_shark._text import one_line

pytestmark = pytest.mark.usefixtures("short_time_limit")

LEARNERS = Path(__file__).with_name("learners")


def explained(tmp_path, name, code):
    (bug,) = (
        bug for _, bug in written_bugs((LEARNERS / f"{name}.py").read_text("utf-8")) if code in bug.change
    )
    return bug, check(write(tmp_path, "main.py", bug.source), boards=0, seed=1).diagnosis


def explained_after_edit(tmp_path, name, old, new):
    source = (LEARNERS / f"{name}.py").read_text("utf-8").replace(old, new)
    return check(write(tmp_path, "main.py", source), boards=0, seed=1).diagnosis


@pytest.mark.parametrize("path", sorted(LEARNERS.glob("*.py")), ids=lambda path: path.stem)
def test_without_a_bug_each_is_right(path):
    assert check(path, boards=0, seed=1).verdict == "AC"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("pairs_and_helpers", "[r[:] for r in array]"),
        ("global_backup", "sea, fish = t_sea, t_fish"),
        ("dicts_and_dead_list", "shark_moving(g, loc, dict(way)"),
        ("stack_in_a_function", "vec = vec[:]"),
        ("game_class", "other = game"),
    ],
)
def test_the_line_that_shares_state(tmp_path, name, code):
    bug, diagnosis = explained(tmp_path, name, code)
    assert (diagnosis.kind, diagnosis.line, diagnosis.source) == ("restore", bug.line, bug.change)
    assert "With a deep copy of" in diagnosis.observed[-1]
    assert (tmp_path / "main.py").read_text("utf-8") == bug.source


def test_a_replay_of_one_board_names_the_same_line(tmp_path):
    bug, _ = explained(tmp_path, "stack_in_a_function", "num = list(num)")
    report = json.loads(cli("check", tmp_path / "main.py", "--replay", one_line(SAMPLES[0]), "--json").stdout)
    assert report["diagnosis"]["line"] == bug.line
    assert "all 4 boards" in report["diagnosis"]["observed"][-1]


def test_no_copy_is_blamed_when_none_cures_it(tmp_path):
    _, diagnosis = explained(tmp_path, "global_backup", "fish = deepcopy(t_fish)")
    assert diagnosis.kind == "restore"
    assert "deep copy" not in " ".join(diagnosis.observed)


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_copy_after_hangul_on_the_same_line(tmp_path, newline):
    source = (LEARNERS / "stack_in_a_function.py").read_text("utf-8")
    source = source.replace("vec = copy.deepcopy(vec)", "방향 = '복사'; vec = vec[:]")
    (tmp_path / "main.py").write_text(source, "utf-8", newline=newline)
    diagnosis = check(tmp_path / "main.py", boards=0, seed=1).diagnosis
    assert "`vec[:]`" in diagnosis.observed[-1]
    assert diagnosis.source.startswith("방향")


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
        ("recursive_turning", "range(2, 5)", "shark_move", "shark(new,"),
        ("copied_cell_by_cell", "nx = x + dy[d]", "fish_move", "board[y][x], board[ny][nx] ="),
        ("fish_objects", "for f in cf[1:]", "fish_move", "cb[f.y][f.x], cb[ny][nx] ="),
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
    bug, diagnosis = explained(tmp_path, "queue_of_grids", "n2[x][y] = 0")
    assert (diagnosis.kind, diagnosis.line) == ("shark_move", bug.line)
    assert "has the shark's mark" in diagnosis.observed[1]
    assert sum(piece.number == -1 for piece in diagnosis.yours) == 2


def test_directions_are_not_read_from_a_stale_copy(tmp_path):
    _, diagnosis = explained(tmp_path, "fish_objects", "solve(board, fishes, ny, nx)")
    assert "follows from none of them" in diagnosis.observed[1]
