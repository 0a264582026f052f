"""What a program did on one board, and what every way of running one offers."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from .._core import Board
from .limits import MEMORY_LIMIT, Limits
from .output import Answers
from .process import Status

# A board that takes this long in a batch is set aside, and later given the whole limit alone.
SUSPICIOUS_SECONDS = 1.0
# Characters kept at each end of a stream. Thousands of a batch's runs are held at once.
KEPT_ALONE, KEPT_IN_BATCH = 1_000_000, 300
_OVERFLOW = re.compile("RecursionError|StackOverflowError|Maximum call stack")


@dataclass(frozen=True, slots=True)
class Run:
    status: Status
    answers: Answers
    stdout: str
    stderr: str
    exit_code: int | None  # None if it was stopped
    seconds: float
    memory: int
    is_ordinary: bool = True  # as a judge would have run it. Any other failure is only a suspicion

    @property
    def was_stopped(self) -> bool:
        return self.status not in ("OK", "RE")

    @property
    def is_silent(self) -> bool:
        """Whether it ended normally without printing anything."""
        return self.status == "OK" and not self.stdout.strip()

    @property
    def is_bare(self) -> bool:
        """Whether it ended normally, and printed one plain integer and nothing else."""
        return self.status == "OK" and self.answers.is_bare

    def has_only_waited(self, limits: Limits) -> bool:
        """Whether the wall clock stopped it. Running it again for longer would show nothing."""
        return self.status == "TLE" and self.seconds < limits.seconds / 2

    @property
    def is_costly_failure(self) -> bool:
        """One that is too slow to have on board after board: a hang, a flood, or runaway recursion."""
        is_heavy = self.seconds > SUSPICIOUS_SECONDS / 2 or self.memory > MEMORY_LIMIT / 2
        return self.was_stopped or (
            self.status == "RE" and (is_heavy or _OVERFLOW.search(self.stderr) is not None)
        )


Until = Callable[[Board, Run], bool]


class Runner(Protocol):
    """A way to run the program: in processes, or as a function."""

    language: str
    limits: Limits
    default_boards: int
    wants_count: bool  # whether the program is given a test count ahead of each board
    spot_checks: int  # how many boards to run the ordinary way too, after a shortcut has passed them

    @property
    def input_files(self) -> list[str]:
        """Those that the program turned out to need."""

    @property
    def first_runs(self) -> dict[Board, Run]:
        """Those that it took to find that out."""

    @property
    def has_shortcut(self) -> bool:
        """Whether a batch runs many boards in one process."""

    @property
    def is_quick(self) -> bool:
        """Whether a batch spares each board the start of a process."""

    def run_batch(
        self, boards: list[Board], until: Until, *, ordinary: bool = False, on_run: Callable[[int], None]
    ) -> dict[Board, Run]:
        """The runs up to the first for which `until` holds, however many cores there are.

        Only the ends of their output are kept. `on_run` is told how many are done so far.
        """

    def run_alone(self, board: Board) -> Run:
        """Runs one board the ordinary way, with nothing else running."""

    def run_patiently(self, board: Board, seconds: float) -> Run:
        """The same, with another time limit."""

    def with_lost_output(self, board: Board, run: Run) -> Run:
        """`run`, with what was still in the program's buffer when it crashed or was stopped."""

    def distrust(self, mistaken: Run) -> None:
        """Gives up the shortcut or the tight limit that made a batch disagree with an ordinary run."""
