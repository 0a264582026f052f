"""Builds many edited versions of a program at little cost. Each version is a *variant* of one build."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from ..build import Build
from .splices import Change, Wrap, spliced
from .tree import Form, SyntaxNode, SyntaxTree

BuildText = Callable[[str], Build]  # builds the program with another text

# The sizes of the first and of later builds, where no compiler is needed. Many repairs come early.
_FIRST_BUILD, _LATER_BUILDS = 30, 300


class VariantBuilder(ABC):
    """Says which changes can share a build, and builds them."""

    BUILDS_AT_ONCE = 2
    SHARE = 1.0  # of the usual number of edits, for which there is time
    SPEED = 10  # of the language's programs, as a multiple of Python's
    FUEL = 2  # that a usual program uses, as a multiple of one in Python, where only loops use fuel

    def __init__(self, tree: SyntaxTree) -> None:
        self.tree = tree

    @abstractmethod
    def can_share_a_build(self, change: Change) -> bool:
        """Returns whether the change can be one variant among others."""

    @abstractmethod
    def groups(self, changes: Sequence[Change]) -> Iterator[list[int]]:
        """Yields the indexes of the changes for each build in turn. All of them can share a build."""

    @abstractmethod
    def recorded_groups(self, changes: Sequence[Change]) -> list[list[int]]:
        """Returns the indexes of the changes for each recorded build."""

    @abstractmethod
    def build(self, changes: Sequence[Change], build_text: BuildText, file: str) -> Build:
        """Returns a build with a variant for each change. The compiler's errors call the source `file`."""

    @abstractmethod
    def build_recorded(self, changes: Sequence[Change], build_text: BuildText, file: str) -> Build:
        """Does the same for a build that writes a transcript."""


class InterpretedVariants(VariantBuilder):
    """For a language without a compiler, whose batch is given the whole text of each variant."""

    @abstractmethod
    def text_with(self, change: Change) -> str:
        """Returns the changed source, with code that uses fuel, so that an endless loop ends."""

    def can_share_a_build(self, change: Change) -> bool:
        return True

    def groups(self, changes: Sequence[Change]) -> Iterator[list[int]]:
        ends = [0, *range(_FIRST_BUILD, len(changes), _LATER_BUILDS), len(changes)]
        return (list(range(*each)) for each in pairwise(ends))

    def recorded_groups(self, changes: Sequence[Change]) -> list[list[int]]:
        return [[index] for index in range(len(changes))]

    def build(self, changes: Sequence[Change], build_text: BuildText, file: str) -> Build:
        return replace(
            build_text(self.tree.text), variants=[partial(self.text_with, each) for each in changes]
        )

    def build_recorded(self, changes: Sequence[Change], build_text: BuildText, file: str) -> Build:
        (change,) = changes
        build = build_text(spliced(self.tree.text, change.splices))
        return replace(build, keeps_source=False, variants=[lambda: ""])


def fuel_wraps(
    tree: SyntaxTree, use_fuel: str, is_left_alone: Callable[[SyntaxNode], bool] = lambda node: False
) -> Iterator[Wrap]:
    """Yields the wraps that put the statement `use_fuel` into every loop, branch and function with braces."""
    for node in tree.all(Form.LOOP, Form.IF, Form.FUNCTION):
        body = node.child("body", "consequence")
        if is_left_alone(node):
            continue
        if body and (body.is_statement or body.form is Form.BLOCK) and body.type != "constructor_body":
            yield Wrap(body.start, body.end, f"{{ {use_fuel} ", " }")
