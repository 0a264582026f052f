"""However a check ends, it leaves no process and no file."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

import psutil
import pytest

from programs import PLAIN, write
from support import COMMAND, SAMPLES, cli, python, wait_until
from teen_shark import check


@pytest.fixture(autouse=True)
def scratch(monkeypatch, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scratch")
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield
    wait_until(lambda: not any(folder.iterdir()))


def alive(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def is_running(pid_file):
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


@pytest.mark.slow
@pytest.mark.usefixtures("short_time_limit", "verdict_only")
@pytest.mark.usefixtures("without_cause")
def test_a_timeout_leaves_no_process(tmp_path):
    program = write(tmp_path, "main.py", spawning(tmp_path / "pids", "while True: pass"))
    assert check(program, boards=SAMPLES[:1]).verdict == "TLE"
    assert not is_running(tmp_path / "pids")


def test_a_program_that_ends_leaves_no_process(tmp_path):
    program = write(tmp_path, "main.py", spawning(tmp_path / "pids", PLAIN))
    assert cli("check", program, "--replay", SAMPLES[0]).returncode == 0
    assert not is_running(tmp_path / "pids")


posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


@contextmanager
def checking(tmp_path, start, then="while True: pass"):
    """A check that is in the middle of a run."""
    pids = tmp_path / "pids"
    program = write(tmp_path, "main.py", spawning(pids, then))
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*start, program], **streams, start_new_session=True) as checker:
        try:
            wait_until(lambda: pids.exists() and pids.read_text().endswith("\n"))
            yield checker
        finally:
            checker.kill()
    assert not is_running(pids)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGQUIT", "SIGHUP"])
def test_a_signal_ends_the_command_quietly(tmp_path, name):
    with checking(tmp_path, [*COMMAND, "check"]) as checker:
        checker.send_signal(getattr(signal, name))
        assert (checker.wait(20), checker.stderr.read()) == (130, b"")


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_group_that_is_stopped_leaves_nothing(tmp_path, name, status):
    with checking(tmp_path, [*COMMAND, "check", write(tmp_path, "other.py", "while True: pass")]) as checker:
        workers = psutil.Process(checker.pid).children()
        checker.send_signal(getattr(signal, name))
        assert (checker.wait(20), checker.stderr.read()) == (status, b"")
        wait_until(lambda: not any(alive(worker.pid) for worker in workers))


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGQUIT", "SIGHUP"])
def test_a_signal_to_all_of_a_groups_processes_leaves_nothing(tmp_path, name):
    """A terminal sends its signals in this way."""
    with checking(tmp_path, [*COMMAND, "check", write(tmp_path, "other.py", "while True: pass")]) as checker:
        os.killpg(checker.pid, getattr(signal, name))
        assert (checker.wait(20), checker.stderr.read()) == (130, b"")


@pytest.mark.parametrize(
    "interrupted",
    [
        "teen_shark._checker.Checker(path, None, 0, 1).run()",
        "teen_shark._cli.workers._check(path, CheckSettings(None, 0, 1, False), 'en')",
    ],
    ids=["script", "worker"],
)
def test_an_interrupt_while_the_folder_is_being_removed_leaves_nothing(tmp_path, interrupted):
    script = f"""import os, teen_shark._cli.workers
from teen_shark._cli.settings import CheckSettings
from teen_shark._process import workspace
def interrupt(folder, real=workspace.remove_folder):
    workspace.remove_folder = real
    raise KeyboardInterrupt
workspace.remove_folder, path = interrupt, {str(write(tmp_path, "main.py", "print("))!r}
try: {interrupted}
except KeyboardInterrupt: print("interrupted", flush=True)
if {"worker" in interrupted}: os._exit(0)"""
    assert python(script) == "interrupted"


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_script_that_is_killed_leaves_nothing(tmp_path, name):
    script = "import sys, teen_shark; teen_shark.check(sys.argv[1])"
    with checking(tmp_path, [sys.executable, "-c", script], "__import__('time').sleep(60)") as checker:
        checker.send_signal(getattr(signal, name))
        assert checker.wait(20) == -getattr(signal, name)


@pytest.mark.slow
@posix_only
def test_ctrl_z_suspends_the_program_and_costs_it_nothing(tmp_path):
    go = tmp_path / "go"
    waiting = f"while not os.path.exists({str(go)!r}): __import__('time').sleep(0.01)\n{PLAIN}"
    with checking(tmp_path, [*COMMAND, "check", "--replay", str(SAMPLES[0])], waiting) as checker:
        checker.send_signal(signal.SIGSTOP)  # a job that has no terminal is deaf to SIGTSTP
        program = psutil.Process(int((tmp_path / "pids").read_text().split()[0]))
        wait_until(lambda: program.status() == psutil.STATUS_STOPPED)
        go.touch()
        checker.send_signal(signal.SIGCONT)
        assert checker.wait(20) == 0


@pytest.mark.slow
@posix_only
def test_nohup_is_respected(tmp_path):
    start = ["nohup", *COMMAND, "check", "--replay", str(SAMPLES[0])]
    with checking(tmp_path, start, f"__import__('time').sleep(0.3)\n{PLAIN}") as checker:
        checker.send_signal(signal.SIGHUP)
        assert checker.wait(20) == 0


@pytest.mark.slow
@posix_only
def test_a_pool_of_processes_that_call_run_leaves_nothing(tmp_path):
    call = str(write(tmp_path, "main.py", PLAIN)), list(SAMPLES[0])
    script = f"""import multiprocessing, teen_shark
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.starmap(teen_shark.run, [{call}] * 2))"""
    assert python(script) == "[33, 33]"
