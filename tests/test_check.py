"""Verdicts and reports."""

import json
import shlex
import subprocess

import pytest

import plain_solver
from programs import PLAIN, WRONG, write
from support import COMMAND, EXAMPLES, SAMPLES, cli, shared
from teen_shark import Board, check, solve
from teen_shark._check.suite import fixed_boards, measure

pytestmark = pytest.mark.usefixtures("short_time_limit")


def printing(tmp_path, statement):
    return write(tmp_path, "main.py", PLAIN.replace("print(answer)", statement))


@pytest.mark.parametrize("name", ["position_table.py", "grid_scan.py"])
def test_published_solutions_are_accepted(name):
    report = check(shared(f"reference/{name}"), boards=500, seed=5)
    assert (report.ok, report.verdict, report.boards, report.seed) == (True, "AC", 500, 5)


def test_a_failure_is_simple_and_replays():
    result = cli("check", WRONG, "--json", "--seed", 3)
    data = json.loads(result.stdout)
    board = Board(data["failure"]["board"])
    assert (result.returncode, data["verdict"], data["seed"]) == (1, "WA", 3)
    assert data["failure"]["expected"] == solve(board) != int(data["failure"]["output"])
    assert measure(board).nodes == 4  # the least for a shark that can move
    again = subprocess.run([*COMMAND, *shlex.split(data["replay"])[1:]], capture_output=True, text=True)
    assert again.returncode == 1
    assert f"\n{board}\n" in again.stdout
    assert "(1 board, " in again.stdout


@pytest.mark.parametrize(
    ("statement", "verdict"),
    [
        ("sys.stdout.buffer.write(b'%d  \\r\\n\\r\\n' % answer)", "AC"),
        ("print('debug 1 2', file=sys.stderr); print(answer)", "AC"),
        ("print(answer); sys.exit(0)", "AC"),
        ("print(answer, flush=True); __import__('os')._exit(0)", "AC"),
        ("print(numbers); print(7); print(answer)", "PE"),
        ("print(answer); print('== done in 0.5 s, 3 ways ==')", "PE"),
        ("print('#1', answer)", "PE"),
        ("sys.stdout.buffer.write('정답 %d'.encode('cp949') % answer + b'\\xff')", "PE"),
        ("print(answer); print(answer + (answer == 136))", "PE"),
        ("print(numbers); print(answer + (answer == 136))", "WA"),
        ("print(-answer)", "WA"),
        ("print(answer + 0.5)", "WA"),
        ("print(answer); sys.exit(3)", "RE"),
        ("(lambda f: f(f))(lambda f: f(f))", "RE"),
        ("while True: pass", "TLE"),
        ("while True: print('flood' * 1000)", "OLE"),
        ("hog = [b'x' * 2**24 + bytes(n) for n in range(200)]", "MLE"),
        ("print(", "CE"),
    ],
)
def test_verdicts(tmp_path, statement, verdict):
    report = check(printing(tmp_path, statement), boards=0)
    assert report.verdict == verdict
    assert len(json.dumps(report.to_dict())) < 50_000


@pytest.mark.parametrize(
    ("source", "note"),
    [
        (PLAIN.replace("print(answer)", "pass"), "no_output"),
        (PLAIN.replace("sys.stdin.read()", repr(str(SAMPLES[0]))), "same_output"),
        (PLAIN.replace("numbers = ", "int(input())\nnumbers = "), "wants_count"),
    ],
    ids=["silent", "typed in", "count"],
)
def test_habits_are_named(tmp_path, source, note):
    report = check(write(tmp_path, "main.py", source), boards=0)
    assert not report.ok
    assert [each.id for each in report.notes] == [note]


def test_debug_output_survives_a_crash_and_stays_text(tmp_path):
    nasty = r"\x1b[2J[bold]</script><img src=x>\u202e"
    program = printing(tmp_path, f"print('{nasty}'); raise ValueError('{nasty}')")
    text = cli("check", program, "--html", tmp_path / "out.html").stdout
    assert text.count(nasty) >= 2
    assert 'File "main.py", line' in text
    assert "\x1b" not in text
    assert "<img" not in (tmp_path / "out.html").read_text("utf-8")


def test_a_folder_gives_a_table(tmp_path):
    write(tmp_path, "가나.py", PLAIN)
    write(tmp_path, "b.py", WRONG.read_text())
    write(tmp_path, "c.py", "def")
    result = cli("check", ".", "--boards", 0, cwd=tmp_path)
    rows = result.stdout.splitlines()
    assert [row.split()[:2] for row in rows[1:4]] == [["b.py", "WA"], ["c.py", "CE"], ["가나.py", "AC"]]
    assert rows[3].index("AC") == rows[2].index("CE") - 2  # two wide characters
    assert result.returncode == 1
    data = json.loads(cli("check", "b.py", "c.py", "--json", cwd=tmp_path).stdout)
    assert [each["verdict"] for each in data] == ["WA", "CE"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.py"], "absent.py: no such file"),
        ([EXAMPLES / "sample1.txt"], "say how to run it with --command"),
        ([WRONG, "--command", "no-such-tool {}"], "no-such-tool: no such command"),
        ([WRONG, "--replay", "1 2 3"], "has 3 numbers"),
        ([WRONG, "--html", WRONG], "is not a page that teen-shark wrote"),
        ([], "no program to check"),
    ],
)
def test_bad_usage(arguments, message):
    result = cli("check", *arguments)
    assert result.returncode == 2
    assert message in result.stderr


def test_functions():
    def hangs(pairs):
        while True:
            pass

    assert check(plain_solver.solve, boards=300).ok
    assert check(lambda pairs: min(solve(pairs), 135)).failure.expected == 136
    assert "ZeroDivisionError" in check(lambda pairs: 1 // 0).failure.stderr
    assert check(lambda pairs: None).verdict == "WA"
    assert check(hangs).verdict == "TLE"


def test_gen_writes_the_suite_and_spares_other_files(tmp_path):
    assert cli("gen", "--suite", "--out", tmp_path).returncode == 0
    assert len(list(tmp_path.glob("*.in"))) == len(fixed_boards())
    assert (tmp_path / "sample-3.in").read_text() == f"{SAMPLES[2]}\n"
    assert (tmp_path / "sample-3.out").read_text() == "76\n"
    (tmp_path / "sample-1.out").write_text("mine")
    assert cli("gen", "--suite", "--out", tmp_path).returncode == 2
    assert (tmp_path / "sample-1.out").read_text() == "mine"


def test_gen_selects():
    def select(*arguments):
        lines = cli("gen", "-n", 3, "--seed", 1, *arguments).stdout.splitlines()
        return [Board.parse(" ".join(lines[start : start + 4])) for start in (0, 4, 8)]

    assert [measure(board).depth for board in select("--depth", 16)] == [16] * 3
    assert all(
        50 <= solve(board) <= 52 and measure(board).nodes >= 20
        for board in select("--answer", "50-52", "--nodes", "20-")
    )
    assert "none of 500,000 boards" in cli("gen", "--answer", 137).stderr
