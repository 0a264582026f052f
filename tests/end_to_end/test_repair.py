"""Causes and repairs, end to end. `benches/repair_accuracy.py` measures how often they are found."""

import json

import pytest

import plain_solver
from programs import WRONG, edited, learner, patched, program, write
from replays import replayed
from support import DATA, cli
from teen_shark import check
from teen_shark._repair import cause, search

pytestmark = pytest.mark.usefixtures("short_time_limit", "no_sanitizer")


@pytest.fixture
def less_effort(monkeypatch):
    """For a search that is going to fail, or is one of several."""
    for name in "QUICK", "THOROUGH":
        monkeypatch.setattr(cause, name, getattr(search, name)._replace(edits=400))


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
    assert diagnosis["cause"] == {"file": path.name, "line": 25, "source": source, "proven": True}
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
    assert "`num[:]`, `vec[:]`, branches share" in diagnosis.why[0]


@pytest.mark.slow
def test_a_round_cannot_be_played_backwards():
    diagnosis = check(DATA / "faulty" / "undoes_backwards.py", boards=0, seed=1).diagnosis
    assert (diagnosis.kind, diagnosis.cause.source, diagnosis.cause.proven) == ("restore", "revert()", True)
    assert "playing it backwards" in diagnosis.why[0]


SKIPS_A_FISH, REACHES_TWO = ("n <= 16", "n < 16"), ("k <= 3", "k < 3")


@pytest.mark.slow
@pytest.mark.usefixtures("less_effort")
def test_two_faults_are_mended_together(tmp_path):
    path = faulty(tmp_path, "board_per_depth", SKIPS_A_FISH, REACHES_TWO)
    diagnosis = check(path, boards=0, seed=1, fix=True).diagnosis
    assert "There are 2 faults" in diagnosis.why[0]
    assert (diagnosis.cause.proven, diagnosis.partial) == (False, None)
    assert check(patched(path, diagnosis.fix.diff), boards=0).ok


@pytest.mark.slow
@pytest.mark.usefixtures("less_effort")
def test_what_fails_a_whole_check_is_only_a_partial_repair(tmp_path):
    # A second fault, which small boards never show and no edit can reach.
    hidden = "#define SHARK", "#define printf(format, n) printf(format, n > 130 ? 130 : n)\n#define SHARK"
    report = check(faulty(tmp_path, "board_per_depth", SKIPS_A_FISH, hidden), boards=0, seed=1, fix=True)
    diagnosis = json.loads(json.dumps(report.to_dict()))["diagnosis"]
    assert (diagnosis["fix"], diagnosis["cause"]["proven"]) == (None, False)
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
def test_an_error_in_the_search_leaves_the_diagnosis(monkeypatch):
    monkeypatch.setattr(search, "candidates", lambda *_: 1 / 0)
    diagnosis = check(WRONG, boards=0).diagnosis
    assert (diagnosis.kind, diagnosis.cause.proven) == ("fish_move", False)
    assert "ZeroDivisionError" in diagnosis.why[-1]
