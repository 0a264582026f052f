"""Spells edits in the language of a program. The defaults are those of C's family."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import ClassVar, Literal, NamedTuple

from .allowlist import Allowlist
from .splices import Splice, Wrap
from .tree import Form, Grammar, SyntaxTree
from .variants import VariantBuilder

Level = Literal["list", "map", "record"]


class Value(NamedTuple):
    """An expression that holds more than a number."""

    code: str
    levels: tuple[Level, ...]  # from the outside in
    declared: str  # its type, with an array's lengths, as in `int[4][4]`. Empty if there is none


class Copy(NamedTuple):
    """An expression that copies a value."""

    code: str
    needs: tuple[Splice, ...] = ()  # an import
    # Where `code` copies only the outside: returns the loops that copy the rest, in the variable it is given.
    deepen: Callable[[str], str] | None = None


class Backup(NamedTuple):
    """The statements that save a variable, and those that restore it."""

    save: str
    restore: str
    needs: tuple[Splice, ...] = ()


class Idiom(NamedTuple):
    """A mistake that is particular to a language, as a pattern and its replacement."""

    edit_kind: str
    pattern: str
    replacement: str


CHAINED = Idiom("chained", r"(\d+ ?<=? ?(\w+)) ?(<=? ?\w+)", r"\1 && \2 \3")  # `0 <= x < 4`


class Dialect(ABC):
    """One program's syntax tree, and how to write new code for it."""

    AND, OR, NOT, EQUAL, UNEQUAL = "&&", "||", "!", "==", "!="
    TRUE, FALSE = "true", "false"
    END, NOTHING = ";", ";"
    HAS_BRACES = True
    IS_TYPED = False
    IS_STRICT = False  # whether only a boolean can be a condition
    GRAMMAR: ClassVar[Grammar]
    VARIANTS: ClassVar[type[VariantBuilder]]
    ALLOWLIST: ClassVar[type[Allowlist]]
    PRINT: ClassVar[str]  # a pattern for the start of a statement that prints
    IDIOMS: ClassVar[tuple[Idiom, ...]]

    def __init__(self, text: str) -> None:
        self.tree = SyntaxTree(text, self.GRAMMAR)
        self.variants = self.VARIANTS(self.tree)
        self.indent = "\t" if "\n\t" in text else "    "  # of one level, in new code

    @abstractmethod
    def print_like(self, statement: str, text: str) -> str | None:
        """Returns a call that prints `text` to where `statement` prints, or `None` if that does not print."""

    @abstractmethod
    def keep_larger(self, best: str, other: str) -> str:
        """Returns a statement that sets `best` to the larger of the two."""

    @abstractmethod
    def new_flag(self, name: str) -> str:
        """Returns a statement that declares a flag, which starts as false."""

    @abstractmethod
    def copies(self, value: Value) -> Iterator[Copy]:
        """Yields expressions that share nothing with `value`, the plainest first."""

    @abstractmethod
    def backups(self, value: Value, saved: str) -> Iterator[Backup]:
        """Yields the ways to keep a variable in a new one named `saved`, and to restore it once."""

    def guard(self, condition: str, *statements: str) -> str:
        """Returns an `if` statement around these statements."""
        body = " ".join(statements)
        return f"if ({condition}) {body if len(statements) == 1 else f'{{ {body} }}'}"

    def parameter(self, value: Value) -> str:
        """Returns the parameter by which a function takes this variable, and may change what is in it."""
        return f"{value.declared} {value.code}".lstrip()

    def within(self, name: str, low: int) -> str:
        """Returns the condition that a row or a column is on a board that starts at `low`."""
        return f"{name} >= {low} && {name} < {low + 4}"

    def fresh(self, name: str) -> str:
        """Returns a name like this one that the program does not use, in its style."""
        camel_case = re.findall(r"\b[a-z]+[A-Z]", self.tree.text)
        if len(camel_case) > len(re.findall(r"\b[a-z]+_[a-z]", self.tree.text)):
            name = re.sub(r"_(\w)", lambda match: match[1].upper(), name)
        while re.search(rf"\b{name}\b", self.tree.text):
            name += "2"
        return name

    def around_prints(self, before: Callable[[int], str], after: str) -> Iterator[Wrap]:
        """Has each statement that prints also print `before(its line)` ahead of its output, and `after`."""
        opening, closing = ("{ ", "; }") if self.HAS_BRACES else ("", "")
        for node in self.tree.all(Form.SIMPLE):
            if node.is_statement and (first := self.print_like(node.text, before(node.line))):
                last = self.print_like(node.text, after)
                yield Wrap(node.start, node.end, f"{opening}{first}; ", f"; {last}{closing}")
