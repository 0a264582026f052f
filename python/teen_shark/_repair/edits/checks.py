"""Conditions that ask too much, too little, or the wrong thing."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from ..._diagnose.source.listing import Listing
from ..._run.editing.syntax import Form, Node
from .edit import Edit, Reason, expressions_of, is_declared_here, neighbours, rewrite

_EDGE = re.compile(r"(-?\w+ ?[<>]=? ?)+-?\w+")  # a comparison with an edge, as in `0 <= r < 4`
_EMPTIES = ("None", "null", "[]")


class _Check(NamedTuple):
    holds: str
    fails: str
    names: set[str]  # that it is about
    cost: float
    reason: Reason = Reason.MISSING_CHECK


def checks_at(listing: Listing, node: Node, offset: int) -> Iterator[_Check]:
    """Whether a cell is on the board, or is another; and whether something has one of its marks."""
    dialect, cells = listing.dialect, listing.cells(node, offset)
    both, either, equal, unequal = dialect.AND, dialect.OR, dialect.EQUAL, dialect.UNEQUAL

    def words(*texts: str) -> set[str]:
        return set(re.findall(r"\w+", " ".join(texts)))

    for row, column in cells:
        for low in (0, 1):
            inside = f"{dialect.within(row, low)} {both} {dialect.within(column, low)}"
            yield _Check(inside, f"{dialect.NOT}({inside})", words(row, column), low * 2, Reason.MISSING_EDGE)
    for (row, column), (other_row, other_column) in combinations(cells, 2):
        same = f"({row} {equal} {other_row} {both} {column} {equal} {other_column})"
        differ = f"({row} {unequal} {other_row} {either} {column} {unequal} {other_column})"
        yield _Check(same, differ, words(same), 0.5)
    for term in listing.terms(node, offset):
        names, cost = {each.name for each in term.variables}, 1.0 - term.is_written / 2
        if term.sort in listing.coordinates | listing.directions and term.is_name:
            cost += 1.5
        is_nullable = term.sort.levels and any(mark in _EMPTIES for mark in term.sort.marks)
        if "flag" in term.sort.traits or (is_nullable and not dialect.IS_STRICT):
            yield _Check(term.text, dialect.NOT + term.text, names, cost - 0.5)
        elif is_nullable or not term.sort.levels:
            for mark in term.sort.marks:
                yield _Check(f"{term.text} {equal} {mark}", f"{term.text} {unequal} {mark}", names, cost)


def _clauses(node: Node) -> list[Node]:
    """`a and b and c` gives all three."""
    is_same = [each.form is Form.BINARY and each.operator == node.operator for each in node.children]
    return [
        part
        for each, same in zip(node.children, is_same, strict=True)
        for part in (_clauses(each) if same else [each])
    ]


def other_clauses(listing: Listing) -> Iterator[Edit]:
    joiners = listing.dialect.AND, listing.dialect.OR
    for node in expressions_of(listing, Form.BINARY):
        if node.operator not in joiners or (node.parent and node.parent.operator == node.operator):
            continue
        parts, other = _clauses(node), joiners[node.operator == joiners[0]]
        texts = [each.text for each in parts]

        def joined(texts: list[str], reason: Reason, cost: float, subject: str, node: Node = node) -> Edit:
            return rewrite(listing, node, f" {node.operator} ".join(texts), reason, cost)._replace(
                subject=subject
            )

        yield rewrite(listing, node, f" {other} ".join(texts), Reason.OPERATOR, 2.5)
        for index, text in enumerate(texts):
            rest = texts[:index] + texts[index + 1 :]
            yield joined(rest, Reason.NEEDLESS_TEST, 2.5, text)
            yield joined([*rest, text], Reason.TOO_EARLY, 3.5, text)
        for index, pair in enumerate(pairwise(texts)):
            regrouped = [*texts[:index], f"({pair[0]} {other} {pair[1]})", *texts[index + 2 :]]
            yield joined(regrouped, Reason.OPERATOR, 2.6, f"{pair[0]} {node.operator} {pair[1]}")


def other_comparison(listing: Listing) -> Iterator[Edit]:
    """Of the same thing, with another of its marks."""
    dialect = listing.dialect
    for node in expressions_of(listing, Form.BINARY):
        left, right = node.children[0], node.children[-1]
        if (
            "flag" in listing.sorts.of(node).traits
            and len(node.children) == 2
            and right.text in listing.sorts.of(left).marks
        ):
            for mark in listing.sorts.of(left).marks if listing.is_term(left) else ():
                for operator in dialect.UNEQUAL, dialect.EQUAL, ">":
                    cost = 7 if listing.sorts.of(left) in listing.coordinates else 3
                    yield rewrite(listing, node, f"{left.text} {operator} {mark}", Reason.OPERATOR, cost)
            for part in () if dialect.IS_TYPED else listing.parts_of(listing.sorts.of(left)):
                yield rewrite(
                    listing, left, left.text + part, Reason.NEVER_EQUAL, 2
                )  # a cell, for its number


def one_more_clause(listing: Listing) -> Iterator[Edit]:
    dialect = listing.dialect
    for owner in listing.source.all(Form.IF, Form.LOOP):
        if not (whole := owner.child("condition")):
            continue
        condition = whole.children[0] if whole.form is Form.GROUP and dialect.HAS_BRACES else whole
        names = {each.name for each in listing.variables.within(condition)}
        edges = (each for each in condition.walk() if each.form is Form.BINARY and _EDGE.fullmatch(each.text))
        at_an_edge = {variable.name for each in edges for variable in listing.variables.within(each)}
        is_counting = owner.type == "for_statement"
        is_loose = condition.operator == dialect.OR
        if not is_counting:
            negated = (
                condition.children[0].core.text
                if condition.form is Form.UNARY
                else f"{dialect.NOT}({condition.text})"
            )
            yield rewrite(listing, condition, negated, Reason.OPERATOR, 4.5)
        for check in checks_at(listing, condition, condition.start):
            is_flag = check.holds.isidentifier()
            if (is_counting or not check.names & names) and not is_flag:
                continue
            tight = f"({condition.text})" if is_loose else condition.text
            if check.reason is Reason.MISSING_EDGE:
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
            yield from (rewrite(listing, condition, form, check.reason, 4.5 + check.cost) for form in forms)


def empty_cell_first(listing: Listing) -> Iterator[Edit]:
    """A condition that looks inside a cell first asks whether the cell is empty."""
    dialect = listing.dialect
    for whole in filter(None, (owner.child("condition") for owner in listing.source.all(Form.IF))):
        condition = whole.core
        wholes = (node.children[0] for node in condition.walk() if node.form in (Form.FIELD, Form.INDEX))
        for cell in filter(listing.is_term, wholes):
            for mark in (each for each in listing.sorts.of(cell).marks if each in _EMPTIES):
                tight = f"({condition.text})" if condition.operator == dialect.OR else condition.text
                for text in (
                    f"{cell.text} {dialect.UNEQUAL} {mark} {dialect.AND} {tight}",
                    f"{cell.text} {dialect.EQUAL} {mark} {dialect.OR} {condition.text}",
                ):
                    yield rewrite(listing, condition, text, Reason.EMPTY_CELL, 2)._replace(subject=cell.text)


def other_test(listing: Listing) -> Iterator[Edit]:
    """One clause, or all those about the edges, give way to another test of the same things."""
    dialect = listing.dialect
    for whole in filter(None, (owner.child("condition") for owner in listing.source.all(Form.IF))):
        condition = whole.core
        clauses = _clauses(condition) if condition.operator in (dialect.AND, dialect.OR) else [condition]
        edges = [each for each in clauses if _EDGE.fullmatch(each.text)]
        for old in [[each] for each in clauses if each not in edges or len(edges) == 1] + [edges] * (
            len(edges) > 1
        ):
            names = {variable.name for each in old for variable in listing.variables.within(each)}
            for check in checks_at(listing, condition, condition.start):
                is_edge = check.reason is Reason.MISSING_EDGE
                if check.names & names and is_edge == (len(old) > 1):
                    for text in check.holds, check.fails:
                        texts = [
                            text if each is old[0] else each.text for each in clauses if each not in old[1:]
                        ]
                        edit = rewrite(
                            listing, condition, f" {condition.operator} ".join(texts), Reason.WRONG_TEST, 0
                        )
                        yield edit._replace(cost=3 if is_edge else 4.5 + check.cost, subject=old[0].text)


def new_guard(listing: Listing) -> Iterator[Edit]:
    """Skips a turn of a loop, where the variables that decide it have just been set."""
    dialect = listing.dialect
    for statement in listing.statements:
        loop, block = statement.inside(Form.LOOP, Form.FUNCTION), statement.parent
        if not (loop and block and block.form is Form.BLOCK):
            continue
        earlier = block.children[: block.children.index(statement)][-2:]
        if earlier and earlier[-1].form is Form.JUMP:
            continue
        news = [*earlier, *[block.parent] * (not earlier)]
        fresh = {
            each.name
            for new in news
            if new
            for each in listing.variables.within(new)
            if new.holds(each.binding) or new.form in (Form.IF, Form.SIMPLE)
        }
        if not (jumps := ["continue"] if loop.form is Form.LOOP else listing.ends_function(statement)):
            continue
        for check in checks_at(listing, block, statement.start):
            for text in (check.holds, check.fails) if check.names & fresh else ():
                splice = listing.before(statement, dialect.guard(text, jumps[0] + dialect.END))
                cost = 5.3 + check.cost + (loop.form is Form.FUNCTION)
                if len(earlier) <= 1 and block.parent is loop and check.cost <= 0.5:
                    cost -= 2  # as where a round passes over an eaten fish
                yield Edit(check.reason, cost, statement, (splice,))


def only_if(listing: Listing) -> Iterator[Edit]:
    """A statement, or two about the same thing, that are not for every case."""
    for statement in listing.source.all(Form.SIMPLE):
        if any(is_declared_here(listing, node) for node in statement.head()):
            continue
        following = [each for each in neighbours(statement)[1][:1] if each.form is Form.SIMPLE]
        for check in checks_at(listing, statement, statement.start) if statement.is_under(Form.BLOCK) else ():
            for run in [statement], [statement, *following]:
                if all(check.names & {each.name for each in listing.variables.within(one)} for one in run):
                    for text in check.holds, check.fails:
                        guarded = listing.dialect.guard(text, *(each.text for each in run))
                        splices = listing.replace(statement, guarded), *map(listing.delete, run[1:])
                        yield Edit(Reason.MISSING_CHECK, 6.5 + check.cost, statement, splices)


EDITS = (other_clauses, other_comparison, one_more_clause, empty_cell_first, other_test, new_guard, only_if)
