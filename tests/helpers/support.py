"""What several test files share."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import teen_shark

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
DATA = ROOT / "tests" / "data"
SOLUTIONS = sorted((DATA / "solutions").glob("*.py"))
LEARNERS = sorted(path for path in (DATA / "learners").glob("*.*") if path.suffix != ".md")
SAMPLES = [teen_shark.read_boards(EXAMPLES / f"sample{number}.txt")[0] for number in range(1, 5)]
ANSWERS = [33, 43, 76, 39]
COMMAND = [sys.executable, "-m", "teen_shark"]


def require(present, reason):
    """Skips without something optional, except under `.ci/run`, which provides everything."""
    if not present:
        (pytest.fail if os.environ.get("TEEN_SHARK_REQUIRE_ALL") else pytest.skip)(reason)


def require_tool(name):
    require(shutil.which(name), f"{name} is not on PATH")


def slow_but_first(values):
    """The values as a test's parameters, of which the quick run takes only the first."""
    first, *others = values
    return [first, *(pytest.param(value, marks=pytest.mark.slow) for value in others)]


def shared(name):
    path = ROOT.parent / "shared" / name
    require(path.exists(), f"../shared/{name} is not beside this clone")
    return path


def cli(*arguments, stdin="", env=None, cwd=None):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        cwd=cwd,
        timeout=120,
    )


def note_ids(report):
    """All but the one that names the compiler, which depends on the machine."""
    return [note.id for note in report.notes if note.id != "compiler"]


def wait_until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def python(script, env=None):
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, text=True, env=os.environ | (env or {}), timeout=120).strip()
