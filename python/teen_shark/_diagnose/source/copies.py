"""Finds the copies in a source that leave two branches sharing a part of the board."""

import re
from collections.abc import Iterator

from ..._languages.syntax.tree import Form, SyntaxNode
from .analysis import SourceAnalysis

COPIERS = ("copy", "clone", "list", "dict", "tuple", "slice", "map", "copyOf", "ArrayList", "Map", "from")


def original_of(analysis: SourceAnalysis, node: SyntaxNode) -> SyntaxNode | None:
    """Returns the expression that `node` copies, or `None` if it is no copy."""
    if node.form is Form.COMPREHENSION and len(node.children) == 2:
        items = node.children[1].child("right")
        inner = (each for each in node.children[0].walk() if analysis.variables.of(each))
        found = items if items and analysis.is_term(items) else next(inner, None)
    elif node.form is Form.CALL and node.callee in COPIERS:
        found = next(
            (each for each in (node.receiver, *node.arguments) if each and analysis.is_term(each)), None
        )
    elif node.text.endswith("[:]") and node.form is Form.INDEX:
        found = node.children[0]
    elif (
        node.form in (Form.LIST, Form.RECORD)
        and len(node.children) == 1
        and node.text[1:].lstrip()[:1] in ".*"
    ):
        found = node.children[0].children[0]
    else:
        return None
    return found if found and analysis.is_term(found) else None


def shallow_copies(analysis: SourceAnalysis, leaking: str | None) -> Iterator[SyntaxNode]:
    """Yields the copies of the leaking variable, or of one like it, that are too shallow or are none."""
    name = re.split(r"[.\[]", leaking or "")[0]
    types = {analysis.types.of(each) for each in analysis.variables if each.name == name or not name}

    def is_like_it(node: SyntaxNode) -> bool:
        return any(analysis.types.of(each) in types for each in analysis.variables.within(node.statement))

    nodes = list(analysis.tree.root.walk())
    for node in nodes:
        original = original_of(analysis, node) or _shared_element(node)
        if original and is_like_it(node) and len(analysis.types.of(original).levels) > _depth(analysis, node):
            yield node
    for node in nodes:
        is_assigned = node.is_under(Form.ASSIGN) and node.parent and node.parent.children[-1] is node
        if node.form is Form.NAME and is_assigned and analysis.types.of(node) in types and name:
            yield node


def _shared_element(node: SyntaxNode) -> SyntaxNode | None:
    """Returns the node if it is `b[i]` in a loop of `a[i] = b[i]`."""
    if not (node.form is Form.INDEX and node.parent and node.is_under(Form.ASSIGN)):
        return None
    target = node.parent.children[0]
    has_same_index = target is not node and target.text.partition("[")[2] == node.text.partition("[")[2]
    return node if has_same_index and node.inside(Form.LOOP) else None


def _depth(analysis: SourceAnalysis, node: SyntaxNode) -> float:
    """Returns how many levels of containers the expression makes anew."""
    if not original_of(analysis, node):
        return 0
    inside = [each for each in node.walk() if each is not node]
    copies = [each for each in inside if original_of(analysis, each)]
    # Any other function, such as a constructor, may copy to any depth.
    if any(each.form is Form.CALL and each not in copies for each in inside):
        return float("inf")
    makes_items = node.form is Form.COMPREHENSION and node.children[0].form is not Form.NAME
    return 1 + max(len(copies), makes_items)
