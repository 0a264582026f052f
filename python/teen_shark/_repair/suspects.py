"""Ranks the edits for a fault: first those that suit its rule, on the lines that its step came through."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from .._diagnose.examination import Examination
from .._diagnose.findings import BrokenRule
from .._diagnose.source.analysis import SourceAnalysis
from .._diagnose.source.variables import Variable
from .._diagnose.stages import Kind
from .._languages.syntax.tree import Form, SyntaxNode
from .edits.edit import LEAKS, Edit, EditKind, is_target, with_subscripts

# In the units of an edit's cost.
_A_STEP_BACK, _MOST_STEPS = 0.4, 4
_OWN_LINE = -1.2
_OTHER_PART = 2.5
_ONLY_PRINTS = 5
_SUITED, _UNSUITED = -2.5, 2
_WRONG_MOVE = """table wrap builds_on_itself only_once ends_too_soon wrong_test off_by_one chained never_equal
    fraction text"""
_STOP = "missing_edge missing_check empty_cell wrap no_option text address"
# For each rule, the kinds of edit that usually mend it.
_USUAL_EDITS = {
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
_FAR_FROM_THE_FAULT = (EditKind.TABLE, EditKind.COPY_UNUSED, EditKind.HIDDEN_GLOBAL)
# These are worth little for a rule that does not list them.
_NARROW = (
    *LEAKS,
    EditKind.BEST,
    EditKind.KEEP_TURN,
    EditKind.OTHER_FISH,
    EditKind.MOVES_TWICE,
    EditKind.WHOLE_ENTRY,
)


def suits(edit_kind: EditKind, rule: str) -> bool:
    """Returns whether edits of this kind usually mend a fault that breaks this rule."""
    return edit_kind in _USUAL_EDITS[rule].split()


class Suspects:
    """The statements that may cause one fault. `lines` are those at which the fault shows."""

    def __init__(
        self, analysis: SourceAnalysis, lines: Iterable[int], kind: Kind | None, rule: str | None
    ) -> None:
        self._analysis, self._kind, self._rule = analysis, kind, rule
        self._writers = defaultdict[Variable, list[SyntaxNode]](list)
        for variable in analysis.variables:
            for use in variable.uses:
                if is_target(with_subscripts(use)) or use is variable.binding:
                    self._writers[variable].append(use.statement)
        self._steps: dict[SyntaxNode, int] = {}
        reached = [each for each in analysis.statements if each.line in set(lines)]
        for steps in range(_MOST_STEPS):
            reached = [each for each in dict.fromkeys(reached) if each not in self._steps]
            self._steps |= dict.fromkeys(reached, steps)
            reached = [source for each in reached for source in self._dependencies(each)]
        self._round, self._statement_cost = self._find_round(), cache(self._find_statement_cost)

    @classmethod
    def of(cls, analysis: SourceAnalysis, examination: Examination, fault: BrokenRule | None) -> "Suspects":
        """Starts from the fault's own line, and from those that a compiler or a sanitizer points to."""
        places = [fault.place if fault else examination.place]
        places += (each.place for each in examination.inspection.messages)
        name = examination.runner.program.path.name
        lines = [each.line for each in places if each and os.path.basename(each.file) == name]
        return cls(analysis, lines, fault.kind if fault else examination.kind, fault.rule if fault else None)

    def cost(self, edit: Edit) -> float:
        """Returns how unlikely the edit is to mend this fault: each 1 more is half as likely."""
        if edit.kind in _FAR_FROM_THE_FAULT:
            return edit.cost
        cost = edit.cost + self._statement_cost(edit.node.statement)
        if self._rule and suits(edit.kind, self._rule):
            return cost + _SUITED
        return cost + _UNSUITED if self._rule and edit.kind in _NARROW else cost

    def is_at_its_line(self, edit: Edit) -> bool:
        """Returns whether the edit changes a statement at which the fault shows."""
        return self._steps.get(edit.node.statement) == 0

    def _find_statement_cost(self, statement: SyntaxNode) -> float:
        """Returns how unlikely a statement is to hold the fault, in the units of a cost."""
        steps = self._steps.get(statement, _MOST_STEPS)
        is_debugging = re.match(self._analysis.dialect.PRINT, statement.text) and statement.inside(Form.LOOP)
        cost = (_A_STEP_BACK * steps if steps else _OWN_LINE) + _OTHER_PART * self._elsewhere(statement)
        return cost + _ONLY_PRINTS if is_debugging else cost

    def _dependencies(self, statement: SyntaxNode) -> Iterator[SyntaxNode]:
        """Yields the statements that decide whether this one runs, and those that set what it reads."""
        analysis = self._analysis
        if statement.parent:
            yield statement.parent.statement
            yield from statement.parent.children
        for variable in analysis.variables.within(statement):
            yield from self._writers[variable]
            if variable.is_parameter:
                yield from (
                    call.statement
                    for call in analysis.tree.all(Form.CALL)
                    if analysis.called(call) is variable.owner
                )
        for node in statement.head():
            if node.form is Form.CALL and (function := analysis.called(node)):
                yield from (each for each in function.walk() if each.is_statement)

    def _find_round(self) -> list[SyntaxNode]:
        """Returns the code that moves the fish: the loops and functions around a turn, but not the search."""
        analysis, parts = self._analysis, list[SyntaxNode]()
        searches = {analysis.function_of(call) for call in analysis.recursive_calls if call.inside(Form.LOOP)}
        for node in analysis.tree.all(Form.INDEX):
            if analysis.reads_direction_table(node):
                loops = [each for each in node.ancestors() if each.form is Form.LOOP]
                loops = [each for each in loops if not any(map(each.holds, analysis.recursive_calls))]
                function = analysis.function_of(node)
                is_own = function not in searches and function is not analysis.tree.root
                parts += [function] if is_own else loops[-1:]
        return list(dict.fromkeys(parts))

    def _elsewhere(self, statement: SyntaxNode) -> float:
        """Returns how surely, from 0 to 1, a statement is in another stage than the one that went wrong."""
        in_round = any(part.holds(statement) for part in self._round)
        is_near = self._steps.get(statement, _MOST_STEPS) <= 1
        # An eaten fish moves either because no meal marks it, or because no round looks for the mark.
        if self._kind in (None, "setup") or self._rule == "eaten_fish_moves" or not self._round:
            return 0
        if self._kind == "fish_move":
            return 0 if in_round or is_near else 0.4
        if not in_round or self._steps.get(statement) == 0:
            return 0
        return 0.5 if self._kind == "shark_move" else 1
