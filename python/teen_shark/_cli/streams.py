"""Standard streams that work in any encoding, and input files."""

from __future__ import annotations

import codecs
import io
import sys

from .._boards import feed
from .._errors import UsageError
from .._messages import say
from .._text import ASCII_FORMS

TYPE_CHECKING = False  # importing `typing` would slow every start
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .._core import Parser


def prepare_streams() -> None:
    codecs.register_error("teen_shark", _spell_in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="teen_shark")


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
    """Parses a file, or standard input for `-`."""
    if name != "-":
        with open(name, "rb") as file:
            yield from feed(file, name)
    elif sys.stdin is None:
        raise UsageError(say("input.no_board"))
    else:
        if sys.stdin.isatty():
            print(say("cli.type_a_board"), file=sys.stderr)
        yield from feed(sys.stdin.buffer, say("input.stdin"))
