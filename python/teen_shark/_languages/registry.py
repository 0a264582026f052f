"""Finds the languages, each of which is a folder of this package."""

import importlib
import os
import pkgutil
from collections.abc import Iterator

from .program import Language


def _find_languages() -> Iterator[Language]:
    for folder in pkgutil.iter_modules([os.path.dirname(__file__)]):
        if folder.ispkg:
            yield from getattr(importlib.import_module(f".{folder.name}", __package__), "LANGUAGES", ())


BY_EXTENSION = {extension: language for language in _find_languages() for extension in language.extensions}
