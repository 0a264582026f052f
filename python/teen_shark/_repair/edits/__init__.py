"""The changes that are tried. Each is a function from a `Listing` to `Edit`s, for any language."""

from collections.abc import Iterator
from itertools import islice

from ..._diagnose.source.listing import Listing
from . import checks, directions, expressions, hiding, moves, sharing, statements, totals
from .edit import Edit

_MOST = 20_000  # of one kind, which only a very long program reaches
_MODULES = (directions, sharing, hiding, totals, moves, expressions, statements, checks)


def all_edits(listing: Listing) -> Iterator[Edit]:
    """Yields every edit that is proposed for the program."""
    for module in _MODULES:
        for propose in module.EDITS:
            yield from (edit._replace(made_by=propose.__name__) for edit in islice(propose(listing), _MOST))
