"""The result of building a program, and the folder in which that is done."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from .._process.limits import Limits
from .places import Place
from .remark import Remark
from .transcript import SymbolTable

Topic = Literal["index", "input", "module", "name", "other"]  # what was out of range, used up, or not found
# Returns the text by which a batch selects one edited version of a program. That text may be the whole
# source, so it is made only when it is needed.
Selector = Callable[[], str]


class CompilerMessage(NamedTuple):
    """What a compiler, a sanitizer or a traceback says of one line."""

    place: Place
    text: str
    topic: Topic = "other"


class CompileError(Exception):
    """A program does not compile. The error's text is what the compiler printed, cut to its two ends."""

    unabridged = ""
    notes: tuple[Remark, ...] = ()


@dataclass(frozen=True)
class BuildFolder:
    """An empty folder to build in."""

    folder: Path
    from_worker: str  # the same, from where the program will run: a name that is safe in a list of paths
    compile: Callable[[list[str]], str]  # runs a compiler there: returns its output, or raises `CompileError`

    def write(self, name: str, text: str) -> None:
        """Writes a file into the folder."""
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, "utf-8", newline="")


@dataclass(frozen=True)
class Build:
    """How to run a program that has been built."""

    command: list[str]
    batch_command: list[str] | None = None  # runs many boards in one process, as `batch` describes
    scripts: Mapping[str, str] = field(default_factory=dict)  # files to write where the program runs
    environment: Mapping[str, str] = field(default_factory=dict)
    unbuffering: Mapping[str, str] = field(default_factory=dict)  # variables that make it print at once
    notes: tuple[Remark, ...] = ()  # how a judge's build would differ
    mode: object = None  # what the language had to find out in order to build it, such as the compiler
    limits: Limits | None = None  # in place of the language's
    keeps_source: bool = False  # whether a recorded or inspected copy is built from the unchanged text
    symbols: SymbolTable | None = None  # of a recorded copy
    warnings: tuple[CompilerMessage, ...] = ()  # of an inspected copy
    # One for each change that a `VariantBuilder` was given, or `None` where that did not compile.
    variants: Sequence[Selector | None] = ()
