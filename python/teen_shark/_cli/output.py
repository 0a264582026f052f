"""Prints styled text."""

import contextlib
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from typing import TextIO

from rich.console import Console
from rich.text import Text

from .._report.checklist import MARKS
from .._report.game_text import Screen
from .._text import ARROWS
from .streams import can_encode, drop_unwritten, is_closed_pipe


def console(stream: TextIO) -> Console:
    """Returns a console that uses colour only on a terminal, and not under `NO_COLOR`."""
    terminal = stream.isatty()
    colour = terminal and not os.environ.get("NO_COLOR")
    return Console(
        file=stream, force_terminal=terminal, color_system="auto" if colour else None, soft_wrap=True
    )


def show(lines: Iterable[Text]) -> None:
    """Prints the lines to standard output."""
    if sys.stdout.isatty():
        console(sys.stdout).print(Text().join(line + "\n" for line in lines), end="")
    else:
        sys.stdout.write("".join(f"{line.plain}\n" for line in lines))


@contextlib.contextmanager
def ignoring_a_closed_pipe() -> Iterator[None]:
    """Drops the output if its reader has gone, so that the exit code is still the right one."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        drop_unwritten(sys.stdout)
        drop_unwritten(sys.stderr)


def screen() -> Screen:
    """Returns what the terminal can show."""
    columns = shutil.get_terminal_size((Screen().columns, 0)).columns
    return Screen(max(columns, 40), can_encode(ARROWS + "·"), can_encode(MARKS))
