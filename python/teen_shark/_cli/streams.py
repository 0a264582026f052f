"""Prepares the standard streams for any encoding, and reads the input that an argument names."""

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


class _StandardInput:
    """The name of standard input. It is worded only for an error, as loading the catalogue takes time."""

    def __str__(self) -> str:
        return say("input.stdin")


def prepare_streams() -> None:
    """Has both output streams spell in ASCII what their encoding lacks."""
    codecs.register_error("teen_shark", _spell_in_ascii)
    sys.stderr = sys.stderr or io.StringIO()  # if it is closed, `print` would use standard output instead
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="teen_shark")


def drop_unwritten(stream: TextIO) -> None:
    """Discards output that cannot be written, or Python would fail on it again as it exits."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_closed_pipe(error: OSError) -> bool:
    """Returns whether the reader of our output has gone. On Windows that is an EINVAL with no file name."""
    is_bare = error.errno == errno.EINVAL and error.filename is None and not getattr(error, "winerror", None)
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_bare)


def describe_os_error(error: OSError) -> str:
    """Returns an error of the system in the user's language, with the file that it is about."""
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
    spelled = (ASCII_FORMS.get(character) or ascii(character)[1:-1] for character in characters)
    return "".join(spelled), error.end


def can_encode(text: str) -> bool:
    """Returns whether standard output's encoding has these characters."""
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
        yield from feed(sys.stdin.buffer, _StandardInput())


def _is_written_out(argument: str) -> bool:
    """Returns whether an argument is a board itself, and not the name of a file that may be missing."""
    numbers = "".join(character if character.isdigit() else " " for character in argument).split()
    return len(numbers) >= (8 if any(map(str.isalpha, argument)) else 2) and not os.path.exists(argument)


def all_boards(name: str) -> list[Board]:
    return [board for parser in read_input(name) for board in parser.take_boards()]


def only_board(name: str) -> Board:
    """Returns the board that an argument gives, or raises `UsageError` if it gives several or none."""
    first: list[Board] = []
    found = 0
    for parser in read_input(name):
        boards = parser.take_boards()
        first, found = first or boards[:1], found + len(boards)
    if found != 1:
        raise UsageError(say("input.not_one_board", found=found))
    return first[0]
