"""Finds the learner's own lines in what a compiler has printed."""

import os
import re

from .._languages.places import Place
from .result import ReportData

_PLACE = re.compile(r'^(?:  File "([^"\n]+)", line |([^\s:][^:\n]*\.\w+):)(\d+)', re.MULTILINE)


def compiler_lines(report: ReportData) -> list[str]:
    """Returns the compiler's output, with the learner's paths in place of those of our copy."""
    text = report.compiler_output or ""
    return _PLACE.sub(lambda match: str(_in_own_files(report, match) or match[0]), text).splitlines()


def place_of_compile_error(report: ReportData) -> Place | None:
    """Returns the first of the learner's lines that the compiler names."""
    lines = (report.compiler_output or "").splitlines()
    # Warnings may come before the error.
    matches = filter(None, map(_PLACE.match, sorted(lines, key=lambda line: "error" not in line)))
    return next(filter(None, (_in_own_files(report, match) for match in matches)), None)


def _in_own_files(report: ReportData, match: re.Match[str]) -> Place | None:
    name, line, main = match[1] or match[2], int(match[3]), report.path
    if not main or os.path.isabs(name):
        return None
    path = os.path.normpath(os.path.join(os.path.dirname(main), name))
    if os.path.isfile(path):
        return Place(path, line)
    # Java is compiled under the name of its public class.
    return Place(main, line) if os.path.splitext(name)[1] == os.path.splitext(main)[1] else None
