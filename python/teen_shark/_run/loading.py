"""From a path to a `Program`."""

import errno
import os
from pathlib import Path

from .._errors import UsageError
from .._messages import say
from .helpers import find_helpers
from .inputs import REDIRECTED, is_data, redirect_inputs
from .languages import command as commands
from .languages.java import JAVA
from .languages.javascript import JAVASCRIPT
from .languages.native import CPP, C
from .languages.python import PYTHON
from .output import decode
from .program import Program

NOTEBOOK = ".ipynb"
BY_EXTENSION = {
    extension: language
    for language in (PYTHON, C, CPP, JAVA, JAVASCRIPT)
    for extension in language.extensions
}


def load_program(path: Path | None, command: str | None = None) -> Program:
    if path and not path.exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
    path = path and Path(os.path.abspath(path))
    if command is not None:
        return Program(path or Path(), commands.typed(command, path))
    assert path
    if path.suffix.lower() == NOTEBOOK:
        raise UsageError(say("check.notebook", path=path))
    if not (language := BY_EXTENSION.get(path.suffix.lower())):
        if commands.is_prebuilt(path):
            return Program(path, commands.prebuilt(path))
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
