"""The interface of all that can run a program."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager

from ..._core import Board
from ..._languages.build import CompilerMessage
from ..._languages.places import Place, SourceFile
from ..._languages.program import Program
from ..._languages.transcript import Budget
from ..._process.limits import Limits
from .built import BuiltProgram
from .run import RecordedRun, Run

Until = Callable[[Board, Run], bool]


# Records the program on each board, for as long as that board's budget allows.
Recorder = Callable[[Mapping[Board, Budget]], dict[Board, RecordedRun]]


class Runner(ABC):
    """Runs one program, which is a file or a function."""

    limits: Limits
    first_runs: dict[Board, Run]  # the runs that were made to find out how the program reads its input
    built: BuiltProgram | None = None  # from which other builds are made. A function has none

    @property
    @abstractmethod
    def program(self) -> Program:
        """What it runs. A function or a command is a program without sources."""

    @property
    def wants_count(self) -> bool:
        """Whether the program is given a test count ahead of each board."""
        return self.built is not None and self.built.wants_count

    @property
    def uses_batch(self) -> bool:
        """Whether `run_many` gives many boards to one process."""
        return self.built is not None and self.built.uses_batch

    @property
    def is_quick(self) -> bool:
        """Whether `run_many` needs no new process for each board."""
        return self.built is None or self.built.uses_batch

    @abstractmethod
    def run(self, board: Board, seconds: float | None = None) -> Run:
        """Runs one board as a judge would, with nothing else running. `seconds` replaces the time limit."""

    @abstractmethod
    def run_many(
        self, boards: list[Board], until: Until, on_run: Callable[[int], None], *, may_batch: bool = True
    ) -> dict[Board, Run]:
        """Returns the runs up to the first for which `until` holds, however many cores there are.

        They are made quickly, so some may not be reliable. `on_run` is told how many are done so far.
        """

    @abstractmethod
    def recorder(self) -> AbstractContextManager[Recorder | None]:
        """Gives a function that records the program, or `None` if no recorded copy can be built."""

    @abstractmethod
    def distrust(self, mistaken: Run) -> None:
        """Gives up the batch or the tight limit that made a run disagree with a reliable one."""

    @abstractmethod
    def locate(self, place: Place) -> tuple[SourceFile, int]:
        """Returns the learner's own file and line for a place in the code that ran."""

    @abstractmethod
    def source_file(self) -> SourceFile | None:
        """Returns the program's own source, if that can be read."""

    def with_lost_output(self, board: Board, run: Run) -> Run:
        """Returns `run` with what was still in the program's buffer when it crashed or was stopped."""
        return run

    def as_script(self) -> Program | None:
        """Returns a source file that should behave as a function does, if one can be made."""
        return None

    def read_crash(self, run: Run) -> CompilerMessage | None:
        """Returns what the error output of a run says of its crash."""
        return self.program.language.read_crash(self.program, run.stderr) if run.status == "RE" else None
