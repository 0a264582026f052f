"""Causes and repairs, end to end. `benches/repair_accuracy.py` measures how often they are found."""

import json
import re
from html import unescape

import pytest

import plain_solver
from programs import WRONG, edited, learner, patched, program, write
from replays import replayed
from support import DATA, SAMPLES, cli
from teen_shark import check
from teen_shark._repair import attempt
from teen_shark._report.pages.failure import failure_page

pytestmark = pytest.mark.usefixtures("short_time_limit", "no_sanitizer")


def faulty(tmp_path, name, *changes):
    source = learner(name).read_text("utf-8")
    for old, new in changes:
        source = edited(source, old, new)
    return program(tmp_path, f"main{learner(name).suffix}", source)


def changed_lines(diff):
    return [line[0] + line[1:].strip() for line in diff.splitlines()[2:] if line[0] in "+-"]


def test_the_example_is_mended_and_its_file_is_left_alone(tmp_path):
    path = write(tmp_path, "내 풀이.py", WRONG.read_text("utf-8"))
    diagnosis = json.loads(cli("check", path, "--fix", "--json").stdout)["diagnosis"]
    source = WRONG.read_text("utf-8").splitlines()[24].strip()
    reason = diagnosis["why"][0]
    cause = {"file": path.name, "line": 25, "source": source, "proven": True, "reason": reason}
    assert (diagnosis["cause"], diagnosis["causes"]) == (cause, [cause])
    assert re.fullmatch(r"Fish \d+, at .* does not reach .*, because `direction` already holds .*", reason)
    assert (diagnosis["line"], diagnosis["partial"], diagnosis["fix"]["boards"]) == (25, None, 2000)
    assert (list(tmp_path.iterdir()), path.read_text("utf-8")) == ([path], WRONG.read_text("utf-8"))
    assert len(changed_lines(diagnosis["fix"]["diff"])) == 2
    assert check(patched(path, diagnosis["fix"]["diff"]), boards=0).ok


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("board_per_depth", "k <= 3", "k < 3"),
        pytest.param("struct_table", "== 0) continue;", "== 0) break;", marks=pytest.mark.toolchain),
        pytest.param("FishObjects", "if (!fish.alive) continue;", "if (!fish.alive) break;"),
        ("pairs_and_closures", "if (!at) continue;", "if (!at) break;"),
    ],
    ids=["c", "cpp", "java", "js"],
)
def test_a_cause_is_proven_in_every_language(tmp_path, name, old, new):
    diagnosis = replayed(faulty(tmp_path, name, (old, new))).diagnosis
    assert new in diagnosis.cause.source
    assert (diagnosis.cause.proven, diagnosis.fix) == (True, None)


@pytest.mark.slow
def test_two_shallow_copies(tmp_path):
    changes = [(f"copy.deepcopy({name})", f"{name}[:]") for name in ("num", "vec")]
    diagnosis = replayed(faulty(tmp_path, "stack_in_a_function", *changes)).diagnosis
    assert (diagnosis.kind, diagnosis.source, diagnosis.cause.source) == ("restore", *["num = num[:]"] * 2)
    assert "with `num[:]`, `vec[:]` the branches share" in diagnosis.why[0]


@pytest.mark.slow
def test_a_round_cannot_be_played_backwards():
    diagnosis = check(DATA / "faulty" / "undoes_backwards.py", boards=0, seed=1).diagnosis
    assert (diagnosis.kind, diagnosis.cause.source, diagnosis.cause.proven) == ("restore", "revert()", True)
    assert "playing it backwards" in diagnosis.why[0]


SKIPS_A_FISH, REACHES_TWO = ("n <= 16", "n < 16"), ("k <= 3", "k < 3")


@pytest.mark.slow
def test_two_faults_are_mended_together(tmp_path):
    path = faulty(tmp_path, "board_per_depth", SKIPS_A_FISH, REACHES_TWO)
    diagnosis = check(path, boards=0, seed=1, fix=True).diagnosis
    assert [(cause.source, cause.proven) for cause in diagnosis.causes] == [
        ("for (int n = 1; n < 16; n++) {", True),
        ("for (int k = 1; k < 3; k++) {", True),
    ]
    assert diagnosis.causes[0].reason.startswith("Fish 16 stays at")
    assert diagnosis.causes[1].reason.startswith("The search never tries")
    assert (len(changed_lines(diagnosis.fix.diff)), diagnosis.partial) == (4, None)
    assert check(patched(path, diagnosis.fix.diff), boards=0).ok


@pytest.mark.slow
def test_the_default_report_proves_each_fault_and_keeps_the_fix_hidden(tmp_path):
    path = write(tmp_path, "main.py", (DATA / "drafts" / "two_faults.py").read_text("utf-8"))
    report = check(path, boards=0, seed=1)
    assert [(cause.line, cause.proven) for cause in report.diagnosis.causes] == [(26, True), (44, True)]
    assert (report.diagnosis.fix, report.diagnosis.partial) == (None, None)
    smallest = cli("check", path, "--boards", 0, "--seed", 1, env={"LINES": "24", "COLUMNS": "60"}).stdout
    shown, _, hidden = unescape(failure_page(report, None)).partition("<details><summary>Show the fix")
    for cause in report.diagnosis.causes:
        assert cause.reason in " ".join(smallest.split())
        assert cause.reason.replace("`", "") in re.sub("</?code>", "", shown)
    assert "deepcopy(board)" in hidden
    assert "deepcopy(board)" not in re.sub("<.*?>", "", shown)


@pytest.mark.slow
@pytest.mark.toolchain
@pytest.mark.parametrize(
    ("name", "lines"),
    [("two_faults.py", [26, 44]), ("four_faults.cpp", [20, 26, 49, 50]), ("Main.java", [42, 42, 43])],
)
def test_a_draft_is_mended_one_fault_after_another(tmp_path, name, lines):
    path = program(tmp_path, name, (DATA / "drafts" / name).read_text("utf-8"))
    diagnosis = check(path, boards=0, seed=1, fix=True).diagnosis
    assert sorted(cause.line for cause in diagnosis.causes) == lines
    assert "stream" not in diagnosis.fix.diff
    assert check(patched(path, diagnosis.fix.diff), boards=0).ok


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "clause", "added"),
    [
        ("SharedPoints.java", "with `given[i][j]` the branches share", "sea[i][j] = new Point(given[i][j]);"),
        ("hides_the_global.py", "`sea` here hides the global", "def move(number, shark, sea):"),
        ("swaps_whole_entries.py", "the two entries of `place` are exchanged whole", "place[number]"),
    ],
)
def test_faults_of_real_programs(tmp_path, name, clause, added):
    path = program(tmp_path, name, (DATA / "faulty" / name).read_text("utf-8"))
    diagnosis = check(path, boards=0, seed=1, fix=True).diagnosis
    (cause,) = diagnosis.causes
    assert clause in cause.reason
    assert any(line.startswith(f"+{added}") for line in changed_lines(diagnosis.fix.diff))


BOUND = "if (total + 16 * 5 < best) return;"
MEMO = "static std::set<std::vector<int>> seen; if (!seen.insert({total, r, c, way[r][c]}).second) return;"


@pytest.mark.slow
@pytest.mark.toolchain
@pytest.mark.parametrize("shortcut", [BOUND, MEMO], ids=["bound", "memo"])
def test_an_unsound_shortcut_is_deleted_and_not_disabled(tmp_path, shortcut):
    source = edited((DATA / "faulty" / "tight_bound.cpp").read_text("utf-8"), BOUND, shortcut)
    path = program(tmp_path, "main.cpp", f"#include <set>\n#include <vector>\n{source}")
    diagnosis = check(path, boards=0, seed=1, fix=True).diagnosis
    assert re.fullmatch(
        r"The search never tries the route .*, which leads to \d+, "
        r"because the `return` on line 30 skips that route\.",
        diagnosis.cause.reason,
    )
    assert "return;" not in "".join(line for line in changed_lines(diagnosis.fix.diff) if line[0] == "+")


@pytest.mark.slow
def test_what_is_written_of_an_unfinished_program_is_mended_and_no_more(tmp_path):
    source = (DATA / "drafts" / "no_search_avoids_empty.py").read_text("utf-8")
    assert check(write(tmp_path, "main.py", source), boards=0, fix=True).diagnosis.partial is None
    path = write(tmp_path, "main.py", edited(source, "range(1, 17)", "range(1, 16)"))
    partial = check(path, boards=0, seed=1, fix=True).diagnosis.partial
    assert patched(path, partial.diff).read_text("utf-8") == source
    assert (partial.next.faults, partial.next.stages["shark_move"]) == ((), "missing")


@pytest.mark.slow
def test_a_patch_is_saved_in_the_encoding_of_the_program(tmp_path):
    source = edited(WRONG.read_text("utf-8"), "(direction + turns) % 8", "(direction + turns) % 8  # café")
    path, patch = write(tmp_path, "main.py", f"# coding: latin-1\n{source}", "latin-1"), tmp_path / "fix.diff"
    assert cli("check", path, "--boards", 0, "--patch", patch).returncode == 1
    assert b"[1] + turns) % 8  # caf\xe9\n" in patch.read_bytes()
    refused = cli("check", path, "--patch", path)
    assert (refused.returncode, "is there already" in refused.stderr) == (2, True)


@pytest.mark.slow
def test_what_fails_a_whole_check_is_only_a_partial_repair(tmp_path):
    # A second fault, which small boards never show and no edit can reach.
    hidden = "#define SHARK", "#define printf(format, n) printf(format, n > 130 ? 130 : n)\n#define SHARK"
    report = check(faulty(tmp_path, "board_per_depth", SKIPS_A_FISH, hidden), boards=0, seed=1, fix=True)
    diagnosis = json.loads(json.dumps(report.to_dict()))["diagnosis"]
    assert (diagnosis["fix"], diagnosis["cause"]["proven"]) == (None, True)
    assert ["n < 16" in line for line in changed_lines(diagnosis["partial"]["diff"])] == [True, False]
    assert diagnosis["partial"]["next"]["kind"] == "score"
    assert "only a partial repair" in str(report)


@pytest.mark.slow
def test_debug_output_goes_with_the_fix(tmp_path):
    path = faulty(
        tmp_path,
        "board_per_depth",
        REACHES_TWO,
        ("int main(void) {\n", 'int main(void) {\n    puts("hi");\n'),
    )
    diff = check(path, boards=0, seed=1, fix=True).diagnosis.fix.diff
    assert '-puts("hi");' in changed_lines(diff)
    assert check(patched(path, diff), boards=0).ok


def test_a_guess_has_the_values_of_its_step(monkeypatch):
    monkeypatch.setattr(plain_solver, "STEPS", [*plain_solver.STEPS[:7], (-1, 0)])
    diagnosis = check(plain_solver.solve, boards=0, fix=True).diagnosis
    assert (diagnosis.cause.line, diagnosis.cause.proven, diagnosis.fix) == (diagnosis.line, False, None)
    assert diagnosis.fish in dict(diagnosis.faults[0].values).values()
    assert f"fish {diagnosis.fish} at" in diagnosis.observed[0]
    assert "Only a source file" in diagnosis.why[-1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fix", "sentence"), [(False, "The search found no change that proves"), (True, "No repair was found")]
)
def test_a_search_that_finds_nothing_says_so(monkeypatch, fix, sentence):
    monkeypatch.setattr(attempt, "candidates", lambda *_: iter(()))
    report = check(WRONG, boards=SAMPLES, fix=fix)
    assert str(report).count(sentence) == 1


def test_an_error_in_the_search_leaves_the_diagnosis(monkeypatch):
    monkeypatch.setattr(attempt, "candidates", lambda *_: 1 / 0)
    diagnosis = check(WRONG, boards=0).diagnosis
    assert (diagnosis.kind, diagnosis.cause.proven) == ("fish_move", False)
    assert "ZeroDivisionError" in diagnosis.why[-1]
