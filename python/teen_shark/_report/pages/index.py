"""The page that lists a group's results, and links to each failure."""

from collections import defaultdict
from collections.abc import Mapping

from ..._judge.roster import RosterEntry, SkipReason
from ..table import TableRow, columns_in_use, legend_of_marks, skipped_by_reason, tally
from .templates import render


def index_page(
    rows: list[TableRow], pages: Mapping[RosterEntry, str], skipped: Mapping[str, SkipReason], seed: int
) -> str:
    """Returns the page. It has the failures by kind, the commonest first, and then all the others."""
    groups = defaultdict[str, list[TableRow]](list)
    for row in sorted(rows, key=lambda row: (bool(row.report), row.report is None)):
        groups[row.cells["kind"] or row.cells["verdict"]].append(row)
    order = sorted(groups, key=lambda name: -len(groups[name]) if groups[name][0].entry in pages else 0)
    return render(
        "index.html",
        groups={title: groups[title] for title in order},
        columns_in_use=columns_in_use,
        pages=pages,
        tally=tally(rows, seed),
        legend=legend_of_marks() if "stages" in columns_in_use(rows) else None,
        skipped=skipped_by_reason(skipped),
    )
