import os
import signal

import pytest

from teen_shark._check import function, languages
from teen_shark._core import backend
from teen_shark._explain import copying, explainer

# Tests read English unless they ask for Korean.
os.environ.update(LC_ALL="C.UTF-8", LANGUAGE="")
# A background job ignores Ctrl-C, and would pass that on to the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_report_header():
    return f"teen_shark back end: {backend()}"


@pytest.fixture
def short_time_limit(monkeypatch):
    """Two seconds for Python instead of five, for tests that wait for a timeout."""
    python = languages.BY_EXTENSION[".py"]
    monkeypatch.setitem(
        languages.BY_EXTENSION, ".py", python._replace(limits=python.limits._replace(seconds=2))
    )
    monkeypatch.setattr(function.Function, "seconds", 2)


@pytest.fixture
def unhurried_explaining(monkeypatch):
    """So that a busy machine examines the same boards and lines as an idle one."""
    monkeypatch.setattr(explainer, "SECONDS", 6)
    monkeypatch.setattr(copying, "SECONDS", 3)
