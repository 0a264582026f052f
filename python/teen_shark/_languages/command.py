"""Programs that come ready to run: by a command that the user typed, or as an executable file."""

import os
import shlex
import shutil
from pathlib import Path

from .._errors import UsageError
from .._messages import say
from .._process.limits import MB, Limits
from .build import Build
from .program import Language
from .python.building import startup_environment
from .registry import BY_EXTENSION

# Anything may be behind a command, a virtual machine too.
_LIMITS = Limits(5, ceiling=4096 * MB, reserves_addresses=True)
_OUT_OF_MEMORY = "|".join({each.out_of_memory for each in BY_EXTENSION.values() if each.out_of_memory})
# Each board costs a start of its runtime, which may take half a second.
_DEFAULT_BOARDS = 300
# ELF, Mach-O, and a script that names its interpreter.
_EXECUTABLE_STARTS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"#!")


def language_of_command(command: str, program: Path | None) -> Language:
    """Returns a language whose one program is `command`, in which `{}` stands for the file.

    The command is split as a shell would split it, but no shell runs it.
    """
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError:
        words = []
    if not words:
        raise UsageError(say("check.bad_command", command=repr(command)))
    # The command runs in a scratch folder, where relative paths would lead nowhere.
    on_path = shutil.which(words[0])
    words = [
        os.path.abspath(word) if word and os.path.isfile(word) else word
        for word in [on_path or words[0], *words[1:]]
    ]
    if program and str(program) not in words:
        words = (
            [word.replace("{}", str(program)) for word in words]
            if "{}" in command
            else [*words, str(program)]
        )
    if not shutil.which(words[0]):
        raise UsageError(say("check.no_command", tool=words[0]))
    return Language(
        "other",
        (),
        lambda *_: Build(words),
        _LIMITS,
        out_of_memory=_OUT_OF_MEMORY,
        settings="PYTHONUNBUFFERED",
        environment={"PYTHONDONTWRITEBYTECODE": "1", "PYTHONIOENCODING": "utf-8"} | startup_environment(),
        default_boards=_DEFAULT_BOARDS,
    )


def is_executable(path: Path) -> bool:
    """Returns whether the file is a program that has been built already."""
    if path.suffix.lower() == ".exe":
        return True
    if os.name == "nt" or not (path.is_file() and os.access(path, os.X_OK)):
        return False
    if path.suffix in ("", ".out"):
        return True
    # On a Windows drive or a memory stick, every file may be run, so its first bytes decide.
    with path.open("rb") as file:
        return file.read(4).startswith(_EXECUTABLE_STARTS)


def language_of_executable(path: Path) -> Language:
    """Returns a language that runs this file from where it is, as it may need libraries beside it."""
    return Language("other", (), lambda *_: Build([str(path)]), _LIMITS, out_of_memory=_OUT_OF_MEMORY)
