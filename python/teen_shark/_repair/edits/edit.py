"""One change to try, and what it would say of the program."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from ..._diagnose.source.listing import Listing
from ..._run.editing.splices import Change, Splice
from ..._run.editing.syntax import Form, Node


class Reason(StrEnum):
    """What an edit would show to be wrong. Each has a clause in `_messages/reasons.py`."""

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
    # This puzzle's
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
    # A language's own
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
GENERAL = tuple(Reason)[: tuple(Reason).index(Reason.TABLE)]
LEAKS = (
    Reason.SHARED,
    Reason.NOT_RESTORED,
    Reason.SAVED_LATE,
    Reason.COPY_UNUSED,
    Reason.BACKWARDS,
    Reason.ONE_BACKUP,
    Reason.REBOUND,
    Reason.HIDDEN_GLOBAL,
)
_REMOVALS = (Reason.NEEDLESS, Reason.NEEDLESS_TEST, Reason.SKIPS_A_ROUTE)

_ROUNDABOUT = 5
_CHARACTERS_FOR_A_COST = 15


class Edit(NamedTuple):
    reason: Reason
    cost: float  # how unlikely a slip it undoes: each 1 more is half as likely
    node: Node  # what is to blame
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
    def removed_test(self) -> Node | None:
        """The `if` statement that it deletes, or of whose condition it deletes a part."""
        statement = self.node.statement
        return statement if self.reason in _REMOVALS and statement.form is Form.IF else None

    @property
    def changed_test(self) -> Node | None:
        """The `if` statement whose condition it rewrites."""
        statement = self.node.statement
        is_in_condition = statement.form is Form.IF and self.node is not statement
        return statement if is_in_condition and not self.removed_test else None


def rewrite(listing: Listing, node: Node, text: str, reason: Reason, cost: float) -> Edit:
    """Adds the brackets that the new text needs where it stands."""
    is_loose = any(f" {operator} " in _outside_brackets(text) for operator in "+-%*")
    parent = node.parent
    is_tight = parent and (
        parent.form is Form.UNARY or (parent.form is Form.BINARY and parent.operator in "*%//-")
    )
    if parent and parent.form is Form.ASSIGN and text in (each.text for each in parent.children):
        cost += _ROUNDABOUT  # `x = x`, where to delete it would say the same
    return Edit(reason, cost, node, (listing.replace(node, f"({text})" if is_loose and is_tight else text),))


def expressions_of(listing: Listing, *forms: Form) -> Iterator[Node]:
    """Not those in a table of directions, or in a declaration outside the code that runs."""
    tables = listing.tables
    for node in listing.source.all(*forms):
        is_lengths = node.role == "size" or (node.parent and node.parent.type == "global_statement")
        if not is_lengths and not any(table.holds(node) for table in tables):
            yield node


def is_whole(node: Node) -> bool:
    """Whether it is a value of its own, and no operand."""
    holders = Form.ARGUMENTS, Form.LIST, Form.ASSIGN, Form.JUMP, Form.INDEX, Form.GROUP, Form.COMPREHENSION
    return node.is_under(*holders) or (
        node.role == "value" and node.parent is not None and node.parent.type == "pair"
    )


def is_target(node: Node) -> bool:
    """Whether it is written to, and so must stay something that can be."""
    while node.parent and node.parent.form in (Form.LIST, Form.GROUP) and node.parent.role != "indices":
        node = node.parent
    is_read_into = node.parent and node.parent.operator in (">>", "&") and node.role != "left"
    is_assigned = node.is_under(Form.ASSIGN) and node.role not in ("right", "value")
    return bool(is_read_into) or is_assigned or node.is_under(Form.STEP)


def with_subscripts(name: Node) -> Node:
    """Returns the whole of `board[r][c].number`, given the `board` in it."""
    whole = name
    while whole.parent and whole.is_under(Form.INDEX, Form.FIELD) and whole.parent.children[0] is whole:
        whole = whole.parent
    return whole


def is_declared_here(listing: Listing, node: Node) -> bool:
    variable = listing.variables.of(node)
    if not variable or variable.binding is not node:
        return False
    function = node.inside(Form.FUNCTION)
    return not function or function.holds(variable.owner)  # unlike a `global`


def assignments(statement: Node) -> Iterator[tuple[Node, Node]]:
    """Each target with its value, also of `a, b = b, a`."""
    for node in statement.head():
        if node.form is Form.ASSIGN and (value := node.child("right", "value")):
            target = node.children[0]
            is_several = target.form is value.form is Form.LIST
            yield from zip(target.children, value.children, strict=False) if is_several else [(target, value)]


def neighbours(statement: Node) -> tuple[list[Node], list[Node]]:
    """Those before it and those after it, nearest first."""
    siblings = (
        statement.parent.children if statement.parent and statement.is_under(Form.BLOCK) else [statement]
    )
    index = siblings.index(statement)
    return siblings[:index][::-1], siblings[index + 1 :]


def _outside_brackets(text: str) -> str:
    depth, kept = 0, ""
    for character in text:
        depth += (character in "([") - (character in ")]")
        kept += character * (depth == 0)
    return kept
