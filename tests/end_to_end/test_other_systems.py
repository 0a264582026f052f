"""What goes wrong only on macOS or Windows, with stand-ins for those systems."""

import ctypes
import importlib.util
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import psutil
import pytest

import teen_shark
from programs import JAVA, JAVASCRIPT, PLAIN, C, edited, ending_with, program, write
from support import COMMAND, SAMPLES, require_tool
from teen_shark import check, solve
from teen_shark._judge.runners.process import ProcessRunner
from teen_shark._languages.loading import load_program
from teen_shark._process.limits import Launch, Limits
from teen_shark._process.workspace import Workspace

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are written for Linux"),
]


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Puts a Python script first on PATH under a tool's name. In it, `REAL` is the command that was meant."""

    def put(tool, code):
        require_tool(tool)
        head = f"#!{sys.executable}\nimport os, subprocess, sys\n"
        head += f"REAL = [{shutil.which(tool)!r}, *sys.argv[1:]]\n"
        write(tmp_path / "bin", tool, head + code).chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")

    return put


def test_class_files_with_decomposed_names(tmp_path, monkeypatch, stand_in):
    """An old JDK on macOS writes such names, and the file system finds them by either spelling."""
    renaming = """import pathlib, unicodedata
def rename(folder, form):
    for path in sorted(pathlib.Path(folder).rglob("*"), reverse=True):
        path.rename(path.with_name(unicodedata.normalize(form, path.name)))
"""
    stand_in("javac", renaming + "status = subprocess.call(REAL)\nrename('classes', 'NFD')\nsys.exit(status)")
    classes = "REAL[REAL.index('-cp') + 1].partition(':')[0]"
    stand_in("java", renaming + f"rename({classes}, 'NFC')\nos.execv(REAL[0], REAL)")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    path = write(tmp_path, "상어.java", "package 백준;\n" + edited(JAVA, "Main", "청소년상어"))
    assert teen_shark.run(path, SAMPLES[0]) == 33


def test_a_java_helper_whose_name_is_decomposed(tmp_path):
    write(tmp_path, "\u1109\u1161\u11bc\u110b\u1165.java", edited(JAVA, "Main", "상어"))
    main = "public class Start { public static void main(String[] a) throws Exception { 상어.main(a); } }"
    assert teen_shark.run(program(tmp_path, "Start.java", main), SAMPLES[0]) == 33


SHARING_THE_OFFSET = """const fs = require("fs");
for (const name of ["readFileSync", "openSync"]) {
  const real = fs[name];
  const shared = name === "openSync" ? () => 0 : (...rest) => real(0, ...rest);
  fs[name] = (file, ...rest) => (file === "/dev/stdin" ? shared(...rest) : real(file, ...rest));
}"""


@pytest.mark.parametrize("reading", ['"/dev/stdin"', 'require("fs").openSync("/dev/stdin")'])
def test_dev_stdin_that_shares_its_offset(tmp_path, stand_in, reading):
    preload = str(write(tmp_path, "sharing.cjs", SHARING_THE_OFFSET))
    stand_in("node", f"os.execv(REAL[0], [REAL[0], '--require', {preload!r}, *REAL[1:]])")
    path, boards = write(tmp_path, "main.js", edited(JAVASCRIPT, '"/dev/stdin"', reading)), SAMPLES
    with closing(Workspace()) as workspace:
        runs = ProcessRunner.prepare(load_program(path), workspace).run_many(
            boards, lambda *_: False, on_run=print
        )
    assert [(run.stdout, run.is_reliable) for run in runs.values()] == [
        (f"{solve(each)}\n", False) for each in boards
    ]


def test_a_gcc_that_takes_no_priority_for_a_constructor(tmp_path, stand_in):
    refusing = """if "own/prelude" in REAL:
    code = subprocess.check_output([REAL[0], "-D__APPLE__", "-E", "-xc", "own/prelude"])
    assert b"constructor(" not in code, "constructor priorities are not supported"
os.execv(REAL[0], [*REAL, "-D__APPLE__"])"""
    stand_in("gcc", refusing)
    only_there = "#ifndef __APPLE__\n#error another compiler was used\n#endif\n"
    with closing(Workspace()) as workspace:
        runner = ProcessRunner.prepare(load_program(write(tmp_path, "main.c", only_there + C)), workspace)
        runs = runner.run_many(SAMPLES, lambda *_: False, on_run=print)
    assert [(run.stdout, run.is_reliable) for run in runs.values()] == [
        (f"{solve(each)}\n", False) for each in SAMPLES
    ]


def test_a_process_that_cannot_be_read_costs_no_verdict(tmp_path, monkeypatch):
    monkeypatch.setattr(psutil.Process, "environ", failing := Mock(side_effect=SystemError))
    with subprocess.Popen(
        [sys.executable, "-c", "input()"], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
    ):
        assert check(write(tmp_path, "main.py", PLAIN), boards=SAMPLES).ok
    assert failing.called


@pytest.mark.usefixtures("without_cause")
def test_node_is_told_of_no_more_stack_than_it_has(tmp_path):
    path = ending_with(tmp_path, "main.js", "const down = (n) => down(n + 1) * 2; down(0);")
    command = ["bash", "-c", 'ulimit -s 8176; exec "$@"', "-", *COMMAND, "check", path, "--json"]
    result = subprocess.run(
        [*command, "--input", str(SAMPLES[0])], capture_output=True, text=True, timeout=120
    )
    assert "RangeError: Maximum call stack size exceeded" in result.stdout


def test_windows_opens_no_window_for_a_run(tmp_path, monkeypatch):
    path = Path(teen_shark.__file__).parent / "_process" / "windows.py"
    specification = importlib.util.spec_from_file_location("teen_shark._process.windows", path)
    windows = importlib.util.module_from_spec(specification)
    with monkeypatch.context() as on_windows:
        on_windows.setattr(sys, "platform", "win32")
        on_windows.setattr(ctypes, "WinDLL", Mock(), raising=False)
        specification.loader.exec_module(windows)
    monkeypatch.setattr(subprocess, "Popen", start := Mock())
    (tmp_path / "stdin").touch()
    windows._start_suspended(Launch(["program"], tmp_path, tmp_path, {}, Limits(1)))
    create_no_window = 0x08000000
    assert start.call_args.kwargs["creationflags"] & create_no_window
