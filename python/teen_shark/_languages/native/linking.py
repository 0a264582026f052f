"""Finds the other source files that a C or C++ program must be linked with."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath

from ..build import CompileError

UNIT_EXTENSIONS = (".c", ".cpp", ".cc", ".cxx")
COMMENT = re.compile(r"//.*|/\*[\s\S]*?(?:\*/|\Z)")
_BODY = re.compile(r"\b(\w+)\s*\([^;{}()]*\)[\w\s]*\{")  # of a function, by its name
# As the GNU, LLVM, Apple and Microsoft linkers put it.
_UNDEFINED = re.compile(
    r"""undefined (?:reference to|symbol:) \W?([\w:]+)|"_?([\w:]+).*", referenced from|LNK20\d\d: (.*)"""
)


def link_what_is_needed(main: str, sources: dict[str, str], link: Callable[[list[str]], str]) -> str:
    """Links the program alone, as a judge does, and adds a file only for a name that is undefined."""
    names = [main]
    libraries = {name: text for name, text in sources.items() if is_library(name, text)}
    while True:
        try:
            return link(names)
        except CompileError as error:
            lacking = {
                word
                for match in _UNDEFINED.findall(str(error))
                for word in re.findall(r"\w+", "".join(match))
            }
            offers = {
                name: len(lacking & _defined(text)) for name, text in libraries.items() if name not in names
            }
            if not any(offers.values()):
                raise
            names.append(
                max(offers, key=lambda name: (offers[name], PurePosixPath(name).stem in sources[main]))
            )


def _defined(text: str) -> set[str]:
    """Returns roughly the names of a file's functions and variables."""
    return set(re.findall(r"\b(\w+)\s*(?:\([^;{}]*\)[\w\s]*[{:]|[=\[;,])", COMMENT.sub("", text)))


def is_library(name: str, text: str) -> bool:
    """Returns whether a file is a unit of compilation that has no `main`."""
    return name.lower().endswith(UNIT_EXTENSIONS) and not re.search(r"\bmain\s*\(", COMMENT.sub("", text))


def uses_helper(text: str, name: str, helper: str) -> bool:
    """Returns whether `text` includes the helper, or calls a function that only the helper defines."""
    code = COMMENT.sub("", text)
    included = {PurePosixPath(path).name for path in re.findall(r'#\s*include\s*"([^"]+)"', code)}
    lacking = (
        set(re.findall(r"\b(\w+)\s*\(", code)) - set(_BODY.findall(code)) - {"if", "for", "while", "switch"}
    )
    is_linked = is_library(name, helper) and not lacking.isdisjoint(_BODY.findall(COMMENT.sub("", helper)))
    return is_linked or PurePosixPath(name).name in included
