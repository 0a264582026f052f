"""Takes out debug output, without which no program passes."""

import re
from collections.abc import Iterator

from .._diagnose.source.listing import Listing
from .._run.editing.splices import spliced
from .._run.editing.syntax import Form, Node

_MOST_TRIED = 2


def without_prints(listing: Listing) -> Iterator[str]:
    """The program with only one statement that prints, for each that may be the answer's."""
    prints = [each for each in listing.statements if _is_print(listing, each)]
    prints.sort(key=lambda each: (each.inside(Form.LOOP) is not None, -each.start))
    for answer in prints[:_MOST_TRIED]:
        gone: list[Node] = []
        for statement in listing.statements:
            function = listing.function_of(statement)
            is_unused = _only_prints(listing, function, answer)  # once its calls are gone
            if (
                not is_unused
                and _only_prints(listing, statement, answer)
                and not any(each.holds(statement) for each in gone)
            ):
                gone.append(statement)
        yield spliced(listing.source.text, map(listing.delete, gone))


def _is_print(listing: Listing, statement: Node) -> bool:
    return bool(re.match(listing.dialect.PRINT, statement.text)) and "stderr" not in statement.text


def _only_prints(listing: Listing, node: Node, answer: Node) -> bool:
    if node.holds(answer):
        return False
    if node.form is Form.SIMPLE and not _is_print(listing, node):
        function = listing.called(node.children[0])
        return (
            function is not None and not function.holds(node) and _is_print_alone(listing, function, answer)
        )
    return _is_print_alone(listing, node, answer)


def _is_print_alone(listing: Listing, node: Node, answer: Node) -> bool:
    plain = [
        each
        for each in node.walk()
        if each.is_statement and each.form not in (Form.IF, Form.LOOP, Form.FUNCTION)
    ]
    return bool(plain) and not node.holds(answer) and all(_is_print(listing, each) for each in plain)
