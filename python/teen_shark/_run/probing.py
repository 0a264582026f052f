"""Inserts a look at the variables before each statement of a source file. No line moves.

The walk is the same for every language. A subclass says what its grammar calls things, what a statement
declares, and how a look is spelled.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from tree_sitter import Language, Node, Parser

from .transcript import Legend, Site, Variable

_BODY_FIELDS = ("body", "consequence", "alternative")
MAX_SYNTAX_DEPTH = 100  # deeper syntax is not looked into, to stay within Python's limit on recursion
# The most variables read at one place. Without a bound, the copy grows with the square of the source.
_MOST_IN_SCOPE = 200
_SWITCH = re.compile(rb"if \(teen_shark")  # of an `editing.switchboard`, and no statement of the learner's
_LOOPS = ("for_statement", "while_statement", "do_statement")


class Scope(NamedTuple):
    function: str = ""
    in_helper: bool = False
    # By name: the code that reads each variable, in whatever form the language's `look` takes.
    variables: Mapping[str, Any] = {}

    def adding(self, variables: Mapping[str, Any]) -> "Scope":
        if not variables:
            return self
        latest = list({**self.variables, **variables}.items())[-_MOST_IN_SCOPE:]
        return self._replace(variables=dict(latest))


class Prober(ABC):
    FUNCTIONS: ClassVar[tuple[str, ...]]
    BLOCKS: ClassVar[tuple[str, ...]]  # whose children are statements
    FOR_EACH: ClassVar[str]

    def __init__(self, grammar: object, legend: Legend, file: str) -> None:
        self._parser, self._legend, self._file = Parser(Language(grammar)), legend, file
        self._insertions: list[tuple[int, str]] = []
        self._depth = 0
        self._sites = {site: index for index, site in enumerate(legend.sites)}
        self._variables = {variable: index for index, variable in enumerate(legend.variables)}

    def instrument(self, text: str) -> str:
        source = text.encode()
        self.walk_file(self._parser.parse(self.for_parsing(source)).root_node)
        pieces, done = [], 0
        for offset, insertion in sorted(self._insertions, key=lambda each: each[0]):
            pieces += [source[done:offset].decode(), insertion]
            done = offset
        return "".join(pieces) + source[done:].decode()

    # What a language says

    @abstractmethod
    def look(self, site: int, scope: Scope | None) -> str:
        """One statement. With no scope, it only notes the site."""

    @abstractmethod
    def declared(self, node: Node, scope: Scope) -> Mapping[str, Any]:
        """The variables that can be read after `node`, which is a statement or a part of a loop's head."""

    @abstractmethod
    def walk_function(self, node: Node, scope: Scope) -> None:
        """Calls `enter` and `walk_body`, unless the function is best left alone."""

    def walk_file(self, root: Node) -> None:
        self.walk(root, Scope())

    def is_statement(self, node: Node) -> bool:
        is_statement = node.type.endswith(("_statement", "declaration")) or self._is_loop(node)
        return is_statement and node.type not in self.BLOCKS

    def for_parsing(self, source: bytes) -> bytes:
        """The same number of bytes, in a form that the grammar can read."""
        return source

    # The walk

    def walk(self, node: Node, scope: Scope) -> None:
        if self._depth < MAX_SYNTAX_DEPTH:
            self._depth += 1
            self._walk_into(node, scope)
            self._depth -= 1

    def _walk_into(self, node: Node, scope: Scope) -> None:
        if node.type in self.FUNCTIONS:
            self.walk_function(node, scope)
        elif node.type in self.BLOCKS:
            self.walk_statements(node, scope)
        else:
            for index, child in enumerate(node.children):
                is_body = node.field_name_for_child(index) in _BODY_FIELDS or node.type == "else_clause"
                if is_body and child.is_named and self._is_control(node) and child.type != "else_clause":
                    self._walk_branch(node, child, scope)
                else:
                    self.walk(child, scope)
                    if self._is_loop(node) or node.type == "if_statement":
                        scope = scope.adding(self.declared(child, scope))

    def walk_statements(self, block: Node, scope: Scope) -> None:
        for child in block.named_children:
            self._walk_statement(child, scope)
            scope = scope.adding(self.declared(child, scope))

    def enter(self, name: str, body: Node, scope: Scope) -> Scope:
        """The scope of a function's body, but for its parameters."""
        is_helper = not any(map(self._is_control, descendants(body))) and name != "main"
        return Scope(f"{scope.function}.{name}".lstrip("."), is_helper, scope.variables)

    def walk_body(self, body: Node, scope: Scope, opening: str, closing: str) -> None:
        """`closing` has `{look}` in it, as the last statement's work would otherwise go unseen."""
        self.insert(body.start_byte + 1, opening)
        self.walk_statements(body, scope)
        last = next((each for each in reversed(body.named_children) if not each.is_extra), body)
        self.insert(body.end_byte - 1, closing.replace("{look}", self.look(self._site(last, scope), scope)))

    def insert(self, offset: int, text: str) -> None:
        self._insertions.append((offset, text))

    def new_variable(self, scope: Scope, name: str) -> int:
        """Variables of one name in a function are one, as they are to the learner."""
        if (variable := Variable(scope.function, name)) not in self._variables:
            self._variables[variable] = len(self._legend.variables)
            self._legend.variables.append(variable)
        return self._variables[variable]

    def _walk_statement(self, node: Node, scope: Scope) -> None:
        if self.is_statement(node) and not _SWITCH.match(node.text or b""):
            self.insert(
                node.start_byte, self.look(self._site(node, scope), self._unless_copying(node, scope))
            )
        # Where the grammar has lost its way, what looks like a statement may be none.
        if not any(child.is_error or child.is_missing for child in node.children):
            self.walk(node, scope)

    def _walk_branch(self, owner: Node, body: Node, scope: Scope) -> None:
        is_braced = body.type in self.BLOCKS
        if body.is_extra or (body.has_error and not is_braced):
            return
        self.insert(body.start_byte + is_braced, "" if is_braced else "{")
        if self._is_loop(owner):  # so that a loop that is stuck shows its own line
            look = self.look(self._site(owner, scope), self._unless_copying(body, scope))
            self.insert(body.start_byte + is_braced, look)
        self._walk_statement(body, scope)
        self.insert(body.end_byte, "" if is_braced else "}")

    def _unless_copying(self, node: Node, scope: Scope) -> Scope | None:
        """Half a copy is no board, and copies are most of what changes. So their loops go unwatched."""
        owner = node.parent
        while owner and owner.type in self.BLOCKS:
            owner = owner.parent
        return None if owner and owner.type == "for_statement" and self._only_assigns(owner) else scope

    def _only_assigns(self, node: Node) -> bool:
        if node.type == "for_statement":
            return all(map(self._only_assigns, node.children_by_field_name("body")))
        if node.type in self.BLOCKS:
            return all(map(self._only_assigns, node.named_children))
        parts = [child.type for child in node.named_children]
        return node.is_extra or (node.type == "expression_statement" and parts == ["assignment_expression"])

    def _site(self, node: Node, scope: Scope) -> int:
        site = Site(self._file, scope.function, node.start_point[0] + 1, scope.in_helper)
        if site not in self._sites:
            self._sites[site] = len(self._legend.sites)
            self._legend.sites.append(site)
        return self._sites[site]

    def _is_loop(self, node: Node) -> bool:
        return node.type in (*_LOOPS, self.FOR_EACH)

    def _is_control(self, node: Node) -> bool:
        return self._is_loop(node) or node.type in ("if_statement", "else_clause")


def blanked(source: bytes) -> bytes:
    """Returns as many spaces, but keeps the line breaks."""
    return re.sub(rb"[^\n]", b" ", source)


def text_of(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def field_text(node: Node, name: str) -> str:
    return text_of(node.child_by_field_name(name))


def descendants(node: Node) -> Iterator[Node]:
    """Yields the named nodes inside `node`, in the order of the text."""
    waiting = node.named_children[::-1]
    while waiting:
        yield (child := waiting.pop())
        waiting += reversed(child.named_children)
