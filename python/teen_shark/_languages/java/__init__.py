"""Java."""

import re
import sys
import unicodedata
from pathlib import PurePosixPath

from ..._process.limits import MB, Limits
from ..build import CompilerMessage
from ..places import Place
from ..program import Language, Program
from .building import (
    build_java,
    build_java_variants,
    build_recorded_java,
    public_class,
    without_comments_and_strings,
)
from .dialect import JavaDialect

_FRAME = re.compile(r"^\s+at (?!java\.|jdk\.|sun\.)\S+\((.+\.java):(\d+)\)", re.MULTILINE)
_EXCEPTION = re.compile(r'^(?:Exception in thread ".*?"|Caused by:) (?:java\.\w+\.)?(.*)', re.MULTILINE)
_PRINT_BOARD = """\
for (int r = 0; r < 4; r++)
    System.err.println(board[r][0] + " " + board[r][1] + " " + board[r][2] + " " + board[r][3]);"""


def _read_crash(program: Program, errors: str) -> CompilerMessage | None:
    """Returns the learner's own line in a stack trace, with the exception."""
    *_, cause = None, *_EXCEPTION.finditer(errors)
    if not (cause and (frame := _FRAME.search(errors, cause.end()))):
        return None
    # The program itself was compiled under the name of its public class.
    file = next((name for name in program.helpers if PurePosixPath(name).name == frame[1]), program.path.name)
    file = program.path.name if frame[1] == f"{public_class(program)}.java" else file
    return CompilerMessage(
        Place(file, int(frame[2])), cause[1], "index" if "OutOfBounds" in cause[1] else "other"
    )


def _uses(text: str, name: str, helper: str) -> bool:
    """Returns whether `text` names the class in a helper without `main`, and has none of that name."""
    code = without_comments_and_strings(text)
    class_name = re.escape(unicodedata.normalize("NFC", PurePosixPath(name).stem))
    has_its_own = re.search(rf"\b(class|interface|enum|record)\s+{class_name}\b", code)
    is_program = re.search(r"\bvoid\s+main\s*\(", without_comments_and_strings(helper))
    return bool(re.search(rf"\b{class_name}\b", code)) and not (has_its_own or is_program)


def _package_depth(text: str) -> int:
    """Returns how many folders the `package` line of a source names."""
    package = re.search(r"\bpackage\s+([\w.]+)", without_comments_and_strings(text))
    return package[1].count(".") + 1 if package else 0


JAVA = Language(
    "java",
    (".java",),
    build_java,
    # The ceiling is the largest heap, and the stacks.
    Limits(3, 1040 * MB, 4096 * MB, reserves_addresses=True),
    build_recorded=build_recorded_java,
    build_variants=build_java_variants,
    compiled_name=lambda program: f"{public_class(program)}.java",
    calls_main=True,
    dialect=JavaDialect,
    read_crash=_read_crash,
    print_board=_PRINT_BOARD,
    helper_extensions=(".java",),
    uses=_uses,
    folders_up=_package_depth,
    out_of_memory=r'^Exception in thread ".*" java\.lang\.OutOfMemoryError',
    settings=r"_JAVA_OPTIONS|JAVA_TOOL_OPTIONS|JDK_JAVAC?_OPTIONS|CLASSPATH",
    # Or a class named in Hangul cannot have its file.
    environment={"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {},
    spot_checks=2,
)
LANGUAGES = (JAVA,)
