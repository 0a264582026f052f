"""Source code in coloured pieces."""

import contextlib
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


def around(place: Location, context: int) -> list[int]:
    """The numbers of that line and its neighbours, but for blank ones at the ends."""
    lines = place.document.lines
    near = range(max(1, place.line - context), min(len(lines), place.line + context) + 1)
    filled = [number for number in near if lines[number - 1].strip()]
    return list(range(filled[0], filled[-1] + 1)) if filled else []
