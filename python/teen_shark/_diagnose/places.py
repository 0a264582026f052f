"""From a place in a copy that ran to the learner's own file or cell."""

import contextlib
import inspect
import os
from pathlib import Path

from .._run.documents import Document, Location
from .._run.function import FunctionRunner
from .._run.inputs import redirect_inputs
from .._run.limits import MB
from .._run.output import decode
from .._run.program import Program
from .._run.runner import ProcessRunner
from .._run.runs import Runner
from .._run.script import origin_of


def locate(runner: Runner, file: str, line: int) -> Location:
    if not isinstance(runner, ProcessRunner):
        return Location(Document.of_code(file), line)
    return locate_in(runner.program, file, line)


def locate_in(program: Program, file: str, line: int) -> Location:
    if program.parts:
        return origin_of(program, line)
    # A place may have the whole path of a copy.
    path = "/" + file.replace(os.sep, "/")
    names = (name for name in program.sources if path.endswith("/" + name.replace("../", "")))
    name = max(names, key=len, default=None)
    return Location(document_of(program, name) if name else Document(os.path.basename(file), file, ""), line)


def document_of(program: Program, name: str) -> Document:
    text, saved = program.sources.get(name, ""), decode(program.saved).replace("\r", "\n")
    # The copy that ran may read its input from another path than the learner wrote.
    is_as_saved = name == program.path.name and redirect_inputs(saved)[0] == text
    return Document.of_file(program.path.parent / name, saved if is_as_saved else text)


def _if_text(path: Path) -> Document | None:
    """The file that a command runs may be a source in any language, or a binary."""
    with contextlib.suppress(OSError):
        if path.is_file() and path.stat().st_size < MB and b"\0" not in (content := path.read_bytes()):
            return Document.of_file(path, decode(content))
    return None


def main_document(runner: Runner) -> Document | None:
    if isinstance(runner, ProcessRunner):
        path = runner.program.path
        return document_of(runner.program, path.name) if runner.program.sources else _if_text(path)
    assert isinstance(runner, FunctionRunner)
    function = inspect.unwrap(runner.solution)
    return Document.of_code(function.__code__.co_filename) if inspect.isfunction(function) else None
