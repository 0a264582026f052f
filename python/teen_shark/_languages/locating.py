"""Leads from a place in a copy that ran to the learner's own file or cell."""

import contextlib
import os

from .._process.limits import MB
from .._process.output import decode
from .input_paths import redirect_inputs
from .places import Place, SourceFile
from .program import Program
from .python.script import origin_of


def locate_in(program: Program, place: Place) -> tuple[SourceFile, int]:
    """Returns the learner's file and line for a place in a copy of the program."""
    if program.parts:
        return origin_of(program, place.line)
    # A place may have the whole path of a copy.
    path = "/" + place.file.replace(os.sep, "/")
    names = (name for name in program.sources if path.endswith("/" + name.replace("../", "")))
    if name := max(names, key=len, default=None):
        return _source_file(program, name), place.line
    return SourceFile(os.path.basename(place.file), place.file, ""), place.line


def own_source_file(program: Program) -> SourceFile | None:
    """Returns the program's own file, unless it is a binary or there is none."""
    if program.sources:
        return _source_file(program, program.path.name)
    # The file that a command runs may be a source in any language.
    path = program.path
    with contextlib.suppress(OSError):
        if path.is_file() and path.stat().st_size < MB and b"\0" not in (content := path.read_bytes()):
            return SourceFile.of_file(path, decode(content))
    return None


def _source_file(program: Program, name: str) -> SourceFile:
    text, saved = program.sources[name], decode(program.saved).replace("\r", "\n")
    # The copy that ran may read its input from another path than the learner wrote.
    is_as_saved = name == program.path.name and redirect_inputs(saved)[0] == text
    return SourceFile.of_file(program.path.parent / name, saved if is_as_saved else text)
