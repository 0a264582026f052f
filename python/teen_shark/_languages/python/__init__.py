"""Python."""

import re
from pathlib import PurePosixPath

from ..._process.limits import Limits
from ..build import CompilerMessage, Topic
from ..places import Place
from ..program import Language
from .batch import is_learners
from .building import build_python, build_recorded_python, hides_library
from .dialect import PythonDialect
from .grammar import COMMENT_OR_STRING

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


def read_traceback(errors: str) -> CompilerMessage | None:
    """Returns the last line of the learner's own code in a traceback, with the exception."""
    frames = [frame for frame in _FRAME.finditer(errors) if is_learners(frame[1])]
    if not (frames and (error := _ERROR.search(errors, frames[-1].end()))):
        return None
    return CompilerMessage(Place(frames[-1][1], int(frames[-1][2])), error[0], _TOPICS.get(error[1], "other"))


def _imports(text: str, name: str, helper: str) -> bool:
    """Returns whether `text` imports the helper. A file that reads a board itself is no helper."""
    if hides_library(name) or ("__main__" in helper and re.search(r"\binput\(|stdin|open\(0", helper)):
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


PYTHON = Language(
    "python",
    (".py",),
    build_python,
    Limits(5),
    build_recorded=build_recorded_python,
    comment_or_string=COMMENT_OR_STRING,
    indents_blocks=True,
    dialect=PythonDialect,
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
LANGUAGES = (PYTHON,)
