"""Spells edits in Python."""

import re
from collections.abc import Iterator

from ..syntax.dialect import Backup, Copy, Dialect, Idiom, Value
from ..syntax.splices import Splice
from .allowlist import PythonAllowlist
from .grammar import PYTHON_GRAMMAR
from .variants import PythonVariants


class PythonDialect(Dialect):
    AND, OR, NOT = "and", "or", "not "
    TRUE, FALSE = "True", "False"
    END, NOTHING = "", "pass"
    HAS_BRACES = False
    GRAMMAR = PYTHON_GRAMMAR
    VARIANTS = PythonVariants
    ALLOWLIST = PythonAllowlist
    PRINT = r"(\w+\.)?p?print\("
    IDIOMS = (
        Idiom("one_row", r"\[(\[[^\n\[\]]*\](?: ?\* ?\w+)?)\] ?\* ?(\w+)", r"[\1 for _ in range(\2)]"),
        Idiom("rebound", r"(?m)^([ \t]+\w+)( ?= ?[\w.]+(?:\(\w+\)|\[:\])?)$", r"\1[:]\2"),
        Idiom("unsorted", r"(?m)(?<= in )(?:list\((\w+)\)|(\w+))(?=:$)", r"sorted(\1\2)"),
        Idiom("unsorted", r"(?m)(?<== )\[(.+ for .+ in .+)\]$", r"sorted(\1)"),
        Idiom("unsorted", r", ?reverse ?= ?True", ""),
        Idiom("never_equal", r"(?<=[=!]= )\[(\w+, ?\w+)\]|\[(\w+, ?\w+)\](?= [=!]=)", r"(\1\2)"),
        Idiom("never_equal", r"(?<=[=!]= )\((\w+, ?\w+)\)|(?<= )\((\w+, ?\w+)\)(?= [=!]=)", r"[\1\2]"),
    )

    def print_like(self, statement: str, text: str) -> str | None:
        return f'print("{text}")' if re.search(r"\bp?print\(|\bstdout\.write", statement) else None

    def keep_larger(self, best: str, other: str) -> str:
        return f"{best} = max({best}, {other})"

    def new_flag(self, name: str) -> str:
        return f"{name} = False"

    def guard(self, condition: str, *statements: str) -> str:
        return f"if {condition}: {'; '.join(statements)}"

    def within(self, name: str, low: int) -> str:
        return f"{low} <= {name} < {low + 4}"

    def copies(self, value: Value) -> Iterator[Copy]:
        statements = self.tree.root.children
        if value.levels == ("list",):
            yield Copy(f"{value.code}[:]")
        if any(re.match(r"(?s)from copy import .*(deepcopy(?! as)|\*)", each.text) for each in statements):
            yield Copy(f"deepcopy({value.code})")
        elif any(re.match(r"import .*\bcopy\b(?! as)", each.text) for each in statements):
            yield Copy(f"copy.deepcopy({value.code})")
        else:
            first = next(each for each in statements if not re.match(r"""r?["']|from __future""", each.text))
            yield Copy(
                f"deepcopy({value.code})", (Splice(first.start, first.start, "from copy import deepcopy\n"),)
            )

    def backups(self, value: Value, saved: str) -> Iterator[Backup]:
        name = value.code
        in_place = f"{name}.update({saved})" if value.levels[0] == "map" else f"{name}[:] = {saved}"
        for copy in self.copies(value):
            for restore in (in_place, f"{name} = {saved}"):
                yield Backup(f"{saved} = {copy.code}", restore, copy.needs)
