"""Runs a program from a file, in scratch folders."""

import contextlib
import errno
import os
import re
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

from .._core import Board, solve
from .._errors import UsageError
from .._messages import say
from . import languages
from .languages import CompileError, Language
from .process import MARKER, Limits, Outcome, Status, end_strays, execute, is_portable
from .runs import Run, abridge
from .source import STDIN_FILE, decode, missing_file, redirect_inputs
from .suite import samples
from .worker import remove_new_files

# A board that takes this long in a batch is set aside, and later given the whole limit alone.
SUSPICIOUS_SECONDS = 1.0
_COMPILER_LIMITS = Limits(60, 2 << 30)
_OUT_OF_MEMORY = re.compile(r"^MemoryError|OutOfMemoryError|std::bad_alloc|heap out of memory", re.MULTILINE)
_MAX_LANES = 8


@contextlib.contextmanager
def open_program(path: Path | None, command: str | None, probe: Board | None = None) -> Iterator["Program"]:
    """Builds the program. On the way out, no process and no scratch file is left.

    It is tried on `probe`, or on a sample, to find out where it reads its input.
    """
    if path and not path.exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
    path = path and Path(os.path.abspath(path))
    if command is not None:
        language, path = languages.custom(command, path), None
    elif path and path.suffix.lower() in languages.BY_EXTENSION:
        language = languages.BY_EXTENSION[path.suffix.lower()]
    else:
        raise UsageError(say("check.unknown_language", path=path, known=" ".join(languages.BY_EXTENSION)))

    started, cancel = time.time(), Event()
    with tempfile.TemporaryDirectory(prefix="teen-shark-", ignore_cleanup_errors=True) as scratch:
        threads = ThreadPoolExecutor(_MAX_LANES)
        try:
            yield Program(
                path or Path(), language, Path(scratch).resolve(), threads, cancel, probe or _usual_probe()
            )
        finally:
            cancel.set()
            threads.shutdown()
            end_strays(str(Path(scratch).resolve()), started)


class Program:
    """Each core has a *lane*: a working folder of its own, and files for the streams."""

    reads_stdin = True

    def __init__(
        self,
        path: Path,
        language: Language,
        scratch: Path,
        threads: ThreadPoolExecutor,
        cancel: Event,
        probe: Board,
    ) -> None:
        self.path, self.language, self.limits = path, language.name, language.limits
        self.seconds, self.default_seconds = language.limits.seconds, language.default_seconds
        self._scratch, self._threads, self._cancel = scratch, threads, cancel
        self._batch_seconds = min(SUSPICIOUS_SECONDS, self.seconds)
        self._use_worker = language.name == "python"
        self._environment = _environment(scratch, language)

        text = "" if language.name == "other" else decode(path.read_bytes())
        text, guesses = redirect_inputs(text, has_dev_stdin=not is_portable())
        (scratch / "build").mkdir()
        self._build = language.build(path, text, scratch / "build", self._compile)
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        # Nested, so that "../input.txt" is in the lane too.
        self._lanes = [
            scratch / str(number) / "in" / "the" / "lane" for number in range(min(cores, _MAX_LANES))
        ]
        self._write_files(self._build.files)
        self._given_files: list[str] = []
        self._choose_input_files(guesses, probe)

    @property
    def input_files(self) -> list[str]:
        return [name for name in self._given_files if name != STDIN_FILE]

    @property
    def batch_size(self) -> int:
        return len(self._lanes) * (1000 if self._use_worker else 40 if self.language in ("c", "cpp") else 8)

    @property
    def script(self) -> str:
        """A Python program's source, as it is run."""
        return self._build.files[self.path.name]

    @contextlib.contextmanager
    def edited(self, script: str) -> Iterator[None]:
        """Runs `script` in place of a Python program for a while. Only the scratch copies change."""
        try:
            self._write_files({self.path.name: script})
            yield
        finally:
            self._write_files(self._build.files)

    def run_batch(self, boards: list[Board]) -> Iterable[tuple[Board, Run]]:
        run_share = self._run_in_worker if self._use_worker else self._run_each
        shares = [(lane, boards[number :: len(self._lanes)]) for number, lane in enumerate(self._lanes)]
        futures = [self._threads.submit(run_share, lane, share) for lane, share in shares if share]
        while not all(future.done() for future in futures):
            time.sleep(0.002)  # on Windows, waiting on a lock is deaf to Ctrl-C
        return [result for future in futures for result in future.result()]

    def run_alone(self, board: Board, *, seconds: float | None = None, prefix: str = "") -> Run:
        lane = self._lanes[0]
        return self._to_run(lane, self._run_one(lane, f"{prefix}{board}\n", seconds or self.seconds))

    def distrust(self, mistaken: Run) -> bool:
        if mistaken.status == "TLE" and self._batch_seconds < self.seconds:
            self._batch_seconds = self.seconds
            return True
        used_worker, self._use_worker = self._use_worker, False
        return used_worker

    def run_python_module(
        self, module: str, boards: str, seconds: float, lane: Path | None = None
    ) -> tuple[Outcome, bytes]:
        """Runs one of this package's modules on the script. Also gives the file that it reports in."""
        lane = lane or self._lanes[0]
        report = lane.parents[2] / "report"
        report.write_bytes(b"")
        arguments = [self.path.name, str(self.path.parent), str(report), *self._given_files]
        with self._input_given(lane, ""):
            command = [*languages.PYTHON, "-P", "-m", module, *arguments]
            outcome = self._execute(command, lane, boards, self._environment, seconds, report)
        return outcome, report.read_bytes()

    def _write_files(self, files: dict[str, str]) -> None:
        for lane in self._lanes:
            lane.mkdir(parents=True, exist_ok=True)
            for name, content in files.items():
                (lane / name).write_text(content, "utf-8", newline="")

    def _run_each(self, lane: Path, boards: list[Board]) -> list[tuple[Board, Run]]:
        results = []
        for board in boards:
            outcome = self._run_one(lane, f"{board}\n", self._batch_seconds)
            results.append((board, self._to_run(lane, outcome, abridged=True)))
            if outcome.exit_code is None:
                break
        return results

    def _run_in_worker(self, lane: Path, boards: list[Board]) -> list[tuple[Board, Run]]:
        text = "\n\n".join(map(str, boards))
        whole, progress = self.run_python_module(f"{__package__}.worker", text, self._batch_seconds, lane)
        outcomes, out_start, error_start = [], 0, 0
        for line in progress.split(b"\n")[:-1]:
            code, out_end, error_end = map(int, line.split())
            streams = whole.stdout[out_start:out_end], whole.stderr[error_start:error_end]
            outcomes.append(Outcome("RE" if code else "OK", code, *streams))
            out_start, error_start = out_end, error_end
        if whole.status != "OK" or not outcomes:  # it ended in the middle of a board
            outcomes.append(
                whole._replace(stdout=whole.stdout[out_start:], stderr=whole.stderr[error_start:])
            )
        return [
            (board, self._to_run(lane, each, abridged=True))
            for board, each in zip(boards, outcomes, strict=False)
        ]

    def _run_one(self, lane: Path, text: str, seconds: float) -> Outcome:
        with self._input_given(lane, text):
            return self._execute(
                self._build.command, lane, text, self._environment | self._build.environment, seconds
            )

    def _execute(
        self,
        command: list[str],
        lane: Path,
        text: str,
        environment: dict[str, str],
        seconds: float,
        heartbeat: Path | None = None,
    ) -> Outcome:
        return execute(
            command,
            stdin=text.encode(),
            cwd=lane,
            streams=lane.parents[2],
            environment=environment,
            limits=self.limits._replace(seconds=seconds),
            cancel=self._cancel,
            heartbeat=heartbeat,
        )

    @contextlib.contextmanager
    def _input_given(self, lane: Path, text: str) -> Iterator[None]:
        for name in self._given_files:
            (lane / name).parent.mkdir(parents=True, exist_ok=True)
            (lane / name).write_bytes(text.encode())
        yield
        with contextlib.suppress(OSError):
            remove_new_files(str(lane), set(self._build.files))

    def _choose_input_files(self, guesses: list[str], probe: Board) -> None:
        """Gives the board in the files that the program may read, if that changes what it does."""
        lane = self._lanes[0]

        def attempt(names: list[str]) -> Run:
            inside = (Path(os.path.normpath(lane / name)) for name in names)
            paths = [path for path in inside if path.is_relative_to(lane.parents[1]) and not path.is_dir()]
            self._given_files = [
                os.path.relpath(path, lane) for path in paths if path.name not in self._build.files
            ]
            return self.run_alone(probe, seconds=self._batch_seconds)

        without = attempt([])
        if missing := missing_file(without.stderr):
            attempt([missing, *[STDIN_FILE] * (STDIN_FILE in guesses)])
        elif guesses:
            given = attempt(guesses)
            if (given.status, given.readings) == (without.status, without.readings):
                self._given_files = []
                # Failing both ways shows nothing, and the user may have chosen the board for failing.
                if solve(probe) not in given.readings and probe != _usual_probe():
                    self._choose_input_files(guesses, _usual_probe())

    def _compile(self, command: list[str]) -> None:
        folder = self._scratch / "build"
        outcome = execute(
            command,
            stdin=b"",
            cwd=folder,
            streams=self._scratch,
            environment=self._environment,
            limits=_COMPILER_LIMITS,
            cancel=self._cancel,
        )
        if outcome.status != "OK":
            message = abridge(decode(outcome.stderr + outcome.stdout)).replace(f"{folder}{os.sep}", "")
            raise CompileError(message or say("check.compiler_stopped"))

    def _to_run(self, lane: Path, outcome: Outcome, *, abridged: bool = False) -> Run:
        stdout, stderr = (
            abridge(decode(data)) if abridged else decode(data) for data in (outcome.stdout, outcome.stderr)
        )
        status: Status = "MLE" if outcome.status == "RE" and _OUT_OF_MEMORY.search(stderr) else outcome.status
        return Run(status, stdout, stderr.replace(f"{lane}{os.sep}", ""), outcome.exit_code)


def _usual_probe() -> Board:
    return samples()[2]


def _environment(scratch: Path, language: Language) -> dict[str, str]:
    temporary = dict.fromkeys(["TMPDIR", "TEMP", "TMP", MARKER], str(scratch))
    environment = dict(os.environ) | temporary | {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONIOENCODING": "utf-8"}
    environment.pop("NODE_EXTRA_CA_CERTS", None)  # reading them doubles the time that Node takes to start
    if language.name == "java" and sys.platform == "linux":
        environment["LC_ALL"] = "C.UTF-8"  # or a class named in Hangul cannot have its file
    return environment
