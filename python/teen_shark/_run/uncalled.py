"""Recognises a file that defines its solution as a function, and never calls it."""

import re

from .editing.syntax import Form, Node
from .program import Program

_ENTRY_NAME = re.compile(r"solution|solve|main", re.IGNORECASE)
_READS_INPUT = re.compile(r"\binput\b|stdin|open\(|readFileSync|readline|scanf|\bcin\b|System\.in")


def uncalled_solution(program: Program) -> Node | None:
    """Returns the name of the function that the program was meant to start with, if nothing calls it."""
    source = program.language.read_source(program.text).source
    names = source.all(Form.NAME)
    uncalled = []
    for function in source.all(Form.FUNCTION):
        if (name := _name_of(function)) and not function.inside(Form.FUNCTION):
            uses = [each for each in names if each.text == name.text and each is not name]
            if all(map(function.holds, uses)):
                uncalled.append(name)
    if program.language.calls_main and any(name.text == "main" for name in uncalled):
        return None
    likely = [name for name in uncalled if _ENTRY_NAME.fullmatch(name.text)]
    if not likely and not _READS_INPUT.search(program.text):
        likely = uncalled
    return likely[-1] if likely else None


def _name_of(function: Node) -> Node | None:
    """Returns the name that a function is defined with or, as in `const f = () => …`, assigned to."""
    owner = function.child("declarator") or function
    if function.parent and function.is_under(Form.ASSIGN):
        owner = function.parent
    name = owner.child("name", "declarator")
    return name if name and name.form is Form.NAME else None
