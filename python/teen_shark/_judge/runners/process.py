"""Runs a program from a file, or a command, in processes of its own."""

import contextlib
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from ..._core import Board
from ..._languages.locating import locate_in, own_source_file
from ..._languages.places import Place, SourceFile
from ..._languages.program import Program
from ..._languages.transcript import Budget
from ..._process.limits import MB
from ..._process.workspace import MOST_WORKERS, Workspace, cores
from .built import BuiltProgram
from .case_count import reads_a_count
from .input_files import choose_input_files
from .run import SUSPICIOUS_SECONDS, RecordedRun, Run
from .runner import Recorder, Runner, Until

# The third sample, on which a program is tried to see where it reads its input.
_USUAL_FIRST_BOARD = Board.parse("12 6 14 5 4 5 6 7 15 1 11 7 3 7 7 5 10 3 8 3 16 6 1 1 5 8 2 7 13 6 9 2")
_ROOM_FOR_WORKERS = 64 * MB  # of the scratch folder, for their files and their output


class ProcessRunner(Runner):
    """Runs a built program, in batches where its language has them."""

    built: BuiltProgram

    def __init__(self, built: BuiltProgram) -> None:
        self.built, self.limits, self.first_runs = built, built.limits, {}

    @classmethod
    def prepare(
        cls,
        program: Program,
        workspace: Workspace,
        board: Board | None = None,
        *,
        avoids_other_boards: bool = False,
        is_changed: bool = False,
    ) -> "ProcessRunner":
        """Builds the program, and tries it on `board` or a sample to find out how it reads its input.

        Looking for a test count takes other boards. With `avoids_other_boards`, a program that gives a
        plain answer on `board`, even a wrong one, is taken to read no count.
        """
        built = BuiltProgram(program, workspace, is_changed=is_changed)
        runner, board = cls(built), board or _USUAL_FIRST_BOARD
        run, is_undecided = choose_input_files(built, board)
        if is_undecided and board != _USUAL_FIRST_BOARD:  # the user may have chosen a board that fails
            choose_input_files(built, _USUAL_FIRST_BOARD)
        else:
            runner.first_runs = {board: run}
        is_understood = run.is_right_on(board) or (avoids_other_boards and run.is_bare)
        if not is_understood and reads_a_count(built.run_quickly, run):
            built.wants_count, runner.first_runs = True, {}
        return runner

    @property
    def program(self) -> Program:
        return self.built.program

    def run(self, board: Board, seconds: float | None = None) -> Run:
        return self.built.run(board, seconds)

    def run_many(
        self, boards: list[Board], until: Until, on_run: Callable[[int], None], *, may_batch: bool = True
    ) -> dict[Board, Run]:
        built, runs = self.built, dict[int, Run]()
        ends = [len(boards) - 1]  # the least is the index of the last board that is wanted
        size = sum(map(len, built.files().values())) + built.quick_limits.output
        workers = max(1, min(cores(), MOST_WORKERS, len(boards), _ROOM_FOR_WORKERS // size))

        def work(worker: int) -> None:
            share = deque(range(worker, len(boards), workers))
            while share and share[0] <= min(ends):
                if built.uses_batch and may_batch:
                    done = built.run_batch([boards[index] for index in share if index <= min(ends)], worker)
                else:
                    done = [built.run_quickly(built.input_for(boards[share[0]]), worker)]
                for run in done:
                    runs[index := share.popleft()] = run
                    if until(boards[index], run):
                        ends.append(index)
                        return
                on_run(len(runs))

        built.workspace.side_by_side(work, range(workers))
        return {boards[index]: runs[index] for index in range(min(ends) + 1)}

    @contextlib.contextmanager
    def recorder(self) -> Iterator[Recorder | None]:
        (copy,) = self.built.rebuilt(self.program.language.build_recorded)
        if not copy:
            yield None
            return

        def record(budgets: Mapping[Board, Budget]) -> dict[Board, RecordedRun]:
            runs = copy.workspace.map(
                lambda board, worker: copy.record(board, budgets[board], worker), [*budgets]
            )
            return dict(zip(budgets, runs, strict=True))

        try:
            yield record
        finally:
            copy.discard()

    def distrust(self, mistaken: Run) -> None:
        relaxed = self.built.quick_limits
        if mistaken.status == "TLE":
            relaxed = relaxed._replace(seconds=self.limits.seconds)
        elif mistaken.status == "OLE":
            relaxed = relaxed._replace(output=self.limits.output)
        if relaxed == self.built.quick_limits:  # no limit was to blame
            self.built.uses_batch = False
        self.built.quick_limits = relaxed

    def locate(self, place: Place) -> tuple[SourceFile, int]:
        return locate_in(self.program, place)

    def source_file(self) -> SourceFile | None:
        return own_source_file(self.program)

    def with_lost_output(self, board: Board, run: Run) -> Run:
        if run.status in ("OK", "OLE") or not self.built.build.unbuffering:
            return run
        # Unbuffered output is slow, so this run decides nothing. Half a second reaches any hang.
        again = self.built.run(board, SUSPICIOUS_SECONDS / 2, self.built.build.unbuffering)
        is_fuller = again.status != "OK" and len(again.stdout) > len(run.stdout)
        return replace(run, stdout=again.stdout) if is_fuller else run


@contextlib.contextmanager
def running_edited(built: BuiltProgram, text: str) -> Iterator[ProcessRunner]:
    """Gives a runner for the program with another text, and discards that build afterwards."""
    edited = built.edited(text)
    try:
        yield ProcessRunner(edited)
    finally:
        edited.discard()
