"""Lists the edits that are worth running, the likeliest first."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations, pairwise

from .._diagnose.source.analysis import SourceAnalysis
from .._languages.syntax.splices import Splice, spliced
from .._languages.syntax.tree import Form, SyntaxNode
from .edits import all_edits
from .edits.edit import Edit, EditKind

_MOST_PLACES = 8  # that one edit changes
_TWICE = 1.0  # the cost of one mistake made twice, beside making it once
_REPEATED = (
    EditKind.OPERATOR,
    EditKind.NUMBER,
    EditKind.NAME,
    EditKind.WRONG_BOARD,
    EditKind.OFF_BY_ONE,
    EditKind.TOO_MUCH,
    EditKind.NEEDLESS_TEST,
    EditKind.CHAINED,
    EditKind.WRAP,
    EditKind.SWAPPED,
    EditKind.ONE_ROW,
    EditKind.ONE_BACKUP,
    EditKind.REBOUND,
    EditKind.SHARED,
)
_LIKELY_TWICE = 3.6  # a costlier mistake is not tried in pairs
_FEW = 4  # of which every two are tried


def candidates(
    analysis: SourceAnalysis, cost: Callable[[Edit], float], fixed_lines: set[int]
) -> Iterator[Edit]:
    """Yields the edits, the cheapest first.

    No two give the same program, and none touches `fixed_lines` or a line that could not be parsed.
    """
    fixed_lines = fixed_lines | analysis.tree.unparsed_lines
    edits = list(all_edits(analysis))
    text, seen = analysis.tree.text, {hash(analysis.tree.text)}
    for edit in removals_first(sorted([*edits, *_repeated_edits(analysis, edits)], key=cost)):
        spans = sorted(edit.splices)
        if any(one.end > other.start for one, other in pairwise(spans)):
            continue
        lines = {text.count("\n", 0, each.start) + 1 for each in spans}
        is_small = sum(line - 1 not in lines for line in lines) <= _MOST_PLACES
        touched = (line for each in spans for line in analysis.tree.lines_of(each.start, each.end))
        if (
            is_small
            and fixed_lines.isdisjoint(touched)
            and (result := hash(spliced(text, spans))) not in seen
        ):
            seen.add(result)
            yield edit


def still_harmless(edits: Iterator[Edit], analysis: SourceAnalysis) -> Iterator[Edit]:
    """Leaves out the edits that would turn a harmless use of a name such as `open` into another."""
    count, text = analysis.dialect.ALLOWLIST.count_guarded_uses, analysis.tree.text
    before = count(text)
    return (edit for edit in edits if count(spliced(text, edit.splices)) == before)


def removals_first(edits: list[Edit]) -> Iterator[Edit]:
    """Yields the edits that delete a test ahead of any that rewrites it.

    A rewritten condition may be always true or never true. Deleting the code says the same, and plainly.
    """
    removals = defaultdict[SyntaxNode | None, list[Edit]](list)
    for edit in edits:
        if edit.removed_test:
            removals[edit.removed_test].append(edit)
    for edit in edits:
        yield from removals.pop(edit.changed_test, ())
        yield edit


def _repeated_edits(analysis: SourceAnalysis, edits: list[Edit]) -> Iterator[Edit]:
    """Yields the edits that make one change in several places, such as the row and the column."""
    alike = defaultdict[tuple[object, ...], list[Edit]](list)
    for edit in edits:
        if edit.kind in _REPEATED and edit.cost < _LIKELY_TWICE and not edit.declares:
            pattern = tuple(_pattern_of(analysis, each) for each in edit.splices)
            alike[analysis.function_of(edit.node), edit.kind, pattern].append(edit)
    yield from _pairs_of_arguments(analysis, edits)
    for group in alike.values():
        by_statement = defaultdict[SyntaxNode, list[Edit]](list)
        for edit in sorted(group, key=lambda each: each.splices):
            by_statement[edit.node.statement].append(edit)
        for some in by_statement.values():
            yield from map(_joined, [some, *map(list, combinations(some, 2) if len(some) <= _FEW else ())])
        for one, other in pairwise(by_statement):
            if one.type == other.type and one.parent is other.parent and other.line - one.line <= 2:
                yield _joined(by_statement[one] + by_statement[other])
        first = group[0].node
        if first.form is Form.NAME and analysis.types.of(first).levels:
            runs = list(by_statement.values())
            yield from (
                _joined([edit for some in runs[start:] for edit in some]) for start in range(len(runs))
            )


def _pairs_of_arguments(analysis: SourceAnalysis, edits: list[Edit]) -> Iterator[Edit]:
    """Yields the edits that replace two containers in one call, such as the grid and the table of fish."""
    beside = defaultdict[SyntaxNode | None, list[Edit]](list)
    for edit in edits:
        is_a_container = bool(analysis.types.of(edit.node).levels)
        is_a_likely_name = edit.kind in (EditKind.NAME, EditKind.WRONG_BOARD) and edit.cost < _LIKELY_TWICE
        if is_a_likely_name and is_a_container and edit.node.is_under(Form.ARGUMENTS, Form.LIST):
            beside[edit.node.parent].append(edit)
    return (_joined([*pair]) for group in beside.values() for pair in combinations(group, 2))


def _pattern_of(analysis: SourceAnalysis, splice: Splice) -> tuple[str, str]:
    """Returns a change without its names, so that `x` to `x + 1` and `y` to `y + 1` are equal."""
    old, new = analysis.tree.text[splice.start : splice.end], splice.text
    if old.isidentifier() and new.isidentifier() and len(old) > 1:
        return old, new
    if old and old in new and any(character.isalpha() for character in old):
        return "{}", new.replace(old, "{}", 1)
    return (old.replace(new, "{}", 1), "{}") if new in old and any(map(str.isalpha, new)) else (old, new)


def _joined(edits: list[Edit]) -> Edit:
    """Returns one edit that makes all of these. An import that several of them need is added once."""
    splices = tuple(dict.fromkeys(splice for edit in edits for splice in edit.splices))
    return edits[0]._replace(cost=max(edit.cost for edit in edits) + _TWICE, splices=splices)
