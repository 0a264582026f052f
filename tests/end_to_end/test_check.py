"""Verdicts and reports."""

import json
import os
import shlex
import subprocess

import pytest

from programs import PLAIN, WRONG, edited, ending_with, write
from support import COMMAND, EXAMPLES, SAMPLES, cli, shared
from teen_shark import Board, ProgramError, check, run, solve
from teen_shark._cli import main
from teen_shark._judge.suite import fixed_boards, tree_size

pytestmark = pytest.mark.usefixtures("short_time_limit")


def printing(tmp_path, statement):
    return write(tmp_path, "main.py", edited(PLAIN, "print(answer)", statement))


@pytest.mark.parametrize("name", ["position_table.py", "grid_scan.py"])
def test_published_solutions_are_accepted(name):
    report = check(shared(f"reference/{name}"), boards=500, seed=5)
    assert (report.ok, report.verdict, report.boards, report.seed) == (True, "AC", 500, 5)


@pytest.mark.slow
def test_a_failure_is_simple_and_replays():
    result = cli("check", WRONG, "--json", "--seed", 3)
    data = json.loads(result.stdout)
    board = Board(data["failure"]["board"])
    assert (result.returncode, data["verdict"], data["seed"]) == (1, "WA", 3)
    assert data["failure"]["expected"] == solve(board) != int(data["failure"]["output"])
    assert tree_size(board).nodes == 4  # the least for a shark that can move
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
        ("print('MemoryError', file=sys.stderr); print(answer)", "AC"),
        ("print('MemoryError', file=sys.stderr); sys.exit(1)", "RE"),
        ("print(answer); __import__('os')._exit(0)", "WA"),
        ("print(f'\\033[32m{answer}\\033[0m')", "PE"),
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
@pytest.mark.usefixtures("verdict_only")
@pytest.mark.slow
def test_verdicts(tmp_path, monkeypatch, statement, verdict):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")  # a judge would not have it
    report = check(printing(tmp_path, statement), boards=0)
    assert report.verdict == verdict
    assert len(json.dumps(report.to_dict())) < 50_000


@pytest.mark.parametrize(
    ("statement", "verdict"),
    [
        ("1 / 0", "RE"),
        ("while True: pass", "TLE"),
        ("b'x' * (4 << 30)", "MLE"),
        ("print(' ' * 2**25)", "OLE"),
    ],
)
def test_run_is_held_to_the_same_limits(tmp_path, statement, verdict):
    with pytest.raises(ProgramError) as caught:
        run(printing(tmp_path, statement), SAMPLES[0])
    assert caught.value.verdict == verdict


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "note"),
    [
        (edited(PLAIN, "print(answer)", "pass"), "no_output"),
        (edited(PLAIN, "sys.stdin.read()", repr(str(SAMPLES[0]))), "same_output"),
        (edited(PLAIN, "numbers = ", "int(input())\nnumbers = "), "wants_count"),
    ],
    ids=["silent", "typed in", "count"],
)
@pytest.mark.usefixtures("verdict_only")
def test_habits_are_named(tmp_path, source, note):
    report = check(write(tmp_path, "main.py", source), boards=0)
    assert not report.ok
    assert [each.id for each in report.notes] == [note]


@pytest.mark.slow
@pytest.mark.usefixtures("without_cause")
def test_debug_output_survives_a_crash_and_stays_text(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LINES", "60")
    nasty = r"\x1b[2J[bold]</script><img src=x>\u202e"
    program = printing(tmp_path, f"print('{nasty}'); raise ValueError('{nasty}')")
    assert (
        main(["check", str(program), "--html", str(tmp_path / "out.html"), "--replay", str(SAMPLES[0])]) == 1
    )
    text = capsys.readouterr().out
    assert text.count(nasty) >= 2
    assert 'File "main.py", line' in text
    assert "\x1b" not in text
    assert "<img" not in (tmp_path / "out.html").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.py"], "absent.py: no such file"),
        ([EXAMPLES / "sample1.txt"], "say how to run it with --command"),
        ([WRONG, "--command", "no-such-tool {}"], "no-such-tool: no such command"),
        ([WRONG, "--replay", "1 2 3"], "has 3 numbers"),
        ([WRONG, "--html", WRONG], "is not a page that teen-shark wrote"),
        ([WRONG, "--csv", WRONG], "is not a table that teen-shark wrote"),
        ([WRONG, "--out", WRONG], "is a file, not a folder"),
        ([WRONG, "--html", "absent/a.html"], "a.html: no such file or folder"),
        ([EXAMPLES, "--watch"], "--watch needs a single program"),
        (["absent.py", "--watch"], "absent.py: no such file"),
        ([], "no program to check"),
    ],
)
def test_bad_usage(arguments, message):
    result = cli("check", *arguments)
    assert result.returncode == 2
    assert message in result.stderr


@pytest.mark.slow
@pytest.mark.usefixtures("without_cause")
def test_colour_is_never_part_of_the_answer(tmp_path, monkeypatch):
    path = printing(tmp_path, r"print(f'\033[1;32m{answer + 1}\033[0m')")
    failure = check(path, boards=SAMPLES[:1]).failure
    assert failure.answer == run(path, SAMPLES[0]) == 34
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert check(ending_with(tmp_path, "main.js", "console.log(answer)"), boards=SAMPLES).ok


@pytest.mark.slow
@pytest.mark.usefixtures("without_cause")
def test_a_crash_is_named_in_words(tmp_path):
    path = ending_with(tmp_path, "main.c", "*(volatile int *)0 = answer;")
    report = check(path, boards=SAMPLES[:1])
    assert report.to_dict()["failure"]["signal"].startswith("segmentation fault")
    assert "segmentation fault" in str(report)
    assert str(report.failure.exit_code) not in str(report).replace(str(path), "")  # as in "pytest-11"
    with pytest.raises(ProgramError, match="segmentation fault"):
        run(path, SAMPLES[0])


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [[WRONG], [WRONG, "--json"], [WRONG, "absent.py"]])
def test_a_reader_that_leaves_does_not_change_the_exit_code(arguments, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    page = ["--html", tmp_path / "page.html"] * (len(arguments) == 1)
    command = [*COMMAND, "check", *arguments, *page, "--replay", str(SAMPLES[2])]
    status = subprocess.call(command, stdout=writer, stderr=writer)
    os.close(writer)
    assert status == (2 if "absent.py" in arguments else 1)
    assert (tmp_path / "page.html").exists() == bool(page)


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

    assert [tree_size(board).depth for board in select("--depth", 16)] == [16] * 3
    assert all(
        50 <= solve(board) <= 52 and tree_size(board).nodes >= 20
        for board in select("--answer", "50-52", "--nodes", "20-")
    )
    assert "none of 500,000 boards" in cli("gen", "--answer", 137).stderr
