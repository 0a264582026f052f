"""Edits to how the best total is kept."""

from collections.abc import Iterator
from itertools import islice

from ..._diagnose.source.analysis import SourceAnalysis
from ..._languages.syntax.splices import Splice
from ..._languages.syntax.tree import Form
from .edit import Edit, EditKind, assignments, is_declared_here, rewrite


def keep_the_best(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that keep the larger of two totals, where one overwrites the other."""
    keep_larger, others = analysis.dialect.keep_larger, analysis.coordinates | analysis.directions
    for statement in analysis.tree.all(Form.SIMPLE):
        for target, value in islice(assignments(statement), 1):
            if (
                analysis.is_number(target)
                and not is_declared_here(analysis, target)
                and value.form is not Form.NUMBER
                and (statement.children[0].operator == "=" or value.form is Form.CALL)
            ):
                cost = 5 if analysis.types.of(target) in others or target.form is Form.INDEX else 2
                yield rewrite(analysis, statement, keep_larger(target.text, value.text), EditKind.BEST, cost)
    for call in analysis.recursive_calls:
        # The search may return after its first branch, or drop what each branch gives.
        if call.is_under(Form.JUMP, Form.SIMPLE):
            for term in analysis.terms(call):
                if term.is_name and term.value_type is analysis.types.of(call):
                    yield rewrite(
                        analysis, call.statement, keep_larger(term.text, call.text), EditKind.BEST, 2.5
                    )


def number_of_the_meal(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits by which the number in a cell is what a branch adds to the total."""
    for call in analysis.recursive_calls:
        for total in call.arguments:
            if total.form is Form.BINARY and total.operator == "+":
                added = total.children[-1]
                for term in analysis.terms(call):
                    if "][" in term.text and term.is_written and not term.value_type.levels:
                        yield rewrite(analysis, added, term.text, EditKind.WRONG_MEAL, 4)


def default_total(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that give `max` a default, for a shark that has no option."""
    for call in analysis.tree.all(Form.CALL):
        if (
            call.callee == "max"
            and not call.receiver
            and [each.form for each in call.arguments] == [Form.NAME]
        ):
            names = (
                term.text for term in analysis.terms(call) if term.is_name and not term.value_type.levels
            )
            for index, default in enumerate(("0", *names)):
                splice = Splice(call.end - 1, call.end, f", default={default})")
                yield Edit(EditKind.NO_OPTION, 3 if index else 2, call, (splice,))


EDITS = (keep_the_best, number_of_the_meal, default_total)
