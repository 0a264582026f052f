"""Finds the paths in a source from which it may read its board, and keeps them inside our folder."""

import contextlib
import io
import re
from pathlib import PureWindowsPath

from .._boards import feed
from .._errors import BoardError
from .._process.limits import is_portable

_QUOTED_FILE = re.compile(
    r"""(?P<quote>["'`])(?P<path>[^"'`\n]*\.(?:txt|in|inp|dat))(?P=quote)""", re.IGNORECASE
)
_OPENED = re.compile(r"""(?:\bf(?:re)?open(?:_s)?|ifstream\s+\w+)\s*[({][^"\n;]*"(?P<path>[^"\n\\]+)\"""")
_DEV_STDIN = re.compile(r"""(?<=["'`])\.?/?dev/stdin(?=["'`])""")
# Stands in for /dev/stdin where there is none. Reading it deserves no warning.
STDIN_FILE = "dev_stdin"
# Begins the name that a path is cut down to. A program may join that name to a folder of the learner's and
# write there, so it must not be the name of a file that the learner has.
REDIRECTED = "teen_shark_"


def redirect_inputs(text: str) -> tuple[str, list[str]]:
    """Returns the source to run, and the relative paths at which it may look for a board.

    A path into the learner's own disk is cut down to its last part, so that the copy never opens
    the real file. Line numbers do not change.
    """
    names = []

    def redirect(match: re.Match[str]) -> str:
        written = match["path"]
        path = PureWindowsPath(written)
        if written.startswith("/") and len(path.parts) == 2:  # as in `folder + "/input.txt"`
            names.append(path.name)
        elif written.startswith("/") or path.drive or path.parts.count("..") > 2 or "\\" in written:
            names.append(REDIRECTED + path.name)
            return match[0].replace(written, REDIRECTED + path.name)
        else:
            names.append(written)
        return match[0]

    text = _QUOTED_FILE.sub(redirect, text)
    redirected = _DEV_STDIN.sub(
        lambda match: match[0] if match[0][0] == "/" and not is_portable() else STDIN_FILE, text
    )
    names += [match["path"] for match in _OPENED.finditer(redirected)]
    # A string with these characters is a template, and no name of a file.
    names = [name for name in names if not re.search(r"[{}%$<>|*?]", name)]
    if redirected != text:
        names.append(STDIN_FILE)
    return redirected, names


def is_data(content: bytes) -> bool:
    """Returns whether a file is worth copying. One that holds boards is the learner's own test input."""
    with contextlib.suppress(BoardError):
        return not next(feed(io.BytesIO(content), "")).take_boards()
    return True
