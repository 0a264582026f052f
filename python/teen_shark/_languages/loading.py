"""Reads a program and the files that it uses from the disk."""

import errno
import os
from pathlib import Path

from .._errors import UsageError
from .._messages import say
from .._process.output import decode
from .command import is_executable, language_of_command, language_of_executable
from .helpers import find_helpers
from .input_paths import REDIRECTED, is_data, redirect_inputs
from .program import Program
from .registry import BY_EXTENSION

NOTEBOOK = ".ipynb"


def load_program(path: Path | None, command: str | None = None) -> Program:
    """Returns the program at `path`, or the one that `command` runs. Raises `UsageError` if it is none."""
    if path and not path.exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
    path = path and Path(os.path.abspath(path))
    if command is not None:
        return Program(path or Path(), language_of_command(command, path))
    assert path
    if path.suffix.lower() == NOTEBOOK:
        raise UsageError(say("check.notebook", path=path))
    if not (language := BY_EXTENSION.get(path.suffix.lower())):
        if is_executable(path):
            return Program(path, language_of_executable(path))
        raise UsageError(say("check.unknown_language", path=path, known=" ".join([*BY_EXTENSION, ".exe"])))

    text = decode(saved := path.read_bytes()).replace("\r", "\n")
    sources, data, guesses = {}, {}, []
    for name, content in [(path.name, text), *find_helpers(path, text, language)]:
        if isinstance(content, str):
            sources[name], more_guesses = redirect_inputs(content)
            guesses += more_guesses
        elif is_data(content):
            data[name] = content
    for name, content in list(data.items()):
        if REDIRECTED + name in guesses:
            data[REDIRECTED + name] = content
    return Program(path, language, sources, data, tuple(dict.fromkeys(guesses)), saved)
