"""Many versions of a program in one, so that a compiler runs once for a thousand of them.

Each changed expression or statement is a *slot*, with alternatives. At run time, an array says which
alternative each slot takes, and 0 is the original. A variant is a list of slots and their alternatives.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import ClassVar, Literal, NamedTuple

from ..program import Build, CompileError
from .dialect import Dialect
from .splices import Change, Splice, Wrap, wrapped
from .syntax import Form, Node, Source

_MOST_CHANGES = 1200  # in a build
_FIRST_BUILDS = (300, 900)  # where they end: most repairs are among the first few hundred
_MOST_SLOTS = 8  # in a change. With the above, it sets the length of the array in each language
_SIZE_OF_A_CHOICE = 25
_ATTEMPTS = 5  # each drops what the compiler refused
_MARK = re.compile(r"/\*teen_shark (\d+) (\d+)\*/")


class Slot(NamedTuple):
    start: int
    end: int
    kind: Literal["condition", "value", "statement"]


class CompiledDialect(Dialect):
    CHOICES: ClassVar[str]
    CONDITION: ClassVar[str]  # makes a boolean of `{}`
    BURN: ClassVar[str]  # the statement that burns fuel
    IS_TYPED = True
    FUNCTION_SIZE = 1_000_000  # characters that may be added to one function

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._slots: dict[Change, dict[Slot, list[Splice]] | None] = {}

    def rigging(self) -> Iterator[Wrap]:
        """Yields whatever it takes for any alternative to compile."""
        return iter(())

    def is_cheap(self, change: Change) -> bool:
        return self._switched(change) is not None

    def watched_builds(self, changes: Sequence[Change]) -> list[list[int]]:
        shared = [index for index, change in enumerate(changes) if self.is_cheap(change)]
        own = [[index] for index in range(len(changes)) if index not in shared]
        return [shared, *own] if shared else own

    def builds(self, changes: Sequence[Change]) -> Iterator[list[int]]:
        group, sizes = list[int](), Counter[Node | None]()
        for index, change in enumerate(changes):
            function = self.source.around(*change.splices[0][:2]).inside(Form.FUNCTION)
            texts = self._alternatives(change, self._metered).values()
            size = sum(len(re.sub(r"\s", "", text)) + _SIZE_OF_A_CHOICE for text in texts)
            if (
                index in _FIRST_BUILDS
                or len(group) == _MOST_CHANGES
                or (group and sizes[function] + size > self.FUNCTION_SIZE)
            ):
                yield group
                group, sizes = [], Counter()
            group.append(index)
            sizes[function] += size
        yield from filter(None, [group])

    def compile(
        self, changes: Sequence[Change], build: Callable[[str], Build], file: str, *, is_watched: bool
    ) -> Build:
        """`build` compiles a text, which its errors call `file`."""
        # A watched run needs no fuel, as its budget ends it.
        rigging = list(self.rigging()) if is_watched else self._metered
        if not self.is_cheap(changes[0]):
            whole = wrapped(self.source.text, rigging, changes[0].splices)
            return replace(build(whole), variants=[partial(_entry, [])])
        wanted = [self._alternatives(change, rigging) for change in changes]
        for _ in range(_ATTEMPTS):
            board = defaultdict[Slot, dict[str, int]](dict)
            for slot, text in (each for alternatives in wanted for each in alternatives.items()):
                board[slot].setdefault(text, len(board[slot]) + 1)
            numbers = {slot: number for number, slot in enumerate(board)}
            choices = [[(numbers[slot], board[slot][text]) for slot, text in each.items()] for each in wanted]
            switches = (self._switch(slot, numbers[slot], list(texts)) for slot, texts in board.items())
            whole = wrapped(self.source.text, [*rigging, *switches])
            try:
                variants = [partial(_entry, each) if each else None for each in choices]
                return replace(build(whole), variants=variants)
            except CompileError as error:
                if not (refused := _refused(whole, error.unabridged, file)):
                    raise
            for index, made in enumerate(choices):
                if any({(slot, choice), (slot, 0)} & refused for slot, choice in made):
                    wanted[index] = {}
        raise CompileError

    @cached_property
    def _metered(self) -> list[Wrap]:
        return [*self.rigging(), *self.meters(self.BURN)]

    def _alternatives(self, change: Change, rigging: list[Wrap]) -> dict[Slot, str]:
        """Returns the text that the change puts in each of its slots."""
        slots = self._switched(change) or {}
        return {slot: self._text_of(slot, splices, rigging) for slot, splices in slots.items()}

    def _switched(self, change: Change) -> dict[Slot, list[Splice]] | None:
        if change not in self._slots:
            self._slots[change] = self._find_slots(change)
        return self._slots[change]

    def _find_slots(self, change: Change) -> dict[Slot, list[Splice]] | None:
        spans = [self._without_blanks(splice) for splice in change.splices]
        if change.declares:
            node = self.source.around(min(start for start, _ in spans) - 1, max(end for _, end in spans) + 1)
            found = [_block_around(node)] * len(spans)
        else:
            found = [self._slot(*span) for span in spans]
        if None in found or len(set(found)) > _MOST_SLOTS:
            return None
        slots = sorted(filter(None, found), key=lambda slot: slot.start - slot.end)
        splices = defaultdict[Slot, list[Splice]](list)
        for (start, end), splice in zip(spans, change.splices, strict=True):
            splices[next(each for each in slots if each.start <= start and end <= each.end)].append(splice)
        return splices

    def _without_blanks(self, splice: Splice) -> tuple[int, int]:
        old = self.source.text[splice.start : splice.end]
        return splice.end - len(old.lstrip()), splice.start + len(old.rstrip())

    def _slot(self, start: int, end: int) -> Slot | None:
        node = self.source.around(start, end)
        if not node.inside(Form.FUNCTION):
            return None
        if start == end:
            return Slot(start, end, "statement")
        for each in (node, *node.ancestors()):
            if each.form is Form.FUNCTION:
                return None  # its parameters
            if each.form is Form.BLOCK or (each.is_statement and each.form is not Form.DECLARATION):
                return Slot(each.start, each.end, "statement")
            if _is_condition(each):
                return Slot(each.start, each.end, "condition")
            if _is_plain_value(each):
                return Slot(each.start, each.end, "value")
        return None

    def _text_of(self, slot: Slot, splices: list[Splice], rigging: list[Wrap]) -> str:
        start, end, _ = slot
        wraps = (
            each._replace(start=each.start - start, end=each.end - start)
            for each in rigging
            if start < each.start and each.end <= end
        )
        moved = (Splice(max(0, each.start - start), each.end - start, each.text) for each in splices)
        return wrapped(self.source.text[start:end], wraps, moved)

    def _switch(self, slot: Slot, number: int, texts: list[str]) -> Wrap:
        choice = f"{self.CHOICES}[{number}]"
        forms = {"condition": self.CONDITION, "value": "({})", "statement": "{{ {} }}"}
        opening, closing = forms[slot.kind].format("\0").split("\0")
        original = self.source.text[slot.start : slot.end]

        def between(first: int, last: int) -> str:
            """Halving, as compilers recurse once for each link of a chain."""
            if first == last:
                code = f"{opening}{texts[first - 1]}\n{closing}"
                # A value of the wrong type is then refused here, and not where the branches meet.
                code = f"(1 > 0 ? {code} : ({original}))" if slot.kind == "value" else code
                return f"\n/*teen_shark {number} {first}*/ {code}"
            middle = (first + last) // 2
            low, high, test = between(first, middle), between(middle + 1, last), f"{choice} <= {middle}"
            return (
                f"{{ if ({test}) {low} else {high} }}"
                if slot.kind == "statement"
                else f"({test} ? {low} : {high})"
            )

        own, others = f"\n/*teen_shark {number} 0*/ ", between(1, len(texts))
        if slot.kind == "statement":
            return Wrap(
                *slot[:2], f"{own}{{ if ({choice} > 0) {others}{own}else {opening}", f"\n{closing} }}"
            )
        return Wrap(*slot[:2], f"{own}({choice} > 0 ? {others}{own}: {opening}", f"{closing})")


def _entry(choices: list[tuple[int, int]]) -> str:
    return " ".join(f"{slot} {choice}" for slot, choice in choices)


def _block_around(node: Node) -> Slot | None:
    block = node if node.form is Form.BLOCK else node.inside(Form.BLOCK)
    return Slot(block.start, block.end, "statement") if block and block.inside(Form.FUNCTION) else None


def _is_condition(node: Node) -> bool:
    owner = node.parent
    if owner and owner.form is Form.GROUP:
        return owner.role == "condition" and owner.is_under(Form.IF, Form.LOOP)
    return node.role == "condition" and node.form is not Form.GROUP and node.is_under(Form.LOOP)


def _is_plain_value(node: Node) -> bool:
    """One that a conditional expression can stand for: an index, or what a variable starts with."""
    if not (owner := node.parent) or node.form in (Form.LIST, Form.ARGUMENTS, Form.FUNCTION):
        return False
    if owner.type == "subscript_argument_list" or (owner.form is Form.INDEX and node.role == "index"):
        return True
    is_static = node.statement.text.startswith(("static", "constexpr"))
    return (
        owner.form is Form.ASSIGN
        and node.role == "value"
        and "&" not in owner.children[0].text
        and not is_static
    )


def _refused(text: str, errors: str, file: str) -> set[tuple[int, int]]:
    """The alternatives that have an error. One outside any is blamed on the slot above it, as choice 0."""
    lines = {
        int(line) for line in re.findall(rf"{re.escape(file)}[:(](\d+)(?!\d|.*(?:note|warning):)", errors)
    }
    refused, latest = set(), None
    for number, line in enumerate(text.split("\n"), 1):
        if mark := _MARK.match(line):
            latest = int(mark[1]), int(mark[2])
        if latest and number in lines:
            refused.add(latest)
    return refused
