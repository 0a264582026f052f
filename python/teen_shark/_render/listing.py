"""Source code in coloured pieces."""

import contextlib
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Number, Operator, String, is_token_subtype
from pygments.util import ClassNotFound

from .._run.documents import Document, Location
from .story import as_line

_SORTS = (
    (Comment.Preproc, "keyword"),
    (Comment, "comment"),
    (Keyword, "keyword"),
    (Operator.Word, "keyword"),
    (String, "string"),
    (Number, "number"),
)
_LEXERS = {"cc": "cpp", "cxx": "cpp", "h": "cpp", "hpp": "cpp", "cjs": "js", "mjs": "js"}
_MOST_COLOURED = 100_000  # characters. More would be a pasted table, and take seconds


class Token(NamedTuple):
    text: str
    sort: str = ""


@lru_cache(maxsize=4)
def coloured(document: Document) -> list[list[Token]]:
    """By line. The text is safe to print."""
    lines = [as_line(line) for line in document.lines]
    _, dot, extension = document.name.lower().rpartition(".")
    if len(document.text) < _MOST_COLOURED:
        with contextlib.suppress(ClassNotFound):
            lexer = get_lexer_by_name(_LEXERS.get(extension, extension) if dot else "py", stripnl=False)
            rows: list[list[Token]] = [[]]
            for kind, text in lexer.get_tokens("\n".join(lines) + "\n"):
                sort = next((name for family, name in _SORTS if is_token_subtype(kind, family)), "")
                first, *others = text.split("\n")
                rows[-1].append(Token(first, sort))
                rows += ([Token(other, sort)] for other in others)
            return rows[: len(lines)]
    return [[Token(line)] for line in lines]


def excerpt(place: Location, context: int) -> dict[int, list[Token]]:
    """That line and its neighbours by number, less blank ones at the ends and the indent that they share."""
    listing = coloured(place.document)
    near = range(max(1, place.line - context), min(len(listing), place.line + context) + 1)
    texts = {number: "".join(token.text for token in listing[number - 1]) for number in near}
    indents = {number: len(text) - len(text.lstrip()) for number, text in texts.items() if text.strip()}
    numbers = range(min(indents), max(indents) + 1) if indents else ()
    return {number: list(_without(min(indents.values()), listing[number - 1])) for number in numbers}


def _without(margin: int, tokens: list[Token]) -> Iterator[Token]:
    for text, sort in tokens:
        yield Token(text[margin:], sort)
        margin = max(0, margin - len(text))
