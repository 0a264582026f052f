"""Builds many edited versions of a JavaScript program."""

from functools import cached_property

from ..syntax.splices import Change, Wrap, wrapped
from ..syntax.variants import InterpretedVariants, fuel_wraps


class JavaScriptVariants(InterpretedVariants):
    def text_with(self, change: Change) -> str:
        return wrapped(self.tree.text, self._fuel_wraps, change.splices)

    @cached_property
    def _fuel_wraps(self) -> list[Wrap]:
        return list(fuel_wraps(self.tree, "teenSharkUseFuel();"))
