"""Finds out where a program reads its board: standard input, or a file that the learner tests with."""

import os
import re
from collections.abc import Callable

from ..._core import Board
from ..._languages.helpers import MOST_BYTES
from ..._languages.input_paths import REDIRECTED, STDIN_FILE, is_data
from .built import BuiltProgram
from .run import Run

_NOT_FOUND = re.compile(
    r"FileNotFoundError: .*: '(.+)'|FileNotFoundException: (.+) \(|"
    r"NoSuchFileException: (.+)|ENOENT: .* '(.+)'"
)
_MOST_GUESSES = 6  # each costs a run
_MOST_LATE_FILES = 4  # data files that are found only when the program crashes for want of them

# Runs the program with the board in these files, and on standard input too if the flag is set.
TryFiles = Callable[[list[str], bool], Run]


def choose_input_files(built: BuiltProgram, board: Board) -> tuple[Run, bool]:
    """Sets `built.input_files` to the files that the program turns out to read the board from.

    Returns its run on `board` with those, and whether the choice is in doubt because it failed either way.
    """
    always = [STDIN_FILE] if STDIN_FILE in built.program.input_guesses else []
    runs: dict[tuple[str, ...], Run] = {}

    def attempt(names: list[str], has_board: bool) -> Run:
        built.input_files = always + names
        run = built.run_quickly(f"{board}\n" if has_board else "")
        if has_board:
            runs.setdefault(tuple(names), run)
        return run

    plain = attempt([], True)
    for _ in range(_MOST_LATE_FILES):
        if _add_data(built, _missing_file(plain.stderr)):
            runs.clear()
            plain = attempt([], True)
    inside = built.worker_folder(0).inside
    guesses = filter(None, [_missing_file(plain.stderr), *built.program.input_guesses])
    taken = set(map(inside, [*built.files(), *always]))
    absent = [name for name in dict.fromkeys(map(inside, guesses)) if name and name not in taken]
    present = list(filter(None, map(inside, built.program.data)))
    chosen = _files_that_matter(attempt, board, plain, absent, present)
    built.input_files = always + chosen
    return runs[tuple(chosen)], bool(absent or present) and not chosen and not plain.is_right_on(board)


def _add_data(built: BuiltProgram, name: str | None) -> bool:
    """Copies a file whose name is put together at run time, and returns whether the learner has it."""
    if not (name and (name := built.worker_folder(0).inside(name))) or name in built.program.data:
        return False
    original = built.program.path.parent / name.removeprefix(REDIRECTED)
    room = MOST_BYTES - sum(map(len, built.files().values()))
    if not (os.path.isfile(original) and original.stat().st_size <= room):
        return False
    if is_new := is_data(content := original.read_bytes()):
        built.add_data(name, content)
    return is_new


def _missing_file(stderr: str) -> str | None:
    """Returns the file that a crash says was not found."""
    match = _NOT_FOUND.search(stderr)
    name = match and next(name for name in match.groups() if name).strip().replace("\\\\", "\\")
    return name and os.path.normpath(name)


def _files_that_matter(
    attempt: TryFiles, board: Board, plain: Run, absent: list[str], present: list[str]
) -> list[str]:
    """Returns the files in which the board makes a difference to `plain`, the run with standard input alone.

    The `absent` ones cost nothing to give. A `present` one may be a table that the program needs, or
    the input of some other exercise, so it is replaced only on evidence.
    """
    if plain.is_right_on(board):
        return []
    absent = absent[:_MOST_GUESSES]
    choices = [absent] if absent else []
    choices += [[*absent, name] for name in present[:_MOST_GUESSES]]
    changed = []
    for names in choices:
        if (run := attempt(names, True)).is_right_on(board):
            return _fewest(attempt, names, run)
        if not _alike(run, plain):
            changed.append((names, run))
    if changed and changed[0][0] != absent and not _alike(attempt([], False), plain):
        return []  # it reads standard input, so those files are its data
    if not changed:
        return []
    return _fewest(attempt, *min(changed, key=lambda each: each[0] != absent and each[1].status != "OK"))


def _fewest(attempt: TryFiles, names: list[str], run: Run) -> list[str]:
    """Returns `names` without each file that makes no difference to the run."""
    for name in names:
        if _alike(attempt(others := [each for each in names if each != name], True), run):
            names = others
    return names


def _alike(one: Run, other: Run) -> bool:
    # A crash's last line tells a missing file from a fault further on.
    has_same_crash = _missing_file(one.stderr) == _missing_file(other.stderr)
    return one.status == other.status and one.answers == other.answers and has_same_crash
