"""Which edits to try first for a fault: those that suit its rule, on the lines that its step came through."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from .._diagnose.diagnosis import Kind
from .._diagnose.findings import BrokenRule
from .._diagnose.source.listing import Listing
from .._diagnose.source.variables import Variable
from .._diagnose.wording import Case
from .._run.editing.syntax import Form, Node
from .._run.runner import ProcessRunner
from .edits.edit import LEAKS, Edit, Reason, is_target, with_subscripts

# In the units of an edit's cost.
_A_STEP_BACK, _MOST_STEPS = 0.4, 4
_OWN_LINE = -1.2
_OTHER_PART = 2.5
_ONLY_PRINTS = 5
_SUITED, _UNSUITED = -2.5, 2
_WRONG_MOVE = """table wrap builds_on_itself only_once ends_too_soon wrong_test off_by_one chained never_equal
    fraction text"""
_STOP = "missing_edge missing_check empty_cell wrap no_option text address"
# For each rule, the reasons of the edits that usually mend it.
_REASONS = {
    "misread": "off_by_one swapped one_row text address fraction table wrap",
    "first_meal": "swapped one_row",
    "wrong_cell": f"{_WRONG_MOVE} missing_edge missing_check hidden_global",
    "skipped": f"{_WRONG_MOVE} needless_test hidden_global",
    "turn_not_kept": "keep_turn only_a_copy one_part",
    "moved_twice": "moves_twice missing_stop goes_on",
    "wrong_order": "unsorted",
    "bad_swap": "left_behind one_part whole_entry keep_turn",
    "stale_table": "other_fish whole_entry only_a_copy",
    "eaten_fish_moves": "missing_check missing_step whole_entry never_equal",
    "extra_round": "needless backwards hidden_global wrong_board",
    "round_lost": "only_a_copy rebound hidden_global wrong_board copy_unused",
    "illegal_meal": "missing_edge missing_check builds_on_itself distance table wrap never_equal",
    "option_missed": "ends_too_soon distance skips_a_route needless_test builds_on_itself table",
    "cell_not_emptied": "left_behind missing_step",
    "bad_meal": "left_behind",
    "branch_not_restored": " ".join([*LEAKS, "wrong_board"]),
    "wrong_total": "best wrong_meal too_little off_by_one not_restored shared rebound",
    "crash": _STOP,
    "endless_loop": "wrap missing_stop",
    "endless_recursion": "missing_check missing_step",
}
_FAR_FROM_THE_FAULT = (Reason.TABLE, Reason.COPY_UNUSED, Reason.HIDDEN_GLOBAL)
# These are worth little for a rule that does not list them.
_NARROW = (*LEAKS, Reason.BEST, Reason.KEEP_TURN, Reason.OTHER_FISH, Reason.MOVES_TWICE, Reason.WHOLE_ENTRY)


def suits(reason: Reason, rule: str) -> bool:
    """Returns whether edits with this reason usually mend a fault that breaks this rule."""
    return reason in _REASONS[rule].split()


class Suspects:
    def __init__(self, listing: Listing, lines: Iterable[int], kind: Kind | None, rule: str | None) -> None:
        """`lines` are where the fault shows."""
        self._listing, self._kind, self._rule = listing, kind, rule
        self._writers = defaultdict[Variable, list[Node]](list)
        for variable in listing.variables:
            for use in variable.uses:
                if is_target(with_subscripts(use)) or use is variable.binding:
                    self._writers[variable].append(use.statement)
        self._steps: dict[Node, int] = {}
        reached = [each for each in listing.statements if each.line in set(lines)]
        for steps in range(_MOST_STEPS):
            reached = [each for each in dict.fromkeys(reached) if each not in self._steps]
            self._steps |= dict.fromkeys(reached, steps)
            reached = [source for each in reached for source in self._sources(each)]
        self._round, self._innocence = self._find_round(), cache(self._find_innocence)

    @classmethod
    def of(cls, listing: Listing, case: Case, fault: BrokenRule | None) -> "Suspects":
        """Starts from the fault's own line, and from those that a compiler or a sanitizer points to."""
        assert isinstance(case.runner, ProcessRunner)
        crash, undefined, warnings = case.inspection
        places = filter(None, [fault.place if fault else case.place, crash, undefined, *warnings])
        lines = [each.line for each in places if os.path.basename(each.file) == case.runner.program.path.name]
        return cls(listing, lines, fault.kind if fault else case.kind, fault.rule if fault else None)

    def cost(self, edit: Edit) -> float:
        """Returns how unlikely the edit is to mend this fault: each 1 more is half as likely."""
        if edit.reason in _FAR_FROM_THE_FAULT:
            return edit.cost
        cost = edit.cost + self._innocence(edit.node.statement)
        if self._rule and suits(edit.reason, self._rule):
            return cost + _SUITED
        return cost + _UNSUITED if self._rule and edit.reason in _NARROW else cost

    def is_at_its_line(self, edit: Edit) -> bool:
        """Returns whether the edit changes a statement at which the fault shows."""
        return self._steps.get(edit.node.statement) == 0

    def _find_innocence(self, statement: Node) -> float:
        steps = self._steps.get(statement, _MOST_STEPS)
        is_debugging = re.match(self._listing.dialect.PRINT, statement.text) and statement.inside(Form.LOOP)
        return (
            (_A_STEP_BACK * steps if steps else _OWN_LINE)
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
        # An eaten fish moves either because no meal marks it, or because no round looks for the mark.
        if self._kind in (None, "setup") or self._rule == "eaten_fish_moves" or not self._round:
            return 0
        if self._kind == "fish_move":
            return 0 if in_round or is_near else 0.4
        return float(in_round and self._steps.get(statement) != 0) * (
            0.5 if self._kind == "shark_move" else 1
        )
