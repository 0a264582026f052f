"""Finds the C++ functions that the compiler itself has to run, as for the length of an array.

Those can hold neither recording code nor the code that chooses between edits.
Any other `constexpr` function is made an ordinary one in our copies, and is then treated like the rest.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from ..syntax.splices import Wrap
from ..syntax.tree import Form, SyntaxNode
from .declarations import has_keyword

_ALWAYS_CONSTANT = (
    "template_argument_list",
    "static_assert_declaration",
    "enumerator",
    "bitfield_clause",
    "preproc_def",
    "preproc_function_def",
)


class CompileTime:
    """The functions of one file that must stay as they are. In a header, that is every `constexpr` one."""

    def __init__(self, root: SyntaxNode, *, is_header: bool = False) -> None:
        has_any = re.search(r"\bconst(expr|eval|init)\b", root.text)
        nodes = list(root.walk()) if has_any else []
        needed = _needed_names(nodes)
        self._constexpr = [
            node for node in nodes if node.form is Form.FUNCTION and has_keyword(node, "constexpr")
        ]
        self._fixed = [node for node in nodes if _is_constant(node) or _name_of(node) in needed]
        if is_header:
            self._fixed += self._constexpr

    def must_stay(self, node: SyntaxNode) -> bool:
        """Returns whether the node is part of a function that the compiler may have to run."""
        function = node if node.form is Form.FUNCTION else node.inside(Form.FUNCTION)
        return function is not None and any(each.holds(function) for each in self._fixed)

    def constexpr_removals(self) -> Iterator[Wrap]:
        """Yields the wraps that replace each needless `constexpr` with the `inline` that it implies."""
        for function in self._constexpr:
            if not self.must_stay(function):
                (keyword,) = (each for each in function.children if each.text == "constexpr")
                yield Wrap(
                    keyword.start, keyword.end, "/*", "*/" if has_keyword(function, "inline") else "*/ inline"
                )


def _needed_names(nodes: list[SyntaxNode]) -> set[str]:
    """Returns the names in constant expressions, and all that the definitions of those use in turn."""
    needed, used_by = set[str](), defaultdict[str, set[str]](set)
    for node in nodes:
        if _is_constant(node):
            needed.update(re.findall(r"\w+", node.text))
        elif name := _name_of(node):
            used_by[name].update(re.findall(r"\w+", node.text))
    while reached := needed & used_by.keys():
        needed = needed.union(*map(used_by.pop, reached))
    return needed


def _is_constant(node: SyntaxNode) -> bool:
    """Returns whether the node counts as a constant expression, or as the definition of a constant.

    A `constexpr` constructor or operator always counts, as its uses cannot be found by its name.
    """
    if node.type in _ALWAYS_CONSTANT or node.role == "size":
        return True
    if node.parent_type == "case_statement":
        return node.role == "value"
    if node.role == "condition":
        return node.parent is not None and any(token.text == "constexpr" for token in node.parent.tokens)
    if node.form is Form.FUNCTION:
        return has_keyword(node, "consteval") or (has_keyword(node, "constexpr") and not _name_of(node))
    if node.form is Form.DECLARATION:
        is_static_member = (
            node.type == "field_declaration" and has_keyword(node, "static") and has_keyword(node, "const")
        )
        return is_static_member or (
            has_keyword(node, "constexpr", "constinit") and not _defines_a_lambda(node)
        )
    return False


def _name_of(node: SyntaxNode) -> str | None:
    """Returns the name of a function or a variable that a constant expression can use.

    A constructor and an operator have none, as they are called without being named.
    """
    if node.type == "function_definition" and node.child("type") and has_keyword(node, "constexpr"):
        head = node.text_of("declarator").partition("(")[0]
        return None if "operator" in head else re.split(r"\W", head.strip())[-1]
    declaration = node.parent if node.type == "init_declarator" else None
    if declaration and (has_keyword(declaration, "const", "constexpr") or _defines_a_lambda(declaration)):
        return str(re.findall(r"\w+", node.text)[0])
    return None


def _defines_a_lambda(declaration: SyntaxNode) -> bool:
    values = (each.child("value") for each in declaration.children_as("declarator"))
    return any(value and value.form is Form.FUNCTION for value in values)
