"""The checklist and the list of faults, as a learner gets them. `unit/test_referee.py` tests each rule."""

import json
import signal
import subprocess
import sys
from html import unescape

import pytest

from programs import PLAIN, edited, program, write
from recordings import FOLDER
from support import COMMAND, DATA, SAMPLES, cli
from teen_shark import check
from teen_shark._report.pages.failure import failure_page

pytestmark = pytest.mark.usefixtures("short_time_limit", "no_sanitizer", "without_cause")

DRAFTS = DATA / "drafts"
TWO_FAULTS = DRAFTS / "two_faults.py"


def checked(tmp_path, name, source=None, **options):
    source = source or (DRAFTS / name).read_text("utf-8")
    return check(program(tmp_path, name, source), **{"boards": 0, "seed": 1} | options)


def faults_of(report):
    return [(fault.kind, fault.rule, fault.source) for fault in report.diagnosis.faults]


def statuses_of(report):
    return " ".join(report.diagnosis.stages.values())


def test_every_fault_is_told_in_every_form(tmp_path):
    report = checked(tmp_path, "two_faults.py")
    assert faults_of(report) == [
        ("fish_move", "skipped", "for num in range(1, 16):"),
        ("restore", "branch_not_restored", "board = copy.copy(board)"),
        (None, "debug_output", 'print("shark", sx, sy, "total", total)'),
    ]
    assert statuses_of(report) == "right wrong right wrong unseen"
    data = json.loads(json.dumps(report.to_dict()))["diagnosis"]
    first = data["faults"][0]
    assert list(data["stages"]) == ["setup", "fish_move", "shark_move", "restore", "score"]
    assert (first["fish"], first["count"], first["file"]) == (16, first["chances"], "two_faults.py")
    assert all(data[key] == first[key] for key in ("kind", "file", "line", "fish", "eaten", "step", "yours"))

    page, notebook = failure_page(report, None), report._repr_html_()
    for form in str(report), unescape(page), unescape(notebook):
        text = " ".join(form.split())
        assert "✓ Input and first meal" in text
        assert "? Total" in text
        for fault in report.diagnosis.faults:
            assert fault.summary in text
            assert f"two_faults.py:{fault.line}" in text
    assert str(report).count("yours") == notebook.count("<figcaption>yours") == 2
    assert page.count('class="line shows"') + page.count('class="line cause"') >= 6
    assert "fish 16 never moves" in repr(report)


@pytest.mark.slow
def test_four_faults(tmp_path):
    source = edited(TWO_FAULTS.read_text("utf-8"), "data[2 * j + 1] - 1", "data[2 * j + 1]")
    report = checked(tmp_path, "main.py", edited(source, "board[x][y][1] = nd", "pass"), lang="ko")
    rules = [fault.rule for fault in report.diagnosis.faults]
    assert rules == ["misread", "turn_not_kept", "skipped", "branch_not_restored", "debug_output"]
    assert "✗ 입력과 첫 물고기" in str(report)


@pytest.mark.slow
def test_faults_on_a_damaged_board(tmp_path):
    report = checked(tmp_path, "four_faults.cpp")
    assert {(fault.rule, fault.line) for fault in report.diagnosis.faults} >= {
        ("stale_table", 25),
        ("skipped", 20),
        ("branch_not_restored", 51),
    }
    assert report.diagnosis.stages["shark_move"] != "right"
    skipped = next(fault for fault in report.diagnosis.faults if fault.rule == "skipped")
    assert skipped.hint.startswith("After the last direction comes the first.")


@pytest.mark.slow
def test_a_fish_that_moves_twice_is_not_the_next_one_staying(tmp_path):
    (fault,) = checked(tmp_path, "moves_twice.py").diagnosis.faults
    assert fault.rule == "moved_twice"
    assert f"fish {fault.fish} should move once" in fault.observed[0]
    assert dict(fault.values)["num"] == fault.fish


@pytest.mark.slow
def test_a_java_null_has_its_name(tmp_path):
    (fault,) = checked(tmp_path, "Main.java").diagnosis.faults
    assert (fault.kind, fault.rule, fault.line) == ("fish_move", "crash", 42)
    assert '"map[i][j]" is null' in fault.observed[-1]
    assert "eaten fish" in fault.hint


@pytest.mark.slow
def test_a_table_that_is_copied_rightly_is_not_called_wrong(tmp_path):
    source = edited((FOLDER / "main.py").read_text("utf-8"), "[line[:] for line in grid]", "grid[:]")
    (fault,) = checked(tmp_path, "main.py", source).diagnosis.faults
    assert (fault.rule, fault.source) == ("branch_not_restored", "grid = grid[:]")
    assert "out of place" in " ".join(fault.observed)
    assert "face the wrong way" not in " ".join(fault.observed)


@pytest.mark.slow
def test_reading_past_the_input_is_a_fault_of_the_input(tmp_path):
    report = checked(tmp_path, "main.py", PLAIN + "input()\n")
    assert faults_of(report) == [("setup", "crash", "input()")]


def test_an_unfinished_program_is_told_what_to_write_next(tmp_path):
    report = checked(tmp_path, "no_search_avoids_empty.py")
    diagnosis = report.diagnosis
    assert (statuses_of(report), diagnosis.faults) == ("right right missing unseen missing", ())
    assert (diagnosis.kind, diagnosis.line) == ("shark_move", None)
    assert "no move into an empty cell could be seen yet" in str(report)
    assert "Try each fish" in diagnosis.next_step


@pytest.mark.slow
def test_a_program_that_prints_nothing(tmp_path):
    report = checked(tmp_path, "main.py", "rows = [list(map(int, input().split())) for _ in range(4)]\n")
    assert statuses_of(report) == "right missing missing unseen missing"
    assert "eat the fish at (0, 0)" in " ".join(str(report).split())


@pytest.mark.slow
def test_given_boards_are_the_only_ones_that_run(tmp_path):
    log = tmp_path / "log"
    source = edited(TWO_FAULTS.read_text("utf-8"), "dfs(board, 0, 0, 0)", "LOG\ndfs(board, 0, 0, 0)")
    source = edited(source, "LOG", f"print(board[0][0][0], file=open({str(log)!r}, 'a'))")
    report = checked(tmp_path, "main.py", source, boards=SAMPLES[:1])
    assert report.diagnosis.faults[0].rule == "skipped"
    assert set(log.read_text().split()) <= {"7", "12"}  # the sample's, and that of the search for a count


@pytest.mark.slow
def test_the_table_of_a_group(tmp_path):
    for name in "two_faults.py", "no_search_avoids_empty.py":
        write(tmp_path, f"study/{name}", (DRAFTS / name).read_text("utf-8"))
    table = cli("check", "study", "--boards", 0, "--out", "pages", cwd=tmp_path).stdout
    for text in table, (tmp_path / "pages" / "index.html").read_text("utf-8"):
        assert "✓ ✗ ✓ ✗ ?" in text
        assert "✓ ✓ ○ ? ○" in text
        assert "fish 16 never moves" in text


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_the_checklist_comes_first_and_an_interrupt_loses_nothing(tmp_path):
    command = [*COMMAND, "check", TWO_FAULTS, "--fix", "--html", tmp_path / "page.html"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as checker:
        next(line for line in checker.stdout if "Total" in line)
        checker.send_signal(signal.SIGINT)
        rest = checker.stdout.read()
        assert checker.wait(20) == 130
        assert checker.stderr.read() == f"Wrote {tmp_path / 'page.html'}\n"
    assert "--replay" in rest
    assert "+++" not in rest
    assert "fish 16 never moves" in (tmp_path / "page.html").read_text("utf-8")
