"""The edits that are proposed, and the diffs that are made of them. No program is run."""

import subprocess

import pytest

from programs import edited, learner, write
from support import require_tool
from teen_shark._diagnose.source.listing import Listing
from teen_shark._messages import catalogue
from teen_shark._repair.candidates import candidates
from teen_shark._repair.edits.edit import Reason
from teen_shark._repair.patch import diff_for
from teen_shark._repair.suspects import Suspects
from teen_shark._run.editing.splices import spliced
from teen_shark._run.loading import BY_EXTENSION, load_program


def proposed(suffix, text):
    listing = Listing(BY_EXTENSION[suffix].read_source(text))
    return candidates(listing, Suspects(listing, [], None), set())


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
    results = (spliced(wrong, edit.splices) for edit in proposed(path.suffix, wrong) if edit.reason == reason)
    assert any(mended in each if mended else each == right for each in results)


def test_every_reason_has_a_sentence():
    assert set(Reason) <= catalogue("cause").keys()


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
    headers, at, hunks = diff_for(program, edited(program.text, old, new)).partition("@@")
    # Without line feeds, the whole file is one changed line, and its Hangul cannot be left out.
    diff = headers.encode() + (at + hunks).encode(
        "cp949" if (encoding, newline) == ("cp949", "\r") else "utf-8"
    )
    subprocess.run(["patch", "--silent", "-p1"], input=diff, cwd=tmp_path, check=True)
    assert path.read_bytes() == edited(SAVED, old, new).replace("\n", newline).encode(encoding)
