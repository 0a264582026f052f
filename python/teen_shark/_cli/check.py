"""`teen-shark check`."""

import argparse
import contextlib
import os
import signal
from collections.abc import Iterator
from pathlib import Path

from .._boards import LARGEST_SEED, choose_seed
from .._errors import UsageError
from .._judge.search import MOST_BOARDS
from .._messages import say
from .._report.report import Report
from .arguments import whole_number
from .output import ignoring_a_closed_pipe, screen
from .saving import require_free_for_page, require_free_for_patch
from .settings import CheckSettings
from .single import Printer, save_page, save_patch
from .streams import all_boards, only_board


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
    parser.add_argument("--patch", type=Path, metavar="FILE", help=say("cli.check_patch"))
    parser.add_argument("--json", action="store_true", help=say("cli.json"))
    parser.add_argument("--html", type=Path, metavar="OUT", help=say("cli.check_html"))
    parser.add_argument("--watch", action="store_true", help=say("cli.check_watch"))
    parser.add_argument("--csv", type=Path, metavar="FILE", help=say("cli.check_csv"))
    parser.add_argument("--out", type=Path, metavar="DIR", help=say("cli.check_out"))


def run(options: argparse.Namespace) -> int:
    if options.input is not None and options.boards is not None:
        raise UsageError(say("cli.input_or_boards"))
    if options.input is not None:
        options.boards = all_boards(options.input)
    elif options.replay is not None:
        options.boards = only_board(options.replay)
    fix = options.fix or options.patch is not None
    settings = CheckSettings(options.command, options.boards, choose_seed(options.seed), fix, options.lang)
    names = [match for name in options.programs for match in _expand(name)]
    if not names and options.command is None:
        raise UsageError(say("cli.no_program"))
    is_group = len(names) > 1 or names != options.programs or any(map(os.path.isdir, names))
    is_group |= bool(options.csv or options.out)
    if options.watch and (is_group or not names):
        raise UsageError(say("watch.needs_one"))
    if options.patch and (is_group or options.watch):
        raise UsageError(say("cli.patch_needs_one"))
    if options.patch:
        require_free_for_patch(options.patch)
    with _tidy_on_signals():
        if is_group:
            from .group import check_group

            return check_group(names, settings, options)
        if options.html:
            require_free_for_page(options.html)
        if options.watch:
            from .watch import watch

            watch(names[0], settings, options)
        return _check_one(names[0] if names else None, settings, options)


def _expand(name: str) -> list[str]:
    """Returns the files that a name with a wildcard matches. Windows leaves that to each program."""
    path = Path(name)
    return sorted(map(str, path.parent.glob(path.name))) or [name] if "*" in path.name else [name]


def _check_one(program: str | None, settings: CheckSettings, options: argparse.Namespace) -> int:
    def finish(report: Report) -> None:
        with ignoring_a_closed_pipe():
            printer.finish(report)
        with ignoring_a_closed_pipe():
            save_page(program, report, settings, options)

    printer = Printer(program, settings, options, screen())
    try:
        report = settings.check(program, printer.begin)
    except KeyboardInterrupt:
        if printer.so_far is not None:  # only the search for the cause is lost
            finish(printer.so_far)
        raise
    finish(report)
    if options.patch:
        save_patch(report, options.patch)
    return 0 if report.ok else 1


@contextlib.contextmanager
def _tidy_on_signals() -> Iterator[None]:
    """Has the signals that end a process clean up as Ctrl-C does, unless they are ignored, as by `nohup`."""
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
