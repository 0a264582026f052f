"""A program as a value, and what a language must say about itself."""

import os
import pkgutil
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from .._messages import say
from .documents import Document
from .limits import Limits
from .transcript import Legend

if TYPE_CHECKING:
    from .editing.allowlist import Allowlist
    from .editing.dialect import Dialect

DEFAULT_BOARDS = 2000
# The largest source whose failure is explained, in characters: first all of them, then those outside
# comments and white space. Real programs have under 7,000.
MOST_CHARACTERS, MOST_CODE = 600_000, 40_000
C_COMMENT_OR_STRING = r"""//.*|/\*[\s\S]*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_COMMENT_OR_SPACE = re.compile(r"(?:#|//).*|/\*[\s\S]*?(?:\*/|\Z)|\s+")


@dataclass(frozen=True)
class Program:
    """Copies of a learner's files, by their paths from the program's folder. The originals are never run."""

    path: Path
    language: "Language"
    sources: Mapping[str, str] = field(default_factory=dict)  # the program, and what may be its helpers
    data: Mapping[str, bytes] = field(default_factory=dict)  # other files that it names
    input_guesses: tuple[str, ...] = ()  # where it may look for the board
    saved: bytes = b""  # the program's own file, as it was read
    parts: tuple[Document, ...] = ()  # that it was put together from, if it is a `script`
    build_mode: object = None  # the `mode` of its first `Build`, so that every copy is built alike

    @property
    def text(self) -> str:
        return self.sources[self.path.name]

    @property
    def helpers(self) -> dict[str, str]:
        return {name: text for name, text in self.sources.items() if name != self.path.name}

    @property
    def used_sources(self) -> dict[str, str]:
        """The program, and the helpers that it really uses, itself or through another."""
        used = [self.path.name]
        for user in used:
            for name, text in self.sources.items():
                path_from_user = Path(os.path.relpath(name, Path(user).parent)).as_posix()
                if name not in used and self.language.uses(self.sources[user], path_from_user, text):
                    used.append(name)
        return {name: self.sources[name] for name in used}

    @property
    def readable_sources(self) -> dict[str, str]:
        """The program and its nearest helpers, as far as they are small enough to be watched and edited."""
        readable, characters, code = {}, 0, 0
        for name, text in self.sources.items():
            if characters + len(text) <= MOST_CHARACTERS and code + (size := _code_in(text)) <= MOST_CODE:
                readable[name], characters, code = text, characters + len(text), code + size
        return readable

    @property
    def is_too_large(self) -> bool:
        """Whether its own file is past the size up to which a failure is explained."""
        return bool(self.sources) and self.path.name not in self.readable_sources

    @property
    def can_be_parsed(self) -> bool:
        """Whether there is a grammar for its language, and it is small enough to be given to that."""
        return bool(self.language.dialect) and not self.is_too_large

    @property
    def unparsed_lines(self) -> set[int]:
        """The lines of its own file that the grammar cannot make sense of."""
        return self.language.read_source(self.text).source.unparsed_lines if self.can_be_parsed else set()

    def with_edit(self, text: str) -> "Program":
        return self.with_edits({self.path.name: text})

    def with_edits(self, texts: Mapping[str, str]) -> "Program":
        """Returns the program with these texts in place of the files of the same names."""
        return replace(self, sources={**self.sources, **texts})


def _code_in(text: str) -> int:
    """Counts roughly the characters that are neither comments nor white space, in any of the languages."""
    return len(_COMMENT_OR_SPACE.sub("", text))


class Remark(NamedTuple):
    """Something about a program that the report should note: the id of a message, and its fields."""

    id: str
    fields: Mapping[str, object] = {}
    details: tuple[str, ...] = ()  # sentences that follow the message

    @property
    def text(self) -> str:
        return " ".join([say(f"check.{self.id}", **self.fields), *self.details])


class CompileError(Exception):
    """Holds the compiler's message."""

    unabridged = ""
    notes: tuple[Remark, ...] = ()


@dataclass(frozen=True)
class Workbench:
    """An empty folder to build in."""

    folder: Path
    from_lane: str  # the same, from where the program will run: a name that is safe in a list of paths
    compile: Callable[[list[str]], str]  # runs a compiler there: gives what it said, or raises `CompileError`

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, "utf-8", newline="")


Topic = Literal["index", "input", "module", "name", "other"]  # what was out of range, used up, or not found


class Complaint(NamedTuple):
    """What a compiler, a sanitizer or a traceback says of one line."""

    file: str
    line: int
    text: str
    topic: Topic = "other"


# A function that returns the text by which a batch selects one edited version of a program. That text may be
# the whole source, so it is made only when it is needed.
Entry = Callable[[], str]


@dataclass(frozen=True)
class Build:
    command: list[str]
    batch_command: list[str] | None = None  # the shortcut, which follows the protocol in `batch`
    scripts: Mapping[str, str] = field(default_factory=dict)  # written where the program runs
    environment: Mapping[str, str] = field(default_factory=dict)
    unbuffering: Mapping[str, str] = field(default_factory=dict)  # variables that make it print at once
    notes: tuple[Remark, ...] = ()  # how a judge's build would differ
    mode: object = None  # what the language had to find out in order to build it, such as the compiler
    limits: Limits | None = None  # in place of the language's
    keeps_source: bool = False  # whether a watched or inspected copy is built from the unchanged text
    legend: Legend | None = None  # of a watched copy
    warnings: tuple[Complaint, ...] = ()  # of an inspected copy
    # For each of a `Dialect`'s changes, or `None` if it did not compile.
    variants: Sequence[Entry | None] = ()


Builder = Callable[[Program, Workbench], Build]


@dataclass(frozen=True)
class Language:
    name: str
    extensions: tuple[str, ...]
    build: Builder = field(compare=False)
    limits: Limits
    build_watched: Builder | None = None  # a copy that writes a `transcript`
    build_inspected: Builder | None = None  # a copy with warnings, that crashes on undefined behaviour
    comment_or_string: str = C_COMMENT_OR_STRING  # a pattern
    is_native: bool = False  # C or C++: a struct is copied whole, and behaviour may be undefined
    indents_blocks: bool = False
    allows_any_space: bool = False  # whether a non-breaking space, say, separates words as a space does
    calls_main: bool = False  # whether the runtime calls the function of that name
    dialect: str = ""  # the class that spells its repairs, by name, as it loads tree-sitter
    # Finds the learner's own line in the error output of a crash.
    read_crash: Callable[[Program, str], Complaint | None] = lambda program, errors: None
    print_board: str | None = None  # lines to paste in, that print `board` where a judge does not look
    helper_extensions: tuple[str, ...] = ()
    # Whether a source file, by its path and text, may be a helper although the program does not name it.
    is_implied: Callable[[Path, Callable[[], str]], bool] = lambda path, read: False
    # Whether a source really uses a helper, by the helper's path and text. Unlike those that it only names,
    # such a file is no program of its own.
    uses: Callable[[str, str, str], bool] = lambda text, name, helper: False
    folders_up: Callable[[str], int] = lambda text: 0  # how far above a source its imports begin
    out_of_memory: str | None = None  # a pattern for what the runtime says as it dies of that
    settings: str | None = None  # a pattern for environment variables that a judge would not have set
    environment: Mapping[str, str] = field(default_factory=dict)  # for its compiler too
    spot_checks: int = 8
    default_boards: int = DEFAULT_BOARDS

    @property
    def allowlist(self) -> "type[Allowlist]":
        return cast("type[Dialect]", pkgutil.resolve_name(self.dialect)).ALLOWLIST

    def read_source(self, text: str) -> "Dialect":
        return cast("Dialect", pkgutil.resolve_name(self.dialect)(text))
