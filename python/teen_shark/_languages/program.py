"""A learner's program as a value, and the description of a language."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from .._process.limits import Limits
from .build import Build, BuildFolder, CompilerMessage
from .places import SourceFile
from .syntax.dialect import Dialect
from .syntax.splices import Change
from .syntax.variants import VariantBuilder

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
    parts: tuple[SourceFile, ...] = ()  # that it was put together from, if it is a `script`
    build_mode: object = None  # the `mode` of its first `Build`, so that every copy is built alike

    @property
    def text(self) -> str:
        """The text of the program's own file."""
        return self.sources[self.path.name]

    @property
    def helpers(self) -> dict[str, str]:
        """The texts of the other source files, by their paths."""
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
        """The program and its nearest helpers, as far as they are small enough to be recorded and edited."""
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

    def parse(self) -> Dialect:
        """Returns the syntax tree of the program's own file, with the means to spell edits to it."""
        assert self.language.dialect
        return self.language.dialect(self.text)

    def with_edit(self, text: str) -> "Program":
        """Returns the program with this text in place of its own file."""
        return self.with_edits({self.path.name: text})

    def with_edits(self, texts: Mapping[str, str]) -> "Program":
        """Returns the program with these texts in place of the files of the same names."""
        return replace(self, sources={**self.sources, **texts})


def _code_in(text: str) -> int:
    """Counts roughly the characters that are neither comments nor white space, in any of the languages."""
    return len(_COMMENT_OR_SPACE.sub("", text))


Builder = Callable[[Program, BuildFolder], Build]


@dataclass(frozen=True)
class Language:
    """All that the rest of the package needs to know of a language. Only the first four are required."""

    name: str
    extensions: tuple[str, ...]
    build: Builder = field(compare=False)
    limits: Limits

    # Judging
    default_boards: int = DEFAULT_BOARDS
    spot_checks: int = 8  # boards that run again in a process each, after a batch has passed them
    out_of_memory: str | None = None  # a pattern for what the runtime prints as it dies of that
    settings: str | None = None  # a pattern for environment variables that a judge would not have set
    environment: Mapping[str, str] = field(default_factory=dict)  # for its compiler too

    # Helper files
    helper_extensions: tuple[str, ...] = ()
    # Whether a source file, by its path and text, may be a helper although the program does not name it.
    is_implied: Callable[[Path, Callable[[], str]], bool] = lambda path, read: False
    # Whether a source really uses a helper, by the helper's path and text. Unlike those that it only names,
    # such a file is no program of its own.
    uses: Callable[[str, str, str], bool] = lambda text, name, helper: False
    folders_up: Callable[[str], int] = lambda text: 0  # how far above a source its imports begin

    # Pasted source
    comment_or_string: str = C_COMMENT_OR_STRING  # a pattern
    indents_blocks: bool = False
    allows_any_space: bool = False  # whether a non-breaking space, say, separates words as a space does
    calls_main: bool = False  # whether the runtime calls the function of that name

    # Explaining
    build_recorded: Builder | None = None  # a copy that writes a `transcript`
    build_inspected: Builder | None = None  # a copy with warnings, that crashes on undefined behaviour
    is_native: bool = False  # C or C++: a struct is copied whole, and behaviour may be undefined
    # Finds the learner's own line in the error output of a crash.
    read_crash: Callable[[Program, str], CompilerMessage | None] = lambda program, errors: None
    print_board: str | None = None  # lines to paste in, that print `board` where a judge does not look

    # Repairing
    dialect: type[Dialect] | None = None
    build_variants: Builder | None = None  # a text that holds many edits, where `build` will not do
    compiled_name: Callable[[Program], str] = lambda program: program.path.name  # in the compiler's errors


def builder_of_variants(variants: VariantBuilder, changes: Sequence[Change], *, is_recorded: bool) -> Builder:
    """Returns a function that builds a program with each of these changes as a variant."""

    def build(program: Program, folder: BuildFolder) -> Build:
        language = program.language
        builder = language.build_recorded if is_recorded else language.build_variants or language.build

        def build_text(text: str) -> Build:
            assert builder
            return builder(program.with_edit(text), folder)

        build_all = variants.build_recorded if is_recorded else variants.build
        return build_all(changes, build_text, language.compiled_name(program))

    return build
