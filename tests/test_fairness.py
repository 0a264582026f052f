"""Never a false accusation, never a mess. Each test also runs the way it must on Windows."""

import os
import signal
import subprocess
import sys
import tempfile
import time

import psutil
import pytest

from programs import JAVASCRIPT, PLAIN, write
from support import COMMAND, SAMPLES, cli, require_tool
from teen_shark import check


@pytest.fixture(autouse=True, params=["", "1"], ids=["native", "portable"])
def scratch(request, monkeypatch, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scratch")
    monkeypatch.setenv("TEEN_SHARK_PORTABLE", request.param)
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield
    assert list(folder.iterdir()) == []


def is_running(pid_file):
    def alive(pid):
        try:
            return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    pids = pid_file.read_text().split()
    assert pids
    deadline = time.monotonic() + 5  # a killed process takes a moment to go
    while any(map(alive, pids)) and time.monotonic() < deadline:
        time.sleep(0.05)
    return any(map(alive, pids))


def spawning(pid_file, then):
    """Starts a child in a session of its own, and notes both process ids."""
    return f"""
import os, subprocess, sys
child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"], start_new_session=True)
with open({str(pid_file)!r}, "a") as file: print(os.getpid(), child.pid, file=file)
{then}"""


@pytest.mark.parametrize(
    "leak",
    [
        "seen = globals().get('seen', 0) + 1; extra = seen - 1",
        "import builtins; extra = getattr(builtins, 'seen', 0); builtins.seen = 1",
        "import helper; extra = len(helper.seen); helper.seen.append(1)",
        "import os; extra = os.path.exists('seen'); open('seen', 'w').close()",
        "import math; extra = getattr(math, 'seen', 0); math.seen = 1",
    ],
    ids=["global", "builtin", "helper", "file", "library"],
)
def test_state_does_not_pass_between_boards(tmp_path, leak):
    write(tmp_path, "helper.py", "seen = []")
    report = check(
        write(tmp_path, "main.py", PLAIN.replace("print(answer)", f"{leak}\nprint(answer + extra)")), boards=0
    )
    assert (report.verdict, report.notes) == ("AC", ())


def test_a_slow_first_start_is_no_timeout(tmp_path):
    once = f"""import time
with open({str(tmp_path / "starts")!r}, "a") as file: start = file.tell(); file.write("x")
if start < 3: time.sleep(1.5)
"""
    assert check(write(tmp_path, "main.py", once + PLAIN), boards=0).ok


@pytest.mark.usefixtures("short_time_limit")
def test_a_timeout_leaves_no_process(tmp_path):
    program = write(tmp_path, "main.py", spawning(tmp_path / "pids", "while True: pass"))
    assert check(program).verdict == "TLE"
    assert not is_running(tmp_path / "pids")


def test_a_program_that_ends_leaves_no_process(tmp_path):
    program = write(tmp_path, "main.py", spawning(tmp_path / "pids", PLAIN))
    assert cli("check", program, "--replay", SAMPLES[0]).returncode == 0
    assert not is_running(tmp_path / "pids")


@pytest.mark.skipif(sys.platform == "win32", reason="cannot send Ctrl-C to one process")
def test_ctrl_c_leaves_no_process(tmp_path):
    pids = tmp_path / "pids"
    program = write(tmp_path, "main.py", spawning(pids, "while True: pass"))
    with subprocess.Popen([*COMMAND, "check", program], stderr=subprocess.PIPE) as checker:
        while checker.poll() is None and not (pids.exists() and pids.read_text().count("\n") >= 2):
            time.sleep(0.02)
        os.kill(checker.pid, signal.SIGINT)
        assert (checker.stderr.read(), checker.wait()) == (b"", 130)
    assert not is_running(pids)


def test_dev_stdin_works_even_where_there_is_none(tmp_path):
    require_tool("node")
    result = cli("check", write(tmp_path, "main.js", JAVASCRIPT), "--replay", SAMPLES[0])
    assert (result.returncode, len(result.stdout.splitlines())) == (0, 1)
