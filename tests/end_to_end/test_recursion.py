"""Endless recursion in Python. `scripts/test_installs.sh` repeats these tests on the newest version."""

import sys

import pytest

from programs import ending_with, write
from support import SAMPLES, python
from teen_shark import ProgramError, check, run

pytestmark = pytest.mark.slow

ENDLESS = "import sys\nsys.setrecursionlimit(10**6)\ndef down(depth):\n    return down(depth + 1) + 1\n"


@pytest.mark.parametrize(
    ("start", "command"),
    [
        ("down(0)", None),
        ("down(0)", f"'{sys.executable}'"),
        ("try: down(0)\nexcept RecursionError: raise ValueError", None),
    ],
    ids=["plain", "by a command", "chained"],
)
@pytest.mark.usefixtures("verdict_only")
@pytest.mark.usefixtures("without_cause")
def test_it_is_a_crash(tmp_path, start, command):
    report = check(write(tmp_path, "main.py", ENDLESS + start), boards=SAMPLES, command=command)
    assert (report.verdict, "RecursionError" in report.failure.stderr) == ("RE", True)


@pytest.mark.usefixtures("without_cause")
def test_on_a_thread_it_leaves_no_answer(tmp_path):
    path = write(
        tmp_path, "main.py", ENDLESS + "import threading\nthreading.Thread(target=down, args=[0]).start()"
    )
    with pytest.raises(ProgramError, match="RecursionError") as caught:
        run(path, SAMPLES[0])
    assert caught.value.verdict == "WA"


@pytest.mark.usefixtures("without_cause")
def test_in_a_function_it_is_a_crash():
    checking = f"print(teen_shark.check(lambda pairs: down(0), boards=[{list(SAMPLES[0])}]).verdict)"
    assert python(f"import teen_shark\n{ENDLESS}{checking}") == "RE"


def test_the_systems_own_sitecustomize_is_still_loaded(tmp_path, monkeypatch):
    write(tmp_path / "site", "sitecustomize.py", "import builtins\nbuiltins.extra = 0")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    assert check(ending_with(tmp_path, "main.py", "print(answer + extra)"), boards=SAMPLES).ok
