"""Decides whether a program may be edited on a system that cannot confine the edited copies.

An edit only rearranges what a program already uses, and adds a few harmless calls. So no edit can make a
program change a file, if all that it takes from its language's library is on a list of harmless names.

A few *guarded* names, such as `open`, are harmless only with certain arguments, which an edit could change.
Those are looked at again in each edited text.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple

from ..places import Place
from .tree import Grammar, SyntaxNode, SyntaxTree

STRING = r"""(?:"[^"\n]*"|'[^'\n]*'|`[^`\n]*`)"""
_BRACKETS = rf"""\((?:{STRING}|[^()"'`]|\((?:{STRING}|[^()"'`])*+\))*+\)"""
# One argument of a call, which is neither named nor spread.
ARGUMENT = rf"""(?!\s*\.\.\.)(?:{STRING}|{_BRACKETS}|[^(),"'`=*])++"""
_STRING_CONTENT = re.compile(r"string_content|string_fragment")


class UnsafeUse(NamedTuple):
    """A place where a program uses a `name` that is not known to be harmless."""

    place: Place
    name: str


class Allowlist(ABC):
    """Finds what some sources use that is not known to be harmless. Each language has a subclass."""

    GRAMMAR: ClassVar[Grammar]
    GUARDED: ClassVar[str]  # names with spaces between. They count even if the program defines its own
    SAFE_FORMS: ClassVar[str]  # a pattern for the harmless uses of those

    def __init__(self, sources: Mapping[str, str]) -> None:
        """`sources` are the program and the helpers that it uses, by their paths."""
        self.sources = sources
        self._trees = {file: SyntaxTree(text, self.GRAMMAR, is_whole=True) for file, text in sources.items()}
        self.nodes = [(file, node) for file, tree in self._trees.items() for node in tree.root.walk()]
        self.own_names = {node.text for _, node in self.nodes if self.is_declaration(node)}

    @abstractmethod
    def is_declaration(self, node: SyntaxNode) -> bool:
        """Returns whether `node` is a name that the program itself introduces there."""

    @abstractmethod
    def unlisted(self, node: SyntaxNode, file: str) -> Iterator[str]:
        """Yields what `node` takes from outside the program, if that is not on the list."""

    def unsafe_uses(self) -> Iterator[UnsafeUse]:
        """Yields every use of a name that is not listed, and of a guarded one in an unsafe form."""
        for file, tree in self._trees.items():
            for match in self._guarded_uses(tree.text):
                is_in_comment = any(each.start <= match.start() < each.end for each in tree.comments)
                if not (is_in_comment or _STRING_CONTENT.search(tree.around(*match.span()).type)):
                    yield UnsafeUse(Place(file, tree.lines_of(*match.span())[0]), match[0])
        for file, node in self.nodes:
            for name in self.unlisted(node, file):
                if name not in self.GUARDED.split():
                    yield UnsafeUse(Place(file, node.line), name)

    @classmethod
    def count_guarded_uses(cls, text: str) -> int:
        """Counts the uses of guarded names in `text` that match no safe form, even in comments."""
        return len(cls._guarded_uses(text))

    @classmethod
    def _guarded_uses(cls, text: str) -> list[re.Match[str]]:
        rest = re.sub(cls.SAFE_FORMS, lambda form: re.sub(r"\w", " ", form[0]), text, flags=re.ASCII)
        return list(re.finditer(rf"\b(?:{'|'.join(cls.GUARDED.split())})\b", rest, re.ASCII))
