"""This puzzle's slips in turning, stepping and keeping the best total."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, product

from ...._judge.suite import samples
from ...._run.editing.splices import Splice
from ...._run.editing.syntax import TERMS, Form, Node
from ...._trace import trace
from ..listing import Listing
from .edit import Edit, Reason, assignments, expressions_of, is_declared_here, is_target, rewrite


def mended_table(listing: Listing) -> Iterator[Edit]:
    """Rows first or columns first; from ↑, or from ↗ for a direction that is taken modulo 8."""
    columns = [column for table in listing.tables for column in _columns(table)]
    for one, other in zip(columns[::2], columns[1::2], strict=False):
        misfits = [_misfits(one, other, *each) for each in product((1, -1), (0, 1))]
        for wrong in filter(None, misfits):
            # A table that is right in one way may still not be the one that the rest of the code expects.
            cost = min(len(wrong) / 2 - 3, 3) if all(misfits) else 6.5
            splices = tuple(listing.replace(node, str(right)) for node, right in wrong)
            yield Edit(Reason.TABLE, cost, wrong[0][0], splices)


def _misfits(one: list[Node], other: list[Node], order: int, shift: int) -> list[tuple[Node, int]]:
    offsets = (pair[::order] for pair in _offsets()[-shift:] + _offsets()[:-shift])
    cells = zip(chain(*zip(one, other, strict=True)), chain(*offsets), strict=True)
    wrong = ((node, right) for node, right in cells if int(node.text) != right)
    return sorted(wrong, key=lambda each: each[0].start)


@cache
def _offsets() -> list[tuple[int, int]]:
    """Down and right for each direction, read off a game so that the rules stay in one place."""
    moves = (
        (step.direction_after, step.origin, step.target)
        for step in trace(samples()[0]).steps
        if step.actor == "fish"
    )
    found = {way: (to[0] - origin[0], to[1] - origin[1]) for way, origin, to in moves if origin}
    return [found[way] for way in range(1, 9)]


def _columns(table: Node) -> list[list[Node]]:
    """One for a table of numbers, and two for one of pairs."""
    items = [each.child("value") or each for each in table.children[-8:]]
    rows = [each.children if each.form is Form.LIST else [each] for each in items]
    is_plain = len(set(map(len, rows))) == 1 and all(
        re.fullmatch(r"-?\d", node.text) for row in rows for node in row
    )
    return [list(column) for column in zip(*rows, strict=True)] if is_plain else []


def wrapped_turn(listing: Listing) -> Iterator[Edit]:
    end = listing.dialect.END
    for node in expressions_of(listing, *TERMS, Form.BINARY, Form.CALL):
        is_whole = node.is_under(Form.ARGUMENTS, Form.LIST, Form.ASSIGN, Form.JUMP, Form.INDEX, Form.GROUP)
        if not (is_whole and listing.sorts.of(node) in listing.directions and not is_target(node)):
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


def kept_turn(listing: Listing) -> Iterator[Edit]:
    """Where a fish is moved, the direction that it has turned to is stored."""
    for statement in listing.statements:
        block, loop = statement.parent, statement.inside(Form.LOOP, Form.FUNCTION)
        is_end = block and block.form is Form.BLOCK and statement in (block.children[0], block.children[-1])
        is_move = is_end and statement.inside(Form.IF) if statement.form is not Form.JUMP else True
        earlier = block.children[: block.children.index(statement)] if block else []
        if not (loop and (is_move or (earlier and earlier[-1].form in (Form.IF, Form.LOOP)))):
            continue
        terms = [term for term in listing.terms(statement) if term.sort in listing.directions]
        turned = [
            node.children[-1].core for node in listing.function_of(statement).walk() if listing.is_step(node)
        ]
        ways = {node.text for node in turned} & {term.text for term in terms if term.is_name}
        for target, way in product(terms, sorted(ways)):
            if not target.is_name:
                splice = listing.before(statement, f"{target.text} = {way}{listing.dialect.END}")
                yield Edit(Reason.KEEP_TURN, 2.5 + (not target.is_written), statement, (splice,), target.text)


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
    """A step in a direction is multiplied by the loop's counter."""
    for node in expressions_of(listing, *TERMS):
        is_step = (
            node.parent
            and node.parent.operator == "+"
            and node.role == "right"
            and node.is_under(Form.BINARY)
        )
        if is_step and listing.sorts.of(node) in listing.coordinates and (loop := node.inside(Form.LOOP)):
            for counter in listing.variables.visible(node, node.start):
                if loop.holds(counter.binding) and counter.owner is loop:
                    yield rewrite(listing, node, f"{node.text} * {counter.name}", Reason.DISTANCE, 2)


def moved_once(listing: Listing) -> Iterator[Edit]:
    """A scan for a fish meets it again in its new cell, unless a flag says that it has moved."""
    dialect = listing.dialect
    flag = dialect.fresh("has_moved")
    for found in listing.source.all(Form.IF):
        loops = [
            each
            for each in found.ancestors()
            if each.form is Form.LOOP and listing.function_of(each) is listing.function_of(found)
        ]
        condition, body = found.children[0].core, found.child("consequence")
        if len(loops) >= 2 and body and condition.operator in ("==", "===") and "[" in condition.text:
            first = body.children[0] if body.form is Form.BLOCK and body.children else body
            splices = (
                listing.before(loops[1], dialect.new_flag(flag)),
                listing.replace(condition, f"{dialect.NOT}{flag} {dialect.AND} {condition.text}"),
                listing.before(first, f"{flag} = {dialect.TRUE}{dialect.END}"),
            )
            if loops[1].is_under(Form.BLOCK):
                yield Edit(Reason.MOVES_TWICE, 3, found, splices, declares=True)


def keep_the_best(listing: Listing) -> Iterator[Edit]:
    for statement in listing.source.all(Form.SIMPLE):
        for target, value in list(assignments(statement))[:1]:
            is_total = (
                listing.is_number(target)
                and listing.sorts.of(target) not in listing.coordinates | listing.directions
            )
            if (
                is_total
                and not is_declared_here(listing, target)
                and value.form is not Form.NUMBER
                and target.form is not Form.INDEX
            ):
                yield rewrite(
                    listing, statement, listing.dialect.keep_larger(target.text, value.text), Reason.BEST, 2
                )
    for call in listing.source.all(Form.CALL):
        if (
            call.callee == "max"
            and len(call.arguments) == 1
            and not call.receiver
            and call.arguments[0].form is Form.NAME
        ):
            names = (term.text for term in listing.terms(call) if term.is_name and not term.sort.levels)
            for index, default in enumerate(("0", *names)):
                splice = Splice(call.end - 1, call.end, f", default={default})")
                yield Edit(Reason.NO_OPTION, 2 + bool(index), call, (splice,))


EDITS = (mended_table, wrapped_turn, kept_turn, from_the_start, by_distance, moved_once, keep_the_best)
