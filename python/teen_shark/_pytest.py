"""Adds the whole report to a failed `assert check(…).ok`, since pytest cuts a `repr` to one short line."""

import sys
from collections.abc import Generator
from typing import Any

import pytest


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(call: Any) -> Generator[None, Any, None]:
    outcome = yield
    # A test that never checked anything pays for no import.
    if call.excinfo and (module := sys.modules.get("teen_shark._report.report")):
        # pytest keeps each part of the assertion in a variable of the frame.
        values = call.excinfo.traceback[-1].frame.f_locals.values()
        failed = {id(each): each for each in values if type(each) is module.Report and not each.ok}
        outcome.get_result().sections += [("teen-shark", str(report)) for report in failed.values()]
