"""`teen-shark check`."""

import argparse
import contextlib
import json
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from .._boards import LARGEST_SEED, choose_seed
from .._check import run_check
from .._errors import UsageError
from .._judge.search import MOST_BOARDS
from .._messages import say
from .._render.report import failure_page, report_lines, table_lines
from .._report import Report
from .._run.loading import BY_EXTENSION
from .._text import one_line, printable
from .arguments import whole_number
from .output import console, has_arrows, reader_may_leave, require_page_slot, show, write_page
from .streams import all_boards, only_board

FAILED = 1
BAD_USAGE = 2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = say("cli.no_sandbox")
    parser.add_argument("programs", nargs="*", metavar="PROGRAM", help=say("cli.check_programs"))
    parser.add_argument("--boards", type=whole_number(MOST_BOARDS), metavar="N", help=say("cli.check_boards"))
    parser.add_argument("--seed", type=whole_number(LARGEST_SEED), metavar="S", help=say("cli.seed"))
    parser.add_argument("--command", metavar="CMD", help=say("cli.check_command"))
    given = parser.add_mutually_exclusive_group()
    given.add_argument("--input", metavar="FILE", help=say("cli.check_input"))
    given.add_argument("--replay", metavar="BOARD", help=say("cli.check_replay"))
    parser.add_argument("--fix", action="store_true", help=say("cli.check_fix"))
    parser.add_argument("--json", action="store_true", help=say("cli.json"))
    parser.add_argument("--html", type=Path, metavar="OUT", help=say("cli.check_html"))


def run(options: argparse.Namespace) -> int:
    options.seed = choose_seed(options.seed)
    if options.input is not None and options.boards is not None:
        raise UsageError(say("cli.input_or_boards"))
    if options.input is not None:
        options.boards = all_boards(options.input)
    elif options.replay is not None:
        options.boards = only_board(options.replay)
    programs = [file for name in options.programs for file in _expand(name)]
    if not programs and options.command is None:
        raise UsageError(say("cli.no_program"))
    with _tidy_on_signals():
        if len(programs) > 1 or programs != options.programs:
            return _check_several(programs, options)
        return _check_one(programs[0] if programs else None, options)


def _expand(name: str) -> list[str]:
    """A folder stands for the programs in it. Windows leaves wildcards to the program, too."""
    path = Path(name)
    if path.is_dir():
        return sorted(
            str(file) for file in path.iterdir() if file.suffix.lower() in BY_EXTENSION and file.is_file()
        )
    return sorted(map(str, path.parent.glob(path.name))) or [name] if "*" in path.name else [name]


def _check_one(program: str | None, options: argparse.Namespace) -> int:
    if options.html:
        require_page_slot(options.html)
    report = _check(program, options)
    replay = _replay_command(program, report, options)
    with reader_may_leave():
        if options.json:
            print(json.dumps(report.to_dict() | {"replay": replay}))
        else:
            show(report_lines(report, arrows=has_arrows(), replay=replay))
    with reader_may_leave():
        if options.html and report.failure:
            write_page(options.html, failure_page(report.failure, report.diagnosis))
        elif options.html:
            print(say("cli.no_page"), file=sys.stderr)
    return 0 if report.ok else FAILED


def _check_several(programs: list[str], options: argparse.Namespace) -> int:
    if options.html:
        raise UsageError(say("cli.html_needs_one"))
    reports, status = [], 0
    for program in programs:
        try:
            reports.append(_check(program, options))
        except (UsageError, OSError) as error:  # one missing compiler must not cost a class its table
            with reader_may_leave():
                print(printable(f"teen-shark: {program}: {error}"), file=sys.stderr)
            status = BAD_USAGE
    with reader_may_leave():
        if options.json:
            replays = ({"replay": _replay_command(each.program, each, options)} for each in reports)
            print(
                json.dumps([each.to_dict() | replay for each, replay in zip(reports, replays, strict=True)])
            )
        else:
            show(table_lines(reports, options.seed))
    return status or (0 if all(reports) else FAILED)


def _check(program: str | None, options: argparse.Namespace) -> Report:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    bar = Progress(*columns, console=console(sys.stderr), transient=True, redirect_stdout=False)
    with bar if sys.stderr.isatty() else contextlib.nullcontext():
        task = bar.add_task(printable(program or options.command), total=None)
        return run_check(
            program,
            options.command,
            options.boards,
            options.seed,
            progress=lambda done, total: bar.update(task, completed=min(done, total), total=total),
            fix=options.fix,
            repairing=lambda done, total: bar.update(
                task, description=say("cause.trying"), completed=done, total=total
            ),
        )


def _replay_command(program: str | None, report: Report, options: argparse.Namespace) -> str | None:
    if not report.failure:
        return None
    words = ["teen-shark", "check"]
    if program:
        words.append(os.path.join(".", program) if program.startswith("-") else program)
    if options.command:
        words += ["--command", options.command]
    words += ["--replay", one_line(report.failure.board)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


@contextlib.contextmanager
def _tidy_on_signals() -> Iterator[None]:
    """Being told to stop, or losing the terminal, cleans up as Ctrl-C does. What `nohup` ignores stays so."""
    numbers = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]
    before = {
        number: signal.signal(number, signal.default_int_handler)
        for number in numbers
        if signal.getsignal(number) == signal.SIG_DFL
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
