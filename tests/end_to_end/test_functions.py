"""`check(function)`, which shares the caller's process."""

import contextlib
import itertools
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import plain_solver
from support import SAMPLES, note_ids, python
from teen_shark import UsageError, check, run, solve
from teen_shark._judge.runners.function import FunctionRunner


@pytest.fixture(autouse=True)
def leaves_nothing_behind(monkeypatch):
    monkeypatch.setattr(FunctionRunner, "limits", FunctionRunner.limits._replace(seconds=0.5))
    monkeypatch.setattr("teen_shark._judge.runners.function.SUSPICIOUS_SECONDS", 0.2)
    monkeypatch.setattr("teen_shark._judge.runners.function.RECORDING_SECONDS", 1)
    threads = set(threading.enumerate())
    yield
    assert set(threading.enumerate()) == threads


def test_verdicts():
    assert check(plain_solver.solve, boards=300).ok
    assert check(lambda pairs: min(solve(pairs), 135)).failure.expected == 136
    assert "ZeroDivisionError" in check(lambda pairs: 1 // 0).failure.stderr
    assert check(lambda pairs: None).verdict == "WA"


def hangs(pairs):
    while True:
        pass


def catches_all(pairs):
    while True:
        try:
            while True:
                try:
                    hangs(pairs)
                except:  # noqa: E722
                    continue
        except:  # noqa: E722
            continue


def keeps_what_it_catches(pairs):
    errors = []
    while True:
        try:
            hangs(pairs)
        except BaseException as error:
            errors.append(error)


def floods(pairs):
    while True:
        with contextlib.suppress(BaseException):
            print("flood" * 1000)


@pytest.mark.slow
@pytest.mark.parametrize("function", [hangs, catches_all, keeps_what_it_catches, floods])
@pytest.mark.usefixtures("verdict_only")
def test_a_function_is_stopped_whatever_it_catches(function):
    assert check(function, boards=SAMPLES[:1]).verdict == ("OLE" if function is floods else "TLE")


@pytest.mark.parametrize("kind", [BaseException, KeyboardInterrupt, GeneratorExit, SystemExit])
def test_any_exception_is_a_crash(kind):
    def raises(pairs):
        raise kind

    report = check(raises, boards=SAMPLES)
    assert (report.verdict, report.failure.stderr.splitlines()[-1]) == ("RE", kind.__name__)


def test_checks_on_two_threads_keep_their_output_apart(capsys):
    streams, both = (sys.stdout, sys.stderr), threading.Barrier(2)

    def checked(name):
        calls = itertools.count()

        def prints(pairs):
            if next(calls) == 0:
                both.wait(5)
            print(name)
            return 0

        return check(prints, boards=SAMPLES).failure.stderr

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(checked, "ab")) == ["a\n", "b\n"]
    assert (sys.stdout, sys.stderr) == streams
    assert capsys.readouterr().out == ""


@pytest.mark.slow
@pytest.mark.usefixtures("verdict_only")
def test_deep_recursion_spares_the_interpreter():
    script = f"""import functools, sys, teen_shark
sys.setrecursionlimit(10**9)
down = functools.cache(lambda n: n and down(n - 1))
for depth in 50_000 if sys.version_info < (3, 12) else 400, -1:
    print(teen_shark.check(lambda pairs: 33 + down(depth), boards=[{list(SAMPLES[0])}]).verdict)"""
    assert python(script).split() == ["AC", "RE"]


def test_a_function_that_is_wrong_once():
    calls = itertools.count()
    report = check(lambda pairs: solve(pairs) + (next(calls) == 500))
    assert (report.verdict, note_ids(report)) == ("WA", ["unrepeatable"])


def test_a_function_takes_no_command():
    with pytest.raises(UsageError, match="cannot be given with a function"):
        check(solve, command="ruby {}")
    with pytest.raises(UsageError, match="cannot be given with a function"):
        run(solve, SAMPLES[0], command="ruby {}")
