"""The judge's limits: held by the system, measured as a judge does, and no burden on `check` itself."""

import json
import os
import re
import sys
import time

import psutil
import pytest

from programs import PLAIN, edited, ending_with, write
from support import COMMAND, SAMPLES, cli
from teen_shark import Board, check
from teen_shark._process.folders import size_of
from teen_shark._process.monitor import Monitor

pytestmark = [
    pytest.mark.slow,
    pytest.mark.usefixtures("short_time_limit", "without_cause"),
    pytest.mark.skipif(sys.platform != "linux", reason="the programs are written for Linux"),
]
MB = 1 << 20
ONE = SAMPLES[:1]
TOUCH = "for (long at = 0; at < size; at += 4096) hog[at] = 1;"


@pytest.mark.parametrize(
    ("name", "statements", "verdict"),
    [
        ("main.c", "for (;;);", "TLE"),
        ("main.c", 'for (;;) puts("flood");', "OLE"),
        ("main.c", 'FILE *file = fopen("big", "w"); for (;;) fputs("flood", file);', "OLE"),
        ("main.c", f"long size = 4L << 30; volatile char *hog = malloc(size); {TOUCH}", "MLE"),
        ("main.c", f'long size = 600 << 20; volatile char *hog = malloc(size); {TOUCH} puts("33");', "MLE"),
        ("main.py", "hog = bytes(4 << 30)", "MLE"),
        ("main.js", "Buffer.alloc(2 ** 31 - 1, 1)", "MLE"),
    ],
    ids=range(7),
)
@pytest.mark.usefixtures("verdict_only")
def test_the_system_holds_a_program_that_nobody_watches(tmp_path, monkeypatch, name, statements, verdict):
    monkeypatch.setattr(Monitor, "exceeded_limit", lambda monitor: None)
    first = "#include <stdlib.h>\n" * (name == "main.c")
    report = check(ending_with(tmp_path, name, statements, first), boards=ONE)
    assert report.verdict == verdict
    assert report.usage.memory < 1024 * MB


@pytest.mark.usefixtures("verdict_only")
def test_a_program_that_the_system_stops_early_is_too_slow(tmp_path, monkeypatch):
    """On a busy machine, the system may count more CPU time than is measured."""
    import resource

    from teen_shark._process import posix

    monkeypatch.setattr("teen_shark._process.monitor.Clock.is_over", lambda clock, used: False)
    usual = posix._resource_limits
    monkeypatch.setattr(posix, "_resource_limits", lambda limits: usual(limits) | {resource.RLIMIT_CPU: 1})
    assert check(ending_with(tmp_path, "main.c", "for (;;);"), boards=ONE).verdict == "TLE"


def test_a_compiler_is_held_too(tmp_path):
    report = check(ending_with(tmp_path, "main.c", "", "char table[1 << 29] = {1};\n"))
    assert report.verdict == "CE"
    assert re.search("File size limit exceeded|File too large", report.compiler_output)


def test_time_is_cpu_time(tmp_path):
    assert check(ending_with(tmp_path, "main.c", 'usleep(1300000); printf("%d", answer);'), boards=ONE).ok
    report = check(ending_with(tmp_path, "main.c", "pause();"), boards=ONE)
    assert (report.verdict, report.usage.seconds < 0.5) == ("TLE", True)
    assert "not computing but waiting" in report.diagnosis.observed[0]


def test_a_slow_board_is_given_the_whole_limit(tmp_path, monkeypatch):
    monkeypatch.undo()  # the short limit is no longer than a batch's
    slow = "while answer == 43 and time.process_time() - start < 1.2: pass\nprint(answer)"
    path = ending_with(tmp_path, "main.py", slow, "import time; start = time.process_time()\n")
    report = check(path, boards=SAMPLES)
    assert (report.verdict, report.usage.slowest) == ("AC", SAMPLES[1])
    assert 1.2 <= report.usage.seconds < report.usage.time_limit


def test_output_is_buffered_as_on_a_judge(tmp_path):
    statements = 'for (int i = 0; i < 6000000; i++) putchar(32); printf("%d", answer);'
    report = check(ending_with(tmp_path, "main.c", statements), boards=ONE)
    assert report.verdict == "AC"


@pytest.mark.toolchain
@pytest.mark.parametrize(
    ("name", "statements"),
    [
        ("main.c", f'long size = 200 << 20; volatile char hog[200 << 20]; {TOUCH} printf("%d", answer);'),
        (
            "main.py",
            "import functools, threading; sys.setrecursionlimit(10**6)\n"
            "down = functools.cache(lambda n: n and down(n - 1))\n"
            "for _ in range(8): threading.Timer(0.05, int).start()\n"
            "print(answer + down(50_000 if sys.version_info < (3, 12) else 400))",
        ),
        (
            "Main.java",
            "class Deep { int down(int n) { return n == 0 ? 0 : down(n - 1) * 2; } }"
            "byte[] hog = new byte[700 << 20];"
            "System.out.println(answer + new Deep().down(4000000) + hog[9]);",
        ),
        ("main.js", "const down = (n) => n && down(n - 1) * 2; console.log(answer + down(200000));"),
    ],
    ids=["c", "python", "java", "javascript"],
)
def test_the_stack_and_the_memory_are_the_judges(tmp_path, name, statements):
    report = check(ending_with(tmp_path, name, statements), boards=ONE)
    assert report.verdict == "AC", str(report)
    assert report.usage.memory_limit == (1040 if name == "Main.java" else 512) * MB


@pytest.mark.parametrize(
    ("name", "statements"),
    [
        ("main.py", "hog = b'x' * (100 * (answer == 39) << 20); print(answer)"),
        (
            "main.c",
            f"long size = (answer == 39) * 100 << 20; static volatile char hog[100 << 20];"
            f'{TOUCH} printf("%d", answer);',
        ),
    ],
    ids=["python", "c"],
)
def test_usage_is_that_of_the_worst_board(tmp_path, name, statements):
    path = ending_with(tmp_path, name, statements)
    usage = json.loads(cli("check", path, "--boards", 0, "--json").stdout)["usage"]
    assert 100 * MB < usage["memory"] < 130 * MB
    assert 0 < usage["seconds"] < usage["time_limit"]
    assert Board(usage["slowest"])


def test_the_callers_memory_is_not_the_programs(tmp_path):
    ballast = b"x" * (600 * MB)
    report = check(write(tmp_path, "main.py", PLAIN), boards=ONE)
    assert psutil.Process().memory_info().rss > len(ballast)
    assert report.usage.memory < 30 * MB
    assert "MB of 512 MB" in str(report)


HOARDING = """import random
boards = {n: list(range(16)) for n in range(12)}
copy0 = a = b = c = d = e = f = g = h = i = j = k = l = m = o = p = q = r = s = t = boards
for _ in range(10**5): boards = {n: random.sample(range(16), 16) for n in boards}; copy0.update(boards)
"""


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (
            edited(
                PLAIN,
                "print(answer)",
                "print('🦈' + 'x\\n' * 3_000_000 * (answer == 43), answer + (answer == 43))",
            ),
            "WA",
        ),
        (edited(PLAIN, "print(answer)", "print('🦈 x\\n' * 2000, file=sys.stderr); print(answer)"), "AC"),
        ("import itertools\nfor n in itertools.count(): open(f'{n}', 'wb').write(bytes(3 << 20))", "OLE"),
        (
            "import sys\nif sys.gettrace():\n"
            + "".join(f"    {line}\n" for line in HOARDING.splitlines())
            + edited(PLAIN, "print(answer)", "print(answer + 1)"),
            "WA",
        ),
    ],
    ids=["prints once", "prints always", "writes", "is recorded"],
)
def test_a_flood_does_not_swell_the_check(tmp_path, source, verdict):
    (scratch := tmp_path / "scratch").mkdir()
    command = [*COMMAND, "check", write(tmp_path, "main.py", source), "--boards", "1000", "--json"]
    memory = disk = 0
    with (
        (tmp_path / "report.json").open("wb") as output,
        psutil.Popen(command, env=os.environ | {"TMPDIR": str(scratch)}, stdout=output) as checker,
    ):
        deadline = time.monotonic() + 120
        while checker.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                checker.kill()  # which fails the test below
            memory, disk = max(memory, checker.memory_info().rss), max(disk, size_of(scratch))
            time.sleep(0.005)
        assert checker.wait() == int(verdict != "AC")
    report = json.loads((tmp_path / "report.json").read_bytes())
    assert report["verdict"] == verdict
    assert "not_explained" not in [note["id"] for note in report["notes"]]
    assert 0 < memory < 300 * MB
    assert 0 < disk < 200 * MB
