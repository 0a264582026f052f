"""What a program did on one board."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from ..._core import Board, solve
from ..._process.limits import MEMORY_LIMIT, Limits
from ..._process.monitor import RunStatus
from .answers import Answers

# A board that takes this long in a batch is set aside, and later given the whole limit alone.
SUSPICIOUS_SECONDS = 1.0
# Characters kept at each end of a stream. Thousands of a batch's runs are held at once.
KEPT_ALONE, KEPT_IN_BATCH = 1_000_000, 300
_OVERFLOW = re.compile("RecursionError|StackOverflowError|Maximum call stack")


@dataclass(frozen=True, slots=True)
class Run:
    """The result of one run, with the two ends of its output."""

    status: RunStatus
    answers: Answers
    stdout: str
    stderr: str
    exit_code: int | None  # None if it was stopped
    seconds: float
    memory: int
    # Whether a judge would have got the same. That is not sure in a batch, or under a tighter limit.
    is_reliable: bool = True

    @property
    def was_stopped(self) -> bool:
        """Whether it was stopped at a limit."""
        return self.status not in ("OK", "RE")

    @property
    def is_silent(self) -> bool:
        """Whether it ended normally without printing anything."""
        return self.status == "OK" and not self.stdout.strip()

    @property
    def is_bare(self) -> bool:
        """Whether it ended normally, and printed one plain integer and nothing else."""
        return self.status == "OK" and self.answers.is_bare

    def is_right_on(self, board: Board) -> bool:
        """Returns whether it ended normally, and some reading of its output is the answer for `board`."""
        return self.status == "OK" and solve(board) in self.answers.readings

    def has_only_waited(self, limits: Limits) -> bool:
        """Returns whether the wall clock stopped it, while it used hardly any CPU time."""
        return self.status == "TLE" and self.seconds < limits.seconds / 2

    @property
    def is_costly_failure(self) -> bool:
        """Whether it failed too slowly to repeat on many boards: by a hang, a flood or endless recursion."""
        is_heavy = self.seconds > SUSPICIOUS_SECONDS / 2 or self.memory > MEMORY_LIMIT / 2
        return self.was_stopped or (
            self.status == "RE" and (is_heavy or _OVERFLOW.search(self.stderr) is not None)
        )


class RecordedRun(NamedTuple):
    """How a recorded run ended, and what it wrote."""

    run: Run
    transcript: bytes | None  # `None` if it was stopped before it could write one
