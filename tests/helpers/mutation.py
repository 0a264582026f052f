"""Makes every copy of a Python program that has one small change."""

import ast
import copy
import re
from collections.abc import Iterator
from typing import NamedTuple

_COMPARISONS: dict[type[ast.cmpop], list[ast.cmpop]] = {
    ast.Lt: [ast.LtE()],
    ast.LtE: [ast.Lt()],
    ast.Gt: [ast.GtE(), ast.Lt()],
    ast.GtE: [ast.Gt()],
    ast.Eq: [ast.NotEq(), ast.GtE(), ast.LtE()],
    ast.NotEq: [ast.Eq(), ast.Gt()],
}
_DROPPABLE = ast.Assign | ast.AugAssign | ast.Expr | ast.Break | ast.Continue | ast.Return


class Mutant(NamedTuple):
    line: int
    change: str
    source: str  # with the original's line numbers


def mutants(source: str) -> Iterator[Mutant]:
    lines = source.encode().splitlines(keepends=True)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.expr | ast.stmt) and node.lineno == node.end_lineno:
            for text in dict.fromkeys(_replacements(node)):
                line = lines[node.lineno - 1]
                new = text if isinstance(node, ast.stmt) else f"({text})"
                changed = line[: node.col_offset] + new.encode() + line[node.end_col_offset :]
                whole = b"".join([*lines[: node.lineno - 1], changed, *lines[node.lineno :]])
                yield Mutant(node.lineno, f"{ast.unparse(node)} → {text}", whole.decode())


def written_bugs(source: str) -> Iterator[tuple[list[str], Mutant]]:
    """A comment `# bug KIND/KIND: code` gives code to put in place of the line of code above it."""
    lines, above = source.splitlines(), 0
    for index, line in enumerate(lines):
        if bug := re.match(r"\s*(?:#|//) bug (\S+): (.*)", line):
            indent = lines[above].removesuffix(lines[above].lstrip())
            new = [indent + part for part in bug[2].split("\\n")]
            whole = "\n".join([*lines[:above], *new, *lines[above + 1 :], ""])
            yield bug[1].split("/"), Mutant(above + 1, bug[2], whole)
        elif line.strip():
            above = index


def _replacements(node: ast.expr | ast.stmt) -> Iterator[str]:
    match node:
        case ast.Constant(value=int(value)) if not isinstance(value, bool):
            yield from (str(value + 1), str(value - 1))
        case ast.Compare(ops=operators):
            for index, operator in enumerate(operators):
                for other in _COMPARISONS.get(type(operator), ()):
                    changed = copy.deepcopy(node)
                    changed.ops[index] = other
                    yield ast.unparse(changed)
        case ast.BoolOp(op=joiner, values=parts):
            for index in range(len(parts)):
                yield ast.unparse(ast.BoolOp(joiner, parts[:index] + parts[index + 1 :]))
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
            yield ast.unparse(ast.BinOp(left, ast.Sub() if isinstance(sign, ast.Add) else ast.Add(), right))
            yield ast.unparse(left)
        case ast.Call(func=ast.Name("max"), args=[_, last]):
            yield ast.unparse(last)
        case ast.Call(func=ast.Name("deepcopy") | ast.Attribute(attr="deepcopy"), args=[original]):
            name = ast.unparse(original)
            yield from (name, f"__import__('copy').copy({name})", f"[row and row[:] for row in {name}]")
        case ast.Call(func=ast.Attribute(value=original, attr="copy"), args=[]):
            yield ast.unparse(original)
        case ast.Subscript(value=original, slice=ast.Slice(lower=None, upper=None, step=None)):
            yield ast.unparse(original)
        case ast.Break():
            yield "continue"
        case ast.Continue():
            yield "break"
    if isinstance(node, _DROPPABLE):
        yield "pass"
