"""The result of a check, and every way of showing it.

A check collects `facts`. `wording` makes a `Report` of them, and is the one place where a fact becomes a
sentence. The report is plain data: see `result` and `diagnosis`. `text`, `table` and `pages` only lay it out,
with the help of `content`, `checklist` and `highlighting`. `game_text` shows a trace.
"""

from .report import Report
from .result import Failure, Note, Usage

__all__ = ["Failure", "Note", "Report", "Usage"]
