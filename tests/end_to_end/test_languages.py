"""Programs run as learners really write them."""

import subprocess
import sys

import pytest

from programs import CPP, JAVA, JAVASCRIPT, PLAIN, READING, C, edited, program, write
from support import SAMPLES, cli, note_ids, require_tool, slow_but_first
from teen_shark import check

HOME = "내 풀이 (1)" if sys.platform == "win32" else "내 풀이 12:30 (1)"


def python_reading(line):
    return edited(PLAIN, "numbers = ", f"{line}\nnumbers = ")


def checked(folder, name, source, encoding="utf-8", boards=0):
    """Also holds that nothing of the learner's changes."""
    path = program(folder / HOME, name, source, encoding)
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    report = check(path, boards=boards)
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before
    return report


RIGHT = {
    "청소년 상어.py": ("# 상어\n" + edited(PLAIN, "\n", "\r\n"), "cp949"),
    "declared.py": ("# -*- coding: cp949 -*-\n상어 = 1\n" + PLAIN, "cp949"),
    "-four_lines.py": (
        edited(PLAIN, "sys.stdin.read()", "' '.join(input() + '' for _ in range(4))"),
        "utf-8-sig",
    ),
    "strict.py": (
        edited(PLAIN, "sys.stdin.read().split()", "open(0).read()[:-1].replace('\\n', ' ').split(' ')"),
        "utf-8",
    ),
    "threaded.py": (
        edited(PLAIN, "print(answer)", "__import__('threading').Timer(0.001, print, [answer]).start()"),
        "utf-8",
    ),
    "main.c": (C, "utf-8-sig"),
    "really_cpp.c": ("// 상어 똠\n" + CPP, "cp949"),
    "guarded.cpp": (
        edited(CPP, READING, '\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\n'),
        "utf-8",
    ),
    "19236 상어.java": (
        "package 백준.삼성;\n// public class Old\n" + edited(JAVA, "Main", "청소년상어"),
        "cp949",
    ),
    "main.js": (JAVASCRIPT, "utf-8"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", RIGHT)
def test_right_programs_pass_unedited(tmp_path, name):
    report = checked(tmp_path, name, *RIGHT[name])
    assert (report.verdict, note_ids(report)) == ("AC", [])


READ_FILES = {
    "named.py": python_reading('sys.stdin = open("청소년 상어.txt")'),
    "above.py": python_reading('sys.stdin = open("../data/in.txt")'),
    "computed.py": python_reading('sys.stdin = open(__file__[:-3] + ".in" + "put")'),
    "windows.py": python_reading('sys.stdin = open("C:\\\\Users\\\\me\\\\input.txt")'),
    "absolute.py": python_reading('sys.stdin = open(r"FOLDER/input.txt")'),
    "freopen.cpp": edited(CPP, READING, 'freopen("input.txt", "r", stdin);'),
    "blog.c": edited(C, READING, 'freopen("blog_input.txt", "r", stdin); fclose(fopen("log.txt", "a"));'),
    "layout.cpp": "#include <fstream>\n" + edited(CPP, READING, 'ifstream cin("layout");'),
    "stale.py": python_reading('sys.stdin = open("other.txt")'),
    "SetIn.java": edited(JAVA, READING, 'System.setIn(new java.io.FileInputStream("res/input.txt"));'),
    "beside.js": edited(JAVASCRIPT, '"/dev/stdin"', '__dirname + "/input.txt"'),
}


@pytest.mark.parametrize("name", slow_but_first(READ_FILES))
def test_programs_that_read_a_file_are_served_and_warned(tmp_path, name):
    write(tmp_path, "input.txt", str(SAMPLES[2]))
    write(tmp_path / HOME, "input.txt", str(SAMPLES[2]))
    write(tmp_path / HOME, "other.txt", "3\nthe input of another exercise")
    report = checked(tmp_path, name, READ_FILES[name].replace("FOLDER", str(tmp_path)))
    assert (report.verdict, note_ids(report)) == ("AC", ["reads_file"])
    assert "log.txt" not in report.notes[0].text


@pytest.mark.slow
@pytest.mark.usefixtures("verdict_only")
def test_a_wrong_program_keeps_its_table_and_loses_its_stale_input(tmp_path):
    write(tmp_path / HOME, "table.txt", "1")
    write(tmp_path / HOME, "other.txt", "3")
    source = edited(PLAIN, "print(answer)", 'print(answer + int(open("table.txt").read()))')
    for text, notes in (source, []), ('import sys; sys.stdin = open("other.txt")\n' + source, ["reads_file"]):
        report = checked(tmp_path, "main.py", text)
        assert (report.failure.answer - report.failure.expected, note_ids(report)) == (1, notes)


# With small frames, filling the judge's stack takes most of the time limit.
ENDLESS_JAVA = """class Deep { long down(long a, long b, long c, long d, long e, long f, long g, long h) {
    return down(b, c, d, e, f, g, h, a + 1) ^ a ^ b ^ c ^ d ^ e ^ f ^ g ^ h; } }
new Deep().down(1, 2, 3, 4, 5, 6, 7, 8);"""
BROKEN = "this is another exercise, and unfinished"
C_MAIN = C[C.index("int main") :]
JAVA_USING_QUEUE = "import java.util.*;\n" + edited(
    JAVA, READING, "Queue<Integer> queue = new ArrayDeque<>();"
)
# The first file is the program.
FOLDERS = {
    "python, named like the library": {
        "copy.py": "import copy, heapq, helper\ncopy.deepcopy(heapq.heappush)",
        "heapq.py": BROKEN,
        "helper.py": PLAIN,
    },
    "python, beside the library's names": {
        "main.py": "import copy, heapq, json\nimport 도우미",
        "도우미.py": "import random\n" + PLAIN,
        **dict.fromkeys(["copy.py", "heapq.py", "random.py", "json/__init__.py"], BROKEN),
    },
    "python, a package and data": {
        "main.py": "import sys; sys.path.append('..')\nfrom lib.deep import core",
        "../lib/deep/__init__.py": "ZERO = int(open('zero.txt').read()) + int(open(f'data/{0}.csv').read())",
        "../lib/deep/core.py": "from . import ZERO\n"
        + edited(PLAIN, "print(answer)", "print(answer + ZERO)"),
        "zero.txt": "0",
        "data/0.csv": "0",
    },
    "c, a header": {"main.c": '#include "../all.h"', "../all.h": C},
    "c, a second file": {
        "main.c": "#include <stdio.h>\nint eat(int *, int);\n" + C_MAIN,
        "search.c": C.removesuffix(C_MAIN),
        "other.c": "int eat(int *s, int at) { return 0; }\nint main() {}",
        "broken.c": f"scanf_s {BROKEN}",
    },
    "c++, a header, a second file and data": {
        "main.cpp": '#include "lib/search.h"\n'
        + edited(C_MAIN, READING, 'if (fgetc(fopen("zero.dat", "r")) != 48) return 1;'),
        "lib/search.h": "#include <cstdio>\nint eat(int *, int);",
        "lib/search.cpp": C.removesuffix(C_MAIN),
        "zero.dat": "0",
    },
    "java, beside unrelated files": {
        "Main.java": JAVA_USING_QUEUE,
        "Queue.java": BROKEN,
        "module-info.java": "module algorithms {}",
    },
    "java, helpers": {
        "app/Start.java": "package app;\nimport java.util.*;\nimport lib.*;\n"
        "public class Start { Queue<Start> queue; public static void main(String[] a) throws Exception {"
        " Relay.go(a); } }",
        "app/Queue.java": "package app; public class Queue {}",
        "lib/Relay.java": "package lib; // 상어를 부른다\n"
        "public class Relay { public static void go(String[] a) throws Exception { Main.main(a); } }",
        "lib/Main.java": "package lib;\n" + JAVA,
    },
    "javascript": {
        "main.js": 'require("./first")',
        "first.js": 'require("./lib")',
        "lib/index.js": 'if (require("../data/table.json").ok) require("./search.js")',
        "lib/search.js": JAVASCRIPT,
        "data/table.json": '{"ok": true}',
        "package.json": '{"type": "module"}',
        "fs.js": BROKEN,
    },
    "javascript, modules": {
        "main.js": 'import "./search.js";',
        "search.js": 'import fs from "node:fs";\n' + edited(JAVASCRIPT, 'require("fs")', "fs"),
    },
}


@pytest.mark.slow
@pytest.mark.parametrize(
    "case",
    [pytest.param(case, marks=[pytest.mark.toolchain] * case.startswith(("c", "java,"))) for case in FOLDERS],
)
def test_helpers_are_found_and_other_neighbours_ignored(tmp_path, case):
    (name, source), *neighbours = FOLDERS[case].items()
    for neighbour, text in neighbours:
        write(tmp_path / HOME, neighbour, text, "cp949")
    report = checked(tmp_path, name, source, boards=SAMPLES)
    assert (report.verdict, note_ids(report)) == ("AC", []), str(report)


def test_the_command_starts_in_a_folder_that_hides_the_library(tmp_path):
    for name in "copy.py", "heapq.py", "random.py":
        write(tmp_path, name, BROKEN)
    write(tmp_path, "main.py", PLAIN)
    assert cli("check", "main.py", "--replay", SAMPLES[0], cwd=tmp_path).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source", "verdict", "shown"),
    [
        ("a.c", edited(C, "return 0;", "return 0"), "CE", "a.c:"),
        ("A.java", edited(JAVA, "int meal", "meal"), "CE", "Main.java:8: error"),
        ("a.js", "let let let", "CE", "SyntaxError"),
        ("a.c", edited(C, READING, 'printf("so far"); *(volatile int *)0 = 1;'), "RE", "so far"),
        (
            "a.cpp",
            edited(CPP, READING, 'ios::sync_with_stdio(0); cout << "so far"; abort();'),
            "RE",
            "so far",
        ),
        (
            "a.cpp",
            edited(CPP, READING, "for (;;) { auto p = new string(1 << 24, 1); cerr << p; }"),
            "MLE",
            "0x",
        ),
        ("a.c", edited(C, READING, 'puts("so far"); for (;;);'), "TLE", "so far"),
        (
            "a.c",
            'int down(volatile int n) { return down(n) + n; } int main() { puts("deep"); down(0); }',
            "MLE",
            "deep",
        ),
        ("a.js", "console.error('heap out of memory'); throw Error('OutOfMemoryError')", "RE", "heap"),
        ("A.java", edited(JAVA, READING, "int[] hog = new int[1 << 30];"), "MLE", "OutOfMemoryError"),
        ("A.java", edited(JAVA, READING, ENDLESS_JAVA), "RE", "StackOverflowError"),
    ],
    ids=lambda value: value[:12],
)
@pytest.mark.usefixtures("verdict_only")
@pytest.mark.usefixtures("without_cause")
def test_failures(tmp_path, name, source, verdict, shown):
    report = checked(tmp_path, name, source, boards=SAMPLES[:1])
    assert report.verdict == verdict
    assert shown in (report.compiler_output or report.failure.output + report.failure.stderr)


def test_any_command(tmp_path):
    write(tmp_path, "my solution.txt", PLAIN)
    for arguments in (
        ["my solution.txt", "--command", f"'{sys.executable}' -S {{}}"],
        ["--command", f"'{sys.executable}' -S 'my solution.txt'"],
    ):
        assert cli("check", *arguments, "--replay", SAMPLES[0], cwd=tmp_path).stdout.startswith("AC")


def test_a_prebuilt_program(tmp_path):
    require_tool("gcc")
    subprocess.run(["gcc", "-w", write(tmp_path, "main.c", C), "-o", tmp_path / "main.exe"], check=True)
    assert check(tmp_path / "main.exe", boards=0).ok
    (tmp_path / "main.exe").write_bytes(b"quarantined")
    result = cli("check", tmp_path / "main.exe")
    assert (result.returncode, result.stdout) == (2, "")
    assert "cannot start" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="there the extension decides")
def test_an_executable_may_have_any_extension(tmp_path):
    require_tool("gcc")
    subprocess.run(["gcc", "-w", write(tmp_path, "main.c", C), "-o", tmp_path / "main.bin"], check=True)
    assert check(tmp_path / "main.bin", boards=SAMPLES).ok
    write(tmp_path, "main.rb", "puts 33").chmod(0o755)  # as every file is on a Windows drive
    assert "--command" in cli("check", tmp_path / "main.rb").stderr
