"""Standard streams that work in any encoding, and input files."""

from __future__ import annotations

import codecs
import errno
import io
import os
import sys

from .._boards import feed
from .._errors import UsageError
from .._messages import say
from .._text import ASCII_FORMS

TYPE_CHECKING = False  # importing `typing` would slow every start
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TextIO

    from .._core import Board, Parser


def prepare_streams() -> None:
    codecs.register_error("teen_shark", _spell_in_ascii)
    sys.stderr = sys.stderr or io.StringIO()  # if it is closed, `print` would use standard output instead
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="teen_shark")


def drop_unwritten(stream: TextIO) -> None:
    """Python flushes once more as it exits, and would complain of what cannot be written."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_closed_pipe(error: OSError) -> bool:
    """On Windows it is a bare EINVAL, which Python also makes of system errors that it has no name for."""
    is_bare = error.errno == errno.EINVAL and error.filename is None and not getattr(error, "winerror", None)
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_bare)


def describe_os_error(error: OSError) -> str:
    known = {
        errno.ENOENT: "cli.no_file",
        errno.EISDIR: "cli.is_folder",
        errno.EACCES: "cli.no_permission",
        errno.ENOSPC: "cli.no_space",
    }
    cause = say(known[error.errno]) if error.errno in known else error.strerror or str(error)
    return f"{error.filename}: {cause}" if error.filename else cause


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    characters = error.object[error.start : error.end]
    return "".join(
        ASCII_FORMS.get(character) or ascii(character)[1:-1] for character in characters
    ), error.end


def can_encode(text: str) -> bool:
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def read_input(name: str) -> Iterator[Parser]:
    """Parses what an argument gives: a file's name, `-` for standard input, or the boards themselves."""
    if _is_written_out(name):
        yield from feed(io.BytesIO(name.encode(errors="replace")), "")
    elif name != "-":
        with open(name, "rb") as file:
            yield from feed(file, name)
    elif sys.stdin is None:
        raise UsageError(say("input.no_board"))
    else:
        if sys.stdin.isatty():
            print(say("cli.type_a_board"), file=sys.stderr)
        yield from feed(sys.stdin.buffer, say("input.stdin"))


def _is_written_out(argument: str) -> bool:
    """A missing file's name is not taken for a board if it has letters, and too few numbers for a row."""
    numbers = "".join(character if character.isdigit() else " " for character in argument).split()
    return len(numbers) >= (8 if any(map(str.isalpha, argument)) else 2) and not os.path.exists(argument)


def all_boards(name: str) -> list[Board]:
    return [board for parser in read_input(name) for board in parser.take_boards()]


def only_board(name: str) -> Board:
    first: list[Board] = []
    found = 0
    for parser in read_input(name):
        boards = parser.take_boards()
        first, found = first or boards[:1], found + len(boards)
    if found != 1:
        raise UsageError(say("input.not_one_board", found=found))
    return first[0]
