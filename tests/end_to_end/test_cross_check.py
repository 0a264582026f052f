"""`run`, `check` on given boards, and the example that is built on them."""

import json
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import plain_solver
import teen_shark
from programs import CPP, PLAIN, WRONG, write
from support import ANSWERS, EXAMPLES, SAMPLES, cli, python, require_tool, shared
from teen_shark import Board, ProgramError, UsageError, check, random_boards, run, solve
from teen_shark._judge.runners import built

pytestmark = pytest.mark.usefixtures("short_time_limit")


@pytest.fixture
def compilations(monkeypatch):
    require_tool("g++")
    builds, build = [], built.build_program
    monkeypatch.setattr(built, "build_program", lambda *call: builds.append(call) or build(*call))
    return builds


@pytest.mark.parametrize("program", [EXAMPLES / "plain_solver.py", plain_solver.solve])
def test_run_gives_the_programs_answer(program):
    assert [run(program, list(board)) for board in SAMPLES] == ANSWERS


@pytest.mark.parametrize("output", ["999", "1 2\n3 4\n999\n", "정답: 999"])
def test_run_reads_the_last_line_however_wrong(output, tmp_path):
    assert run(write(tmp_path, "main.py", f"print({output!r})"), SAMPLES[0]) == 999


def test_run_takes_a_command(tmp_path):
    assert run(write(tmp_path, "main.txt", PLAIN), SAMPLES[0], command=f'"{sys.executable}" {{}}') == 33


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "verdict", "output"),
    [
        ("print(33); 1 / 0", "RE", "33\n"),
        ("print('waiting')\nwhile True: pass", "TLE", "waiting\n"),
        ("", "WA", ""),
        ("print(3.5)", "WA", "3.5\n"),
        ("print('error 404')", "WA", "error 404\n"),
        ("print(33, 34)", "WA", "33 34\n"),
        ("print(", "CE", "SyntaxError"),
    ],
)
def test_no_answer_is_an_error_with_the_verdict_and_the_output(source, verdict, output, tmp_path):
    with pytest.raises(ProgramError, match=r"main\.py") as caught:
        run(write(tmp_path, "main.py", source), SAMPLES[0])
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.verdict == verdict
    assert output in error.output if verdict == "CE" else output == error.output
    assert ("ZeroDivisionError" in error.stderr) == (error.exit_code == 1) == (verdict == "RE")


@pytest.mark.slow
def test_a_loop_compiles_once_even_on_threads(compilations, tmp_path):
    program, boards = write(tmp_path, "main.cpp", CPP), random_boards(30, seed=1)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda board: run(program, board), boards)) == list(map(solve, boards))
    assert len(compilations) == 1


@pytest.mark.slow
def test_an_edit_is_compiled_and_an_error_is_remembered(compilations, tmp_path):
    source = '#include <cstdio>\n#include "value.h"\nint main() { printf("%d", VALUE); }'
    program = write(tmp_path, "main.cpp", source)
    for value in 1, 2:
        write(tmp_path, "value.h", f"#define VALUE {value}")
        assert run(program, SAMPLES[0]) == value
    write(tmp_path, "main.cpp", source[:-1])
    for board in SAMPLES:
        with pytest.raises(ProgramError, match="CE"):
            run(program, board)
    assert len(compilations) == 3


def test_run_leaves_no_scratch_folder(tmp_path):
    script = f"import teen_shark; print(teen_shark.run({str(WRONG)!r}, {list(SAMPLES[0])}))"
    assert python(script, env={"TMPDIR": str(tmp_path)}).isdigit()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("form", [list, iter, lambda boards: np.array([board.pairs for board in boards])])
@pytest.mark.usefixtures("verdict_only")
def test_check_runs_exactly_the_boards_given(form):
    boards, seen = random_boards(450, seed=7), set()

    def wrong_once(pairs):
        seen.add(Board(pairs))
        return solve(pairs) + (Board(pairs) == boards[20])

    report = check(wrong_once, boards=form(boards))
    assert (report.verdict, report.boards, report.failure.board) == ("WA", 450, boards[20])
    assert seen == set(boards)


def test_a_file_sees_no_other_board_either(tmp_path):
    log = tmp_path / "seen"
    source = f"import sys\nopen({str(log)!r}, 'a').write(sys.stdin.read())\nprint(0)"
    boards = random_boards(5, seed=7)
    assert check(write(tmp_path, "main.py", source), boards=boards).boards == 5
    assert set(teen_shark.read_boards(log)) == set(boards)


@pytest.mark.slow
def test_a_crash_on_the_first_board_does_not_hide_an_input_file(tmp_path):
    require_tool("gcc")
    source = """#include <stdio.h>
    int main() {
        int n = 7;
        if (freopen("input.txt", "r", stdin)) scanf("%d", &n);
        return n == 7 || puts("43") < 0;
    }"""
    report = check(write(tmp_path, "main.c", source), boards=SAMPLES[:2])
    assert (report.verdict, report.failure.board) == ("RE", SAMPLES[0])
    assert [note.id for note in report.notes] == ["reads_file"]


@pytest.mark.slow
@pytest.mark.usefixtures("verdict_only")
def test_a_hang_ends_the_given_boards(tmp_path):
    report = check(write(tmp_path, "main.py", "while True: pass"), boards=random_boards(500, seed=1))
    assert (report.verdict, report.boards) == ("TLE", 1)


@pytest.mark.slow
def test_check_input_on_the_command_line(tmp_path):
    (boards := tmp_path / "boards.txt").write_text("".join(f"{board}\n" for board in SAMPLES))
    result = cli("check", EXAMPLES / "plain_solver.py", WRONG, "--input", boards, "--json")
    right, wrong = json.loads(result.stdout)
    assert (result.returncode, right["verdict"], wrong["verdict"]) == (1, "AC", "WA")
    assert right["boards"] == wrong["boards"] == 4
    assert Board(wrong["failure"]["board"]) in SAMPLES


@pytest.mark.parametrize(
    ("arguments", "kind", "message"),
    [
        ({"boards": []}, UsageError, "nothing to check"),
        ({"boards": 10**18}, UsageError, "boards must be from 0 to"),
        ({"boards": 1.5}, TypeError, "must be an integer"),
        ({"boards": SAMPLES[0]}, TypeError, "not Board"),
        ({"boards": [SAMPLES[0], [1]]}, teen_shark.BoardError, r"boards\[1\]"),
        ({"lang": "cpp"}, UsageError, "language of messages"),
    ],
)
def test_bad_arguments_for_check(arguments, kind, message):
    with pytest.raises(kind, match=message):
        check(solve, **arguments)


def test_a_numpy_integer_is_a_count():
    assert check(solve, boards=np.int64(400)).boards == check(solve, boards=np.array(400)).boards == 400


@pytest.mark.slow
def test_lang_holds_for_one_report_only():
    korean, english = check(WRONG, boards=SAMPLES, lang="ko"), check(WRONG, boards=SAMPLES)
    assert str(pickle.loads(pickle.dumps(korean))).startswith("WA 틀렸습니다")
    assert "물고기" in korean.diagnosis.observed[0]
    assert not re.search("[가-힣]", str(english))
    assert korean.to_dict().keys() == english.to_dict().keys() == {
        "version", "program", "verdict", "boards", "seed", "failure", "diagnosis", "notes", "compiler_output",
        "usage",
    }  # fmt: skip


@pytest.mark.slow
def test_every_type_in_a_report_is_exported(tmp_path):
    def types(value):
        public = [each for name, each in getattr(value, "__dict__", {}).items() if not name.startswith("_")]
        parts = value if isinstance(value, tuple) else public
        return {type(value)}.union(*map(types, parts))

    reports = check(WRONG, seed=1, fix=True), check(lambda pairs: 1, seed=1)
    ours = {kind for kind in types(reports) if kind.__module__ != "builtins"}
    assert {kind.__name__ for kind in ours} == {
        "Report",
        "Failure",
        "Fault",
        "Diagnosis",
        "Cause",
        "Fix",
        "Note",
        "Piece",
        "Board",
        "Usage",
    }
    assert all(getattr(teen_shark, kind.__name__) is kind for kind in ours)


def cross_check(*arguments):
    command = [sys.executable, EXAMPLES / "cross_check.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def rows(output):
    found = re.findall(r"^(.+?) +(\d+) +(\d+) +[\d.]+ +[\d,]+x$", output, re.MULTILINE)
    return {Path(name).name: (int(boards), int(differing)) for name, boards, differing in found}


def test_the_example_with_no_argument():
    result = cross_check()
    assert (result.returncode, result.stdout) == (0, "All 600 boards agree.\n")


@pytest.mark.slow
def test_the_example_on_the_published_solutions():
    names = "position_table.py", "grid_scan.py"
    result = cross_check(*(shared(f"reference/{name}") for name in names), "--boards", "60")
    assert (result.returncode, rows(result.stdout)) == (0, dict.fromkeys(names, (60, 0)))


@pytest.mark.slow
def test_the_example_shows_the_first_board_that_differs(tmp_path):
    boards = random_boards(5, seed=1) + random_boards(1, seed=2, live=False)
    differing = [board for board in boards if run(WRONG, board) != solve(board)]
    result = cross_check(WRONG, write(tmp_path, "broken.py", "print("), "--boards", "6")
    assert result.returncode == 1
    assert rows(result.stdout) == {WRONG.name: (6, len(differing)), "broken.py": (1, 1)}
    assert f"{differing[0]}\nexpected {solve(differing[0])}, got {run(WRONG, differing[0])}" in result.stdout
    assert cross_check(tmp_path / "absent.py").returncode == 2
