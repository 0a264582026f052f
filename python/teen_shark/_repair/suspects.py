"""Which lines to try first: those that the wrong step's values came through."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from .._diagnose.diagnosis import Kind
from .._diagnose.source.listing import Listing
from .._diagnose.source.variables import Variable
from .._run.editing.syntax import Form, Node
from .edits.edit import LEAKS, Edit, Reason, is_target

# In the units of an edit's cost.
_A_STEP_BACK, _MOST_STEPS = 0.4, 4
_OTHER_PART = 2.5
_ONLY_PRINTS = 5
_FITTING: dict[Reason, tuple[Kind, ...]] = {
    **dict.fromkeys(LEAKS, ("restore",)),
    Reason.BEST: ("score",),
    Reason.KEEP_TURN: ("fish_move",),
    Reason.OTHER_FISH: ("fish_move",),
    Reason.MOVES_TWICE: ("fish_move",),
    Reason.SIZE: (),
}
_UNFITTING = 2


class Suspects:
    def __init__(self, listing: Listing, lines: Iterable[int], kind: Kind | None) -> None:
        """`lines` are where the fault shows."""
        self._listing, self._kind = listing, kind
        self._writers = defaultdict[Variable, list[Node]](list)
        for variable in listing.variables:
            for use in variable.uses:
                whole = next(each for each in (use, *use.ancestors()) if not _is_base(each))
                if is_target(whole) or use is variable.binding:
                    self._writers[variable].append(use.statement)
        self._steps: dict[Node, int] = {}
        reached = [each for each in listing.statements if each.line in set(lines)]
        for steps in range(_MOST_STEPS):
            reached = [each for each in dict.fromkeys(reached) if each not in self._steps]
            self._steps |= dict.fromkeys(reached, steps)
            reached = [source for each in reached for source in self._sources(each)]
        self._round, self._innocence = self._find_round(), cache(self._find_innocence)

    def cost(self, edit: Edit) -> float:
        if edit.reason is Reason.TABLE:
            return edit.cost
        is_unfitting = self._kind and self._kind not in _FITTING.get(edit.reason, (self._kind,))
        return edit.cost + self._innocence(edit.node.statement) + _UNFITTING * bool(is_unfitting)

    def _find_innocence(self, statement: Node) -> float:
        is_debugging = re.match(self._listing.dialect.PRINT, statement.text) and statement.inside(Form.LOOP)
        return (
            _A_STEP_BACK * self._steps.get(statement, _MOST_STEPS)
            + _OTHER_PART * self._elsewhere(statement)
            + _ONLY_PRINTS * bool(is_debugging)
        )

    def _sources(self, statement: Node) -> Iterator[Node]:
        """What decides whether it runs, and what sets the values that it reads."""
        listing = self._listing
        if statement.parent:
            yield statement.parent.statement
            yield from statement.parent.children
        for variable in listing.variables.within(statement):
            yield from self._writers[variable]
            if variable.is_parameter:
                yield from (
                    call.statement
                    for call in listing.source.all(Form.CALL)
                    if listing.called(call) is variable.owner
                )
        for node in statement.head():
            if node.form is Form.CALL and (function := listing.called(node)):
                yield from (each for each in function.walk() if each.is_statement)

    def _find_round(self) -> list[Node]:
        """The code that moves the fish: the loops and functions around a turn, short of the search's own."""
        listing, parts = self._listing, list[Node]()
        searches = {listing.function_of(call) for call in listing.branches if call.inside(Form.LOOP)}
        for node in listing.source.all(Form.INDEX):
            if listing.is_step(node):
                loops = [each for each in node.ancestors() if each.form is Form.LOOP]
                loops = [each for each in loops if not any(map(each.holds, listing.branches))]
                function = listing.function_of(node)
                is_own = function not in searches and function is not listing.source.root
                parts += [function] if is_own else loops[-1:]
        return list(dict.fromkeys(parts))

    def _elsewhere(self, statement: Node) -> float:
        """How surely it is in another part of the program than the one that went wrong."""
        in_round = any(part.holds(statement) for part in self._round)
        is_near = self._steps.get(statement, _MOST_STEPS) <= 1
        if self._kind in (None, "setup") or not self._round:
            return 0
        if self._kind == "fish_move":
            return 0 if in_round or is_near else 0.4
        return float(in_round and self._steps.get(statement) != 0) * (
            0.5 if self._kind == "shark_move" else 1
        )


def _is_base(node: Node) -> bool:
    """As `board` is of `board[r]`."""
    return (
        node.parent is not None and node.is_under(Form.INDEX, Form.FIELD) and node.parent.children[0] is node
    )
