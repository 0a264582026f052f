"""This puzzle's slips in turning and stepping."""

from collections.abc import Iterator

from ..._diagnose.source.listing import Listing
from ..._diagnose.source.tables import misfits_of_tables
from ..._run.editing.syntax import TERMS, Form, Node
from .edit import Edit, Reason, assignments, expressions_of, is_declared_here, is_target, is_whole, rewrite


def mended_table(listing: Listing) -> Iterator[Edit]:
    """Rows first or columns first; from ↑, or from ↗ for a direction that is taken modulo 8."""
    for misfits in misfits_of_tables(listing):
        for wrong in filter(None, misfits):
            # A table that is right in one way may still not be the one that the rest of the code expects.
            cost = min(len(wrong) / 2 - 3, 3) if all(misfits) else 6.5
            splices = tuple(listing.replace(node, str(right)) for node, right in wrong)
            yield Edit(Reason.TABLE, cost, wrong[0][0], splices)


def wrapped_turn(listing: Listing) -> Iterator[Edit]:
    end = listing.dialect.END
    for node in expressions_of(listing, *TERMS, Form.BINARY, Form.CALL):
        if not (is_whole(node) and listing.sorts.of(node) in listing.directions and not is_target(node)):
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
        yield from (rewrite(listing, node, text, Reason.WRAP, cost) for text, cost in forms.items())
    for statement in listing.source.all(Form.SIMPLE):
        node = statement.children[0]
        for target in node.children[:1] if node.form in (Form.ASSIGN, Form.STEP) else ():
            if listing.sorts.of(target) in listing.directions and not is_declared_here(listing, target):
                for turned in f"({target.text} + 1) % 8", f"{target.text} % 8 + 1":
                    yield rewrite(listing, statement, f"{target.text} = {turned}{end}", Reason.WRAP, 2.8)
        for target in statement.head():
            if (
                is_target(target)
                and listing.sorts.of(target) in listing.directions
                and listing.is_term(target)
            ):
                splice = listing.after(statement, f"{target.text} -= 1{end}")
                yield Edit(Reason.OFF_BY_ONE, 3.6, statement, (splice,), target.text)


def from_the_start(listing: Listing) -> Iterator[Edit]:
    """In `d = (d + i) % 8`, the `d` on the right becomes what `d` was before the loop."""
    firsts: dict[object, Node] = {}
    for statement in listing.statements:
        for target, value in assignments(statement):
            if variable := listing.variables.of(target):
                first = firsts.setdefault(variable, value)
                for node in value.walk() if first is not value and statement.inside(Form.LOOP) else ():
                    if listing.variables.of(node) is variable and first.form is not Form.NUMBER:
                        yield rewrite(listing, node, first.text, Reason.BUILDS_ON_ITSELF, 1)


def by_distance(listing: Listing) -> Iterator[Edit]:
    """A step in a direction is multiplied by the loop's counter: in the row, the column, or both."""
    steps = [
        node
        for node in expressions_of(listing, *TERMS)
        if node.is_under(Form.BINARY) and node.parent and node.parent.operator == "+" and node.role == "right"
        if listing.sorts.of(node) in listing.coordinates
    ]
    for node in steps:
        loop = node.inside(Form.LOOP)
        following = [each for each in steps if each.start > node.start and each.line <= node.line + 1]
        for counter in listing.variables.visible(node, node.start):
            if loop and counter.owner is loop:
                one, *others = (
                    listing.replace(each, f"{each.text} * {counter.name}") for each in [node, *following]
                )
                yield Edit(Reason.DISTANCE, 3, node, (one,))
                is_unused = not any(loop.children[-1].holds(use) for use in counter.uses)
                cost = -1.5 if is_unused else 2.5
                yield from (Edit(Reason.DISTANCE, cost, node, (one, other)) for other in others)


EDITS = (mended_table, wrapped_turn, from_the_start, by_distance)
