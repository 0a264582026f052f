"""Takes absolute paths out of a page, as they would tell its readers the sender's name and folders."""

import os
import re

_ROOT = re.compile(
    r"""
    (?: \bfile:// | (?<![\w.)\]<*/\\]) )  # not after a value, in a tag or a web address, or within a path
    (?P<root>
        /?[A-Za-z]: (?!\\[nt](?![a-z])) [\\/]+  # a drive, but not the "x:\n" that a program prints
      | \\\\[\w.-]+\\ (?=\w)                    # another computer's share
      | / (?=[^\s/*])
    )""",
    re.VERBOSE,
)
_FOLDER = re.compile(r"""[^\\/"'`<>|:\n]{1,255}[\\/]+""")
_START_OF_A_NAME = re.compile(r"""[^\s"'`,)]""")


def without_folders(text: str) -> str:
    """Returns `text` with each absolute path cut down to its last part."""
    pieces, done = [], 0
    for root in _ROOT.finditer(text):
        folders = _folders_after(root) if root.start() >= done else []
        if folders and (root["root"] != "/" or _is_top_folder(folders[0][0].rstrip("/"))):
            pieces.append(text[done : root.start()])
            last = folders[-1]
            done = last.end() if _START_OF_A_NAME.match(text, last.end()) else last.start()
    return "".join(pieces) + text[done:]


def _folders_after(root: re.Match[str]) -> list[re.Match[str]]:
    """Returns the folders of the path that begins with `root`, each with the separator after it."""
    text, (start, end), folders = root.string, root.span("root"), []
    is_quoted = text[start - 1 : start] in ("'", '"', "`")
    while folder := _FOLDER.match(text, end):
        # A space ends a path, unless the quotes or the disk show that it goes on.
        if " " in folder[0] and not (is_quoted or os.path.isdir(text[start : folder.end()])):
            break
        folders.append(folder)
        end = folder.end()
    return folders


def _is_top_folder(name: str) -> bool:
    """Returns whether `/name` begins a private path, unlike the division `a /b/ c` or `/dev/stdin`."""
    return name in ("Users", "home") or (name != "dev" and os.path.isdir(f"/{name}"))
