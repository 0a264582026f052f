"""The edits that are tried. Each module lists in `EDITS` the functions that propose some, in any language."""

from collections.abc import Iterator
from itertools import islice

from ..._diagnose.source.analysis import SourceAnalysis
from . import checks, directions, expressions, hiding, moves, sharing, statements, totals
from .edit import Edit

_MOST = 20_000  # of one kind, which only a very long program reaches
_MODULES = (directions, sharing, hiding, totals, moves, expressions, statements, checks)


def all_edits(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields every edit that is proposed for the program."""
    for module in _MODULES:
        for propose in module.EDITS:
            yield from (edit._replace(made_by=propose.__name__) for edit in islice(propose(analysis), _MOST))
