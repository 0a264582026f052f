"""Many versions of a program in one, so that a compiler runs once for a thousand of them.

Each changed expression or statement is a *slot*, with alternatives. At run time, an array says which
alternative each slot takes, and 0 is the original. A variant is a list of slots and their alternatives.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import ClassVar, Literal, NamedTuple

from ..build import Build, CompileError
from .splices import Change, Splice, Wrap, wrapped
from .tree import Form, SyntaxNode, SyntaxTree
from .variants import BuildText, VariantBuilder, fuel_wraps

_MOST_CHANGES = 1200  # in a build
_FIRST_BUILDS = (300, 900)  # where they end: most repairs are among the first few hundred
_MOST_SLOTS = 8  # in a change. With the above, it sets the length of the array in each language
_SIZE_OF_A_CHOICE = 25
_ATTEMPTS = 5  # each drops what the compiler refused
_MARK = re.compile(r"/\*teen_shark (\d+) (\d+)\*/")


class Slot(NamedTuple):
    """The part of the source that some alternatives replace."""

    start: int
    end: int
    kind: Literal["condition", "value", "statement"]


class CombinedBuild(VariantBuilder):
    """For a language with a compiler."""

    CHOICES: ClassVar[str]  # the name of the array
    CONDITION: ClassVar[str]  # makes a boolean of `{}`
    USE_FUEL: ClassVar[str]  # the statement that uses fuel
    FUNCTION_SIZE = 1_000_000  # characters that may be added to one function

    def __init__(self, tree: SyntaxTree) -> None:
        super().__init__(tree)
        self._known_slots: dict[Change, dict[Slot, list[Splice]] | None] = {}

    def additions(self) -> Iterator[Wrap]:
        """Yields the code that must be added to the source for any alternative to compile."""
        return iter(())

    def is_left_alone(self, node: SyntaxNode) -> bool:
        """Returns whether the node is in a function that can have neither switches nor fuel."""
        return False

    def can_share_a_build(self, change: Change) -> bool:
        return self._slots_of(change) is not None

    def recorded_groups(self, changes: Sequence[Change]) -> list[list[int]]:
        shared = [index for index, change in enumerate(changes) if self.can_share_a_build(change)]
        own = [[index] for index in range(len(changes)) if index not in shared]
        return [shared, *own] if shared else own

    def groups(self, changes: Sequence[Change]) -> Iterator[list[int]]:
        group, sizes = list[int](), Counter[SyntaxNode | None]()
        for index, change in enumerate(changes):
            function = self.tree.around(*change.splices[0][:2]).inside(Form.FUNCTION)
            texts = self._alternatives(change, self._additions_with_fuel).values()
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

    def build(self, changes: Sequence[Change], build_text: BuildText, file: str) -> Build:
        return self._compile(changes, build_text, file, self._additions_with_fuel)

    def build_recorded(self, changes: Sequence[Change], build_text: BuildText, file: str) -> Build:
        # A recorded run needs no fuel, as its budget ends it.
        return self._compile(changes, build_text, file, list(self.additions()))

    def _compile(
        self, changes: Sequence[Change], build: BuildText, file: str, additions: list[Wrap]
    ) -> Build:
        """Builds all the changes as one text, and again without those that the compiler refuses."""
        if not self.can_share_a_build(changes[0]):
            whole = wrapped(self.tree.text, additions, changes[0].splices)
            return replace(build(whole), variants=[partial(_selection, [])])
        wanted = [self._alternatives(change, additions) for change in changes]
        for _ in range(_ATTEMPTS):
            slots = defaultdict[Slot, dict[str, int]](dict)
            for slot, text in (each for alternatives in wanted for each in alternatives.items()):
                slots[slot].setdefault(text, len(slots[slot]) + 1)
            numbers = {slot: number for number, slot in enumerate(slots)}
            choices = [[(numbers[slot], slots[slot][text]) for slot, text in each.items()] for each in wanted]
            switches = (self._switch(slot, numbers[slot], list(texts)) for slot, texts in slots.items())
            whole = wrapped(self.tree.text, [*additions, *switches])
            try:
                variants = [partial(_selection, each) if each else None for each in choices]
                return replace(build(whole), variants=variants)
            except CompileError as error:
                if not (refused := _refused(whole, error.unabridged, file)):
                    raise
            for index, made in enumerate(choices):
                if any({(slot, choice), (slot, 0)} & refused for slot, choice in made):
                    wanted[index] = {}
        raise CompileError

    @cached_property
    def _additions_with_fuel(self) -> list[Wrap]:
        return [*self.additions(), *fuel_wraps(self.tree, self.USE_FUEL, self.is_left_alone)]

    def _alternatives(self, change: Change, additions: list[Wrap]) -> dict[Slot, str]:
        """Returns the text that the change puts in each of its slots."""
        slots = self._slots_of(change) or {}
        return {slot: self._text_of(slot, splices, additions) for slot, splices in slots.items()}

    def _slots_of(self, change: Change) -> dict[Slot, list[Splice]] | None:
        """Returns the change's splices by their slots, or `None` if it needs a build of its own."""
        if change not in self._known_slots:
            self._known_slots[change] = self._find_slots(change)
        return self._known_slots[change]

    def _find_slots(self, change: Change) -> dict[Slot, list[Splice]] | None:
        spans = [self._without_blanks(splice) for splice in change.splices]
        if any(self.is_left_alone(self.tree.around(*span)) for span in spans):
            return None
        if change.declares:
            node = self.tree.around(min(start for start, _ in spans) - 1, max(end for _, end in spans) + 1)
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
        old = self.tree.text[splice.start : splice.end]
        return splice.end - len(old.lstrip()), splice.start + len(old.rstrip())

    def _slot(self, start: int, end: int) -> Slot | None:
        node = self.tree.around(start, end)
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

    def _text_of(self, slot: Slot, splices: list[Splice], additions: list[Wrap]) -> str:
        start, end, _ = slot
        wraps = (
            each._replace(start=each.start - start, end=each.end - start)
            for each in additions
            if start < each.start and each.end <= end
        )
        moved = (Splice(max(0, each.start - start), each.end - start, each.text) for each in splices)
        return wrapped(self.tree.text[start:end], wraps, moved)

    def _switch(self, slot: Slot, number: int, texts: list[str]) -> Wrap:
        """Returns the code that chooses between the original and the alternatives of a slot."""
        choice = f"{self.CHOICES}[{number}]"
        forms = {"condition": self.CONDITION, "value": "({})", "statement": "{{ {} }}"}
        opening, closing = forms[slot.kind].format("\0").split("\0")
        original = self.tree.text[slot.start : slot.end]

        def between(first: int, last: int) -> str:
            """Returns a binary search among these alternatives. A long chain would overflow the compiler."""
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


def _selection(choices: list[tuple[int, int]]) -> str:
    return " ".join(f"{slot} {choice}" for slot, choice in choices)


def _block_around(node: SyntaxNode) -> Slot | None:
    block = node if node.form is Form.BLOCK else node.inside(Form.BLOCK)
    return Slot(block.start, block.end, "statement") if block and block.inside(Form.FUNCTION) else None


def _is_condition(node: SyntaxNode) -> bool:
    owner = node.parent
    if owner and owner.form is Form.GROUP:
        return owner.role == "condition" and owner.is_under(Form.IF, Form.LOOP)
    return node.role == "condition" and node.form is not Form.GROUP and node.is_under(Form.LOOP)


def _is_plain_value(node: SyntaxNode) -> bool:
    """Returns whether a conditional expression can replace it, as for an index or an initial value."""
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
    """Returns the slot and the choice of each alternative that has an error.

    An error outside any alternative is blamed on the slot above it, as choice 0.
    """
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
