"""Python, run by the interpreter that runs this."""

import os
import re
import sys
from dataclasses import replace
from pathlib import Path, PurePosixPath

from ...limits import Limits
from ...program import Build, Complaint, Language, Program, Topic, Workbench
from . import batch

INTERPRETER = [sys.executable, "-B", "-X", "utf8", "-W", "ignore"]
COMMENT_OR_STRING = "|".join(
    [
        r"#.*",
        r'"""(?:\\[\s\S]|[^\\])*?"""',
        r"'''(?:\\[\s\S]|[^\\])*?'''",
        r'"(?:\\[\s\S]|[^"\\\n])*"',
        r"'(?:\\[\s\S]|[^'\\\n])*'",
    ]
)
_STARTUP = str(Path(__file__).with_name("startup"))
_FRAME = re.compile(r'^  File "(.+)", line (\d+)', re.MULTILINE)
_ERROR = re.compile(r"^([\w.]+)(:.*)?$", re.MULTILINE)
_TOPICS: dict[str, Topic] = {
    "IndexError": "index",
    "KeyError": "index",
    "ModuleNotFoundError": "module",
    "ImportError": "module",
    "NameError": "name",
    "UnboundLocalError": "name",
}
_PRINT_BOARD = """\
for r in range(4):
    print(*(board[r][c] for c in range(4)), file=__import__("sys").stderr)"""


def startup_environment() -> dict[str, str]:
    """Returns the variables with which any Python loads our `sitecustomize` ahead of a program."""
    return {"PYTHONPATH": os.pathsep.join(filter(None, [_STARTUP, os.environ.get("PYTHONPATH")]))}


def _build(program: Program, bench: Workbench) -> Build:
    name = program.path.name
    helpers = {helper: text for helper, text in program.helpers.items() if not _hides_library(helper)}
    # The copies are UTF-8, whatever the originals declare.
    scripts = {
        script: re.sub(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)
        for script, text in (helpers | {name: program.text}).items()
    }
    bench.write(name, scripts[name])
    bench.compile([*INTERPRETER, "-I", "-S", str(Path(__file__).with_name("syntax_check.py")), name])

    environment = startup_environment()
    if _hides_library(name):  # then its folder is searched after the library, instead of first
        library = [folder for folder in sys.path if Path(folder).is_relative_to(Path(os.__file__).parents[1])]
        environment = {"PYTHONSAFEPATH": "1", "PYTHONPATH": os.pathsep.join([_STARTUP, *library, "."])}
    batch_command = [*INTERPRETER, "-P", batch.__file__, name]
    return Build([*INTERPRETER, "--", name], batch_command, scripts, environment, {"PYTHONUNBUFFERED": "1"})


def _build_watched(program: Program, bench: Workbench) -> Build:
    command = [*INTERPRETER, "-P", str(Path(__file__).with_name("tracer.py")), program.path.name]
    return replace(_build(program, bench), command=command, batch_command=None, keeps_source=True)


def read_traceback(errors: str) -> Complaint | None:
    frames = [frame for frame in _FRAME.finditer(errors) if batch.is_learners(frame[1])]
    if not (frames and (error := _ERROR.search(errors, frames[-1].end()))):
        return None
    return Complaint(frames[-1][1], int(frames[-1][2]), error[0], _TOPICS.get(error[1], "other"))


def _imports(text: str, name: str, helper: str) -> bool:
    """A solution is still one if a test beside it imports it."""
    if _hides_library(name) or ("__main__" in helper and re.search(r"\binput\(|stdin|open\(0", helper)):
        return False
    path = PurePosixPath(name)
    module = path.parent.name if path.name == "__init__.py" else path.stem
    statements = re.findall(r"(?m)(?:^|[;:])[ \t]*(?:from +(\S+) +)?import +(\([^)]*|[^;#\n]*)", text)
    # `from lib import shark` names lib/shark.py, but no shark.py beside it.
    return any(
        module in re.findall(r"\w+", package)
        or (
            module in re.findall(r"\w+", re.sub(r" as +\w+", "", names))
            and package.split(".")[-1] in ("", path.parent.name)
        )
        for package, names in statements
    )


def _hides_library(name: str) -> bool:
    """A judge sees one file, so there `import copy` cannot find another exercise of that name."""
    return PurePosixPath(name).parts[0].removesuffix(".py") in sys.stdlib_module_names


PYTHON = Language(
    "python",
    (".py",),
    _build,
    Limits(5),
    build_watched=_build_watched,
    comment_or_string=COMMENT_OR_STRING,
    indents_blocks=True,
    dialect=f"{__name__}.dialect:PythonDialect",
    read_crash=lambda program, errors: read_traceback(errors),
    print_board=_PRINT_BOARD,
    helper_extensions=(".py",),
    is_implied=lambda path, read: path.name == "__init__.py",
    uses=_imports,
    out_of_memory=r"^Traceback .*\n(  .*\n)+MemoryError.*\n\Z",
    settings=r"PYTHON(?!HOME$|PATH$|USERBASE$).*",
    # NumPy would otherwise reserve a buffer for every core, and run into the limit on addresses.
    environment={"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"},
)
