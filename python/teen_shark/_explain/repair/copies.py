"""Finds the line through which branches share state, by trying a deep copy there.

A leak shows long after the shallow copy that caused it, so watching the board cannot find that line.
"""

import ast
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from ..._core import Board
from ..._judge.suite import samples
from ..._judge.trial import Trial
from ..._run.runner import ProcessRunner
from ..model import Place

_MOST_SUSPECTS = 12  # each costs the start of a process
_THOROUGH = 30  # failing boards
_COPIERS = ("copy", "list", "dict", "tuple")


class Cure(NamedTuple):
    place: Place
    expression: str
    boards: int  # on which it was tried


def missing_copy(survey: Trial, board: Board) -> Cure | None:
    runner = survey.runner
    if not (isinstance(runner, ProcessRunner) and runner.language == "python"):
        return None
    program, failing = runner.program, list(dict.fromkeys([board, *survey.failing_promptly()[:_THOROUGH]]))
    boards = list(dict.fromkeys(failing + samples()))  # a cure must not spoil what was right
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(program.text)
    # A loop inside a function is walked twice.
    for _, suspect in sorted(dict.fromkeys(_suspects(tree)), key=lambda each: each[0])[:_MOST_SUSPECTS]:
        with runner.edited(_with_deep_copy(program.text, suspect)) as cured:
            if survey.passed(cured, boards):
                return Cure(Place(program.path.name, suspect.lineno), ast.unparse(suspect), len(boards))
    return None


def _suspects(tree: ast.AST) -> Iterator[tuple[int, ast.expr]]:
    """Ranked: what was meant as a copy, then second names, then single cells and a branch's arguments."""
    indexed = (node for node in ast.walk(tree) if isinstance(node, ast.Subscript))
    containers = {name for node in indexed for name in _path(node)}
    for scope in ast.walk(tree):
        for node in ast.walk(scope) if isinstance(scope, ast.FunctionDef | ast.While) else ():
            if isinstance(node, ast.Assign):
                if any(_is_copy(part, containers) for part in _parts(node.value)):
                    yield 0, node.value
                elif _is_alias(node, containers):
                    yield 1, node.value
                elif _is_cell_copy(node):
                    yield 2, node.value
            elif isinstance(node, ast.Call) and _name(node.func) == getattr(scope, "name", "append"):
                for argument in node.args:
                    if _is_copy(argument, containers) or _name(argument) in containers:
                        yield 2, argument


def _is_copy(node: ast.expr, containers: set[str]) -> bool:
    names = {_name(each) for each in ast.walk(node)}
    if "deepcopy" in names or "input" in names or not names & containers:
        return False
    match node:
        case ast.Subscript(slice=ast.Slice(lower=None, upper=None)):
            return True
        case ast.ListComp(generators=[*loops]) | ast.DictComp(generators=[*loops]):
            return not any(loop.ifs for loop in loops)
        case ast.Call(func=function):
            return _name(function) in _COPIERS
    return False


def _is_alias(assignment: ast.Assign, containers: set[str]) -> bool:
    values = [part for part in _parts(assignment.value) if _path(part)]
    return bool(values) and any(_name(part) in containers for part in values + _parts(assignment.targets[0]))


def _is_cell_copy(assignment: ast.Assign) -> bool:
    """As in `backup[r][c] = board[r][c]`."""
    match assignment:
        case ast.Assign(targets=[ast.Subscript(slice=one)], value=ast.Subscript(slice=other)):
            return ast.dump(one) == ast.dump(other)
    return False


def _parts(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple) else [node]


def _name(node: ast.AST) -> str | None:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else None


def _path(node: ast.expr) -> list[str]:
    """`game.board[r][c]` gives `game` and `board`."""
    match node:
        case ast.Name(id=name):
            return [name]
        case ast.Attribute(value=owner, attr=name):
            return [*_path(owner), name]
        case ast.Subscript(value=owner):
            return _path(owner)
    return []


def _with_deep_copy(script: str, node: ast.expr) -> str:
    assert node.end_lineno
    lines = script.encode().splitlines(keepends=True)  # columns are counted in bytes
    for line, column, text in (
        (node.end_lineno, node.end_col_offset, b"))"),
        (node.lineno, node.col_offset, b"__import__('copy').deepcopy(("),
    ):
        lines[line - 1] = lines[line - 1][:column] + text + lines[line - 1][column:]
    return b"".join(lines).decode()
