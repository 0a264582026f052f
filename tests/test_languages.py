"""Programs run as learners really write them."""

import sys

import pytest

from programs import CPP, JAVA, JAVASCRIPT, PLAIN, C, write
from support import SAMPLES, cli, require_tool
from teen_shark import check

TOOLS = {"py": sys.executable, "c": "gcc", "cpp": "g++", "java": "javac", "js": "node"}
READING = "/* before reading */"


def python_reading(line):
    return PLAIN.replace("numbers = ", f"{line}\nnumbers = ")


def checked(folder, name, source, encoding="utf-8"):
    """Also holds that nothing of the learner's changes."""
    require_tool(TOOLS[name.rpartition(".")[2]])
    program = write(folder / "내 풀이 (1)", name, source, encoding)
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    report = check(program, boards=0)
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before
    return report


RIGHT = {
    "청소년 상어.py": ("# 상어\n" + PLAIN.replace("\n", "\r\n"), "cp949"),
    "declared.py": ("# -*- coding: cp949 -*-\n상어 = 1\n" + PLAIN, "cp949"),
    "-four_lines.py": (
        PLAIN.replace("sys.stdin.read()", "' '.join(input() + '' for _ in range(4))"),
        "utf-8-sig",
    ),
    "strict.py": (
        PLAIN.replace("sys.stdin.read().split()", "open(0).read()[:-1].replace('\\n', ' ').split(' ')"),
        "utf-8",
    ),
    "threaded.py": (
        PLAIN.replace("print(answer)", "__import__('threading').Timer(0.001, print, [answer]).start()"),
        "utf-8",
    ),
    "main.c": (C, "utf-8-sig"),
    "really_cpp.c": ("// 상어 똠\n" + CPP, "cp949"),
    "guarded.cpp": (
        CPP.replace(READING, '\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\n'),
        "utf-8",
    ),
    "19236 상어.java": (
        "package 백준.삼성;\n// public class Old\n" + JAVA.replace("Main", "청소년상어"),
        "cp949",
    ),
    "main.js": (JAVASCRIPT, "utf-8"),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_programs_pass_unedited(tmp_path, name):
    report = checked(tmp_path, name, *RIGHT[name])
    assert (report.verdict, report.notes) == ("AC", ())


READ_FILES = {
    "named.py": python_reading('sys.stdin = open("청소년 상어.txt")'),
    "above.py": python_reading('sys.stdin = open("../data/in.txt")'),
    "computed.py": python_reading('sys.stdin = open(__file__[:-3] + ".in" + "put")'),
    "windows.py": python_reading('sys.stdin = open("C:\\\\Users\\\\me\\\\input.txt")'),
    "absolute.py": python_reading('sys.stdin = open(r"FOLDER/input.txt")'),
    "freopen.cpp": CPP.replace(READING, 'freopen("input.txt", "r", stdin);'),
    "SetIn.java": JAVA.replace(READING, 'System.setIn(new java.io.FileInputStream("res/input.txt"));'),
    "beside.js": JAVASCRIPT.replace('"/dev/stdin"', '__dirname + "/input.txt"'),
}


@pytest.mark.parametrize("name", READ_FILES)
def test_programs_that_read_a_file_are_served_and_warned(tmp_path, name):
    write(tmp_path, "input.txt", str(SAMPLES[2]))
    write(tmp_path / "내 풀이 (1)", "input.txt", str(SAMPLES[2]))
    report = checked(tmp_path, name, READ_FILES[name].replace("FOLDER", str(tmp_path)))
    assert (report.verdict, [note.id for note in report.notes]) == ("AC", ["reads_file"])


@pytest.mark.parametrize(
    ("name", "source", "helper", "helper_source"),
    [
        ("main.py", "import 도우미", "도우미.py", PLAIN),
        ("main.c", '#include "all.h"', "all.h", C),
        ("main.js", 'require("./helper")', "helper.js", JAVASCRIPT),
    ],
    ids=["python", "c", "javascript"],
)
def test_helpers_beside_the_file(tmp_path, name, source, helper, helper_source):
    write(tmp_path / "내 풀이 (1)", helper, helper_source)
    write(tmp_path / "내 풀이 (1)", "json.py", "raise SystemExit('another exercise in the same folder')")
    assert checked(tmp_path, name, source).ok


@pytest.mark.parametrize(
    ("name", "source", "verdict", "shown"),
    [
        ("a.c", C.replace("return 0;", "return 0"), "CE", "a.c:"),
        ("A.java", JAVA.replace("int meal", "meal"), "CE", "Main.java:8: error"),
        ("a.js", "let let let", "CE", "SyntaxError"),
        ("a.c", C.replace(READING, 'printf("so far"); *(volatile int *)0 = 1;'), "RE", "so far"),
        (
            "a.cpp",
            CPP.replace(READING, 'ios::sync_with_stdio(0); cout << "so far"; abort();'),
            "RE",
            "so far",
        ),
        (
            "a.cpp",
            CPP.replace(READING, "for (;;) { auto p = new vector<char>(1 << 24, 1); cerr << p; }"),
            "MLE",
            "",
        ),
        ("A.java", JAVA.replace(READING, "int[] hog = new int[1 << 30];"), "MLE", "OutOfMemoryError"),
        ("A.java", JAVA.replace(READING, "main(args);"), "RE", "StackOverflowError"),
    ],
    ids=lambda value: value[:12],
)
def test_failures(tmp_path, name, source, verdict, shown):
    report = checked(tmp_path, name, source)
    assert report.verdict == verdict
    assert shown in (report.compiler_output or report.failure.output + report.failure.stderr)


def test_any_command(tmp_path):
    write(tmp_path, "my solution.txt", PLAIN)
    for arguments in (
        ["my solution.txt", "--command", f"'{sys.executable}' -S {{}}"],
        ["--command", f"'{sys.executable}' -S 'my solution.txt'"],
    ):
        assert cli("check", *arguments, "--replay", SAMPLES[0], cwd=tmp_path).stdout.startswith("AC")


def test_a_missing_compiler_says_what_to_install(tmp_path):
    result = cli("check", write(tmp_path, "Main.java", JAVA), env={"PATH": str(tmp_path)})
    assert result.returncode == 2
    assert "javac is not on PATH. Install a JDK" in result.stderr
