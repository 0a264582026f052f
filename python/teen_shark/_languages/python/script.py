"""A function as a script of its own, so that changes to it can be tried like those to a file.

The script is the function's file or cells, one after another. Only the imports, definitions and tables that
it needs are left in: all else is commented out, so that nothing else of the user's runs again.
"""

import ast
import dis
import inspect
import linecache
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import CodeType
from typing import Any

from ..places import SourceFile, is_cell, lines_of
from ..program import Program
from . import PYTHON
from .batch import is_learners

_NAME = "function.py"
_LEFT_OUT, _END = "#~ ", "#~~\n"
# In a string, where no repair can reach it. What a function prints is no part of its answer.
_CALL = """import sys
numbers = [*map(int, sys.stdin.read().split())]
output, sys.stdout = sys.stdout, sys.stderr
answer = names[name](list(zip(numbers[::2], numbers[1::2])))
sys.stdout = output
print(answer if hasattr(answer, "__index__") else repr(answer))"""
_MAKES_DATA = "array dict enumerate float int len list namedtuple range set tuple zip"

Solution = Callable[[list[tuple[int, int]]], Any]


def script_of(solution: Solution) -> Program | None:
    """Returns the script, or `None` unless the function is defined at the top level.

    The caller must make sure that the script gives the same answers.
    """
    function = inspect.unwrap(solution)
    if not (inspect.isfunction(function) and function.__globals__.get(function.__name__) is solution):
        return None
    home = function.__code__.co_filename
    files = [name for name in list(linecache.cache) if is_cell(name) and is_learners(name)]
    candidates = {name: SourceFile.of_code(name) for name in (files if is_cell(home) else [home])}
    needed = _needed(function.__name__, function.__globals__, candidates)
    if home not in needed:
        return None
    parts = {part: needed[name] for name, part in candidates.items() if name in needed}
    text = "".join(_leaving_in(statements, part) + _END for part, statements in parts.items())
    text += f"exec({_CALL!r}, dict(names=globals(), name={function.__name__!r}))\n"
    return Program(Path(_NAME), PYTHON, {_NAME: text}, saved=text.encode(), parts=tuple(parts))


def learners_part(script: Program) -> str:
    """Returns the script's text without the call that is added at its end."""
    return script.text.rpartition(_END)[0]


def taken_apart(parts: Sequence[SourceFile], script: str) -> list[SourceFile]:
    """Returns the files or cells again, with any changes that `script` has."""
    restored = "".join(line.removeprefix(_LEFT_OUT) for line in script.splitlines(keepends=True))
    return [
        SourceFile(part.name, part.label, text)
        for part, text in zip(parts, restored.split(_END), strict=False)
    ]


def origin_of(script: Program, line: int) -> tuple[SourceFile, int]:
    """Returns the file or cell that a line of the script comes from, and its number there."""
    for part in taken_apart(script.parts, script.text):
        if line <= (length := len(lines_of(part.text))):
            break
        line -= length + 1
    return part, line


def _needed(
    name: str, values: dict[str, Any], candidates: dict[str, SourceFile]
) -> dict[str, list[ast.stmt]]:
    """Returns, by file, the statements that define `name` and all that it uses."""
    bodies = {file: _definitions(part) for file, part in candidates.items()}
    needed: dict[str, list[ast.stmt]] = {}
    names = [name]
    for name in names:
        # A cell may have run in several versions. A function knows its own; of others, the last counts.
        own = getattr(getattr(values.get(name), "__code__", None), "co_filename", None)
        for file in [own] if own in bodies else reversed(bodies):
            if found := [statement for statement in bodies[file] if name in _bound(statement)]:
                needed.setdefault(file, []).extend(found)
                used = _globals_in(compile(ast.Module(found, []), file, "exec", dont_inherit=True))
                names += sorted({*used} - {*names})
                break
    return needed


def _definitions(part: SourceFile) -> list[ast.stmt]:
    try:
        return ast.parse(part.text).body
    except (SyntaxError, ValueError):  # a cell that never ran
        return []


def _bound(statement: ast.stmt) -> list[str]:
    """Returns the names that a statement defines, if it is safe to run again."""
    match statement:
        case ast.FunctionDef() | ast.ClassDef():
            return [statement.name]
        case ast.Import() | ast.ImportFrom():
            return [(alias.asname or alias.name).partition(".")[0] for alias in statement.names]
        case ast.Assign() | ast.AnnAssign() | ast.AugAssign():
            nodes = list(ast.walk(statement))
            called = {
                ast.unparse(node.func).rpartition(".")[2] for node in nodes if isinstance(node, ast.Call)
            }
            names = [
                node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            ]
            return names if called.issubset(_MAKES_DATA.split()) else []
    return []


def _globals_in(code: CodeType) -> Iterator[str]:
    yield from (
        each.argval for each in dis.get_instructions(code) if each.opname in ("LOAD_GLOBAL", "LOAD_NAME")
    )
    for constant in code.co_consts:
        yield from _globals_in(constant) if isinstance(constant, CodeType) else ()


def _leaving_in(statements: list[ast.stmt], part: SourceFile) -> str:
    """Returns the text with every line commented out but those of `statements`."""
    # These stay first in their file, above any import that a repair adds.
    heads = [
        each
        for each in _definitions(part)
        if getattr(each, "module", None) == "__future__"
        or (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
    ]
    kept = set[int]()
    for each in heads + statements:
        start = min(node.lineno for node in [each, *getattr(each, "decorator_list", [])])
        kept.update(range(start, (each.end_lineno or start) + 1))
    lines = enumerate(lines_of(part.text), 1)
    return "".join(f"{line}\n" if number in kept else f"{_LEFT_OUT}{line}\n" for number, line in lines)
