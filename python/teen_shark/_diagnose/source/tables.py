"""Compares a source's tables of directions with the right ones."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, product

from ..._judge.suite import samples
from ..._languages.syntax.tree import Form, SyntaxNode
from ..._trace import trace
from .analysis import SourceAnalysis


def wrong_table_entries(analysis: SourceAnalysis) -> Iterator[SyntaxNode]:
    """Yields the first wrong entry of each table of directions that is right in none of the usual ways."""
    return (min(misfits, key=len)[0][0] for misfits in misfits_of_tables(analysis) if all(misfits))


def misfits_of_tables(analysis: SourceAnalysis) -> Iterator[list[list[tuple[SyntaxNode, int]]]]:
    """Yields, for each pair of tables and each usual way to read them, the wrong entries and right values."""
    columns = [column for table in analysis.tables for column in _columns(table)]
    for one, other in zip(columns[::2], columns[1::2], strict=False):
        yield [_misfits(one, other, *each) for each in product((1, -1), (0, 1))]


def _misfits(
    one: list[SyntaxNode], other: list[SyntaxNode], order: int, shift: int
) -> list[tuple[SyntaxNode, int]]:
    offsets = (pair[::order] for pair in _offsets()[-shift:] + _offsets()[:-shift])
    cells = zip(chain(*zip(one, other, strict=True)), chain(*offsets), strict=True)
    wrong = ((node, right) for node, right in cells if int(node.text) != right)
    return sorted(wrong, key=lambda each: each[0].start)


@cache
def _offsets() -> list[tuple[int, int]]:
    """Returns the rows down and columns right for each direction, from a game: the rules are in Rust."""
    moves = (
        (step.direction_after, step.origin, step.target)
        for step in trace(samples()[0]).steps
        if step.actor == "fish"
    )
    found = {way: (to[0] - origin[0], to[1] - origin[1]) for way, origin, to in moves if origin}
    return [found[way] for way in range(1, 9)]


def _columns(table: SyntaxNode) -> list[list[SyntaxNode]]:
    """Returns the numbers of a table: one list for a table of numbers, and two for one of pairs."""
    items = [each.child("value") or each for each in table.children[-8:]]
    rows = [each.children if each.form is Form.LIST else [each] for each in items]
    is_plain = len(set(map(len, rows))) == 1 and all(
        re.fullmatch(r"-?\d", node.text) for row in rows for node in row
    )
    return [list(column) for column in zip(*rows, strict=True)] if is_plain else []
