"""Edits to how a fish or the shark turns and steps."""

from collections.abc import Iterator

from ..._diagnose.source.analysis import SourceAnalysis
from ..._diagnose.source.tables import misfits_of_tables
from ..._languages.syntax.tree import TERMS, Form, SyntaxNode
from .edit import Edit, EditKind, assignments, expressions_of, is_declared_here, is_target, is_whole, rewrite


def mended_table(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that correct a table of directions, in each of the usual ways to write one."""
    for misfits in misfits_of_tables(analysis):
        for wrong in filter(None, misfits):
            # A table that is right in one way may still not be the one that the rest of the code expects.
            cost = min(len(wrong) / 2 - 3, 3) if all(misfits) else 6.5
            splices = tuple(analysis.replace(node, str(right)) for node, right in wrong)
            yield Edit(EditKind.TABLE, cost, wrong[0][0], splices)


def wrapped_turn(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that keep a direction within 0 to 7, or within 1 to 8."""
    end = analysis.dialect.END
    for node in expressions_of(analysis, *TERMS, Form.BINARY, Form.CALL):
        if not (is_whole(node) and analysis.types.of(node) in analysis.directions and not is_target(node)):
            continue
        is_wrapped = node.form is Form.BINARY and node.operator == "%"
        inner = node.children[0].core if is_wrapped else node
        code = f"({inner.text})" if inner.form is Form.BINARY else inner.text
        from_one = (
            f"{inner.text.removesuffix(' + 1')} % 8 + 1"
            if inner.text.endswith(" + 1")
            else f"({inner.text} - 1) % 8 + 1"
        )
        forms = {f"{code} % 8": 2.5, from_one: 3} | (
            {f"{inner.text} - 1": 2, f"({inner.text} - 1) % 8": 3.5} if is_wrapped else {}
        )
        yield from (rewrite(analysis, node, text, EditKind.WRAP, cost) for text, cost in forms.items())
    for statement in analysis.tree.all(Form.SIMPLE):
        node = statement.children[0]
        for target in node.children[:1] if node.form in (Form.ASSIGN, Form.STEP) else ():
            if analysis.types.of(target) in analysis.directions and not is_declared_here(analysis, target):
                for turned in f"({target.text} + 1) % 8", f"{target.text} % 8 + 1":
                    yield rewrite(analysis, statement, f"{target.text} = {turned}{end}", EditKind.WRAP, 2.8)
        for target in statement.head():
            if (
                is_target(target)
                and analysis.types.of(target) in analysis.directions
                and analysis.is_term(target)
            ):
                splice = analysis.after(statement, f"{target.text} -= 1{end}")
                yield Edit(EditKind.OFF_BY_ONE, 3.6, statement, (splice,), target.text)


def from_the_start(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that replace the last `d` in `d = (d + i) % 8` with its value before the loop."""
    firsts: dict[object, SyntaxNode] = {}
    for statement in analysis.statements:
        for target, value in assignments(statement):
            if variable := analysis.variables.of(target):
                first = firsts.setdefault(variable, value)
                for node in value.walk() if first is not value and statement.inside(Form.LOOP) else ():
                    if analysis.variables.of(node) is variable and first.form is not Form.NUMBER:
                        yield rewrite(analysis, node, first.text, EditKind.BUILDS_ON_ITSELF, 1)


def by_distance(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that multiply a step by the loop's counter: in the row, the column, or both."""
    steps = [
        node
        for node in expressions_of(analysis, *TERMS)
        if node.is_under(Form.BINARY) and node.parent and node.parent.operator == "+" and node.role == "right"
        if analysis.types.of(node) in analysis.coordinates
    ]
    for node in steps:
        loop = node.inside(Form.LOOP)
        following = [each for each in steps if each.start > node.start and each.line <= node.line + 1]
        for counter in analysis.variables.visible(node, node.start):
            if loop and counter.owner is loop:
                one, *others = (
                    analysis.replace(each, f"{each.text} * {counter.name}") for each in [node, *following]
                )
                yield Edit(EditKind.DISTANCE, 3, node, (one,))
                is_unused = not any(loop.children[-1].holds(use) for use in counter.uses)
                cost = -1.5 if is_unused else 2.5
                yield from (Edit(EditKind.DISTANCE, cost, node, (one, other)) for other in others)


EDITS = (mended_table, wrapped_turn, from_the_start, by_distance)
