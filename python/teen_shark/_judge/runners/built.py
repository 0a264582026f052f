"""A program that has been built in a workspace, and the processes that run it."""

import contextlib
import copy
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from ..._core import Board
from ..._errors import UsageError
from ..._languages.batch import batch_results, prepare_batch
from ..._languages.build import CompileError
from ..._languages.compiling import build_program, environment_for, temporary_at
from ..._languages.program import Builder, Program
from ..._languages.transcript import RECORDING_SECONDS, Budget, recording_environment, with_symbols
from ..._process.folders import remove_folder
from ..._process.limits import MB, Launch, Limits
from ..._process.monitor import ProcessResult
from ..._process.output import abridge, decode_ends, read_stream
from ..._process.worker_folder import WorkerFolder
from ..._process.workspace import Workspace
from .answers import answers_in
from .case_count import with_count
from .run import KEPT_ALONE, KEPT_IN_BATCH, SUSPICIOUS_SECONDS, RecordedRun, Run

_SUSPICIOUS_OUTPUT = 4 * MB
_SEARCHED_CHARACTERS = 16_000  # at each end of the output, for the answer


class BuiltProgram:
    """Raises `CompileError` if the program does not build.

    A program whose source `is_changed` by us runs confined to its folder, wherever the system can do that.
    Runs that go side by side must each have another `worker` number.
    """

    def __init__(
        self, program: Program, workspace: Workspace, *, is_changed: bool, builder: Builder | None = None
    ) -> None:
        self.workspace, self._is_changed = workspace, is_changed
        self._folder = workspace.new_folder()
        try:
            self.build = build_program(program, builder or program.language.build, workspace, self._folder)
        except BaseException:
            self.discard()
            raise
        self.program = replace(program, build_mode=program.build_mode or self.build.mode)
        self.limits = self.build.limits or program.language.limits
        self.quick_limits = self.limits._replace(
            seconds=min(SUSPICIOUS_SECONDS, self.limits.seconds), output=_SUSPICIOUS_OUTPUT
        )
        self.uses_batch = self.build.batch_command is not None
        self.input_files: list[str] = []  # that the board is written to, beside standard input
        self.wants_count = False
        self._environment = environment_for(program.language) | dict(self.build.environment)
        self._worker_folders: dict[int, WorkerFolder] = {}

    def discard(self) -> None:
        """Removes its files."""
        remove_folder(self._folder)

    # Other builds, which are given their input in the same way

    def edited(self, text: str) -> "BuiltProgram":
        """Returns a build of the same program with another text."""
        edited = self._another(self.program.with_edit(text), None)
        edited.uses_batch = self.uses_batch
        return edited

    def rebuilt(self, *builders: Builder | None) -> list["BuiltProgram | None"]:
        """Returns the same program built in other ways, with `None` for each that does not build."""

        def work(builder: Builder | None, worker: int) -> BuiltProgram | None:
            with contextlib.suppress(CompileError, UsageError):  # a larger build may meet a `ulimit`
                return self._another(self.program, builder) if builder else None
            return None

        return self.workspace.map(work, builders)

    def _another(self, program: Program, builder: Builder | None) -> "BuiltProgram":
        another = BuiltProgram(program, self.workspace, is_changed=True, builder=builder)
        another.input_files, another.wants_count = self.input_files, self.wants_count
        if another.build.keeps_source:
            another._is_changed = self._is_changed
        return another

    # Its files

    def files(self) -> dict[str, bytes]:
        """Returns the files that each worker's folder starts with."""
        return {name: text.encode() for name, text in self.build.scripts.items()} | dict(self.program.data)

    def add_data(self, name: str, content: bytes) -> None:
        """Adds a file that the program reads."""
        self.program = replace(self.program, data={**self.program.data, name: content})
        self._worker_folders.clear()

    def worker_folder(self, worker: int) -> WorkerFolder:
        """Returns the folder of one worker."""
        if worker not in self._worker_folders:
            self._worker_folders[worker] = WorkerFolder(self._folder / str(worker), self.files())
        return self._worker_folders[worker]

    # Runs

    def input_for(self, board: Board) -> str:
        """Returns the text that the program is given for a board."""
        return with_count(board) if self.wants_count else f"{board}\n"

    def run(
        self, board: Board, seconds: float | None = None, variables: Mapping[str, str] | None = None
    ) -> Run:
        """Runs a board under the judge's limits, or with another time limit, and keeps most of its output."""
        limits = self.limits._replace(seconds=seconds or self.limits.seconds)
        return self._run_one(0, self.input_for(board), limits, variables or {}, KEPT_ALONE)

    def run_quickly(self, text: str, worker: int = 0, variables: Mapping[str, str] | None = None) -> Run:
        """Runs it on any input, under the `quick_limits`. To exceed those proves nothing."""
        run = self._run_one(worker, text, self.quick_limits, variables or {}, KEPT_IN_BATCH)
        return replace(run, is_reliable=run.status not in ("TLE", "OLE"))

    def run_batch(self, boards: list[Board], worker: int, variants: Sequence[str] = ()) -> list[Run]:
        """Gives the boards to one process, and returns the runs that it finished in its turn."""
        assert self.build.batch_command
        folder = self.worker_folder(worker)
        variables = prepare_batch(folder, list(map(self.input_for, boards)), self.input_files, variants)
        launch = self._prepare(folder, self.build.batch_command, "", self.quick_limits, variables)
        whole = self.workspace.execute(launch, b"", folder.root / "progress")
        if folder.tidy() and not variants:  # one board may have seen a file that another left
            self.uses_batch = False
            return []
        results = islice(batch_results(folder, whole), len(boards))
        return [replace(self._to_run(folder, *each, KEPT_IN_BATCH), is_reliable=False) for each in results]

    def record(self, board: Board, budget: Budget, worker: int, variant: str = "") -> RecordedRun:
        """Runs a build that writes a transcript."""
        folder = self.worker_folder(worker)
        limits = self.limits._replace(seconds=RECORDING_SECONDS, output=2 * self.limits.output)
        (file := folder.root / "transcript").write_bytes(b"")
        variables = recording_environment(str(file), budget, variant)
        run = self._run_one(worker, self.input_for(board), limits, variables, KEPT_IN_BATCH)
        return RecordedRun(run, with_symbols(read_stream(folder.root, file.name), self.build.symbols))

    def fails_when_confined(self, board: Board, usual: Run) -> bool:
        """Returns whether confinement makes the program crash or print nothing, unlike its `usual` run."""
        if usual.status != "OK" or not self.workspace.can_confine:
            return False
        confined = copy.copy(self)
        confined._is_changed = True
        run = confined.run(board)
        return run.status == "RE" or (bool(usual.stdout) and not run.stdout)

    def _run_one(
        self, worker: int, text: str, limits: Limits, variables: Mapping[str, str], keep: int
    ) -> Run:
        folder = self.worker_folder(worker)
        launch = self._prepare(folder, self.build.command, text, limits, variables)
        result = self.workspace.execute(launch, text.encode())
        assert result
        folder.tidy()
        stdout, stderr = read_stream(folder.root, "stdout"), read_stream(folder.root, "stderr")
        return self._to_run(folder, result, stdout, stderr, keep)

    def _prepare(
        self,
        folder: WorkerFolder,
        command: list[str],
        text: str,
        limits: Limits,
        variables: Mapping[str, str],
    ) -> Launch:
        """Writes the input files, and returns what is needed to start the command."""
        folder.give_input(self.input_files, text.encode())
        environment = self._environment | temporary_at(str(folder.temporary)) | dict(variables)
        is_confined = self._is_changed and self.workspace.can_confine
        return Launch(command, folder.folder, folder.root, environment, limits, is_confined)

    def _to_run(
        self, folder: WorkerFolder, result: ProcessResult, stdout: bytes, stderr: bytes, keep: int
    ) -> Run:
        """Returns the run with `keep` characters from each end of its streams."""
        printed, errors = (decode_ends(data, max(keep, _SEARCHED_CHARACTERS)) for data in (stdout, stderr))
        status, exit_code, seconds, memory = result
        pattern = self.program.language.out_of_memory
        if status == "RE" and pattern and re.search(pattern, abridge(errors), re.MULTILINE):
            status = "MLE"
        if errors:
            errors = abridge(errors.replace(f"{folder.folder}{os.sep}", ""), max(keep, 1000))
        return Run(status, answers_in(printed), abridge(printed, keep), errors, exit_code, seconds, memory)
