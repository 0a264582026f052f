"""Styled text for the terminal, and pages for the browser."""

import contextlib
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from rich.console import Console
from rich.text import Text

from .._errors import UsageError
from .._messages import say
from .._render.page import SIGNATURE
from .._text import ARROWS, printable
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


def has_arrows() -> bool:
    return can_encode(ARROWS + "·")


def require_page_slot(path: Path) -> None:
    """A slip such as `--html solution.py` must not cost the user a file."""
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if SIGNATURE.encode() not in file.read(1000):
                raise UsageError(say("cli.would_overwrite", path=path))


def write_page(path: Path, html: str) -> None:
    require_page_slot(path)
    path.write_text(html, "utf-8", errors="replace")
    print(say("cli.wrote", path=printable(str(path))), file=sys.stderr)
