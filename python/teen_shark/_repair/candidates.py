"""The edits that are worth running, the likeliest first."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations, pairwise

from .._diagnose.source.listing import Listing
from .._run.editing.splices import Splice, spliced
from .._run.editing.syntax import Form, Node
from .edits import all_edits
from .edits.edit import Edit, Reason

_MOST_PLACES = 8  # that one edit changes
_TWICE = 1.0  # the cost of one slip made twice, beside making it once
_REPEATED = (
    Reason.OPERATOR,
    Reason.NUMBER,
    Reason.NAME,
    Reason.WRONG_BOARD,
    Reason.OFF_BY_ONE,
    Reason.TOO_MUCH,
    Reason.NEEDLESS_TEST,
    Reason.CHAINED,
    Reason.WRAP,
    Reason.SWAPPED,
    Reason.ONE_ROW,
    Reason.ONE_BACKUP,
    Reason.REBOUND,
    Reason.SHARED,
)
_LIKELY_TWICE = 3.6  # a costlier slip is not tried in pairs
_FEW = 4  # of which every two are tried


def candidates(listing: Listing, cost: Callable[[Edit], float], fixed_lines: set[int]) -> Iterator[Edit]:
    """Yields the edits, the cheapest first.

    No two give the same program, and none touches `fixed_lines` or a line that could not be parsed.
    """
    fixed_lines = fixed_lines | listing.source.unparsed_lines
    edits = list(all_edits(listing))
    text, seen = listing.source.text, {hash(listing.source.text)}
    for edit in removals_first(sorted([*edits, *_twins(listing, edits)], key=cost)):
        spans = sorted(edit.splices)
        if any(one.end > other.start for one, other in pairwise(spans)):
            continue
        lines = {text.count("\n", 0, each.start) + 1 for each in spans}
        is_small = sum(line - 1 not in lines for line in lines) <= _MOST_PLACES
        touched = (line for each in spans for line in listing.source.lines_of(each.start, each.end))
        if (
            is_small
            and fixed_lines.isdisjoint(touched)
            and (result := hash(spliced(text, spans))) not in seen
        ):
            seen.add(result)
            yield edit


def still_harmless(edits: Iterator[Edit], listing: Listing) -> Iterator[Edit]:
    """Leaves out the edits that would turn a harmless use of a name such as `open` into another."""
    count, text = listing.dialect.ALLOWLIST.count_guarded_uses, listing.source.text
    before = count(text)
    return (edit for edit in edits if count(spliced(text, edit.splices)) == before)


def removals_first(edits: list[Edit]) -> Iterator[Edit]:
    """Yields the edits that delete a test ahead of any that rewrites it.

    A rewritten condition may be always true or never true. Deleting the code says the same, and plainly.
    """
    removals = defaultdict[Node | None, list[Edit]](list)
    for edit in edits:
        if edit.removed_test:
            removals[edit.removed_test].append(edit)
    for edit in edits:
        yield from removals.pop(edit.changed_test, ())
        yield edit


def _twins(listing: Listing, edits: list[Edit]) -> Iterator[Edit]:
    """A slip in the row is often made in the column too, and a wrong board is used on several lines."""
    alike = defaultdict[tuple[object, ...], list[Edit]](list)
    for edit in edits:
        if edit.reason in _REPEATED and edit.cost < _LIKELY_TWICE and not edit.declares:
            manner = tuple(_manner(listing, each) for each in edit.splices)
            alike[listing.function_of(edit.node), edit.reason, manner].append(edit)
    yield from _other_state(listing, edits)
    for group in alike.values():
        by_statement = defaultdict[Node, list[Edit]](list)
        for edit in sorted(group, key=lambda each: each.splices):
            by_statement[edit.node.statement].append(edit)
        for some in by_statement.values():
            yield from map(_joined, [some, *map(list, combinations(some, 2) if len(some) <= _FEW else ())])
        for one, other in pairwise(by_statement):
            if one.type == other.type and one.parent is other.parent and other.line - one.line <= 2:
                yield _joined(by_statement[one] + by_statement[other])
        first = group[0].node
        if first.form is Form.NAME and listing.sorts.of(first).levels:
            runs = list(by_statement.values())
            yield from (
                _joined([edit for some in runs[start:] for edit in some]) for start in range(len(runs))
            )


def _other_state(listing: Listing, edits: list[Edit]) -> Iterator[Edit]:
    """Who passes on the wrong grid passes the wrong table of fish with it."""
    beside = defaultdict[Node | None, list[Edit]](list)
    for edit in edits:
        if (
            edit.reason in (Reason.NAME, Reason.WRONG_BOARD)
            and edit.cost < _LIKELY_TWICE
            and listing.sorts.of(edit.node).levels
        ):
            beside[edit.node.parent] += [edit] * edit.node.is_under(Form.ARGUMENTS, Form.LIST)
    return (_joined([*pair]) for group in beside.values() for pair in combinations(group, 2))


def _manner(listing: Listing, splice: Splice) -> tuple[str, str]:
    """`x` to `x + 1` and `y` to `y + 1` are changed in one manner."""
    old, new = listing.source.text[splice.start : splice.end], splice.text
    if old.isidentifier() and new.isidentifier() and len(old) > 1:
        return old, new
    if old and old in new and any(character.isalpha() for character in old):
        return "{}", new.replace(old, "{}", 1)
    return (old.replace(new, "{}", 1), "{}") if new in old and any(map(str.isalpha, new)) else (old, new)


def _joined(edits: list[Edit]) -> Edit:
    splices = tuple(splice for edit in edits for splice in edit.splices)
    return edits[0]._replace(cost=max(edit.cost for edit in edits) + _TWICE, splices=splices)
