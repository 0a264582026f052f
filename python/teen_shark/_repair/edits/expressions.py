"""Slips inside one expression, of the kinds that any program has."""

import math
import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from ..._diagnose.source.listing import Listing, Term
from ..._run.editing.splices import Splice
from ..._run.editing.syntax import TERMS, Form, Node
from .edit import Edit, Reason, assignments, expressions_of, is_declared_here, is_target, is_whole, rewrite

_OPERATORS: dict[str, dict[str, float]] = {
    "<": {"<=": 1, ">": 3.5, "!=": 4},
    "<=": {"<": 1, "==": 3, ">=": 4},
    ">": {">=": 1, "!=": 3, "<": 3.5},
    ">=": {">": 1, "==": 3, "<=": 4},
    "==": {"!=": 2.5, "<=": 3, ">=": 3},
    "!=": {"==": 2.5, ">": 3, "<": 3.5},
    "is": {"is not": 3},
    "is not": {"is": 3},
    "in": {"not in": 3},
    "not in": {"in": 3},
    "+": {"-": 2.5, "*": 4},
    "-": {"+": 2.5},
    "*": {"+": 4},
    "/": {"%": 3},
    "//": {"%": 3},
    "%": {"/": 4},
    "=": {"+=": 3.5},
    "+=": {"=": 2, "-=": 3},
    "-=": {"+=": 2.5, "=": 4},
    "--": {"++": 3},
}
_OPPOSITES = [("True", "False"), ("true", "false"), ("max", "min"), ("sum", "max"), ("any", "all")]
_USUAL_NUMBERS = ("0", "1", "-1", "4", "8")


def other_operator(listing: Listing) -> Iterator[Edit]:
    spelled = {"==": listing.dialect.EQUAL, "!=": listing.dialect.UNEQUAL}
    for node in expressions_of(listing, Form.BINARY, Form.ASSIGN, Form.STEP):
        if node.form is Form.ASSIGN and (node.role == "declarator" or "declarator" in node.type):
            continue
        for token in node.tokens:
            for other, cost in _other_operators(listing, node, token.text).items():
                splice = Splice(token.start, token.end, spelled.get(other, other))
                yield Edit(Reason.OPERATOR, cost, node, (splice,))


def _other_operators(listing: Listing, node: Node, operator: str) -> dict[str, float]:
    left = node.children[0]
    if operator == "=" and node.statement.form in (Form.IF, Form.LOOP) and node.is_under(Form.GROUP):
        return {"==": 1}
    if operator == "==" and node.is_under(Form.SIMPLE):
        return {"=": 1}
    if operator == "=" and (is_declared_here(listing, left) or not listing.is_number(node)):
        return {}
    others = _OPERATORS.get(re.sub(r"(?<=[=!]=)=", "", operator), {})
    return {other: cost for other, cost in others.items() if other[0] not in "<>" or listing.is_number(left)}


def opposite(listing: Listing) -> Iterator[Edit]:
    for node in expressions_of(listing, Form.NAME, Form.LITERAL):
        for pair in _OPPOSITES:
            is_sum = pair[0] == "sum" and listing.dialect.HAS_BRACES
            if node.text in pair and not (is_sum or listing.variables.of(node)):
                yield rewrite(listing, node, pair[pair[0] == node.text], Reason.OPERATOR, 2.5)


def other_number(listing: Listing) -> Iterator[Edit]:
    for node in expressions_of(listing, Form.NUMBER, Form.LITERAL):
        sort = listing.sorts.of(node)
        costs = dict.fromkeys(sort.marks, 5.0)
        if re.fullmatch(r"-?\d+", node.text):
            value = int(node.text)
            near = {str(value + 1): 2.2, str(value - 1): 2.2}
            costs = dict.fromkeys(_USUAL_NUMBERS, 5.0) | costs | {"8" if value > 3 else "0": 3.5} | near
        if node.parent and node.parent.operator in ("+", "-"):
            costs.pop("0", None)  # `fewer_operands` says the same more plainly
        yield from (rewrite(listing, node, text, Reason.NUMBER, cost) for text, cost in costs.items())
        is_passed = node.is_under(Form.ARGUMENTS, Form.LIST, Form.INDEX, Form.GROUP, Form.ASSIGN, Form.JUMP)
        for term in listing.terms(node) if is_passed else ():
            if term.sort is sort and term.is_written:
                yield rewrite(listing, node, term.text, Reason.NAME, 2.5 + (not term.is_name) / 2)


def other_term(listing: Listing) -> Iterator[Edit]:
    for node in expressions_of(listing, *TERMS):
        if not listing.is_term(node) or (is_declared_here(listing, node) and listing.dialect.HAS_BRACES):
            continue
        sort, terms = listing.sorts.of(node), listing.terms(node)
        crowd = math.log2(1 + sum(term.sort is sort and term.is_name for term in terms)) / 2
        for term in terms:
            if is_target(node) and term.is_name and listing.would_shadow(term.variables[0], node):
                continue
            if cost := _likeness(listing, node, term):
                reason = Reason.WRONG_BOARD if len(sort.levels) > 1 and term.is_name else Reason.NAME
                yield rewrite(listing, node, term.text, reason, cost + crowd)
        if node.form is Form.FIELD:
            for name, part in listing.parts_of(listing.sorts.of(node.children[0])).items():
                if name.startswith(".") and part.is_like(sort):
                    yield rewrite(listing, node.children[-1], name[1:], Reason.NAME, 3)
        if not is_target(node) and node.is_under(Form.ARGUMENTS, Form.LIST, Form.ASSIGN):
            yield from (rewrite(listing, node, mark, Reason.NUMBER, 5) for mark in sort.marks)


def _likeness(listing: Listing, node: Node, term: Term) -> float | None:
    sort, are_names = listing.sorts.of(node), node.form is Form.NAME and term.is_name
    if term.sort is sort:
        return 2.5 - bool(sort.levels) if are_names else 3.8 if term.is_written else 6
    is_alike = term.is_name and listing.may_stand_for(term, node)
    if not (is_alike and are_names):
        return 8 if is_alike and not sort.levels and not is_target(node) else None
    return 2.5 if sort.levels else 4.5 if {sort, term.sort} <= listing.coordinates else 6.5


def other_cell(listing: Listing) -> Iterator[Edit]:
    """Swaps two neighbours, or puts another row and column in their place."""
    for node in expressions_of(listing, Form.INDEX, Form.ARGUMENTS, Form.LIST):
        for one, other in listing.couples(node):
            sorts = listing.sorts.of(one), listing.sorts.of(other)
            is_cell = set(sorts) <= listing.coordinates
            if sorts[0].is_like(sorts[1]):
                splices = listing.replace(one, other.text), listing.replace(other, one.text)
                yield Edit(
                    Reason.SWAPPED,
                    1.5 if is_cell or sorts[0].levels else 3.5,
                    node,
                    splices,
                    f"{one.text}`, `{other.text}",
                )
            for row, column in listing.cells(node) if is_cell and not is_declared_here(listing, one) else ():
                yield _with_cell(listing, (one, other), (row, column), 3.3)


def other_cell_stored(listing: Listing) -> Iterator[Edit]:
    """The same, for a row and a column that are stored one after the other."""
    stores = (pair for each in listing.statements for pair in assignments(each))
    values = [value for target, value in stores if target.form is not Form.NAME and listing.is_term(value)]
    for one, other in pairwise(values):
        if (
            other.line - one.line <= 1
            and {listing.sorts.of(one), listing.sorts.of(other)} <= listing.coordinates
        ):
            for row, column in listing.cells(one):
                yield _with_cell(listing, (one, other), (row, column), 2.5)


def _with_cell(listing: Listing, old: tuple[Node, Node], new: tuple[str, str], cost: float) -> Edit:
    """Returns the edit that puts another row and column in the place of these."""
    changed = [(node, text) for node, text in zip(old, new, strict=True) if node.text != text]
    splices = tuple(listing.replace(node, text) for node, text in zip(old, new, strict=True))
    if len(changed) == 1:
        is_written_twice = old[0].text == old[1].text
        return Edit(Reason.NAME, -0.5 if is_written_twice else cost, changed[0][0], splices)
    return Edit(Reason.NAME, cost, old[0], splices, f"{old[0].text}, {old[1].text}")


def exchanged_names(listing: Listing) -> Iterator[Edit]:
    """Throughout a statement, or two in a row: `dx` for `dy`, and `dy` for `dx`."""
    for statement in listing.statements:
        siblings = statement.parent.children if statement.parent else []
        following = siblings[siblings.index(statement) + 1 :][:1]
        for unit in [[statement]] + [[statement, each] for each in following if each.type == statement.type]:
            names = [node for each in unit for node in each.head() if listing.variables.of(node)]
            names = [node for node in names if not is_declared_here(listing, node)]
            for one, other in combinations({node.text: node for node in names}.values(), 2):
                sorts = listing.sorts.of(one), listing.sorts.of(other)
                are_tables = sorts[0].levels and sorts[0].levels == sorts[1].levels
                if are_tables or (len(unit) == 1 and set(sorts) <= listing.coordinates):
                    swap = {one.text: other.text, other.text: one.text}
                    splices = tuple(
                        listing.replace(node, swap[node.text]) for node in names if node.text in swap
                    )
                    subject = f"{one.text}`, `{other.text}"
                    yield Edit(Reason.SWAPPED, 2.5 if are_tables else 3.5, statement, splices, subject)


def one_more_or_less(listing: Listing) -> Iterator[Edit]:
    differences = (node for node in listing.source.all(Form.BINARY) if re.search(r"- ?1$", node.text))
    lessened = {listing.sorts.of(node) for node in differences} - listing.coordinates
    for node in expressions_of(listing, *TERMS, Form.CALL, Form.BINARY):
        is_value = listing.is_term(node) if node.form in TERMS else node.operator not in ("<<", ">>")
        if is_whole(node) and is_value and listing.is_number(node) and not is_target(node):
            cost = 3 if listing.sorts.of(node) in listing.directions | lessened else 5.5
            yield rewrite(listing, node, f"{node.text} - 1", Reason.OFF_BY_ONE, cost)
            yield rewrite(listing, node, f"{node.text} + 1", Reason.OFF_BY_ONE, cost + 0.5)


def fewer_operands(listing: Listing) -> Iterator[Edit]:
    for node in expressions_of(
        listing, Form.BINARY, Form.UNARY, Form.CHOICE, Form.ASSIGN, Form.INDEX, Form.CALL
    ):
        is_sum = (
            node.form is Form.BINARY
            and "flag" not in listing.sorts.of(node).traits
            and node.operator not in "<<>>"
        )
        if is_sum or node.form is Form.CHOICE:
            kept = node.children
        elif node.form is Form.UNARY or (node.form is Form.ASSIGN and node.is_under(Form.ASSIGN)):
            kept = node.children[-1:]
        elif node.form is Form.CALL and node.callee in ("reversed", "abs", "max", "min"):
            kept = node.arguments
        else:
            kept = [each for each in node.children[:1] if node.children[-1].type == "slice"]
        for part in kept:
            yield rewrite(listing, node, part.core.text, Reason.TOO_MUCH, 3)
        if is_sum and node.operator == "+" and node.children[1].operator == "%":
            left, (middle, right) = node.children[0], node.children[1].children
            yield rewrite(listing, node, f"({left.text} + {middle.text}) % {right.text}", Reason.WRAP, 0)
        if node.form is Form.ASSIGN and node.operator == "+=" and node.is_under(Form.ARGUMENTS):
            yield rewrite(listing, node, node.text.replace("+=", "+"), Reason.SHARED, 0)


def more_operands(listing: Listing) -> Iterator[Edit]:
    """A sum that lacks a part."""
    for node in expressions_of(listing, *TERMS, Form.CALL, Form.NUMBER):
        is_given = node.is_under(Form.ARGUMENTS, Form.JUMP, Form.ASSIGN) and not is_target(node)
        if is_given and listing.is_number(node) and listing.sorts.of(node) not in listing.coordinates:
            call = node.inside(Form.CALL)
            # In `max(a + b, b)` the second part would never be the larger.
            beside = [each.text for each in call.arguments] if call and call.callee == "max" else []
            for term in listing.terms(node) if listing.is_term(node) or node.form is Form.CALL else ():
                is_same = term.sort is listing.sorts.of(node)
                if (
                    term.is_written
                    and term.text not in beside
                    and not term.sort.levels
                    and term.sort not in listing.coordinates
                    and (is_same or term.is_name)
                ):
                    yield rewrite(
                        listing, node, f"{node.text} + {term.text}", Reason.TOO_LITTLE, 4.5 if is_same else 7
                    )
        if node.form is Form.CALL and node.callee in ("max", "min") and len(node.arguments) == 2:
            yield rewrite(listing, node, " + ".join(each.text for each in node.arguments), Reason.OPERATOR, 4)


def idioms(listing: Listing) -> Iterator[Edit]:
    for reason, pattern, replacement in listing.dialect.IDIOMS:
        matches = list(re.finditer(pattern, listing.source.text))
        for match in matches:
            start = match.end() - len(match[0].lstrip(" \t")) if match[0].strip(" &") else match.start()
            node = listing.source.around(start, match.end())
            splice = Splice(start, match.end(), match.expand(replacement)[start - match.start() :])
            if node.form is not Form.BLOCK and node.form is not Form.LITERAL:  # a comment, or a string
                # The search wants copies as its parameters, and its helpers the originals.
                is_search = any(map(listing.function_of(node).holds, listing.branches))
                is_against = node.statement.form is Form.FUNCTION and is_search != (reason == Reason.SHARED)
                yield Edit(Reason(reason), math.log2(len(matches)) - 1 + 4 * is_against, node, (splice,))


EDITS = (
    idioms,
    other_operator,
    opposite,
    other_number,
    other_cell,
    other_cell_stored,
    exchanged_names,
    other_term,
    fewer_operands,
    one_more_or_less,
    more_operands,
)
