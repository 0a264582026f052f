"""The edits that are proposed, and the diffs that are made of them. No program is run."""

import re
import subprocess

import pytest

from programs import edited, learner, write
from support import require_tool
from teen_shark._diagnose.source.analysis import SourceAnalysis
from teen_shark._languages.loading import load_program
from teen_shark._languages.registry import BY_EXTENSION
from teen_shark._languages.syntax.splices import spliced
from teen_shark._messages import has_message
from teen_shark._repair.candidates import candidates
from teen_shark._repair.edits.edit import EditKind
from teen_shark._repair.patch import diff_for, encoded_diff, line_before_edits, without_change
from teen_shark._repair.suspects import Suspects


def proposed(suffix, text):
    analysis = SourceAnalysis(BY_EXTENSION[suffix].dialect(text))
    return candidates(analysis, Suspects(analysis, [], None, None).cost, set())


@pytest.mark.parametrize(
    ("name", "old", "new", "reason", "mended"),
    [
        ("global_backup", "[0, 0, -1, -1, -1, 0, 1, 1, 1]", "[0, 0, 1, 1, 1, 0, -1, -1, -1]", "table", None),
        ("global_backup", "d = d % 8 + 1", "d += 1", "wrap", None),
        ("global_backup", "dr[d] * k", "dr[d]", "distance", None),
        ("global_backup", "ans = max(ans, s)", "ans = s", "best", None),
        (
            "global_backup",
            "fish[o] = [r, c, fish[o][2]]",
            "pass",
            "other_fish",
            "[r, c, fish[sea[nr][nc]][2]]",
        ),
        ("game_class", "best = max(best, play(other))", "return play(other)", "best", None),
        ("struct_table", "int savedSea", "static int savedSea", "one_backup", None),
        ("struct_table", "fish[i].dir = d;", ";", "keep_turn", "fish[i].dir = d;"),
        ("struct_table", "dfs(nx, ny,", "dfs(ny, nx,", "swapped", None),
        (
            "vectors_by_value",
            "board[r][c], board[r + dr[d]][c + dc[d]]",
            "board[r][c].first, board[r + dr[d]][c + dc[d]].first",
            "one_part",
            None,
        ),
        ("FishObjects", "fishes[i].copy()", "fishes[i]", "shared", None),
        ("FishObjects", "newMap[r][c] = 0;", ";", "left_behind", "newMap[r][c] = 0;"),
        ("objects_and_readline", ".sort((a, b) => a - b)", ".sort()", "unsorted", None),
    ],
)
def test_a_slip_is_undone_for_its_own_reason(name, old, new, reason, mended):
    path = learner(name)
    right = "".join(line for line in path.read_text("utf-8").splitlines(True) if " bug " not in line)
    wrong = edited(right, old, new)
    results = (spliced(wrong, edit.splices) for edit in proposed(path.suffix, wrong) if edit.kind == reason)
    assert any(mended in each if mended else each == right for each in results)


def test_every_reason_has_a_sentence():
    assert [kind for kind in EditKind if not has_message(f"reasons.{kind}")] == []


SAVED = 'a = 1\n# 상어\nopen("C:/내 폴더/input.txt")\nb = 2\nc = 3'


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949"])
@pytest.mark.parametrize(
    ("old", "new"), [("a = 1", "import x\na = 1"), ("b = 2", "b = 4"), ("c = 3", "c = 4")]
)
def test_a_diff_applies_to_the_file_as_it_is_saved(tmp_path, newline, encoding, old, new):
    require_tool("patch")
    program = load_program(path := write(tmp_path, "내 풀이.py", SAVED.replace("\n", newline), encoding))
    assert "폴더" not in program.text
    patch = encoded_diff(program, diff_for(program, edited(program.text, old, new)))
    subprocess.run(["patch", "--silent", "-p1"], input=patch, cwd=tmp_path, check=True)
    assert path.read_bytes() == edited(SAVED, old, new).replace("\n", newline).encode(encoding)


@pytest.mark.parametrize(
    ("encoding", "word"),
    [("latin-1", "café señor"), ("latin-1", "Größe"), ("cp949", "똠방각하"), ("cp1251", "рыба плывёт")],
)
def test_a_patch_changes_a_line_that_is_not_ascii(tmp_path, encoding, word):
    require_tool("patch")
    saved = f"int a = 1; // {word}\nint b = 2; // {word}\n"
    program = load_program(path := write(tmp_path, "내 풀이.c", saved, encoding))
    patch = encoded_diff(program, diff_for(program, edited(program.text, "b = 2", "b = 4")))
    subprocess.run(["patch", "--silent", "-p1"], input=patch, cwd=tmp_path, check=True)
    assert path.read_bytes() == edited(saved, "b = 2", "b = 4").encode(encoding)


def test_git_puts_an_insertion_between_lines_that_are_not_ascii(tmp_path):
    require_tool("git")
    saved = "".join(f"int {name}; // 상어\n" for name in "abcd")
    program = load_program(path := write(tmp_path, "main.c", saved, "cp949"))
    patch = encoded_diff(program, diff_for(program, edited(program.text, "int c", "int new;\nint c")))
    subprocess.run(["git", "apply"], input=patch, cwd=tmp_path, check=True)
    assert path.read_bytes() == edited(saved, "int c", "int new;\nint c").encode("cp949")


@pytest.mark.parametrize("first", ["", "import sys; from copy import (\n    copy,\n    deepcopy,\n)\n"])
def test_deepcopy_is_imported_once(first):
    search = """
def go(grid, table):
    grid[0][0] = table[0][0] = 0
    for step in range(3):
        go(grid, table)
go([[1]], [[2]])
"""
    results = results_of(".py", first + search, "shared")
    assert any("go(deepcopy(grid), deepcopy(table))" in each for each in results)
    assert {each.count("from copy import") for each in results if "deepcopy(" in each} == {1}


def test_a_line_is_found_again_after_edits():
    original, changed = "a\nb\nc\nd\n", "new\na\nB\nd\n"
    assert [line_before_edits(original, changed, line) for line in (1, 2, 3, 4)] == [1, 1, 2, 4]


def test_one_change_of_several_is_taken_back():
    before, after = "a\nb\nc\nd\n", "a\nB\nnew\nc\nd\n"
    assert without_change("top\na\nB\nnew\nc\nD\n", before, after) == "top\na\nb\nc\nD\n"
    assert without_change("a\nB again\nnew\nc\nd\n", before, after) is None


def results_of(suffix, text, reason):
    return [spliced(text, edit.splices) for edit in proposed(suffix, text) if edit.kind == reason]


def test_a_backup_that_is_made_local_leaves_no_global_to_shadow():
    text = "int sea[4][4], saved[4][4];\nvoid go(int n) {\n"
    text += "  saved[0][0] = sea[0][0];\n  go(n);\n}\nint main() { sea[0][0] = 1; }\n"
    (result,) = results_of(".c", text, "one_backup")
    assert result.startswith("int sea[4][4];\nvoid go(int n) {\n  int saved[4][4];\n")


def test_no_edit_hides_a_global_behind_a_new_local():
    text = "best = 0\ndef go(total, grid):\n    grid[0][0] = total\n"
    text += "    other = total + best\n    go(other, grid)\n"
    results = [spliced(text, edit.splices) for edit in proposed(".py", text)]
    assert len(results) > 20
    assert [each for each in results if re.search(r"(?m)^ +best \+?= ", each)] == []


def test_deleting_a_test_is_tried_before_any_rewriting_of_it():
    text = learner("struct_table").read_text("utf-8")
    deleted = set()
    for edit in proposed(".cpp", text):
        if edit.removed_test:
            assert edit.removed_test not in deleted
        deleted.add(edit.changed_test)
    assert len(deleted) > 3


def test_java_objects_are_copied_in_loops():
    text = (
        "class Main {\n  void go(Point[][] sea) {\n    Point[][] next = sea.clone();\n    go(next);\n  }\n}\n"
    )
    results = results_of(".java", text, "shared")
    assert any("if (next[i][j] != null) next[i][j] = new Point(next[i][j]);" in each for each in results)
    assert not any("stream" in each for each in results)
