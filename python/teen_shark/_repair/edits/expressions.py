"""Edits inside one expression, for the mistakes that any program can have."""

import math
import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from ..._diagnose.source.analysis import SourceAnalysis, Term
from ..._languages.syntax.splices import Splice
from ..._languages.syntax.tree import TERMS, Form, SyntaxNode
from .edit import Edit, EditKind, assignments, expressions_of, is_declared_here, is_target, is_whole, rewrite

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


def other_operator(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that replace an operator."""
    spelled = {"==": analysis.dialect.EQUAL, "!=": analysis.dialect.UNEQUAL}
    for node in expressions_of(analysis, Form.BINARY, Form.ASSIGN, Form.STEP):
        if node.form is Form.ASSIGN and (node.role == "declarator" or "declarator" in node.type):
            continue
        for token in node.tokens:
            for other, cost in _other_operators(analysis, node, token.text).items():
                splice = Splice(token.start, token.end, spelled.get(other, other))
                yield Edit(EditKind.OPERATOR, cost, node, (splice,))


def _other_operators(analysis: SourceAnalysis, node: SyntaxNode, operator: str) -> dict[str, float]:
    left = node.children[0]
    if operator == "=" and node.statement.form in (Form.IF, Form.LOOP) and node.is_under(Form.GROUP):
        return {"==": 1}
    if operator == "==" and node.is_under(Form.SIMPLE):
        return {"=": 1}
    if operator == "=" and (is_declared_here(analysis, left) or not analysis.is_number(node)):
        return {}
    others = _OPERATORS.get(re.sub(r"(?<=[=!]=)=", "", operator), {})
    return {other: cost for other, cost in others.items() if other[0] not in "<>" or analysis.is_number(left)}


def opposite(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that replace a word with its opposite, such as `max` with `min`."""
    for node in expressions_of(analysis, Form.NAME, Form.LITERAL):
        for pair in _OPPOSITES:
            is_sum = pair[0] == "sum" and analysis.dialect.HAS_BRACES
            if node.text in pair and not (is_sum or analysis.variables.of(node)):
                other = pair[1] if node.text == pair[0] else pair[0]
                yield rewrite(analysis, node, other, EditKind.OPERATOR, 2.5)


def other_number(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that replace a constant with another, or with a variable."""
    for node in expressions_of(analysis, Form.NUMBER, Form.LITERAL):
        value_type = analysis.types.of(node)
        costs = dict.fromkeys(value_type.constants, 5.0)
        if re.fullmatch(r"-?\d+", node.text):
            value = int(node.text)
            near = {str(value + 1): 2.2, str(value - 1): 2.2}
            costs = dict.fromkeys(_USUAL_NUMBERS, 5.0) | costs | {"8" if value > 3 else "0": 3.5} | near
        if node.parent and node.parent.operator in ("+", "-"):
            costs.pop("0", None)  # `fewer_operands` says the same more plainly
        yield from (rewrite(analysis, node, text, EditKind.NUMBER, cost) for text, cost in costs.items())
        is_passed = node.is_under(Form.ARGUMENTS, Form.LIST, Form.INDEX, Form.GROUP, Form.ASSIGN, Form.JUMP)
        for term in analysis.terms(node) if is_passed else ():
            if term.value_type is value_type and term.is_written:
                yield rewrite(analysis, node, term.text, EditKind.NAME, 2.5 if term.is_name else 3)


def other_term(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that replace a variable, an item or a field with another."""
    for node in expressions_of(analysis, *TERMS):
        if not analysis.is_term(node) or (is_declared_here(analysis, node) and analysis.dialect.HAS_BRACES):
            continue
        value_type, terms = analysis.types.of(node), analysis.terms(node)
        crowd = math.log2(1 + sum(term.value_type is value_type and term.is_name for term in terms)) / 2
        for term in terms:
            if is_target(node) and term.is_name and analysis.would_shadow(term.variables[0], node):
                continue
            if cost := _likeness(analysis, node, term):
                edit_kind = (
                    EditKind.WRONG_BOARD if len(value_type.levels) > 1 and term.is_name else EditKind.NAME
                )
                yield rewrite(analysis, node, term.text, edit_kind, cost + crowd)
        if node.form is Form.FIELD:
            for name, part in analysis.parts_of(analysis.types.of(node.children[0])).items():
                if name.startswith(".") and part.is_like(value_type):
                    yield rewrite(analysis, node.children[-1], name[1:], EditKind.NAME, 3)
        if not is_target(node) and node.is_under(Form.ARGUMENTS, Form.LIST, Form.ASSIGN):
            yield from (
                rewrite(analysis, node, constant, EditKind.NUMBER, 5) for constant in value_type.constants
            )


def _likeness(analysis: SourceAnalysis, node: SyntaxNode, term: Term) -> float | None:
    """Returns the cost of writing `term` in the place of `node`, or `None` if it does not fit there."""
    value_type, are_names = analysis.types.of(node), node.form is Form.NAME and term.is_name
    if term.value_type is value_type and are_names:
        return 1.5 if value_type.levels else 2.5
    if term.value_type is value_type:
        return 3.8 if term.is_written else 6
    is_alike = term.is_name and analysis.may_stand_for(term, node)
    if not (is_alike and are_names):
        return 8 if is_alike and not value_type.levels and not is_target(node) else None
    if value_type.levels:
        return 2.5
    return 4.5 if {value_type, term.value_type} <= analysis.coordinates else 6.5


def other_cell(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that swap two neighbours, or put another row and column in their place."""
    for node in expressions_of(analysis, Form.INDEX, Form.ARGUMENTS, Form.LIST):
        for one, other in analysis.neighbouring_pairs(node):
            types = analysis.types.of(one), analysis.types.of(other)
            is_cell = set(types) <= analysis.coordinates
            if types[0].is_like(types[1]):
                splices = analysis.replace(one, other.text), analysis.replace(other, one.text)
                yield Edit(
                    EditKind.SWAPPED,
                    1.5 if is_cell or types[0].levels else 3.5,
                    node,
                    splices,
                    f"{one.text}`, `{other.text}",
                )
            for row, column in (
                analysis.cells(node) if is_cell and not is_declared_here(analysis, one) else ()
            ):
                yield _with_cell(analysis, (one, other), (row, column), 3.3)


def other_cell_stored(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that replace a row and a column that are stored one after the other."""
    stores = (pair for each in analysis.statements for pair in assignments(each))
    values = [value for target, value in stores if target.form is not Form.NAME and analysis.is_term(value)]
    for one, other in pairwise(values):
        if (
            other.line - one.line <= 1
            and {analysis.types.of(one), analysis.types.of(other)} <= analysis.coordinates
        ):
            for row, column in analysis.cells(one):
                yield _with_cell(analysis, (one, other), (row, column), 2.5)


def _with_cell(
    analysis: SourceAnalysis, old: tuple[SyntaxNode, SyntaxNode], new: tuple[str, str], cost: float
) -> Edit:
    """Returns the edit that puts another row and column in the place of these."""
    changed = [(node, text) for node, text in zip(old, new, strict=True) if node.text != text]
    splices = tuple(analysis.replace(node, text) for node, text in zip(old, new, strict=True))
    if len(changed) == 1:
        is_written_twice = old[0].text == old[1].text
        return Edit(EditKind.NAME, -0.5 if is_written_twice else cost, changed[0][0], splices)
    return Edit(EditKind.NAME, cost, old[0], splices, f"{old[0].text}, {old[1].text}")


def exchanged_names(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that exchange two names, such as `dx` and `dy`, in one or two statements."""
    for statement in analysis.statements:
        siblings = statement.parent.children if statement.parent else []
        following = siblings[siblings.index(statement) + 1 :][:1]
        for unit in [[statement]] + [[statement, each] for each in following if each.type == statement.type]:
            names = [node for each in unit for node in each.head() if analysis.variables.of(node)]
            names = [node for node in names if not is_declared_here(analysis, node)]
            for one, other in combinations({node.text: node for node in names}.values(), 2):
                types = analysis.types.of(one), analysis.types.of(other)
                are_tables = types[0].levels and types[0].levels == types[1].levels
                if are_tables or (len(unit) == 1 and set(types) <= analysis.coordinates):
                    swap = {one.text: other.text, other.text: one.text}
                    splices = tuple(
                        analysis.replace(node, swap[node.text]) for node in names if node.text in swap
                    )
                    subject = f"{one.text}`, `{other.text}"
                    yield Edit(EditKind.SWAPPED, 2.5 if are_tables else 3.5, statement, splices, subject)


def one_more_or_less(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that add 1 to a value, or subtract 1."""
    differences = (node for node in analysis.tree.all(Form.BINARY) if re.search(r"- ?1$", node.text))
    lessened = {analysis.types.of(node) for node in differences} - analysis.coordinates
    for node in expressions_of(analysis, *TERMS, Form.CALL, Form.BINARY):
        is_value = analysis.is_term(node) if node.form in TERMS else node.operator not in ("<<", ">>")
        if is_whole(node) and is_value and analysis.is_number(node) and not is_target(node):
            cost = 3 if analysis.types.of(node) in analysis.directions | lessened else 5.5
            yield rewrite(analysis, node, f"{node.text} - 1", EditKind.OFF_BY_ONE, cost)
            yield rewrite(analysis, node, f"{node.text} + 1", EditKind.OFF_BY_ONE, cost + 0.5)


def fewer_operands(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that keep only one part of an expression."""
    for node in expressions_of(
        analysis, Form.BINARY, Form.UNARY, Form.CHOICE, Form.ASSIGN, Form.INDEX, Form.CALL
    ):
        is_sum = (
            node.form is Form.BINARY
            and "flag" not in analysis.types.of(node).traits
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
            yield rewrite(analysis, node, part.core.text, EditKind.TOO_MUCH, 3)
        if is_sum and node.operator == "+" and node.children[1].operator == "%":
            left, (middle, right) = node.children[0], node.children[1].children
            yield rewrite(analysis, node, f"({left.text} + {middle.text}) % {right.text}", EditKind.WRAP, 0)
        if node.form is Form.ASSIGN and node.operator == "+=" and node.is_under(Form.ARGUMENTS):
            yield rewrite(analysis, node, node.text.replace("+=", "+"), EditKind.SHARED, 0)


def more_operands(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that add a term to a value."""
    for node in expressions_of(analysis, *TERMS, Form.CALL, Form.NUMBER):
        is_given = node.is_under(Form.ARGUMENTS, Form.JUMP, Form.ASSIGN) and not is_target(node)
        if is_given and analysis.is_number(node) and analysis.types.of(node) not in analysis.coordinates:
            call = node.inside(Form.CALL)
            # In `max(a + b, b)` the second part would never be the larger.
            beside = [each.text for each in call.arguments] if call and call.callee == "max" else []
            for term in analysis.terms(node) if analysis.is_term(node) or node.form is Form.CALL else ():
                is_same = term.value_type is analysis.types.of(node)
                if (
                    term.is_written
                    and term.text not in beside
                    and not term.value_type.levels
                    and term.value_type not in analysis.coordinates
                    and (is_same or term.is_name)
                ):
                    yield rewrite(
                        analysis,
                        node,
                        f"{node.text} + {term.text}",
                        EditKind.TOO_LITTLE,
                        4.5 if is_same else 7,
                    )
        if node.form is Form.CALL and node.callee in ("max", "min") and len(node.arguments) == 2:
            yield rewrite(
                analysis, node, " + ".join(each.text for each in node.arguments), EditKind.OPERATOR, 4
            )


def idioms(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits for the mistakes that are particular to the language."""
    for edit_kind, pattern, replacement in analysis.dialect.IDIOMS:
        matches = list(re.finditer(pattern, analysis.tree.text))
        for match in matches:
            start = match.end() - len(match[0].lstrip(" \t")) if match[0].strip(" &") else match.start()
            node = analysis.tree.around(start, match.end())
            splice = Splice(start, match.end(), match.expand(replacement)[start - match.start() :])
            if node.form is not Form.BLOCK and node.form is not Form.LITERAL:  # a comment, or a string
                # The search wants copies as its parameters, and its helpers the originals.
                is_search = any(map(analysis.function_of(node).holds, analysis.recursive_calls))
                is_against = node.statement.form is Form.FUNCTION and is_search != (
                    edit_kind == EditKind.SHARED
                )
                cost = math.log2(len(matches)) + (3 if is_against else -1)
                yield Edit(EditKind(edit_kind), cost, node, (splice,))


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
