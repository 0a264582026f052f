"""An edit, its kinds, and what the functions that propose edits share."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from ..._diagnose.source.analysis import SourceAnalysis
from ..._languages.syntax.splices import Change, Splice
from ..._languages.syntax.tree import Form, SyntaxNode


class EditKind(StrEnum):
    """What an edit would show to be wrong. Each has a clause in the catalogues, under `reasons`."""

    OPERATOR = auto()
    NUMBER = auto()
    NAME = auto()
    WRONG_BOARD = auto()
    SWAPPED = auto()
    OFF_BY_ONE = auto()
    TOO_MUCH = auto()
    TOO_LITTLE = auto()
    WRONG_TEST = auto()
    NEEDLESS_TEST = auto()
    ENDS_TOO_SOON = auto()
    GOES_ON = auto()
    ONLY_ONCE = auto()
    NEEDLESS = auto()
    TOO_EARLY = auto()
    TOO_LATE = auto()
    MISSING_STEP = auto()
    MISSING_CHECK = auto()
    MISSING_EDGE = auto()
    MISSING_STOP = auto()
    # Mistakes that are particular to this puzzle
    TABLE = auto()
    WRAP = auto()
    BUILDS_ON_ITSELF = auto()
    KEEP_TURN = auto()
    EMPTY_CELL = auto()
    LEFT_BEHIND = auto()
    ONE_PART = auto()
    OTHER_FISH = auto()
    WHOLE_ENTRY = auto()
    DISTANCE = auto()
    SKIPS_A_ROUTE = auto()
    MOVES_TWICE = auto()
    BEST = auto()
    WRONG_MEAL = auto()
    NO_OPTION = auto()
    SHARED = auto()
    NOT_RESTORED = auto()
    SAVED_LATE = auto()
    COPY_UNUSED = auto()
    BACKWARDS = auto()
    ONE_BACKUP = auto()
    HIDDEN_GLOBAL = auto()
    # Mistakes that are particular to a language
    ONE_ROW = auto()
    REBOUND = auto()
    ONLY_A_COPY = auto()
    UNSORTED = auto()
    NEVER_EQUAL = auto()
    FRACTION = auto()
    TEXT = auto()
    CHAINED = auto()
    ADDRESS = auto()


# These say only how the code was changed, and so hold for any fault that the change removes.
GENERAL = tuple(EditKind)[: tuple(EditKind).index(EditKind.TABLE)]
LEAKS = (
    EditKind.SHARED,
    EditKind.NOT_RESTORED,
    EditKind.SAVED_LATE,
    EditKind.COPY_UNUSED,
    EditKind.BACKWARDS,
    EditKind.ONE_BACKUP,
    EditKind.REBOUND,
    EditKind.HIDDEN_GLOBAL,
)
_REMOVALS = (EditKind.NEEDLESS, EditKind.NEEDLESS_TEST, EditKind.SKIPS_A_ROUTE)

_COST_OF_A_NO_OP = 5
_CHARACTERS_FOR_A_COST = 15


class Edit(NamedTuple):
    """One change to try."""

    kind: EditKind
    cost: float  # how unlikely a mistake it undoes: each 1 more is half as likely
    node: SyntaxNode  # the code that is wrong
    splices: tuple[Splice, ...]
    subject: str = ""  # the code that the sentence is about, unless that is the node's
    declares: bool = False  # see `Change`
    made_by: str = ""  # the function that proposed it, so that a benchmark can count what each earns

    @property
    def change(self) -> Change:
        return Change(self.splices, self.declares)

    @property
    def weight(self) -> float:
        """Its cost, plus a little for each character that it adds. The repair shown has the least weight."""
        growth = sum(len(text) - (end - start) for start, end, text in self.splices)
        return self.cost + max(growth, -_CHARACTERS_FOR_A_COST) / _CHARACTERS_FOR_A_COST

    @property
    def removed_test(self) -> SyntaxNode | None:
        """The `if` statement that it deletes, or of whose condition it deletes a part."""
        statement = self.node.statement
        return statement if self.kind in _REMOVALS and statement.form is Form.IF else None

    @property
    def changed_test(self) -> SyntaxNode | None:
        """The `if` statement whose condition it rewrites."""
        statement = self.node.statement
        is_in_condition = statement.form is Form.IF and self.node is not statement
        return statement if is_in_condition and not self.removed_test else None


def rewrite(analysis: SourceAnalysis, node: SyntaxNode, text: str, edit_kind: EditKind, cost: float) -> Edit:
    """Returns the edit that replaces `node` with `text`, in brackets if it needs them there."""
    is_loose = any(f" {operator} " in _outside_brackets(text) for operator in "+-%*")
    parent = node.parent
    is_tight = parent and (
        parent.form is Form.UNARY or (parent.form is Form.BINARY and parent.operator in "*%//-")
    )
    if parent and parent.form is Form.ASSIGN and text in (each.text for each in parent.children):
        cost += _COST_OF_A_NO_OP  # `x = x`, where to delete it would say the same
    return Edit(
        edit_kind, cost, node, (analysis.replace(node, f"({text})" if is_loose and is_tight else text),)
    )


def expressions_of(analysis: SourceAnalysis, *forms: Form) -> Iterator[SyntaxNode]:
    """Yields the nodes of these forms, but none in a table of directions or in the length of an array."""
    tables = analysis.tables
    for node in analysis.tree.all(*forms):
        is_lengths = node.role == "size" or (node.parent and node.parent.type == "global_statement")
        if not is_lengths and not any(table.holds(node) for table in tables):
            yield node


def is_whole(node: SyntaxNode) -> bool:
    """Returns whether the node is a value of its own, and no operand."""
    holders = Form.ARGUMENTS, Form.LIST, Form.ASSIGN, Form.JUMP, Form.INDEX, Form.GROUP, Form.COMPREHENSION
    return node.is_under(*holders) or (
        node.role == "value" and node.parent is not None and node.parent.type == "pair"
    )


def is_target(node: SyntaxNode) -> bool:
    """Returns whether the node is written to."""
    while node.parent and node.parent.form in (Form.LIST, Form.GROUP) and node.parent.role != "indices":
        node = node.parent
    is_read_into = node.parent and node.parent.operator in (">>", "&") and node.role != "left"
    is_assigned = node.is_under(Form.ASSIGN) and node.role not in ("right", "value")
    return bool(is_read_into) or is_assigned or node.is_under(Form.STEP)


def with_subscripts(name: SyntaxNode) -> SyntaxNode:
    """Returns the whole of `board[r][c].number`, given the `board` in it."""
    whole = name
    while whole.parent and whole.is_under(Form.INDEX, Form.FIELD) and whole.parent.children[0] is whole:
        whole = whole.parent
    return whole


def is_declared_here(analysis: SourceAnalysis, node: SyntaxNode) -> bool:
    """Returns whether this mention of a name is what declares it."""
    variable = analysis.variables.of(node)
    if not variable or variable.binding is not node:
        return False
    function = node.inside(Form.FUNCTION)
    return not function or function.holds(variable.owner)  # unlike a `global`


def assignments(statement: SyntaxNode) -> Iterator[tuple[SyntaxNode, SyntaxNode]]:
    """Yields each target that a statement assigns to, with its value: two for `a, b = b, a`."""
    for node in statement.head():
        if node.form is Form.ASSIGN and (value := node.child("right", "value")):
            target = node.children[0]
            is_several = target.form is value.form is Form.LIST
            yield from zip(target.children, value.children, strict=False) if is_several else [(target, value)]


def neighbours(statement: SyntaxNode) -> tuple[list[SyntaxNode], list[SyntaxNode]]:
    """Returns the statements before it in its block and those after it, the nearest first."""
    siblings = (
        statement.parent.children if statement.parent and statement.is_under(Form.BLOCK) else [statement]
    )
    index = siblings.index(statement)
    return siblings[:index][::-1], siblings[index + 1 :]


def _outside_brackets(text: str) -> str:
    depth, kept = 0, ""
    for character in text:
        if character in "([":
            depth += 1
        elif character in ")]":
            depth -= 1
        if depth == 0:
            kept += character
    return kept
