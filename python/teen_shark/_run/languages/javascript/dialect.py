"""How repairs are spelled in JavaScript."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import tree_sitter_javascript

from ...editing.dialect import CHAINED, Copy, Dialect, Idiom, Level, Snapshot, Value
from ...editing.splices import Change, wrapped
from ...editing.syntax import Source
from ...program import Build, Program, Workbench
from . import JAVASCRIPT
from .allowlist import JavaScriptAllowlist
from .probes import without_comments

_PARTS = ("each", "cell", "row")  # names, by how many levels they hold


class JavaScriptDialect(Dialect):
    EQUAL, UNEQUAL = "===", "!=="
    ALLOWLIST = JavaScriptAllowlist
    PRINT = r"console\.(log|table)\("
    IDIOMS = (
        Idiom(
            "one_row",
            r"(?:new )?Array\((\w+)\)\.fill\(((?:new )?Array\(\w+\)\.fill\([^()]*\)|\[[^\[\]]*\])\)",
            r"Array.from({ length: \1 }, () => \2)",
        ),
        Idiom("unsorted", r"\.sort\(\)", ".sort((a, b) => a - b)"),
        Idiom("text", r"""\.split\((["']) \1\)(?!\s*\.map)""", r"\g<0>.map(Number)"),
        Idiom("fraction", r"(?<!floor\()\b\w+ ?/ ?\d", r"Math.floor(\g<0>)"),
        CHAINED,
    )

    def __init__(self, text: str) -> None:
        super().__init__(Source(text, tree_sitter_javascript.language(), without_comments(text.encode())))

    def print_like(self, statement: str, text: str) -> str | None:
        prints = re.search(r"\bconsole\.(log|table|info|debug|dir)\b|\bstdout\.write\b", statement)
        return f'console.log("{text}")' if prints else None

    def keep_larger(self, best: str, other: str) -> str:
        return f"{best} = Math.max({best}, {other});"

    def new_flag(self, name: str) -> str:
        return f"let {name} = false;"

    def copies(self, value: Value) -> Iterator[Copy]:
        if "map" not in value.levels and len(value.levels) <= len(_PARTS):
            yield Copy(_spread(value.code, value.levels))
        yield Copy(f"structuredClone({value.code})")

    def snapshots(self, value: Value, saved: str) -> Iterator[Snapshot]:
        for copy in self.copies(value):
            for restore in (f"{value.code} = {saved};", f"Object.assign({value.code}, {saved});"):
                yield Snapshot(f"const {saved} = {copy.code};", restore)

    def build(self, changes: Sequence[Change], program: Program, bench: Workbench) -> Build:
        meters = list(self.meters("teenSharkBurn();"))
        variants = [partial(wrapped, self.source.text, meters, change.splices) for change in changes]
        return replace(JAVASCRIPT.build(program, bench), variants=variants)


def _spread(code: str, levels: tuple[Level, ...]) -> str:
    if len(levels) == 1 or levels[0] == "record":
        return f"[...{code}]" if levels[0] == "list" else f"{{ ...{code} }}"
    part = _PARTS[len(levels) - 1] if levels[1] == "list" else _PARTS[0]
    # An eaten fish is often `null`.
    return f"{code}.map(({part}) => {f'{part} && ' * (levels[1] == 'record')}{_spread(part, levels[1:])})"
