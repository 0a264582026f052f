"""A source of any size gets its verdict in bounded memory, and bulk does not hide the cause."""

import signal
import subprocess
import sys

import psutil
import pytest

from programs import CPP, JAVASCRIPT, WRONG, edited, program, write
from support import COMMAND, SAMPLES, note_ids, wait_until
from teen_shark import check
from teen_shark._diagnose.source.analysis import SourceAnalysis
from teen_shark._languages.javascript.instrumenter import instrument
from teen_shark._languages.python.dialect import PythonDialect
from teen_shark._languages.transcript import SymbolTable
from teen_shark._repair.candidates import candidates
from teen_shark._repair.suspects import Suspects

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_sanitizer")]
EXAMPLE = WRONG.read_text("utf-8")
FAULTY = {
    "main.py": EXAMPLE,
    "main.cpp": edited(CPP, "fish <= 16", "fish < 16"),
    "main.js": edited(JAVASCRIPT, "fish <= 16", "fish < 16"),
}
NOTE = "# 물고기 a note on what was tried, and on why it did not work; see below\n"


@pytest.mark.parametrize(
    "bulk", [NOTE * 30_000, "".join(f"n{n} = {n}\n" for n in range(6000))], ids=["comments", "code"]
)
def test_past_the_limit_there_is_a_verdict_and_no_search(tmp_path, bulk):
    report = check(write(tmp_path, "main.py", bulk + EXAMPLE), boards=SAMPLES)
    assert (report.verdict, report.diagnosis, note_ids(report)) == ("WA", None, ["too_large"])
    assert "600,000" in str(report)


def test_a_huge_neighbour_does_not_count(tmp_path):
    write(tmp_path, "tables.cpp", "".join(f"int f{n}(int a) {{ return a + {n}; }}\n" for n in range(50_000)))
    assert check(program(tmp_path, "main.cpp", FAULTY["main.cpp"]), boards=SAMPLES).diagnosis.cause.proven


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak as Linux gives it")
def test_comments_take_little_memory(tmp_path):
    script = """import sys, teen_shark
cause = teen_shark.check(sys.argv[1], boards=0, seed=1).diagnosis.cause
print(cause.line, cause.proven, open("/proc/self/status").read().split("VmHWM:")[1].split()[0])"""
    path = write(tmp_path, "main.py", NOTE * 6000 + EXAMPLE)
    line, is_proven, kilobytes = subprocess.check_output(
        [sys.executable, "-c", script, path], text=True
    ).split()
    assert (line, is_proven) == ("6025", "True")
    assert int(kilobytes) < 150_000


TERMS = [str(n % 9 + 1) for n in range(600)]


@pytest.mark.parametrize(
    ("name", "bulk"),
    [
        ("main.py", f"unused = {' + '.join(TERMS)}\n"),
        ("main.cpp", f"int unused(int a) {{ return a * {' + '.join(TERMS)}; }}\n"),
        ("main.js", f"const unused = {' + '.join(TERMS)};\n"),
    ],
    ids=["python", "cpp", "javascript"],
)
def test_a_huge_expression_does_not_hide_the_cause(tmp_path, name, bulk):
    report = check(program(tmp_path, name, bulk + FAULTY[name]), boards=SAMPLES)
    assert (report.diagnosis.evidence, report.diagnosis.cause.proven, note_ids(report)) == (
        "traced",
        True,
        [],
    )


def edits_for(text):
    analysis = SourceAnalysis(PythonDialect(text))
    return candidates(analysis, Suspects(analysis, [], None, None).cost, set())


@pytest.mark.parametrize("form", ["{}", "[{}]", "max({})", "{{{}}}"])
def test_a_huge_expression_gets_few_edits(form):
    expression = form.format((" + " if form == "{}" else ", ").join(TERMS))
    assert sum(edit.node.line == 1 for edit in edits_for(f"unused = {expression}\n{EXAMPLE}")) < 50


def test_the_work_grows_in_proportion_to_the_variables():
    def offered(count):
        analysis = SourceAnalysis(PythonDialect("".join(f"n{n} = {n}\n" for n in range(count))))
        return sum(len(analysis.terms(statement)) for statement in analysis.statements)

    def recorded(count):
        return len(
            instrument({"a.js": "".join(f"let n{n} = 1;\n" for n in range(count))}, SymbolTable())["a.js"]
        )

    assert offered(1000) < 2.5 * offered(500)
    assert recorded(1000) < 2.5 * recorded(500)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("functions", [400, 25_000], ids=["searched", "too large"])
def test_a_signal_is_heard_in_a_large_source(tmp_path, functions):
    """Counted in the check's own CPU time, which a busy machine does not change."""
    bulk = "".join(
        f"function f{n}(a, b) {{ let c = a + b * {n}; return c - a; }}\n" for n in range(functions)
    )
    path = program(tmp_path, "main.js", bulk + edited(JAVASCRIPT, "meal + best", "meal + best + Date.now()"))
    with psutil.Popen([*COMMAND, "check", path], stdout=subprocess.DEVNULL) as checker:
        wait_until(lambda: checker.children() and sum(checker.cpu_times()[:2]) > 1 / (1 + functions // 1000))
        used = sum(checker.cpu_times()[:2])
        checker.send_signal(signal.SIGTERM)
        wait_until(lambda: checker.status() == psutil.STATUS_ZOMBIE)
        assert sum(checker.cpu_times()[:2]) - used < 1
        assert checker.wait() == 130
