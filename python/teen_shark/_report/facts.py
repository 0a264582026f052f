"""All that a check has found out, before any of it is put into words."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .._core import Board
from .._diagnose.examination import Examination
from .._judge.runners.run import Run
from .._languages.places import SourceFile
from .._languages.remark import Remark
from .._repair.repair import Repair
from .result import Usage, Verdict


class FailedRun(NamedTuple):
    """The run on the simplest failing board."""

    board: Board
    run: Run
    answer: int | None  # that the program stated


@dataclass
class Facts:
    """A check fills this in as it goes."""

    name: str  # of the program
    seed: int
    wants_fix: bool
    verdict: Verdict = "AC"
    boards: int = 0  # that ran to reach the verdict
    remarks: list[Remark] = field(default_factory=list)
    source: SourceFile | None = None
    compiler_output: str | None = None
    failed: FailedRun | None = None
    usage: Usage | None = None
    examination: Examination | None = None
    repair: Repair | None = None  # `None` if none was searched for
