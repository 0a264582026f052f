"""Spells edits in JavaScript."""

import re
from collections.abc import Iterator

from ..syntax.dialect import CHAINED, Backup, Copy, Dialect, Idiom, Level, Value
from .allowlist import JavaScriptAllowlist
from .grammar import JAVASCRIPT_GRAMMAR
from .variants import JavaScriptVariants

_PARTS = ("each", "cell", "row")  # names, by how many levels they hold


class JavaScriptDialect(Dialect):
    EQUAL, UNEQUAL = "===", "!=="
    GRAMMAR = JAVASCRIPT_GRAMMAR
    VARIANTS = JavaScriptVariants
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

    def backups(self, value: Value, saved: str) -> Iterator[Backup]:
        for copy in self.copies(value):
            for restore in (f"{value.code} = {saved};", f"Object.assign({value.code}, {saved});"):
                yield Backup(f"const {saved} = {copy.code};", restore)


def _spread(code: str, levels: tuple[Level, ...]) -> str:
    """Returns an expression that copies each of the levels of `code` with `map` or `...`."""
    if len(levels) == 1 or levels[0] == "record":
        return f"[...{code}]" if levels[0] == "list" else f"{{ ...{code} }}"
    part = _PARTS[len(levels) - 1] if levels[1] == "list" else _PARTS[0]
    copy = _spread(part, levels[1:])
    if levels[1] == "record":  # an eaten fish is often `null`
        copy = f"{part} && {copy}"
    return f"{code}.map(({part}) => {copy})"
