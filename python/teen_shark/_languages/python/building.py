"""Builds Python programs."""

import os
import re
import sys
from dataclasses import replace
from pathlib import Path, PurePosixPath

from ..build import Build, BuildFolder
from ..program import Program

INTERPRETER = [sys.executable, "-B", "-X", "utf8", "-W", "ignore"]
_STARTUP = str(Path(__file__).with_name("startup"))


def startup_environment() -> dict[str, str]:
    """Returns the variables with which any Python loads our `sitecustomize` ahead of a program."""
    return {"PYTHONPATH": os.pathsep.join(filter(None, [_STARTUP, os.environ.get("PYTHONPATH")]))}


def build_python(program: Program, build_folder: BuildFolder) -> Build:
    """Checks the syntax, and returns the commands that run the script."""
    name = program.path.name
    helpers = {helper: text for helper, text in program.helpers.items() if not hides_library(helper)}
    # The copies are UTF-8, whatever the originals declare.
    scripts = {
        script: re.sub(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)
        for script, text in (helpers | {name: program.text}).items()
    }
    build_folder.write(name, scripts[name])
    build_folder.compile([*INTERPRETER, "-I", "-S", str(Path(__file__).with_name("syntax_check.py")), name])

    environment = startup_environment()
    if hides_library(name):  # then its folder is searched after the library, instead of first
        library = [folder for folder in sys.path if Path(folder).is_relative_to(Path(os.__file__).parents[1])]
        environment = {"PYTHONSAFEPATH": "1", "PYTHONPATH": os.pathsep.join([_STARTUP, *library, "."])}
    batch_command = [*INTERPRETER, "-P", str(Path(__file__).with_name("batch.py")), name]
    return Build([*INTERPRETER, "--", name], batch_command, scripts, environment, {"PYTHONUNBUFFERED": "1"})


def build_recorded_python(program: Program, build_folder: BuildFolder) -> Build:
    """Returns a build that runs the unchanged script under the tracer."""
    command = [*INTERPRETER, "-P", str(Path(__file__).with_name("record.py")), program.path.name]
    return replace(
        build_python(program, build_folder), command=command, batch_command=None, keeps_source=True
    )


def hides_library(name: str) -> bool:
    """Returns whether a file has the name of a standard module, which a judge would import instead."""
    return PurePosixPath(name).parts[0].removesuffix(".py") in sys.stdlib_module_names
