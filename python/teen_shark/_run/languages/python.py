"""Python, run by the interpreter that runs this."""

import os
import re
import sys
import traceback
import warnings
from pathlib import Path, PurePosixPath

from ..limits import Limits
from ..program import Build, CompileError, Language, Program, Workbench
from . import python_batch

INTERPRETER = [sys.executable, "-B", "-X", "utf8", "-W", "ignore"]


def _build(program: Program, bench: Workbench) -> Build:
    name = program.path.name
    helpers = {helper: text for helper, text in program.helpers.items() if not _hides_library(helper)}
    # The copies are UTF-8, whatever the originals declare.
    scripts = {
        script: re.sub(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)
        for script, text in (helpers | {name: program.text}).items()
    }
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(scripts[name], name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise CompileError("".join(traceback.format_exception_only(error))) from None

    environment = {}
    if _hides_library(name):  # then its folder is searched after the library, instead of first
        library = [folder for folder in sys.path if Path(folder).is_relative_to(Path(os.__file__).parents[1])]
        environment = {"PYTHONSAFEPATH": "1", "PYTHONPATH": os.pathsep.join([*library, "."])}
    batch_command = [*INTERPRETER, "-P", python_batch.__file__, name]
    return Build([*INTERPRETER, "--", name], batch_command, scripts, environment, {"PYTHONUNBUFFERED": "1"})


def _hides_library(name: str) -> bool:
    """A judge sees one file, so there `import copy` cannot find another exercise of that name."""
    return PurePosixPath(name).parts[0].removesuffix(".py") in sys.stdlib_module_names


PYTHON = Language(
    "python",
    (".py",),
    _build,
    Limits(5),
    helper_extensions=(".py",),
    is_implied=lambda path, read: path.name == "__init__.py",
    out_of_memory=r"^Traceback .*\n(  .*\n)+MemoryError.*\n\Z",
    settings=r"PYTHON(?!HOME$|PATH$|USERBASE$).*",
    # NumPy would otherwise reserve a buffer for every core, and run into the limit on addresses.
    environment={"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"},
)
