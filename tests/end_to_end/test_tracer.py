"""The tracer changes nothing of a program. `scripts/test_installs.sh` repeats this on other Pythons."""

import sys
import textwrap

import pytest

from following import findings_of
from programs import PLAIN, edited, write
from support import EXAMPLES, SAMPLES, python, slow_but_first
from teen_shark import check
from teen_shark._diagnose.findings import NotJudged

pytestmark = pytest.mark.usefixtures("without_cause")

TURNS_WRONGLY = (EXAMPLES / "wrong_solution.py").read_text("utf-8")
SKIPS_A_FISH = edited(PLAIN, "range(1, 17)", "range(1, 16)")
DEFINITIONS, _, _PLAYING = SKIPS_A_FISH.partition("numbers = [int")
PLAYING = f"numbers = [int{_PLAYING}"


def faults_of(report):
    return [(fault.rule, fault.source.strip()) for fault in report.diagnosis.faults]


SKIPPED = [("skipped", "for number in range(1, 16):")]
# Each hides the function's `row`, which a lambda has captured, or a global.
COMPREHENSIONS = {
    "nested": "grid = [[grid[row][column] for column in range(4)] for row in range(4)]",
    "on several lines": "grid = [\n    [fish for fish in row]\n    for row in\n    grid\n]",
    "left by an exception": (
        "grid = [*map(list, grid)]\ntry: [\n    1 // row\n    for row in (1, 0)\n]\nexcept Exception: pass"
    ),
    "in a class": (
        "class Copy:\n    row = 0\n    rows = [[each for each in row] for row in grid]\ngrid = Copy.rows"
    ),
}


@pytest.mark.parametrize("name", slow_but_first(COMPREHENSIONS))
def test_a_comprehension_in_a_function(tmp_path, name):
    copying = f"row = 1\nlater = lambda: row\n{COMPREHENSIONS[name]}\nassert later() == 1"
    source = edited(SKIPS_A_FISH, "    grid = [row[:] for row in grid]", textwrap.indent(copying, "    "))
    assert faults_of(check(write(tmp_path, "main.py", source), boards=SAMPLES)) == SKIPPED


@pytest.mark.parametrize("name", slow_but_first(COMPREHENSIONS))
def test_a_comprehension_at_the_top_level(tmp_path, name):
    first = f"row = 1\ngrid = [[0] * 4] * 4\n{COMPREHENSIONS[name]}\nassert row == 1\n"
    assert faults_of(check(write(tmp_path, "main.py", first + SKIPS_A_FISH), boards=SAMPLES)) == SKIPPED


def test_a_crash_after_a_comprehension_is_told_at_its_own_line(tmp_path):
    source = edited(TURNS_WRONGLY, "(direction + turns) % 8", "board[row][column][1] + turns")
    ((rule, line),) = faults_of(check(write(tmp_path, "main.py", source), boards=SAMPLES))
    assert (rule, "DOWN[direction]" in line) == ("crash", True)


@pytest.mark.parametrize(
    "when_traced",
    ["raise KeyError", "[][0]", "raise MemoryError"],
    ids=["another error", "another line", "another verdict"],
)
def test_a_recording_that_fails_in_another_way_is_dropped(tmp_path, when_traced):
    source = f"{DEFINITIONS}if sys.gettrace(): {when_traced}\n{PLAYING}[][0]\n"
    findings = findings_of(write(tmp_path, "main.py", source), SAMPLES[0])
    assert (findings.not_judged, findings.faults) == (NotJudged.BEHAVES_DIFFERENTLY, ())


def test_a_crash_that_only_a_further_recording_has_is_not_reported(tmp_path):
    source = edited(
        SKIPS_A_FISH, "answer = solve", "if sys.gettrace() and numbers[0] == 9: [][0]\nanswer = solve"
    )
    findings = findings_of(write(tmp_path, "main.py", source), SAMPLES[0])
    assert [fault.rule for fault in findings.faults] == ["skipped"]


def with_main(starting):
    return f"import threading\n{DEFINITIONS}def main():\n{textwrap.indent(PLAYING, '    ')}{starting}\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    "starting",
    [
        "threading.Thread(target=main).start()",
        "(thread := threading.Thread(target=main, daemon=True)).start()\nthread.join()",
        "threading.Thread(target=lambda: threading.Thread(target=main).start()).start()",
    ],
    ids=["not joined", "joined", "from another"],
)
def test_a_thread_is_judged_as_a_call_is(tmp_path, starting):
    def counts(source):
        findings = findings_of(write(tmp_path, "main.py", source), SAMPLES[2])
        return findings.stages, [(each.rule, each.place.line, each.count) for each in findings.faults]

    assert [counts(with_main(starting)) for _ in range(3)] == [counts(with_main("main()"))] * 3


@pytest.mark.slow
def test_threads_that_interleave_are_not_judged(tmp_path):
    starting = """\
def waits():
    go.wait()
    main()
go = threading.Event()
threading.Thread(target=waits).start()
go.set()"""
    findings = findings_of(write(tmp_path, "main.py", with_main(starting)), SAMPLES[0])
    assert (findings.not_judged, findings.faults) == (NotJudged.BEHAVES_DIFFERENTLY, ())


def checking_a_function(tmp_path, source, env=None):
    """In a process of its own, which prints the verdict and the rules."""
    write(tmp_path, "solution.py", source)
    script = f"""import sys, teen_shark
sys.path.append({str(tmp_path)!r})
import solution
print("once")
report = teen_shark.check(solution.solve, boards=[{list(SAMPLES[2])}])
print(report.verdict, *(fault.rule for fault in report.diagnosis.faults))"""
    return python(script, env).split()


@pytest.mark.slow
@pytest.mark.parametrize("portable", ["", "1"], ids=["in a fork", "in the caller"])
def test_a_function_whose_comprehension_hides_a_captured_variable(tmp_path, portable):
    source = edited(DEFINITIONS, "    best = 0\n", "    row = best = 0\n    later = lambda: row\n")
    assert checking_a_function(tmp_path, source, {"TEEN_SHARK_PORTABLE": portable}) == [
        "once",
        "WA",
        "skipped",
    ]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
@pytest.mark.parametrize("ending", ["ctypes.string_at(0)", "os._exit(0)"])
def test_a_function_that_dies_under_the_tracer_spares_its_caller(tmp_path, ending):
    dying = f"    if sys.gettrace(): sys.__stdout__.flush(); {ending}\n    best = 0\n"
    source = "import ctypes, os\n" + edited(DEFINITIONS, "    best = 0\n", dying)
    assert checking_a_function(tmp_path, source) == ["once", "WA"]
