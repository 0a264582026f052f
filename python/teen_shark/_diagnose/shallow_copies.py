"""Finds the copies in a source that leave two branches sharing a part of the board."""

import re
from collections.abc import Iterator

from .._run.editing.syntax import Form, Node
from .repair.edits.sharing import original_of
from .repair.listing import Listing


def shallow_copies(listing: Listing, leaking: str | None) -> Iterator[Node]:
    """Yields the copies of the leaking variable, or of one like it, that are too shallow or are none."""
    name = re.split(r"[.\[]", leaking or "")[0]
    sorts = {listing.sorts.of(each) for each in listing.variables if each.name == name or not name}

    def is_like_it(node: Node) -> bool:
        return any(listing.sorts.of(each) in sorts for each in listing.variables.within(node.statement))

    nodes = list(listing.source.root.walk())
    for node in nodes:
        original = original_of(listing, node) or _shared_element(node)
        if original and is_like_it(node) and len(listing.sorts.of(original).levels) > _depth(listing, node):
            yield node
    for node in nodes:
        is_assigned = node.is_under(Form.ASSIGN) and node.parent and node.parent.children[-1] is node
        if node.form is Form.NAME and is_assigned and listing.sorts.of(node) in sorts and name:
            yield node


def _shared_element(node: Node) -> Node | None:
    """Returns the node if it is `b[i]` in a loop of `a[i] = b[i]`."""
    if not (node.form is Form.INDEX and node.parent and node.is_under(Form.ASSIGN)):
        return None
    target = node.parent.children[0]
    has_same_index = target is not node and target.text.partition("[")[2] == node.text.partition("[")[2]
    return node if has_same_index and node.inside(Form.LOOP) else None


def _depth(listing: Listing, node: Node) -> float:
    """Returns how many levels of containers the expression makes anew."""
    if not original_of(listing, node):
        return 0
    inside = [each for each in node.walk() if each is not node]
    copies = [each for each in inside if original_of(listing, each)]
    # Any other function, such as a constructor, may copy to any depth.
    if any(each.form is Form.CALL and each not in copies for each in inside):
        return float("inf")
    makes_items = node.form is Form.COMPREHENSION and node.children[0].form is not Form.NAME
    return 1 + max(len(copies), makes_items)
