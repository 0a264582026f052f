"""A learner's source text, and the files that it expects to find its input in."""

import re
from pathlib import PureWindowsPath

from .. import _core

_QUOTED_FILE = re.compile(
    r"""(?P<quote>["'`])(?P<path>[^"'`\n]*\.(?:txt|in|inp|dat))(?P=quote)""", re.IGNORECASE
)
_FREOPENED = re.compile(r"""freopen\s*\(\s*"(?P<path>[^"\n]+)"\s*,\s*"r""")
_DEV_STDIN = re.compile(r"""(?<=["'`])\.?/?dev/stdin(?=["'`])""")
_NOT_FOUND = re.compile(
    r"FileNotFoundError: .*: '(.+)'|FileNotFoundException: (.+) \(|"
    r"NoSuchFileException: (.+)|ENOENT: .* '(.+)'"
)
# Stands in for /dev/stdin where there is none. Reading it deserves no warning.
STDIN_FILE = "dev_stdin"


def decode(data: bytes) -> str:
    """Source code or output, with plain line breaks, whatever it was written in."""
    return _core.decode(data).replace("\r\n", "\n")


def redirect_inputs(text: str, *, has_dev_stdin: bool) -> tuple[str, list[str]]:
    """The source to run, and the relative paths at which it may look for a board.

    A path into the learner's own disk is cut down to its last part, so that the copy never opens
    the real file. Line numbers do not change.
    """
    names = [match["path"] for match in _FREOPENED.finditer(text) if "dev/stdin" not in match["path"]]

    def redirect(match: re.Match[str]) -> str:
        written = match["path"]
        path = PureWindowsPath(written)
        if written.startswith("/") and len(path.parts) == 2:  # as in `folder + "/input.txt"`
            names.append(path.name)
        elif written.startswith("/") or path.drive or path.parts.count("..") > 2 or "\\" in written:
            names.append(path.name)
            return match[0].replace(written, path.name)
        else:
            names.append(written)
        return match[0]

    text = _QUOTED_FILE.sub(redirect, text)
    # What is printed to must not begin with a board in it.
    names = [name for name in names if not re.search(r"out|log|[{}%$<>|*?:]", PureWindowsPath(name).name)]
    redirected = _DEV_STDIN.sub(
        lambda match: match[0] if has_dev_stdin and match[0][0] == "/" else STDIN_FILE, text
    )
    return redirected, list(dict.fromkeys(names + [STDIN_FILE] * (redirected != text)))


def missing_file(stderr: str) -> str | None:
    """The file that a crash complains about, for names that are put together at run time."""
    match = _NOT_FOUND.search(stderr)
    return match and next(name for name in match.groups() if name).strip().replace("\\\\", "\\")
