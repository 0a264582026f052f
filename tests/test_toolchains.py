"""The compilers that learners have. `scripts/test_toolchains.sh` repeats the marked tests on others."""

import shutil
import sys
from pathlib import Path

import pytest

from programs import CPP, JAVA, JAVASCRIPT, READING, C, edited, program, write
from support import SAMPLES, cli, note_ids, require_tool
from teen_shark import UsageError, check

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
    "Main.java": JAVA,
    "main.js": JAVASCRIPT,
}


@pytest.mark.toolchain
@pytest.mark.parametrize("name", ON_THE_JUDGE)
def test_what_the_judge_compiles_is_accepted(tmp_path, name):
    report = check(program(tmp_path, name, ON_THE_JUDGE[name]), boards=0)
    assert (report.verdict, report.notes) == ("AC", ()), str(report)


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
    monkeypatch.setattr("teen_shark._run.languages.tools.sys", type("sys", (), {"platform": system}))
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
