"""Spells edits in C and C++."""

import re
from collections.abc import Iterator
from typing import ClassVar

from ..syntax.dialect import CHAINED, Backup, Copy, Dialect, Idiom, Value
from .allowlist import NativeAllowlist
from .grammar import CPP_GRAMMAR
from .variants import NativeVariants

_TYPE = r"(?:auto|int|[A-Z]\w*|(?:std::)?\w+<[^;()\n]*>)"


class NativeDialect(Dialect):
    IS_TYPED = True
    GRAMMAR = CPP_GRAMMAR  # it reads C as well, and a `.c` file is often C++
    VARIANTS = NativeVariants
    ALLOWLIST = NativeAllowlist
    PRINT = r"(std::)?(printf|puts|putchar|cout)\b"
    IDIOMS: ClassVar[tuple[Idiom, ...]] = (
        Idiom("one_backup", r"(?m)(?<=[ \t])static (?=.*;)", ""),
        Idiom("shared", r"(?<=[\w>]) ?& ?(?=\w+(?:[,)]| ?=[^=]))", " "),
        Idiom("only_a_copy", rf"\b({_TYPE}) (?=\w+(?: ?:| ?= ?\w+\[)|\[\w+, )", r"\1 &"),
        Idiom("only_a_copy", r"(?<=[( ])([A-Z]\w*|(?:std::)?\w+<[\w<>:, ]*?>) (?=\w+[,)].*\s*\{)", r"\1 &"),
        Idiom("address", r'(scanf(?:_s)?\("[^"]*", ?(?:&[^,]+, ?)?)(?=\w)', r"\1&"),
        CHAINED,
    )

    def __init__(self, text: str) -> None:
        super().__init__(text)
        if not re.search(r"\b(true|false|namespace)\b", text):
            self.TRUE, self.FALSE = "1", "0"

    def print_like(self, statement: str, text: str) -> str | None:
        # After `sync_with_stdio(false)`, each of the two has its own buffer.
        if re.search(r"\bcout\s*<<", statement):
            return f'std::cout << "{text}"'
        return f'printf("{text}")' if re.search(r"\b(printf|printf_s|puts|putchar)\s*\(", statement) else None

    def keep_larger(self, best: str, other: str) -> str:
        if "using namespace std" in self.tree.text and not re.search(r"int max\b", self.tree.text):
            return f"{best} = max({best}, {other});"
        return f"if ({other} > {best}) {best} = {other};"

    def new_flag(self, name: str) -> str:
        return f"{'bool' if self.FALSE == 'false' else 'int'} {name} = {self.FALSE};"

    def parameter(self, value: Value) -> str:
        item, bracket, rest = value.declared.partition("[")
        return f"{item} {value.code}[{rest}" if bracket else f"{item} &{value.code}"

    def copies(self, value: Value) -> Iterator[Copy]:
        return iter(())  # an assignment copies all there is, and no expression copies an array

    def backups(self, value: Value, saved: str) -> Iterator[Backup]:
        name, (item, bracket, rest) = value.code, value.declared.partition("[")
        if not bracket:
            yield Backup(f"{item} {saved} = {name};", f"{name} = {saved};")
            return
        # A parameter need not say how long it is.
        first = "4" if rest.startswith("][") else "17"
        lengths = [each or first for each in re.findall(r"\[(.*?)\]", bracket + rest)]
        declaration = f"{item} {saved}{''.join(f'[{each}]' for each in lengths)};"

        def copy(target: str, original: str) -> str:
            if "memcpy" in self.tree.text and "<" not in item:
                return f"memcpy({target}, {original}, sizeof({saved}));"
            loops = "".join(
                f"for (int {i} = 0; {i} < {n}; {i}++) " for i, n in zip("ijk", lengths, strict=False)
            )
            cell = "".join(f"[{index}]" for index in "ijk"[: len(lengths)])
            return f"{loops}{target}{cell} = {original}{cell};"

        yield Backup(f"{declaration}\n{copy(saved, name)}", copy(name, saved))
