"""Builds many edited versions of a C or C++ program."""

from collections.abc import Iterator

from ..syntax.combined_build import CombinedBuild
from ..syntax.splices import Wrap
from ..syntax.tree import SyntaxNode, SyntaxTree
from .compile_time import CompileTime


class NativeVariants(CombinedBuild):
    CHOICES = "teen_shark_choices"
    CONDITION = "!!({})"
    USE_FUEL = "teen_shark_use_fuel();"

    def __init__(self, tree: SyntaxTree) -> None:
        super().__init__(tree)
        self._compile_time = CompileTime(tree.root)

    def additions(self) -> Iterator[Wrap]:
        return self._compile_time.constexpr_removals()

    def is_left_alone(self, node: SyntaxNode) -> bool:
        return self._compile_time.must_stay(node)
