"""What a language must say for its programs to be repaired. The defaults are those of C's family."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import ClassVar, Literal, NamedTuple

from ..program import Build, Program, Workbench
from .allowlist import Allowlist
from .splices import Change, Splice, Wrap, spliced
from .syntax import Form, Source

Level = Literal["list", "map", "record"]


class Value(NamedTuple):
    """An expression that holds more than a number."""

    code: str
    levels: tuple[Level, ...]  # from the outside in
    declared: str  # its type, with an array's lengths, as in `int[4][4]`. Empty if there is none


class Copy(NamedTuple):
    code: str
    needs: tuple[Splice, ...] = ()  # an import
    # Where `code` copies only the outside: returns the loops that copy the rest, in the variable it is given.
    deepen: Callable[[str], str] | None = None


class Snapshot(NamedTuple):
    save: str
    restore: str
    needs: tuple[Splice, ...] = ()


class Idiom(NamedTuple):
    """A slip that only this language invites."""

    reason: str
    pattern: str
    replacement: str


CHAINED = Idiom("chained", r"(\d+ ?<=? ?(\w+)) ?(<=? ?\w+)", r"\1 && \2 \3")  # `0 <= x < 4`


class Dialect(ABC):
    AND, OR, NOT, EQUAL, UNEQUAL = "&&", "||", "!", "==", "!="
    TRUE, FALSE = "true", "false"
    END, NOTHING = ";", ";"
    HAS_BRACES = True
    BUILDS_AT_ONCE = 2
    SHARE = 1.0  # of the usual number of edits, for which there is time
    SPEED = 10  # of its programs, beside Python's
    FUEL = 2  # that a usual program burns, beside one in Python, where only loops are metered
    IS_TYPED = False
    IS_STRICT = False  # whether only a boolean can be a condition
    ALLOWLIST: ClassVar[type[Allowlist]]
    PRINT: ClassVar[str]  # a pattern for the start of a statement that prints
    IDIOMS: ClassVar[tuple[Idiom, ...]]

    def __init__(self, source: Source) -> None:
        self.source = source
        self.indent = "\t" if "\n\t" in source.text else "    "  # of one level, in new code

    @abstractmethod
    def print_like(self, statement: str, text: str) -> str | None:
        """Returns a call that prints `text` to where `statement` prints, or `None` if that does not print."""

    @abstractmethod
    def keep_larger(self, best: str, other: str) -> str:
        """A statement."""

    @abstractmethod
    def new_flag(self, name: str) -> str:
        """A statement that declares it false."""

    @abstractmethod
    def copies(self, value: Value) -> Iterator[Copy]:
        """Expressions that share nothing with `value`, the plainest first."""

    @abstractmethod
    def snapshots(self, value: Value, saved: str) -> Iterator[Snapshot]:
        """Ways to keep a variable in a new one, and to bring it back once."""

    @abstractmethod
    def build(self, changes: Sequence[Change], program: Program, bench: Workbench) -> Build:
        """A build whose `variants` are the program with each change."""

    def build_watched(self, changes: Sequence[Change], program: Program, bench: Workbench) -> Build:
        """Returns a watched build whose `variants` are the program with each change."""
        (change,) = changes
        assert program.language.build_watched
        build = program.language.build_watched(
            program.with_edit(spliced(program.text, change.splices)), bench
        )
        return replace(build, keeps_source=False, variants=[lambda: ""])

    def watched_builds(self, changes: Sequence[Change]) -> list[list[int]]:
        """Returns which of the changes go into each watched build."""
        return [[index] for index in range(len(changes))]

    def builds(self, changes: Sequence[Change]) -> Iterator[list[int]]:
        """Which of these cheap changes go into one build, for each build in turn."""
        ends = [0, *range(_AT_FIRST, len(changes), _AT_ONCE), len(changes)]
        return (list(range(*each)) for each in pairwise(ends))

    def is_cheap(self, change: Change) -> bool:
        """Whether it can share a build with others."""
        return True

    def guard(self, condition: str, *statements: str) -> str:
        body = " ".join(statements)
        return f"if ({condition}) {body if len(statements) == 1 else f'{{ {body} }}'}"

    def parameter(self, value: Value) -> str:
        """Returns the parameter by which a function takes this variable, and may change what is in it."""
        return f"{value.declared} {value.code}".lstrip()

    def within(self, name: str, low: int) -> str:
        return f"{name} >= {low} && {name} < {low + 4}"

    def fresh(self, name: str) -> str:
        """A name that the program does not use, in its style."""
        if len(re.findall(r"\b[a-z]+[A-Z]", self.source.text)) > len(
            re.findall(r"\b[a-z]+_[a-z]", self.source.text)
        ):
            name = re.sub(r"_(\w)", lambda match: match[1].upper(), name)
        while re.search(rf"\b{name}\b", self.source.text):
            name += "2"
        return name

    def around_prints(self, before: Callable[[int], str], after: str) -> Iterator[Wrap]:
        """Has each statement that prints also print `before(its line)` ahead of its output, and `after`."""
        opening, closing = ("{ ", "; }") if self.HAS_BRACES else ("", "")
        for node in self.source.all(Form.SIMPLE):
            if node.is_statement and (first := self.print_like(node.text, before(node.line))):
                last = self.print_like(node.text, after)
                yield Wrap(node.start, node.end, f"{opening}{first}; ", f"; {last}{closing}")

    def meters(self, burn: str) -> Iterator[Wrap]:
        """Has every loop, branch and function run the statement `burn`, which ends a run that goes on."""
        for node in self.source.all(Form.LOOP, Form.IF, Form.FUNCTION):
            body = node.child("body", "consequence")
            if body and (body.is_statement or body.form is Form.BLOCK) and body.type != "constructor_body":
                yield Wrap(body.start, body.end, f"{{ {burn} ", " }")


_AT_FIRST, _AT_ONCE = 30, 300  # changes, in a language that needs no compiler: many repairs come early
