"""The report that `check` returns, which can show itself."""

from typing import Any

from .._messages import InLanguage
from .._pickles import public, upgrade_report
from .result import ReportData


@public
class Report(ReportData):
    """The result of `check`. It is true if the program passed, and `str(report)` is the full text.

    >>> report = check(lambda pairs: pairs[0][0], seed=1)
    >>> report.ok, report.verdict, report.failure.expected > report.failure.answer
    (False, 'WA', True)
    """

    # The renderers load libraries, so each is imported only when it is needed.

    def __repr__(self) -> str:
        head = f"Report {self.verdict}, {self.boards} boards, seed {self.seed}"
        if self.ok:
            return f"<{head}>"
        from .content import in_one_line

        with InLanguage(self.lang):
            return f"<{head}. {in_one_line(self)}>"

    def __str__(self) -> str:
        from .text import report_text

        with InLanguage(self.lang):
            return report_text(self)

    def _repr_html_(self) -> str:
        from .pages.failure import for_notebook

        with InLanguage(self.lang):
            return for_notebook(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(upgrade_report(state))
