"""Many boards in one process: it never convicts, never hides a fault, and is not lightly given up."""

from contextlib import closing

import pytest

from programs import JAVA, JAVASCRIPT, PLAIN, READING, SOURCES, C, edited, ending_with, program, write
from support import SAMPLES, note_ids
from teen_shark import check, random_boards, solve
from teen_shark._judge import trial
from teen_shark._judge.runners.built import BuiltProgram
from teen_shark._judge.runners.process import ProcessRunner
from teen_shark._languages.loading import load_program
from teen_shark._process.workspace import Workspace

BY_LINES = """const lines = [];
const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });
reader.on("line", (line) => lines.push(line)).on("close", () => {
  const s = lines.join(" ").split(" ").map(Number);
  setInterval(() => console.log("late"), 1);
  console.log(eat(s, 0));
  try { process.exit(); } finally { console.log("late"); }
});
"""
JS_SEARCH = JAVASCRIPT[: JAVASCRIPT.index("const s = require")]
JAVA_PRINT = "System.out.println(eat(s, 0));"

# Each would go wrong on its second board if anything were left of its first.
FAITHFUL = {
    "state.py": """import atexit, builtins, io, os, sys, helper
sys.stdout = io.TextIOWrapper(sys.stdout.detach())
extra = globals().get("seen", 0) + getattr(builtins, "seen", 0) + len(helper.seen) + os.path.exists("seen")
seen = builtins.seen = 1
helper.seen.append(open("seen", "w").close())
"""
    + edited(PLAIN, "print(answer)", "atexit.register(print, answer + extra)"),
    "descriptors.py": edited(
        edited(PLAIN, "sys.stdin.read()", "open(0).read()"),
        "print(answer)",
        "out = open(1, 'w'); out.write(str(answer))",
    ),
    "state.c": "int read, write, open, wait, signal, runs;\n"
    + edited(C, READING, 'if (runs++) return 1; freopen("input.txt", "r", stdin);'),
    "State.java": edited(
        edited(
            JAVA, "static int step", "static long runs = 1L << 40; static double half = 0.5; static int step"
        ),
        JAVA_PRINT,
        """System.out.println(eat(s, 0) + runs++ % 2 + Integer.getInteger("seen", 0)
            + (new java.io.File("seen").createNewFile() ? 0 : 1));
        System.setProperty("seen", "1");
        try { System.exit(0); } finally { System.out.println("late"); }""",
    ),
    "Threaded.java": edited(
        edited(JAVA, "System.in", "new java.io.FileInputStream(java.io.FileDescriptor.in)"),
        JAVA_PRINT,
        "new Thread(() -> { System.out.print(eat(s, 0)); System.out.close(); }).start();",
    ),
    "state.js": """const fs = require("fs");
const extra = (globalThis.seen ?? 0) + ([].seen ?? 0) + (fs.seen ?? 0)
  + require("./helper").runs++ + fs.existsSync("seen");
seen = Array.prototype.seen = fs.seen = 1;
fs.writeFileSync("seen", "");
"""
    + edited(
        edited(JAVASCRIPT, '"/dev/stdin"', "0"),
        "console.log(eat(s, 0));",
        'if (require.main === module) process.on("exit", () => {'
        "process.stdout.write(`${eat(s, 0) + extra}`) });",
    ),
    "lines.js": JS_SEARCH + BY_LINES,
    "awaiting.mjs": f"""import {{ createInterface }} from "node:readline";
{JS_SEARCH}
const s = [];
for await (const line of createInterface({{ input: process.stdin }})) s.push(...line.split(" ").map(Number));
console.log(eat(s, 0));""",
}


def batch_of(path, boards):
    with closing(Workspace()) as workspace:
        ready = ProcessRunner.prepare(load_program(path), workspace)
        return ready.run_many(boards, lambda *_: False, on_run=lambda done: None)


@pytest.mark.slow
@pytest.mark.toolchain
@pytest.mark.parametrize("name", FAITHFUL)
def test_each_board_starts_afresh(tmp_path, name):
    write(tmp_path, "helper.py", "seen = []")
    write(tmp_path, "helper.js", "exports.runs = 0")
    boards = random_boards(24, seed=1)
    runs = batch_of(program(tmp_path, name, FAITHFUL[name]), boards)
    assert [(run.status, run.stdout.strip(), run.is_reliable) for run in runs.values()] == [
        ("OK", str(solve(board)), False) for board in boards
    ]


@pytest.mark.slow
@pytest.mark.toolchain
@pytest.mark.parametrize(
    ("name", "statements"),
    [
        (
            "main.py",
            "print(answer); __import__('atexit').register(print, answer % 2 * 'x')\nsys.exit(answer % 3)",
        ),
        ("main.py", "print(answer)\nif answer % 2: __import__('os')._exit(answer % 3)"),
        ("main.c", 'printf("%d", answer); if (answer % 2) _exit(0); if (answer % 3) abort();'),
        (
            "Main.java",
            "System.out.write(48 + answer % 2); if (answer % 2 > 0) System.exit(answer % 3); s[answer] = 0;",
        ),
        (
            "main.js",
            "console.log(answer); process.exitCode = answer % 3; if (answer % 2) setTimeout(() => s.x.y);",
        ),
        ("main.js", "process.on('exit', () => process.exit(answer % 3)); if (answer % 2) Promise.reject(1);"),
    ],
    ids=range(6),
)
def test_a_batch_ends_each_board_as_a_process_would(tmp_path, name, statements):
    boards = list({solve(board) % 6: board for board in random_boards(100, seed=1)}.values()) + SAMPLES
    with closing(Workspace()) as workspace:
        ready = ProcessRunner(
            BuiltProgram(load_program(ending_with(tmp_path, name, statements)), workspace, is_changed=False)
        )
        quick, ordinary = (
            [
                (run.status, run.stdout)
                for run in ready.run_many(boards, lambda *_: False, print, may_batch=each).values()
            ]
            for each in (True, False)
        )
    assert quick == ordinary
    assert {status for status, _ in quick} == {"OK", "RE"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "leak",
    [
        "import math; extra = getattr(math, 'seen', 0); math.seen = 1",
        "import os; extra = os.path.exists('../seen'); open('../seen', 'w').close()",
    ],
    ids=["library", "file"],
)
def test_what_leaks_all_the_same_does_not_convict(tmp_path, leak):
    report = check(ending_with(tmp_path, "main.py", f"{leak}\nprint(answer + extra)"), boards=0)
    assert (report.verdict, report.notes, report.boards) == ("AC", (), 291)


@pytest.mark.slow
@pytest.mark.usefixtures("verdict_only")
@pytest.mark.usefixtures("without_cause")
def test_a_fault_that_only_ordinary_processes_have(tmp_path):
    is_reliable = "'resource' not in sys.modules and 'ctypes' not in sys.modules"
    report = check(ending_with(tmp_path, "main.py", f"print(answer + (answer == 43 and {is_reliable}))"))
    assert (report.verdict, report.failure.expected) == ("WA", 43)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "statements", "verdict"),
    [
        ("main.py", "print(answer + (__import__('os').urandom(1)[0] < 26))", "WA"),
        ("main.py", "print(answer, 'oops' * (__import__('os').urandom(1)[0] < 26))", "PE"),
        ("main.c", 'printf("%d", answer); return fgetc(fopen("/dev/urandom", "r")) < 26;', "RE"),
        ("main.js", "console.log(answer + (Math.random() < 0.1));", "WA"),
    ],
    ids=range(4),
)
@pytest.mark.usefixtures("without_cause")
def test_a_fault_on_one_run_in_ten_convicts(tmp_path, name, statements, verdict):
    report = check(ending_with(tmp_path, name, statements), boards=300)
    assert (report.verdict, report.diagnosis) == (verdict, None)
    assert "unrepeatable" in note_ids(report)


def test_one_failure_in_an_ordinary_process_is_enough(tmp_path):
    once = str(tmp_path / "once")
    statements = f"print(answer + (not os.path.exists({once!r}))); open({once!r}, 'w')"
    report = check(ending_with(tmp_path, "main.py", statements, "import os\n"), boards=0)
    assert (report.verdict, note_ids(report)) == ("WA", ["unrepeatable"])
    assert report.failure.answer == report.failure.expected + 1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["main.py", "main.c", "Main.java", "main.js"])
def test_the_default_is_2000_boards(tmp_path, name):
    assert repr(check(program(tmp_path, name, SOURCES[name]), seed=1)) == "<Report AC, 2000 boards, seed 1>"


@pytest.mark.slow
@pytest.mark.usefixtures("verdict_only")
def test_a_seed_gives_one_result_on_any_number_of_cores(tmp_path, monkeypatch):
    rare = "s[0] == 3 && s[2] == 5 && s[4] > 12"
    path, reports = ending_with(tmp_path, "main.c", f'printf("%d", answer + ({rare}));'), []
    for cores in 1, 5:
        monkeypatch.setattr("teen_shark._judge.runners.process.cores", lambda cores=cores: cores)
        reports.append(check(path, seed=7, boards=5000))
    assert reports[0] == reports[1]
    assert reports[0].verdict == "WA"


def test_runs_that_are_not_kept_still_count(monkeypatch):
    monkeypatch.setattr(trial, "_ENOUGH_RUNS", 10)
    boards = random_boards(9000, seed=3)
    report = check(lambda pairs: solve(pairs) + (pairs == list(boards[3000])), boards=boards)
    assert (report.boards, report.failure.board) == (9000, boards[3000])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["main.c", "main.js"])
def test_without_fork_or_dev_stdin(tmp_path, monkeypatch, name):
    monkeypatch.setenv("TEEN_SHARK_PORTABLE", "1")
    report = check(program(tmp_path, name, SOURCES[name]), boards=0)
    assert (report.verdict, report.notes) == ("AC", ())
