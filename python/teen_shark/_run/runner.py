"""Runs a program from a file on boards."""

import contextlib
import copy
import os
import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from .._core import Board
from .._errors import UsageError
from . import batch
from .building import build, environment_for, temporary_at
from .counted import reads_a_count, with_count
from .helpers import MOST_BYTES
from .inputs import REDIRECTED, STDIN_FILE, choose_input_files, is_data, is_right, missing_file
from .lane import Lane
from .limits import MB, Launch, Limits
from .output import abridge, answers_in, decode_ends, read_stream
from .process import Outcome
from .program import Builder, CompileError, Entry, Program
from .runs import KEPT_ALONE, KEPT_IN_BATCH, SUSPICIOUS_SECONDS, Run, Until
from .transcript import WATCHING_SECONDS, Budget, watching_environment, with_legend
from .workspace import MOST_LANES, Workspace, cores, remove

# The third sample, on which a program is tried to see where it reads its input.
_USUAL_PROBE = Board.parse("12 6 14 5 4 5 6 7 15 1 11 7 3 7 7 5 10 3 8 3 16 6 1 1 5 8 2 7 13 6 9 2")
_SUSPICIOUS_OUTPUT = 4 * MB
_ROOM_FOR_LANES = 64 * MB  # of the scratch folder, for their files and their output
_JOBS_WORTH_A_LANE = 40
# The most edited versions in one batch, and their size. Each may be a whole source, and takes time to make.
_MOST_VARIANTS, _ROOM_FOR_VARIANTS = 600, 4 * MB
_MOST_LATE_FILES = 4  # data files that are found only by the program's crashing for want of them
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class ProcessRunner:
    """Raises `CompileError` if the program does not build.

    A program whose source `is_changed` by us runs confined to its lane, wherever the system can do that.
    """

    def __init__(self, program: Program, workspace: Workspace, *, is_changed: bool) -> None:
        self.program, self._workspace, self._is_changed = program, workspace, is_changed
        self.language, self.limits = program.language.name, program.language.limits
        self.default_boards, self.spot_checks = program.language.default_boards, program.language.spot_checks
        self.first_runs: dict[Board, Run] = {}
        self._folder = workspace.new_folder()
        try:
            self.build = build(program, workspace, self._folder)
        except BaseException:
            self.discard()
            raise
        self.program = replace(program, build_mode=program.build_mode or self.build.mode)
        self.limits = self.build.limits or self.limits
        self.has_shortcut = self.build.batch_command is not None
        self._batch_limits = self.limits._replace(
            seconds=min(SUSPICIOUS_SECONDS, self.limits.seconds), output=_SUSPICIOUS_OUTPUT
        )
        self._environment = environment_for(program.language) | dict(self.build.environment)
        self._lanes: dict[int, Lane] = {}
        self._inputs: list[str] = []
        self.wants_count = False

    @classmethod
    def ready(
        cls,
        program: Program,
        workspace: Workspace,
        probe: Board | None = None,
        *,
        avoids_other_boards: bool = False,
        is_changed: bool = False,
    ) -> "ProcessRunner":
        """Also tries the program on `probe`, or on a sample, to find out where and how it reads its input.

        Looking for a test count takes other boards. With `avoids_other_boards`, a program that gives a
        plain answer on `probe`, even a wrong one, is taken to read none.
        """
        runner = cls(program, workspace, is_changed=is_changed)
        probe = probe or _USUAL_PROBE
        plain = runner._find_input_files(probe)
        is_understood = is_right(plain, probe) or (avoids_other_boards and plain.is_bare)
        if not is_understood and reads_a_count(runner._try_input, plain):
            runner.wants_count, runner.first_runs = True, {}
        return runner

    @contextlib.contextmanager
    def edited(self, text: str) -> Iterator["ProcessRunner"]:
        """A runner for the same program with another text, given its input in the same way."""
        runner = ProcessRunner(self.program.with_edit(text), self._workspace, is_changed=True)
        runner._inputs, runner.wants_count = self._inputs, self.wants_count
        runner.has_shortcut = self.has_shortcut
        try:
            yield runner
        finally:
            runner.discard()

    def rebuilt(self, *builders: Builder | None) -> list["ProcessRunner | None"]:
        """The same program built in other ways, side by side. `None` for each that does not build."""
        runners: list[ProcessRunner | None] = [None] * len(builders)

        def work(index: int) -> None:
            if builder := builders[index]:
                language = replace(self.program.language, build=builder)
                with contextlib.suppress(CompileError, UsageError):  # a larger build may meet a `ulimit`
                    runners[index] = runner = ProcessRunner(
                        replace(self.program, language=language), self._workspace, is_changed=True
                    )
                    runner._inputs, runner.wants_count = self._inputs, self.wants_count
                    if runner.build.keeps_source:
                        runner._is_changed = self._is_changed

        self._workspace.side_by_side(work, range(len(builders)))
        return runners

    def discard(self) -> None:
        remove(self._folder)

    @property
    def input_files(self) -> list[str]:
        return [name.removeprefix(REDIRECTED) for name in self._inputs if name != STDIN_FILE]

    @property
    def can_confine(self) -> bool:
        return self._workspace.can_confine

    @property
    def is_quick(self) -> bool:
        return self.has_shortcut

    def run_alone(self, board: Board) -> Run:
        return self._run_one(self._lane(0), self._input_for(board), self.limits, KEPT_ALONE)

    def fails_when_confined(self, board: Board, usual: Run) -> bool:
        """Returns whether confinement makes the program crash or print nothing, unlike its `usual` run."""
        if usual.status != "OK" or not self.can_confine:
            return False
        confined = copy.copy(self)
        confined._is_changed = True
        run = confined.run_alone(board)
        return run.status == "RE" or (bool(usual.stdout) and not run.stdout)

    def with_lost_output(self, board: Board, run: Run) -> Run:
        if run.status in ("OK", "OLE") or not self.build.unbuffering:
            return run
        # Unbuffered output is slow, so this run decides nothing. Half a second reaches any hang.
        limits = self.limits._replace(seconds=SUSPICIOUS_SECONDS / 2)
        again = self._run_one(
            self._lane(0), self._input_for(board), limits, KEPT_ALONE, self.build.unbuffering
        )
        is_fuller = again.status != "OK" and len(again.stdout) > len(run.stdout)
        return replace(run, stdout=again.stdout) if is_fuller else run

    def run_patiently(self, board: Board, seconds: float) -> Run:
        return self._run_one(
            self._lane(0), self._input_for(board), self.limits._replace(seconds=seconds), KEPT_ALONE
        )

    def in_lanes(self, work: Callable[[_Item, int], _Result], items: Sequence[_Item]) -> list[_Result]:
        """Calls `work` with each item and the number of a free lane, and returns the results in order."""
        results: dict[int, _Result] = {}
        lanes = min(cores(), MOST_LANES, len(items))

        def work_through(lane: int) -> None:
            for index in range(lane, len(items), lanes):
                results[index] = work(items[index], lane)

        self._workspace.side_by_side(work_through, range(lanes))
        return [results[index] for index in range(len(items))]

    def run_watched(
        self, board: Board, budget: Budget, lane_number: int, variant: str = ""
    ) -> tuple[Run, bytes | None]:
        """Runs a watched copy, and returns how the run ended and its transcript, if that was finished."""
        lane = self._lane(lane_number)
        limits = self.limits._replace(seconds=WATCHING_SECONDS, output=2 * self.limits.output)
        (file := lane.root / "transcript").write_bytes(b"")
        variables = watching_environment(str(file), budget, variant)
        run = self._run_one(lane, self._input_for(board), limits, KEPT_IN_BATCH, variables)
        return run, with_legend(read_stream(lane.root, file.name), self.build.legend)

    def run_batch(
        self, boards: list[Board], until: Until, *, ordinary: bool = False, on_run: Callable[[int], None]
    ) -> dict[Board, Run]:
        runs: dict[int, Run] = {}
        ends = [len(boards) - 1]  # the least is the last board that is wanted
        size = sum(map(len, self._files().values())) + self._batch_limits.output
        lanes = max(1, min(cores(), MOST_LANES, len(boards), _ROOM_FOR_LANES // size))

        def work(number: int) -> None:
            lane, share = self._lane(number), deque(range(number, len(boards), lanes))
            while share and share[0] <= min(ends):
                if self.has_shortcut and not ordinary:
                    done = self._run_many(lane, [boards[index] for index in share if index <= min(ends)], [])
                else:
                    text = self._input_for(boards[share[0]])
                    done = [self._run_one(lane, text, self._batch_limits, KEPT_IN_BATCH)]
                for run in done:
                    runs[index := share.popleft()] = run
                    if until(boards[index], run):
                        ends.append(index)
                        return
                on_run(len(runs))

        self._workspace.side_by_side(work, range(lanes))
        return {boards[index]: runs[index] for index in range(min(ends) + 1)}

    def run_variants(
        self, jobs: list[tuple[Board, int, Entry]], is_due: Callable[[], bool]
    ) -> dict[int, Run]:
        """Each board is run with its own fuel and variant, as `batch` describes them, until time `is_due`."""
        runs: dict[int, Run] = {}
        lanes = min(cores(), MOST_LANES, 1 + len(jobs) // _JOBS_WORTH_A_LANE)
        at_once = max(1, min(_MOST_VARIANTS, _ROOM_FOR_VARIANTS // len(self.program.text)))

        def work(number: int) -> None:
            lane, share = self._lane(number), deque(range(number, len(jobs), lanes))
            boards, variants = list[Board](), list[str]()  # for the first of `share`
            while share and not is_due():
                for index in islice(share, len(boards), at_once):
                    board, fuel, entry = jobs[index]
                    boards.append(board)
                    variants.append(f"{fuel}\n{entry()}")
                if self.build.batch_command:
                    done = self._run_many(lane, boards, variants)
                else:
                    text, given = self._input_for(boards[0]), {"TEEN_SHARK_VARIANT": variants[0]}
                    done = [self._run_one(lane, text, self._batch_limits, KEPT_IN_BATCH, given)]
                runs.update((share.popleft(), run) for run in done)
                del boards[: len(done)], variants[: len(done)]

        self._workspace.side_by_side(work, range(lanes if jobs else 0))
        return runs

    def distrust(self, mistaken: Run) -> None:
        relaxed = self._batch_limits
        if mistaken.status == "TLE":
            relaxed = relaxed._replace(seconds=self.limits.seconds)
        elif mistaken.status == "OLE":
            relaxed = relaxed._replace(output=self.limits.output)
        self.has_shortcut &= relaxed != self._batch_limits
        self._batch_limits = relaxed

    def _input_for(self, board: Board) -> str:
        return with_count(board) if self.wants_count else f"{board}\n"

    def _try_input(self, text: str) -> Run:
        """Makes a quick run on something that need not be a board."""
        return self._run_one(self._lane(0), text, self._batch_limits, KEPT_IN_BATCH)

    def _files(self) -> dict[str, bytes]:
        return {name: text.encode() for name, text in self.build.scripts.items()} | dict(self.program.data)

    def _lane(self, number: int) -> Lane:
        if number not in self._lanes:
            self._lanes[number] = Lane(self._folder / str(number), self._files())
        return self._lanes[number]

    def _run_one(
        self, lane: Lane, text: str, limits: Limits, keep: int, variables: Mapping[str, str] | None = None
    ) -> Run:
        outcome = self._execute(lane, self.build.command, text, limits, variables or {})
        assert outcome
        lane.tidy()
        streams = read_stream(lane.root, "stdout"), read_stream(lane.root, "stderr")
        # Time and output are judged only under their whole limits, and alone.
        is_ordinary = keep == KEPT_ALONE or outcome.status not in ("TLE", "OLE")
        return self._to_run(lane, outcome, *streams, keep, is_ordinary)

    def _run_many(self, lane: Lane, boards: list[Board], variants: list[str]) -> list[Run]:
        assert self.build.batch_command
        variables = batch.prepare(lane, list(map(self._input_for, boards)), self._inputs, variants)
        whole = self._execute(lane, self.build.batch_command, "", self._batch_limits, variables)
        if lane.tidy() and not variants:  # one board may have seen what another left
            self.has_shortcut = False
            return []
        results = zip(batch.results(lane, whole), boards, strict=False)
        return [self._to_run(lane, *result, KEPT_IN_BATCH, False) for result, _ in results]

    def _execute(
        self, lane: Lane, command: list[str], text: str, limits: Limits, variables: Mapping[str, str]
    ) -> Outcome | None:
        lane.give_input(self._inputs, text.encode())
        environment = self._environment | temporary_at(str(lane.temporary)) | dict(variables)
        launch = Launch(
            command, lane.folder, lane.root, environment, limits, self._is_changed and self.can_confine
        )
        progress = lane.root / "progress" if command is self.build.batch_command else None
        return self._workspace.execute(launch, text.encode(), progress)

    def _to_run(
        self, lane: Lane, outcome: Outcome, stdout: bytes, stderr: bytes, keep: int, is_ordinary: bool
    ) -> Run:
        # The answer is looked for in as much text, however little of it is then kept.
        printed, errors = (decode_ends(data, max(keep, 16_000)) for data in (stdout, stderr))
        status, exit_code, seconds, memory = outcome
        pattern = self.program.language.out_of_memory
        if status == "RE" and pattern and re.search(pattern, abridge(errors), re.MULTILINE):
            status = "MLE"
        errors = errors and abridge(errors.replace(f"{lane.folder}{os.sep}", ""), max(keep, 1000))
        answers, printed = answers_in(printed), abridge(printed, keep)
        return Run(status, answers, printed, errors, exit_code, seconds, memory, is_ordinary)

    def _find_input_files(self, probe: Board) -> Run:
        """Chooses the files that the board is put in, and returns the run on `probe`."""
        always = [STDIN_FILE] * (STDIN_FILE in self.program.input_guesses)
        first_runs: dict[tuple[str, ...], Run] = {}

        def attempt(names: list[str], has_board: bool) -> Run:
            self._inputs = always + names
            run = self._try_input(f"{probe}\n" if has_board else "")
            if has_board:
                first_runs.setdefault(tuple(names), run)
            return run

        plain = attempt([], True)
        for _ in range(_MOST_LATE_FILES):
            if self._add_data(missing_file(plain.stderr)):
                first_runs.clear()
                plain = attempt([], True)
        inside = self._lane(0).inside
        guesses = filter(None, [missing_file(plain.stderr), *self.program.input_guesses])
        taken = set(map(inside, [*self._files(), *always]))
        absent = [name for name in dict.fromkeys(map(inside, guesses)) if name and name not in taken]
        present = list(filter(None, map(inside, self.program.data)))
        chosen = choose_input_files(attempt, probe, plain, absent, present)
        self._inputs = always + chosen
        # Failing both ways shows nothing, and the user may have chosen the board for failing.
        if (absent or present) and not chosen and probe != _USUAL_PROBE and not is_right(plain, probe):
            self._find_input_files(_USUAL_PROBE)
            self.first_runs = {}
        else:
            self.first_runs = {probe: first_runs[tuple(chosen)]}
        return first_runs[tuple(chosen)]

    def _add_data(self, name: str | None) -> bool:
        """Copies a file whose name is put together at run time, if the learner has it."""
        if not (name and (name := self._lane(0).inside(name))) or name in self.program.data:
            return False
        original = self.program.path.parent / name.removeprefix(REDIRECTED)
        room = MOST_BYTES - sum(map(len, self._files().values()))
        if not (os.path.isfile(original) and original.stat().st_size <= room):
            return False
        if is_new := is_data(content := original.read_bytes()):
            self.program = replace(self.program, data={**self.program.data, name: content})
            self._lanes.clear()
        return is_new
