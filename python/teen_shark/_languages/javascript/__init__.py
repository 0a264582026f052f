"""JavaScript, on Node.js."""

import posixpath
import re
from pathlib import PurePosixPath
from urllib.parse import unquote

from ..._process.limits import MB, Limits
from ..build import CompilerMessage, Topic
from ..places import Place
from ..program import C_COMMENT_OR_STRING, Language, Program
from .building import EXTENSIONS, build_javascript, build_recorded_javascript
from .dialect import JavaScriptDialect

_ERROR = re.compile(r"^\w*Error\b.*", re.MULTILINE)
_FRAME = re.compile(r"^ +at (?:.*? \()?(.+):(\d+):\d+\)?(?: \{)?$", re.MULTILINE)
# A row that is out of range is `undefined`, which fails only when it is indexed in turn.
_TOPICS: list[tuple[str, Topic]] = [
    ("Cannot find (module|package)", "module"),
    ("^ReferenceError", "name"),
    ("of undefined|undefined is not iterable", "index"),
]
_PRINT_BOARD = 'for (let r = 0; r < 4; r++) console.error([0, 1, 2, 3].map((c) => board[r][c]).join(" "));'


def _read_crash(program: Program, errors: str) -> CompilerMessage | None:
    """Returns the learner's own line in a stack trace, with the error."""
    if not (error := _ERROR.search(errors)):
        return None
    topic: Topic = next((topic for pattern, topic in _TOPICS if re.search(pattern, error[0])), "other")
    for path, line in _FRAME.findall(errors, error.end()):
        for name in program.sources:
            if PurePosixPath(name).name == re.split(r"[/\\]", unquote(path))[-1]:
                return CompilerMessage(Place(name, int(line)), error[0], topic)
    return CompilerMessage(Place(program.path.name, 0), error[0], topic) if topic == "module" else None


def _imports(text: str, name: str, helper: str) -> bool:
    """Returns whether `text` imports or requires the helper."""
    paths = re.findall(r"""\b(?:require|import|from)\s*\(?\s*["'`](\.\.?/[^"'`]*)""", text)
    spellings = {name, str(PurePosixPath(name).with_suffix("")), name.removesuffix("/index.js")}
    return not spellings.isdisjoint(map(posixpath.normpath, paths))


JAVASCRIPT = Language(
    "javascript",
    EXTENSIONS,
    build_javascript,
    Limits(5, ceiling=1536 * MB, reserves_addresses=True),
    build_recorded=build_recorded_javascript,
    comment_or_string=rf"{C_COMMENT_OR_STRING}|`(?:\\.|[^`\\])*`",
    allows_any_space=True,
    dialect=JavaScriptDialect,
    read_crash=_read_crash,
    print_board=_PRINT_BOARD,
    helper_extensions=(*EXTENSIONS, ".json"),
    uses=_imports,
    is_implied=lambda path, read: path.name == "index.js",
    out_of_memory=r"^FATAL ERROR: .*out of memory|^RangeError: Array buffer allocation failed",
    # Reading extra certificates doubles the time that Node takes to start.
    settings=r"NODE_OPTIONS|NODE_EXTRA_CA_CERTS",
    spot_checks=4,
)
LANGUAGES = (JAVASCRIPT,)
