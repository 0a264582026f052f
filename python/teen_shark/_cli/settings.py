"""What `check` was asked to do with each program."""

import contextlib
import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from .._checker import Boards, Checker
from .._messages import say
from .._report.report import Report
from .._report.result import ReportData
from .._text import one_line, printable
from .output import console


class CheckSettings(NamedTuple):
    """The options of `check` that are the same for each program."""

    command: str | None
    boards: Boards
    seed: int
    fix: bool
    lang: str | None = None  # as given with `--lang`

    def checker(self, program: str | None) -> Checker:
        """Returns the check of one program, which has not yet been run."""
        return Checker(program, self.command, self.boards, self.seed, self.fix)

    def check(self, program: str | None, on_checklist: Callable[[Report], None]) -> Report:
        """Checks one program, under a progress bar."""

        def pause_the_bar(report: Report) -> None:
            was_shown = bar.live.is_started
            if was_shown:
                bar.stop()
            on_checklist(report)
            if was_shown:
                bar.start()

        with progress_bar() as bar:
            task = bar.add_task(printable(program or self.command or ""), total=None)
            checker = self.checker(program)
            checker.on_boards = lambda done, total: bar.update(task, completed=min(done, total), total=total)
            checker.on_repairs = lambda done, total: bar.update(
                task, description=say("cause.trying"), completed=done, total=total
            )
            checker.on_checklist = pause_the_bar
            return checker.run()

    def replay(self, program: str | None, report: ReportData) -> str | None:
        """Returns the command that runs the failing board again, if there is one."""
        if not report.failure:
            return None
        words = ["teen-shark", "check"]
        if program:
            words.append(os.path.join(".", program) if program.startswith("-") else program)
        if self.command:
            words += ["--command", self.command]
        if self.lang:
            words += ["--lang", self.lang]
        words += ["--replay", one_line(report.failure.board)]
        return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)

    def as_data(self, program: str | None, report: ReportData) -> dict[str, Any]:
        """Returns a report as `--json` prints it."""
        return report.to_dict() | {"replay": self.replay(program, report)}


@contextlib.contextmanager
def progress_bar() -> Iterator[Progress]:
    """Gives a progress bar, which is shown only on a terminal."""
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    bar = Progress(*columns, console=console(sys.stderr), transient=True, redirect_stdout=False)
    with bar if sys.stderr.isatty() else contextlib.nullcontext():
        yield bar
