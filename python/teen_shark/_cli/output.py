"""Styled text for the terminal."""

import contextlib
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from typing import TextIO

from rich.console import Console
from rich.text import Text

from .._render.checklist import MARKS
from .._render.terminal import Screen
from .._text import ARROWS
from .streams import can_encode, drop_unwritten, is_closed_pipe


def console(stream: TextIO) -> Console:
    terminal = stream.isatty()
    colour = terminal and not os.environ.get("NO_COLOR")
    return Console(
        file=stream, force_terminal=terminal, color_system="auto" if colour else None, soft_wrap=True
    )


def show(lines: Iterable[Text]) -> None:
    if sys.stdout.isatty():
        console(sys.stdout).print(Text("\n").join(lines))
    else:
        sys.stdout.write("".join(f"{line.plain}\n" for line in lines))


@contextlib.contextmanager
def reader_may_leave() -> Iterator[None]:
    """Loses the output to a closed pipe, but not the exit code that is still to come."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        drop_unwritten(sys.stdout)
        drop_unwritten(sys.stderr)


def screen() -> Screen:
    """A line is left for the prompt. A panel lower than any real screen is scrolled anyway."""
    usual = Screen()
    columns, rows = shutil.get_terminal_size((usual.columns, usual.rows + 1))
    return Screen(max(columns, 40), max(rows, 24) - 1, can_encode(ARROWS + "·"), can_encode(MARKS))
