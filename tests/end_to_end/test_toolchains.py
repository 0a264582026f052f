"""The compilers that learners have. `scripts/test_toolchains.sh` repeats the marked tests on others."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from programs import CPP, JAVA, JAVASCRIPT, READING, C, edited, program, write
from support import COMMAND, SAMPLES, cli, note_ids, require_tool
from teen_shark import UsageError, check

pytestmark = pytest.mark.slow

needs_shell = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")

ON_THE_JUDGE = {
    "old.c": edited(
        C, "#include <string.h>", "twice(n) { return; }\nint *pointer = 1; char *other = &pointer;"
    ),
    "everything.cpp": edited(
        edited(CPP, "<iostream>", "<bits/stdc++.h>"),
        READING,
        """ios::sync_with_stdio(false); mt19937 random(1); optional<string_view> name; complex<double> point;
        auto now = chrono::steady_clock::now(); long wide = toupper(time(0) % 9); int narrow[] = {wide};
        register int fast = 0;""",
    ),
    # On GCC 11, each of these headers brings along the one that is missing.
    "after_iostream.cpp": edited(CPP, READING, "uint8_t small = 0; string word;"),
    "after_functional.cpp": edited(edited(CPP, "<cstdio>", "<functional>"), READING, "sort(s, s);"),
    "after_algorithm.cpp": edited(
        edited(CPP, "<cstdio>", "<algorithm>"),
        READING,
        "vector<array<int, 2>> cells; function<void()> later; unordered_map<int, int> seen; int visit;",
    ),
    "Main.java": JAVA,
    "main.js": JAVASCRIPT,
}


@pytest.mark.toolchain
@pytest.mark.parametrize("name", ON_THE_JUDGE)
def test_what_the_judge_compiles_is_accepted(tmp_path, name):
    report = check(program(tmp_path, name, ON_THE_JUDGE[name]), boards=0)
    assert (report.verdict, note_ids(report)) == ("AC", []), str(report)


@pytest.mark.toolchain
@pytest.mark.usefixtures("no_sanitizer")
def test_the_changed_copies_get_the_implied_headers_too(tmp_path):
    source = edited(ON_THE_JUDGE["after_algorithm.cpp"], "fish <= 16", "fish < 16")
    diagnosis = check(program(tmp_path, "main.cpp", source), boards=SAMPLES).diagnosis
    assert (diagnosis.evidence, diagnosis.cause.proven) == ("traced", True)


@pytest.mark.toolchain
@pytest.mark.parametrize(("first", "notes"), [("", ["scanf_s"]), ("#define scanf_s scanf\n", [])])
def test_scanf_s_is_accepted_with_a_note(tmp_path, first, notes):
    report = check(program(tmp_path, "main.c", first + edited(C, "scanf", "scanf_s")), boards=SAMPLES)
    assert (report.verdict, note_ids(report)) == ("AC", notes)


def script(folder, name, text):
    write(folder, name, f"#!/bin/sh\n{text}\n").chmod(0o755)


@pytest.mark.parametrize(
    ("name", "problem", "package"),
    [
        ("Main.java", "no JDK", "jdk"),
        ("main.cpp", "no C or C++ compiler", "g++"),
        ("main.js", "no Node", "node"),
    ],
)
def test_a_missing_toolchain_says_what_to_install(tmp_path, name, problem, package):
    result = cli("check", write(tmp_path, name, ""), env={"PATH": str(tmp_path), "JAVA_HOME": ""})
    assert (result.returncode, result.stdout) == (2, "")
    assert problem in result.stderr
    assert "apt" not in result.stderr or package in result.stderr.partition("apt install")[2]


@pytest.mark.parametrize(
    ("system", "release", "command"),
    [
        ("win32", {}, "winget install OpenJS"),
        ("darwin", {}, "brew install node"),
        ("linux", {"ID": "ubuntu", "ID_LIKE": "debian"}, "sudo apt install nodejs"),
        ("linux", {"ID": "rocky", "ID_LIKE": "rhel fedora"}, "sudo dnf install nodejs"),
        ("linux", {"ID": "arch"}, "sudo pacman -S nodejs"),
    ],
)
def test_the_install_command_is_this_systems(tmp_path, monkeypatch, system, release, command):
    monkeypatch.setattr("teen_shark._languages.toolchain.sys", type("sys", (), {"platform": system}))
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: release)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UsageError, match=command):
        check(write(tmp_path, "main.js", ""))


@needs_shell
@pytest.mark.parametrize(("name", "problem"), [("Main.java", "no JDK"), ("main.c", "no C or C")])
def test_a_stub_is_no_compiler(tmp_path, monkeypatch, name, problem):
    for tool in "java", "javac", "gcc":
        script(tmp_path, tool, "echo 'Unable to locate a runtime.' >&2; exit 1")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    with pytest.raises(UsageError, match=f"{problem}.*Unable to locate"):
        check(write(tmp_path, name, ""))


@needs_shell
@pytest.mark.parametrize("found_by", ["JAVA_HOME", "PATH"])
def test_java_comes_from_the_compilers_jdk(tmp_path, monkeypatch, found_by):
    require_tool("javac")
    javac = Path(shutil.which("javac")).resolve()
    script(tmp_path, "java", "exit 1")
    if found_by == "PATH":
        (tmp_path / "javac").symlink_to(javac)
    monkeypatch.setenv("JAVA_HOME", str(javac.parents[1] if found_by == "JAVA_HOME" else tmp_path / "gone"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert check(write(tmp_path, "Main.java", JAVA), boards=SAMPLES[:1]).ok


@needs_shell
def test_visual_studio_is_used_where_there_is_no_gcc(tmp_path, monkeypatch):
    """The stand-in hands the sources that `cl` is given to g++."""
    require_tool("g++")
    stand_in = f"""#!{sys.executable}
import os, subprocess, sys
words = [line.strip('"') for line in open(sys.argv[1][1:], encoding="utf-16").read().splitlines()]
assert {{"/O2", "/std:c++17", "/DONLINE_JUDGE", "/F536870912"}} <= set(words)
sources = [word[3:] for word in words if word.startswith("/Tp")]
(output,) = [word[3:] for word in words if word.startswith("/Fe")]
os.environ["PATH"] = {str(Path(shutil.which("as")).parent)!r}
command = [{shutil.which("g++")!r}, "-Dscanf_s=scanf", "-x", "c++", *sources, "-o", output]
sys.exit(subprocess.call(command))"""
    write(tmp_path, "cl", stand_in).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TEEN_SHARK_PORTABLE", "1")
    report = check(write(tmp_path, "상어.cpp", edited(C, "scanf", "scanf_s")), boards=SAMPLES)
    assert (report.verdict, note_ids(report)) == ("AC", ["scanf_s"])


@pytest.fixture
def like_a_mac(tmp_path, monkeypatch):
    """PATH has one folder, which is returned. `g++` there is Clang with libc++."""
    require_tool("clang++")
    script(folder := tmp_path / "bin", "g++", f'exec {shutil.which("clang++")} -stdlib=libc++ "$@"')
    for tool in "as", "ld":
        (folder / tool).symlink_to(shutil.which(tool))
    monkeypatch.setenv("PATH", str(folder))
    return folder


GCC = shutil.which("g++")
VISITING = edited(edited(CPP, "int DOWN", "int visit[4];\nint DOWN"), READING, "visit[0] = 1;")
ZEROED = "int n = 0; cin.peek(); n += 4; int a[n][n] = {0,}, b = 0; bool c[n] = {false};"
WHERE_CLANG_DIFFERS = {
    "a global named visit": (VISITING, "AC"),
    "visit beside every header": (edited(VISITING, "<iostream>", "<bits/stdc++.h>"), "CE"),
    "a zeroed array": (edited(CPP, READING, f"{ZEROED} if (a[3][3] || b || c[3]) return 1;"), "AC"),
    "main without int": (edited(CPP, "int main(void)", "/* the start */\nmain()"), "AC"),
    "memcpy without its header": (edited(CPP, "#include <string.h>", ""), "CE"),
    "memcpy with its header in quotes": (edited(CPP, "<string.h>", '"string.h"'), "AC"),
    "sort without its header": (edited(CPP, READING, "sort(s, s);"), "CE"),
    "INT_MAX without its header": (edited(CPP, READING, "s[0] = INT_MAX;"), "CE"),
    "a sort of its own": (edited(CPP, "int DOWN", "void sort() {}\nint DOWN"), "AC"),
}


@needs_shell
@pytest.mark.parametrize("case", WHERE_CLANG_DIFFERS)
@pytest.mark.usefixtures("without_cause")
def test_clang_gives_gccs_verdict_and_is_named(tmp_path, request, case):
    source, verdict = WHERE_CLANG_DIFFERS[case]
    path = program(tmp_path, "main.cpp", source)
    assert check(path, boards=SAMPLES).verdict == verdict
    request.getfixturevalue("like_a_mac")
    report = check(path, boards=SAMPLES)
    assert (report.verdict, [note.id for note in report.notes]) == (verdict, ["compiler"]), str(report)
    assert re.search(r"compiled with (Apple )?clang \d", str(report))


@needs_shell
@pytest.mark.usefixtures("like_a_mac", "no_sanitizer")
def test_clang_builds_the_changed_copies_in_the_same_way(tmp_path):
    source = edited(edited(VISITING, "int main(void)", "main()"), "fish <= 16", "fish < 16")
    diagnosis = check(write(tmp_path, "main.cpp", source), boards=SAMPLES).diagnosis
    assert (diagnosis.evidence, diagnosis.cause.proven) == ("traced", True)
    assert "fish < 16" in diagnosis.cause.source


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a real GCC")
def test_a_real_gcc_is_preferred_under_homebrews_name(tmp_path, like_a_mac):
    script(like_a_mac, "g++-15", "echo 'it is for another version of macOS' >&2; exit 1")
    script(like_a_mac, "g++-14", f'exec {GCC} "$@"')
    source = edited(CPP, READING, "\n#ifdef __clang__\n#error\n#endif\n")
    report = check(write(tmp_path, "main.cpp", source), boards=SAMPLES)
    assert (report.verdict, report.notes) == ("AC", ())


CANNOT_LINK = '[ "$1" = --version ] || { echo "ld.exe: cannot find crt2.o" >&2; exit 1; }'


@needs_shell
@pytest.mark.usefixtures("no_sanitizer")
def test_a_compiler_that_cannot_link_gives_way_to_the_next(tmp_path, monkeypatch):
    script(tmp_path / "홍 길동", "gcc", CANNOT_LINK)
    path = program(tmp_path, "main.c", edited(C, "fish <= 16", "fish < 16"))
    monkeypatch.setenv("PATH", str(tmp_path / "홍 길동"), prepend=os.pathsep)
    assert check(path, boards=SAMPLES).diagnosis.cause.proven


@needs_shell
def test_mingw_in_a_hangul_folder_is_told_of_a_plain_one(tmp_path, monkeypatch):
    script(tmp_path / "홍 길동", "g++", CANNOT_LINK)
    monkeypatch.setenv("PATH", str(tmp_path / "홍 길동"))
    monkeypatch.setenv("TEEN_SHARK_PORTABLE", "1")
    monkeypatch.setattr("teen_shark._languages.toolchain.sys", type("sys", (), {"platform": "win32"}))
    with pytest.raises(
        UsageError, match=r"crt2\.o.*Hangul or a space.*winget install .* --location C:\\WinLibs"
    ):
        check(write(tmp_path, "main.cpp", CPP))


@pytest.mark.skipif(sys.platform != "linux", reason="it sets Linux's limits")
@pytest.mark.parametrize(
    ("name", "source", "setting"),
    [
        ("main.c", C, "-f 8"),
        ("main.cpp", edited(CPP, "<iostream>", "<bits/stdc++.h>"), "-v 150000"),  # a trivial program fits
        ("Main.java", JAVA, "-v 900000"),
        ("main.js", JAVASCRIPT, "-v 400000"),
    ],
    ids=["c", "cpp", "java", "js"],
)
def test_a_compiler_that_fails_under_ulimit_is_not_missing(tmp_path, name, source, setting):
    command = [
        "bash",
        "-c",
        f'ulimit {setting}; exec "$@"',
        "-",
        *COMMAND,
        "check",
        program(tmp_path, name, source),
    ]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stdout) == (2, "")
    assert f"is installed, but fails under your `ulimit {setting}`" in result.stderr
    assert "Install" not in result.stderr
