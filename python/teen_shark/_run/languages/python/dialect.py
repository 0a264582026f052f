"""How repairs are spelled in Python."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import tree_sitter_python

from ...editing.dialect import Copy, Dialect, Idiom, Snapshot, Value
from ...editing.splices import Change, Splice, spliced
from ...editing.syntax import Source
from ...program import Build, Program, Workbench
from . import PYTHON
from .allowlist import PythonAllowlist
from .continuation import with_joined_lines

_FOR = re.compile(r"^([ \t]*for .+? in )([^#\n]+):(?=[ \t]*(#.*)?$)", re.MULTILINE)
_WHILE = re.compile(r"^[ \t]*while\b", re.MULTILINE)


class PythonDialect(Dialect):
    AND, OR, NOT = "and", "or", "not "
    TRUE, FALSE = "True", "False"
    END, NOTHING = "", "pass"
    HAS_BRACES = False
    SPEED = FUEL = 1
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

    def __init__(self, text: str) -> None:
        super().__init__(Source(text, tree_sitter_python.language(), with_joined_lines(text.encode())))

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
        text = self.source.text
        if value.levels == ("list",):
            yield Copy(f"{value.code}[:]")
        if re.search(r"(?m)^from copy import .*(deepcopy|\*)", text):
            yield Copy(f"deepcopy({value.code})")
        elif re.search(r"(?m)^import .*\bcopy\b(?! as)", text):
            yield Copy(f"copy.deepcopy({value.code})")
        else:
            statements = self.source.root.children
            first = next(each for each in statements if not re.match(r"""r?["']|from __future""", each.text))
            yield Copy(
                f"deepcopy({value.code})", (Splice(first.start, first.start, "from copy import deepcopy\n"),)
            )

    def snapshots(self, value: Value, saved: str) -> Iterator[Snapshot]:
        name = value.code
        in_place = f"{name}.update({saved})" if value.levels[0] == "map" else f"{name}[:] = {saved}"
        for copy in self.copies(value):
            for restore in (in_place, f"{name} = {saved}"):
                yield Snapshot(f"{saved} = {copy.code}", restore, copy.needs)

    def build(self, changes: Sequence[Change], program: Program, bench: Workbench) -> Build:
        variants = [partial(_metered, self.source.text, change) for change in changes]
        return replace(PYTHON.build(program, bench), variants=variants)


def _metered(text: str, change: Change) -> str:
    """Returns the changed text, with loops that burn fuel. `batch` provides both names."""
    text = _FOR.sub(r"\1teen_shark_metered((\2), teen_shark_fuel):", spliced(text, change.splices))
    return _WHILE.sub(r"\g<0> teen_shark_fuel.__next__() and ", text)
