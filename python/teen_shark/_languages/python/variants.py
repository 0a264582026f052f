"""Builds many edited versions of a Python program."""

import re

from ..syntax.splices import Change, spliced
from ..syntax.variants import InterpretedVariants

_FOR = re.compile(r"^([ \t]*for .+? in )([^#\n]+):(?=[ \t]*(#.*)?$)", re.MULTILINE)
_WHILE = re.compile(r"^[ \t]*while\b", re.MULTILINE)


class PythonVariants(InterpretedVariants):
    SPEED = FUEL = 1

    def text_with(self, change: Change) -> str:
        # `batch` provides both names.
        text = _FOR.sub(
            r"\1teen_shark_metered((\2), teen_shark_fuel):", spliced(self.tree.text, change.splices)
        )
        return _WHILE.sub(r"\g<0> teen_shark_fuel.__next__() and ", text)
