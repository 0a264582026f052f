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

from tree_sitter import Language, Node, Parser

from ..probing import descendants, text_of

STRING = r"""(?:"[^"\n]*"|'[^'\n]*'|`[^`\n]*`)"""
_BRACKETS = rf"""\((?:{STRING}|[^()"'`]|\((?:{STRING}|[^()"'`])*+\))*+\)"""
# One argument of a call, which is neither named nor spread.
ARGUMENT = rf"""(?!\s*\.\.\.)(?:{STRING}|{_BRACKETS}|[^(),"'`=*])++"""
_COMMENT_OR_STRING = re.compile(r"comment|string_content|string_fragment")


class Use(NamedTuple):
    """A place where a program uses a `name` that is not known to be harmless."""

    file: str
    line: int
    name: str


class Allowlist(ABC):
    GRAMMAR: ClassVar[object]
    GUARDED: ClassVar[str]  # names with spaces between. They count even if the program defines its own
    SAFE_FORMS: ClassVar[str]  # a pattern for the harmless uses of those

    def __init__(self, sources: Mapping[str, str]) -> None:
        """`sources` are the program and the helpers that it uses, by their paths."""
        parser = Parser(Language(self.GRAMMAR))
        self.sources = sources
        self._roots = {
            file: parser.parse(self.for_parsing(text.encode())).root_node for file, text in sources.items()
        }
        self.nodes = [(file, node) for file, root in self._roots.items() for node in descendants(root)]
        self.own_names = {text_of(node) for _, node in self.nodes if self.is_declaration(node)}

    def for_parsing(self, source: bytes) -> bytes:
        """Returns the same number of bytes, in a form that the grammar can read."""
        return source

    @abstractmethod
    def is_declaration(self, node: Node) -> bool:
        """Whether `node` is a name that the program itself introduces there."""

    @abstractmethod
    def unlisted(self, node: Node, file: str) -> Iterator[str]:
        """Yields what `node` takes from outside the program, if that is not on the list."""

    def unsafe_uses(self) -> Iterator[Use]:
        """Yields every use of a name that is not listed, and of a guarded one in an unsafe form."""
        for file, root in self._roots.items():
            for match in self._guarded_uses(self.sources[file]):
                node = root.descendant_for_byte_range(*match.span())
                if not (node and _COMMENT_OR_STRING.search(node.type)):
                    yield Use(file, self._line_at(file, match.start()), match[0].decode())
        for file, node in self.nodes:
            for name in self.unlisted(node, file):
                if name not in self.GUARDED.split():
                    yield Use(file, self._line_at(file, node.start_byte), name)

    def _line_at(self, file: str, offset: int) -> int:
        return self.sources[file].encode().count(b"\n", 0, offset) + 1

    @classmethod
    def count_guarded_uses(cls, text: str) -> int:
        """Counts the uses of guarded names in `text` that match no safe form, even in comments."""
        return len(cls._guarded_uses(text))

    @classmethod
    def _guarded_uses(cls, text: str) -> list[re.Match[bytes]]:
        rest = re.sub(cls.SAFE_FORMS.encode(), lambda form: re.sub(rb"\w", b" ", form[0]), text.encode())
        return list(re.finditer(rf"\b(?:{'|'.join(cls.GUARDED.split())})\b".encode(), rest))


def has_role(node: Node, *roles: str) -> bool:
    """Whether the grammar gives `node` one of these field names in its parent."""
    parent = node.parent
    return parent is not None and any(node in parent.children_by_field_name(role) for role in roles)


def parent_type(node: Node) -> str:
    return node.parent.type if node.parent else ""
