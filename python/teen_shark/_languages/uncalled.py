"""Recognises a file that defines its solution as a function, and never calls it."""

import re

from .program import Program
from .syntax.tree import Form, SyntaxNode

_ENTRY_NAME = re.compile(r"solution|solve|main", re.IGNORECASE)
_READS_INPUT = re.compile(r"\binput\b|stdin|open\(|readFileSync|readline|readln|scanf|\bcin\b|System\.in")


def uncalled_solution(program: Program) -> SyntaxNode | None:
    """Returns the name of the function that the program was meant to start with, if nothing calls it."""
    tree = program.parse().tree
    names = tree.all(Form.NAME)
    uncalled = []
    for function in tree.all(Form.FUNCTION):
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


def _name_of(function: SyntaxNode) -> SyntaxNode | None:
    """Returns the name that a function is defined with or, as in `const f = () => …`, assigned to."""
    owner = function.child("declarator") or function
    if function.parent and function.is_under(Form.ASSIGN):
        owner = function.parent
    name = owner.child("name", "declarator")
    return name if name and name.form is Form.NAME else None
