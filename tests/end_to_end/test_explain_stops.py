"""Crashes, hangs and slowness; and all that can go wrong with recording itself."""

import pytest

from programs import CPP, PLAIN, READING, SOURCES, WRONG, edited, ending_with, program, write
from support import SAMPLES, note_ids
from teen_shark import check, trace
from teen_shark._diagnose import examine

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("short_time_limit", "without_cause")]

COMPILED = ["main.c", "Main.java", "main.js"]


def checked(tmp_path, name, source, boards=SAMPLES[:1]):
    return check(program(tmp_path, name, source), boards=boards, seed=1)


def line_with(source, text):
    (number,) = (number for number, line in enumerate(source.splitlines(), 1) if text in line)
    return number


def observed(report):
    return " ".join(report.diagnosis.observed)


@pytest.mark.parametrize("name", COMPILED)
def test_a_hang_has_a_line_and_a_moment(tmp_path, name):
    source = edited(SOURCES[name], "d = d % 8 + 1;", "if (fish < 5) d = d % 8 + 1;")
    report = checked(tmp_path, name, source)
    diagnosis = report.diagnosis
    assert (report.verdict, diagnosis.kind, diagnosis.line) == (
        "TLE",
        "fish_move",
        line_with(source, "while ("),
    )
    assert diagnosis.fish == next(
        step.fish for step in trace(SAMPLES[0]).steps if step.turns and step.fish > 4
    )


def test_a_loop_with_no_body_has_a_line(tmp_path):
    report = checked(tmp_path, "main.py", "import sys\nwhile True: pass\n")
    assert (report.verdict, report.diagnosis.kind, report.diagnosis.line) == ("TLE", None, 2)
    assert "still at this line" in observed(report)


@pytest.mark.parametrize(
    ("name", "crash", "text"),
    [
        ("main.c", "{ volatile int *nowhere = 0; *nowhere = 1; }", "null pointer"),
        ("Main.java", "s[99] = 0;", "ArrayIndexOutOfBounds"),
        ("main.js", "s[99].length;", "TypeError"),
    ],
)
def test_a_crash_has_a_line_and_a_moment(tmp_path, name, crash, text):
    source = edited(
        SOURCES[name], "s[2 * from] = s[2 * to];", f"if (fish == 9) {crash} s[2 * from] = s[2 * to];"
    )
    report = checked(tmp_path, name, source)
    diagnosis = report.diagnosis
    assert (report.verdict, diagnosis.kind, diagnosis.line) == ("RE", "fish_move", line_with(source, crash))
    assert (diagnosis.eaten, diagnosis.fish) == ((7,), 9)
    assert text in observed(report)


def test_undefined_behaviour_is_shown_beside_a_wrong_answer(tmp_path):
    source = edited(
        CPP, "return meal + best;", "volatile int past = 9, seen = DOWN[past];\nreturn meal + seen * 0;"
    )
    report = checked(tmp_path, "main.cpp", source)
    assert report.verdict == "WA"
    assert f"Undefined behaviour at {tmp_path / 'main.cpp'}:{line_with(source, 'past')}: index 9" in observed(
        report
    )


def test_a_warning_that_bears_on_the_failure(tmp_path):
    source = edited(CPP, "if (gain > best) best", "int unused; if (gain = best) best")
    warnings = [each for each in checked(tmp_path, "main.cpp", source).diagnosis.observed if "warns" in each]
    assert [f"main.cpp:{line_with(source, 'unused')}:" in each for each in warnings] == [True]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("main.py", "import time\nwhile time.process_time() < 1.2: pass\n" + PLAIN),
        (
            "main.c",
            "#include <time.h>\n"
            + edited(SOURCES["main.c"], "/* after a fish */", "while (clock() < 1.2 * CLOCKS_PER_SEC) {}"),
        ),
    ],
    ids=["python", "c"],
)
def test_right_but_too_slow(tmp_path, name, source):
    report = checked(tmp_path, name, source)
    assert (report.verdict, report.diagnosis.kind) == ("TLE", None)
    assert (report.diagnosis.guesses, report.diagnosis.snippet) == ((), None)
    assert "too slow" in observed(report)


def test_a_missing_module_is_not_blamed_on_the_input(tmp_path):
    report = checked(tmp_path, "main.py", "import no_such_module\n" + PLAIN)
    assert (report.diagnosis.kind, report.diagnosis.line) == (None, 1)
    assert "not installed" in report.diagnosis.guesses[0]


def test_a_crash_while_reading(tmp_path):
    diagnosis = checked(tmp_path, "main.py", "rows = []\nrows.append(input().split()[8])\n").diagnosis
    assert (diagnosis.kind, diagnosis.line) == ("setup", 2)


@pytest.mark.parametrize("printing", ["print('depth', 3)", "print(answer - 1 if answer % 2 else 'none')"])
def test_no_answer_is_neither_a_number_nor_too_low(tmp_path, printing):
    report = check(ending_with(tmp_path, "main.py", printing), boards=0)
    assert report.failure.answer != 3
    assert "too low" not in str(report)


def test_a_copy_that_answers_differently_is_dropped(tmp_path):
    source = edited(PLAIN, "print(answer)", "print(answer + 1 + bool(sys.gettrace()))")
    report = checked(tmp_path, "main.py", source)
    assert (report.verdict, report.failure.answer, report.diagnosis.kind) == ("WA", 34, None)
    assert "recording was dropped" in observed(report)


def test_a_copy_that_does_not_build(tmp_path):
    source = edited(SOURCES["main.c"], READING, "int teen_shark_event = 0; s[0] = teen_shark_event;")
    report = checked(tmp_path, "main.c", edited(source, "meal + best", "meal + best + 1"))
    assert (report.verdict, report.diagnosis.kind) == ("WA", None)
    assert "did not compile" in observed(report)


def test_an_error_in_the_explainer_leaves_the_verdict(monkeypatch):
    monkeypatch.setattr(examine, "judge", lambda *_, **__: 1 / 0)
    report = check(WRONG, boards=0)
    assert (report.verdict, report.diagnosis, note_ids(report)) == ("WA", None, ["not_explained"])


def test_the_backstop_says_when_it_fired(monkeypatch):
    monkeypatch.setattr("teen_shark._judge.trial._SECONDS_AFTER_A_FAILURE", 0)
    report = check(WRONG, boards=0)
    assert (report.verdict, report.diagnosis.kind, note_ids(report)) == ("WA", "fish_move", ["backstop"])


def test_the_picture_has_no_shark_that_was_not_seen(tmp_path):
    assert all(piece.number >= 0 for piece in check(WRONG, boards=0).diagnosis.yours)
    marked = edited(WRONG.read_text("utf-8"), "[column][0] = 0", "[column][0] = -1")
    marked = edited(marked, "and board[r][c][0]:", "and board[r][c][0] > 0:")
    assert check(write(tmp_path, "main.py", marked), boards=0).diagnosis.yours[0] == (-1, 0)
