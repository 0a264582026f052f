"""Splits source code into coloured pieces."""

import contextlib
import os
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Number, Operator, String, is_token_subtype
from pygments.util import ClassNotFound

from .._languages.places import Place, lines_of
from .._text import as_line

_STYLES = (
    (Comment.Preproc, "keyword"),
    (Comment, "comment"),
    (Keyword, "keyword"),
    (Operator.Word, "keyword"),
    (String, "string"),
    (Number, "number"),
)
_LEXERS = {"cc": "cpp", "cxx": "cpp", "h": "cpp", "hpp": "cpp", "cjs": "js", "mjs": "js"}
_MOST_COLOURED = 100_000  # characters. More would be a pasted table, and take seconds


class ColouredText(NamedTuple):
    """A piece of a line. Its `style` is a class of the pages, or empty."""

    text: str
    style: str = ""


@lru_cache(maxsize=4)
def coloured(path: str, source: str) -> list[list[ColouredText]]:
    """Returns the pieces of each line of a source, safe to print."""
    lines = [as_line(line) for line in lines_of(source)]
    _, dot, extension = os.path.basename(path).lower().rpartition(".")
    if len(source) < _MOST_COLOURED:
        with contextlib.suppress(ClassNotFound):
            lexer = get_lexer_by_name(_LEXERS.get(extension, extension) if dot else "py", stripnl=False)
            rows: list[list[ColouredText]] = [[]]
            for kind, text in lexer.get_tokens("\n".join(lines) + "\n"):
                style = next((name for family, name in _STYLES if is_token_subtype(kind, family)), "")
                first, *others = text.split("\n")
                rows[-1].append(ColouredText(first, style))
                rows += ([ColouredText(other, style)] for other in others)
            return rows[: len(lines)]
    return [[ColouredText(line)] for line in lines]


def excerpt(place: Place, source: str, context: int) -> dict[int, list[ColouredText]]:
    """Returns a line and its neighbours by number, without blank ones at the ends or their shared indent."""
    lines = coloured(place.file, source)
    near = range(max(1, place.line - context), min(len(lines), place.line + context) + 1)
    texts = {number: "".join(token.text for token in lines[number - 1]) for number in near}
    indents = {number: len(text) - len(text.lstrip()) for number, text in texts.items() if text.strip()}
    numbers = range(min(indents), max(indents) + 1) if indents else ()
    return {number: list(_without(min(indents.values()), lines[number - 1])) for number in numbers}


def _without(margin: int, tokens: list[ColouredText]) -> Iterator[ColouredText]:
    """Yields the pieces of a line without its first `margin` characters."""
    for text, style in tokens:
        yield ColouredText(text[margin:], style)
        margin = max(0, margin - len(text))
