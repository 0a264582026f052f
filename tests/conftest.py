import os
import signal
from dataclasses import replace

import pytest

from programs import WRONG
from replays import replayed
from teen_shark._core import backend
from teen_shark._judge.runners.function import FunctionRunner
from teen_shark._languages.registry import BY_EXTENSION

# Tests read English unless they ask for Korean.
os.environ.update(LC_ALL="C.UTF-8", LANGUAGE="", COLUMNS="", LINES="")
# A background job ignores Ctrl-C and the like, and would pass that on to the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
for name in {"SIGQUIT", "SIGHUP"} & vars(signal).keys():
    signal.signal(getattr(signal, name), signal.SIG_DFL)


def pytest_report_header():
    return f"teen_shark back end: {backend()}"


@pytest.fixture
def short_time_limit(monkeypatch):
    """One second for Python and JavaScript instead of five, for tests that wait for a timeout."""
    for extension in ".js", ".py":
        limits = BY_EXTENSION[extension].limits._replace(seconds=1)
        monkeypatch.setitem(BY_EXTENSION, extension, replace(BY_EXTENSION[extension], limits=limits))
    monkeypatch.setattr(FunctionRunner, "limits", limits)


@pytest.fixture
def no_sanitizer(monkeypatch):
    """Its build takes seconds, and says nothing of a program that is merely wrong."""
    for extension in ".c", ".cpp":
        monkeypatch.setitem(BY_EXTENSION, extension, replace(BY_EXTENSION[extension], build_inspected=None))


@pytest.fixture
def verdict_only(monkeypatch):
    """For tests of the judge: explaining a crash or a hang takes longer than finding it."""
    monkeypatch.setattr("teen_shark._checker.examine", lambda *_, **__: None)


@pytest.fixture
def without_cause(monkeypatch):
    """Leaves out the search for a repair, which takes seconds, in tests of the steps that come before it."""
    monkeypatch.setattr("teen_shark._checker.find_cause", lambda *_, **__: None)


@pytest.fixture(scope="session")
def wrong_report():
    """On the example, with its cause."""
    return replayed(WRONG)
