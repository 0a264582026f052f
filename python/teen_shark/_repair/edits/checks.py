"""Edits to conditions that ask too much, too little, or the wrong thing."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from ..._diagnose.source.analysis import SourceAnalysis
from ..._languages.syntax.tree import Form, SyntaxNode
from .edit import Edit, EditKind, expressions_of, is_declared_here, neighbours, rewrite

_EDGE = re.compile(r"(-?\w+ ?[<>]=? ?)+-?\w+")  # a comparison with an edge, as in `0 <= r < 4`
_EMPTIES = ("None", "null", "[]")


class _Check(NamedTuple):
    """A condition that could be added, written both ways round."""

    holds: str
    fails: str
    names: set[str]  # that it is about
    cost: float
    kind: EditKind = EditKind.MISSING_CHECK


def checks_at(analysis: SourceAnalysis, node: SyntaxNode, offset: int) -> Iterator[_Check]:
    """Yields the tests that can be written here: of the edges, of two cells, and for a constant."""
    dialect, cells = analysis.dialect, analysis.cells(node, offset)
    both, either, equal, unequal = dialect.AND, dialect.OR, dialect.EQUAL, dialect.UNEQUAL

    def words(*texts: str) -> set[str]:
        return set(re.findall(r"\w+", " ".join(texts)))

    for row, column in cells:
        for low in (0, 1):
            inside = f"{dialect.within(row, low)} {both} {dialect.within(column, low)}"
            yield _Check(
                inside, f"{dialect.NOT}({inside})", words(row, column), low * 2, EditKind.MISSING_EDGE
            )
    for (row, column), (other_row, other_column) in combinations(cells, 2):
        same = f"({row} {equal} {other_row} {both} {column} {equal} {other_column})"
        differ = f"({row} {unequal} {other_row} {either} {column} {unequal} {other_column})"
        yield _Check(same, differ, words(same), 0.5)
    for term in analysis.terms(node, offset):
        names, cost = {each.name for each in term.variables}, 0.5 if term.is_written else 1.0
        if term.value_type in analysis.coordinates | analysis.directions and term.is_name:
            cost += 1.5
        is_nullable = term.value_type.levels and any(
            constant in _EMPTIES for constant in term.value_type.constants
        )
        if "flag" in term.value_type.traits or (is_nullable and not dialect.IS_STRICT):
            yield _Check(term.text, dialect.NOT + term.text, names, cost - 0.5)
        elif is_nullable or not term.value_type.levels:
            for constant in term.value_type.constants:
                yield _Check(
                    f"{term.text} {equal} {constant}", f"{term.text} {unequal} {constant}", names, cost
                )


def _clauses(node: SyntaxNode) -> list[SyntaxNode]:
    """Returns the operands of a chain of one operator: three for `a and b and c`."""
    is_same = [each.form is Form.BINARY and each.operator == node.operator for each in node.children]
    return [
        part
        for each, same in zip(node.children, is_same, strict=True)
        for part in (_clauses(each) if same else [each])
    ]


def other_clauses(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that swap `and` with `or`, drop a clause, or move one to the end."""
    joiners = analysis.dialect.AND, analysis.dialect.OR
    for node in expressions_of(analysis, Form.BINARY):
        if node.operator not in joiners or (node.parent and node.parent.operator == node.operator):
            continue
        parts, other = _clauses(node), joiners[1] if node.operator == joiners[0] else joiners[0]
        texts = [each.text for each in parts]

        def joined(
            texts: list[str], edit_kind: EditKind, cost: float, subject: str, node: SyntaxNode = node
        ) -> Edit:
            return rewrite(analysis, node, f" {node.operator} ".join(texts), edit_kind, cost)._replace(
                subject=subject
            )

        yield rewrite(analysis, node, f" {other} ".join(texts), EditKind.OPERATOR, 2.5)
        for index, text in enumerate(texts):
            rest = texts[:index] + texts[index + 1 :]
            yield joined(rest, EditKind.NEEDLESS_TEST, 2.5, text)
            yield joined([*rest, text], EditKind.TOO_EARLY, 3.5, text)
        for index, pair in enumerate(pairwise(texts)):
            regrouped = [*texts[:index], f"({pair[0]} {other} {pair[1]})", *texts[index + 2 :]]
            yield joined(regrouped, EditKind.OPERATOR, 2.6, f"{pair[0]} {node.operator} {pair[1]}")


def other_comparison(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that compare the same value with another of its constants."""
    dialect = analysis.dialect
    for node in expressions_of(analysis, Form.BINARY):
        left, right = node.children[0], node.children[-1]
        if (
            "flag" in analysis.types.of(node).traits
            and len(node.children) == 2
            and right.text in analysis.types.of(left).constants
        ):
            for constant in analysis.types.of(left).constants if analysis.is_term(left) else ():
                for operator in dialect.UNEQUAL, dialect.EQUAL, ">":
                    cost = 7 if analysis.types.of(left) in analysis.coordinates else 3
                    yield rewrite(
                        analysis, node, f"{left.text} {operator} {constant}", EditKind.OPERATOR, cost
                    )
            for part in () if dialect.IS_TYPED else analysis.parts_of(analysis.types.of(left)):
                # A whole cell may be compared where its number is meant.
                yield rewrite(analysis, left, left.text + part, EditKind.NEVER_EQUAL, 2)


def one_more_clause(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that negate a condition, or add a test to it."""
    dialect = analysis.dialect
    for owner in analysis.tree.all(Form.IF, Form.LOOP):
        if not (whole := owner.child("condition")):
            continue
        condition = whole.children[0] if whole.form is Form.GROUP and dialect.HAS_BRACES else whole
        names = {each.name for each in analysis.variables.within(condition)}
        edges = (each for each in condition.walk() if each.form is Form.BINARY and _EDGE.fullmatch(each.text))
        at_an_edge = {variable.name for each in edges for variable in analysis.variables.within(each)}
        is_counting = owner.type == "for_statement"
        is_loose = condition.operator == dialect.OR
        if not is_counting:
            negated = (
                condition.children[0].core.text
                if condition.form is Form.UNARY
                else f"{dialect.NOT}({condition.text})"
            )
            yield rewrite(analysis, condition, negated, EditKind.OPERATOR, 4.5)
        for check in checks_at(analysis, condition, condition.start):
            is_flag = check.holds.isidentifier()
            if (is_counting or not check.names & names) and not is_flag:
                continue
            tight = f"({condition.text})" if is_loose else condition.text
            if check.kind is EditKind.MISSING_EDGE:
                # It goes first, to keep the rest from reading outside. `other_test` mends one that is there.
                forms = [
                    f"{check.holds} {dialect.AND} {tight}",
                    f"{check.fails} {dialect.OR} {condition.text}",
                ]
                forms = [] if check.names <= at_an_edge else forms
            elif is_flag:
                forms = [f"{text} {dialect.AND} {tight}" for text in (check.holds, check.fails)]
                forms += [f"{text} {dialect.OR} {condition.text}" for text in (check.holds, check.fails)]
            else:
                forms = [f"{tight} {dialect.AND} {text}" for text in (check.holds, check.fails)]
                forms += [f"{condition.text} {dialect.OR} {text}" for text in (check.holds, check.fails)]
            yield from (rewrite(analysis, condition, form, check.kind, 4.5 + check.cost) for form in forms)


def empty_cell_first(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits by which a condition asks whether a cell is empty before it looks inside."""
    dialect = analysis.dialect
    for whole in filter(None, (owner.child("condition") for owner in analysis.tree.all(Form.IF))):
        condition = whole.core
        wholes = (node.children[0] for node in condition.walk() if node.form in (Form.FIELD, Form.INDEX))
        for cell in filter(analysis.is_term, wholes):
            for constant in (each for each in analysis.types.of(cell).constants if each in _EMPTIES):
                tight = f"({condition.text})" if condition.operator == dialect.OR else condition.text
                for text in (
                    f"{cell.text} {dialect.UNEQUAL} {constant} {dialect.AND} {tight}",
                    f"{cell.text} {dialect.EQUAL} {constant} {dialect.OR} {condition.text}",
                ):
                    yield rewrite(analysis, condition, text, EditKind.EMPTY_CELL, 2)._replace(
                        subject=cell.text
                    )


def other_test(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that replace one clause, or all those about the edges, with another test."""
    dialect = analysis.dialect
    for whole in filter(None, (owner.child("condition") for owner in analysis.tree.all(Form.IF))):
        condition = whole.core
        clauses = _clauses(condition) if condition.operator in (dialect.AND, dialect.OR) else [condition]
        edges = [each for each in clauses if _EDGE.fullmatch(each.text)]
        groups = [[each] for each in clauses if each not in edges or len(edges) == 1]
        if len(edges) > 1:
            groups.append(edges)
        for old in groups:
            names = {variable.name for each in old for variable in analysis.variables.within(each)}
            for check in checks_at(analysis, condition, condition.start):
                is_edge = check.kind is EditKind.MISSING_EDGE
                if check.names & names and is_edge == (len(old) > 1):
                    for text in check.holds, check.fails:
                        texts = [
                            text if each is old[0] else each.text for each in clauses if each not in old[1:]
                        ]
                        edit = rewrite(
                            analysis, condition, f" {condition.operator} ".join(texts), EditKind.WRONG_TEST, 0
                        )
                        yield edit._replace(cost=3 if is_edge else 4.5 + check.cost, subject=old[0].text)


def new_guard(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that add a `continue` or a `return`, just after what decides it has been set."""
    dialect = analysis.dialect
    for statement in analysis.statements:
        loop, block = statement.inside(Form.LOOP, Form.FUNCTION), statement.parent
        if not (loop and block and block.form is Form.BLOCK):
            continue
        earlier = block.children[: block.children.index(statement)][-2:]
        if earlier and earlier[-1].form is Form.JUMP:
            continue
        just_before = earlier or [block.parent or block]
        fresh = {
            each.name
            for other in just_before
            for each in analysis.variables.within(other)
            if other.holds(each.binding) or other.form in (Form.IF, Form.SIMPLE)
        }
        if not (jumps := ["continue"] if loop.form is Form.LOOP else analysis.bare_returns(statement)):
            continue
        for check in checks_at(analysis, block, statement.start):
            for text in (check.holds, check.fails) if check.names & fresh else ():
                splice = analysis.before(statement, dialect.guard(text, jumps[0] + dialect.END))
                cost = check.cost + (6.3 if loop.form is Form.FUNCTION else 5.3)
                if len(earlier) <= 1 and block.parent is loop and check.cost <= 0.5:
                    cost -= 2  # as where a round passes over an eaten fish
                yield Edit(check.kind, cost, statement, (splice,))


def only_if(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that put a statement, or two about the same thing, under a new condition."""
    for statement in analysis.tree.all(Form.SIMPLE):
        if any(is_declared_here(analysis, node) for node in statement.head()):
            continue
        following = [each for each in neighbours(statement)[1][:1] if each.form is Form.SIMPLE]
        for check in (
            checks_at(analysis, statement, statement.start) if statement.is_under(Form.BLOCK) else ()
        ):
            for run in [statement], [statement, *following]:
                if all(check.names & {each.name for each in analysis.variables.within(one)} for one in run):
                    for text in check.holds, check.fails:
                        guarded = analysis.dialect.guard(text, *(each.text for each in run))
                        splices = analysis.replace(statement, guarded), *map(analysis.delete, run[1:])
                        yield Edit(EditKind.MISSING_CHECK, 6.5 + check.cost, statement, splices)


EDITS = (other_clauses, other_comparison, one_more_clause, empty_cell_first, other_test, new_guard, only_if)
