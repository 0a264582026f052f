"""Inserts the code that records an event before each statement of a source file. No line moves.

The walk is the same for every language. A subclass says what its grammar calls things, what a statement
declares, and how an event is spelled.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from ..places import Place
from ..transcript import SymbolTable
from .splices import Splice, spliced
from .tree import BODY_ROLES, MAX_SYNTAX_DEPTH, Grammar, SyntaxNode, SyntaxTree

# The most variables read at one place. Without a bound, the copy grows with the square of the source.
_MOST_IN_SCOPE = 200
_SWITCH = re.compile(r"if \(teen_shark")  # of a `CombinedBuild`, and no statement of the learner's
_LOOPS = ("for_statement", "while_statement", "do_statement")


class Scope(NamedTuple):
    """The function that a statement is in, and the variables that can be read there."""

    function: str = ""
    in_helper: bool = False
    # By name: the code that reads each variable, in whatever form the language's `event` takes.
    variables: Mapping[str, Any] = {}

    def adding(self, variables: Mapping[str, Any]) -> "Scope":
        """Returns the scope with these variables too."""
        if not variables:
            return self
        latest = list({**self.variables, **variables}.items())[-_MOST_IN_SCOPE:]
        return self._replace(variables=dict(latest))


class Instrumenter(ABC):
    """Inserts the recording code into one file."""

    FUNCTIONS: ClassVar[tuple[str, ...]]
    BLOCKS: ClassVar[tuple[str, ...]]  # whose children are statements
    FOR_EACH: ClassVar[str]

    def __init__(self, grammar: Grammar, symbols: SymbolTable, file: str) -> None:
        self._grammar, self._symbols, self._file = grammar, symbols, file
        self._insertions: list[Splice] = []
        self._depth = 0

    def instrument(self, text: str) -> str:
        """Returns the text with the recording code in it."""
        self.walk_file(SyntaxTree(text, self._grammar, is_whole=True).root)
        return spliced(text, self._insertions)

    # What a language says

    @abstractmethod
    def event(self, statement: int, scope: Scope | None) -> str:
        """Returns the statement that records an event. Without a scope, it reads no variable."""

    @abstractmethod
    def declared(self, node: SyntaxNode, scope: Scope) -> Mapping[str, Any]:
        """Returns the variables that can be read after `node`, a statement or a part of a loop's head."""

    @abstractmethod
    def walk_function(self, node: SyntaxNode, scope: Scope) -> None:
        """Calls `enter` and `walk_body`, unless the function is best left alone."""

    def walk_file(self, root: SyntaxNode) -> None:
        self.walk(root, Scope())

    def is_statement(self, node: SyntaxNode) -> bool:
        is_statement = node.type.endswith(("_statement", "declaration")) or self._is_loop(node)
        return is_statement and node.type not in self.BLOCKS

    # The walk

    def walk(self, node: SyntaxNode, scope: Scope) -> None:
        if self._depth < MAX_SYNTAX_DEPTH:
            self._depth += 1
            self._walk_into(node, scope)
            self._depth -= 1

    def _walk_into(self, node: SyntaxNode, scope: Scope) -> None:
        if node.type in self.FUNCTIONS:
            self.walk_function(node, scope)
        elif node.type in self.BLOCKS:
            self.walk_statements(node, scope)
        else:
            for child in node.children:
                is_body = child.role in BODY_ROLES or node.type == "else_clause"
                if is_body and self._is_control(node) and child.type != "else_clause":
                    self._walk_branch(node, child, scope)
                else:
                    self.walk(child, scope)
                    if self._is_loop(node) or node.type == "if_statement":
                        scope = scope.adding(self.declared(child, scope))

    def walk_statements(self, block: SyntaxNode, scope: Scope) -> None:
        for child in block.children:
            self._walk_statement(child, scope)
            scope = scope.adding(self.declared(child, scope))

    def enter(self, name: str, body: SyntaxNode, scope: Scope) -> Scope:
        """Returns the scope of a function's body, without its parameters."""
        is_helper = not any(map(self._is_control, body.walk())) and name != "main"
        return Scope(f"{scope.function}.{name}".lstrip("."), is_helper, scope.variables)

    def walk_body(self, body: SyntaxNode, scope: Scope, opening: str, closing: str) -> None:
        """Walks a function's body, and puts `opening` and `closing` inside its braces.

        `closing` has `{event}` in it, or the last statement's work would not be recorded.
        """
        self.insert(body.start + 1, opening)
        self.walk_statements(body, scope)
        last = body.children[-1] if body.children else body
        self.insert(body.end - 1, closing.replace("{event}", self.event(self._number_of(last, scope), scope)))

    def insert(self, offset: int, text: str) -> None:
        self._insertions.append(Splice(offset, offset, text))

    def new_variable(self, scope: Scope, name: str) -> int:
        """Returns the number of a variable. Those of one name in a function are one, as to the learner."""
        return self._symbols.variable(scope.function, name)

    def _walk_statement(self, node: SyntaxNode, scope: Scope) -> None:
        if self.is_statement(node) and not _SWITCH.match(node.text):
            self.insert(
                node.start, self.event(self._number_of(node, scope), self._unless_copying(node, scope))
            )
        # Beside a syntax error, what looks like a statement may be none.
        if not node.is_damaged:
            self.walk(node, scope)

    def _walk_branch(self, owner: SyntaxNode, body: SyntaxNode, scope: Scope) -> None:
        """Walks the body of a loop or of an `if`, and gives it braces if it has none."""
        is_braced = body.type in self.BLOCKS
        if body.has_error and not is_braced:
            return
        start = body.start + 1 if is_braced else body.start
        if not is_braced:
            self.insert(start, "{")
        if self._is_loop(owner):  # so that a loop that is stuck shows its own line
            self.insert(start, self.event(self._number_of(owner, scope), self._unless_copying(body, scope)))
        self._walk_statement(body, scope)
        if not is_braced:
            self.insert(body.end, "}")

    def _unless_copying(self, node: SyntaxNode, scope: Scope) -> Scope | None:
        """Returns the scope, or `None` in a loop that only copies, whose half-made copies are no boards."""
        owner = node.parent
        while owner and owner.type in self.BLOCKS:
            owner = owner.parent
        return None if owner and owner.type == "for_statement" and self._only_assigns(owner) else scope

    def _only_assigns(self, node: SyntaxNode) -> bool:
        if node.type == "for_statement":
            return all(map(self._only_assigns, node.children_as("body")))
        if node.type in self.BLOCKS:
            return all(map(self._only_assigns, node.children))
        parts = [child.type for child in node.children]
        return node.type == "expression_statement" and parts == ["assignment_expression"]

    def _number_of(self, node: SyntaxNode, scope: Scope) -> int:
        return self._symbols.statement(
            Place(self._file, node.line), scope.function, in_helper=scope.in_helper
        )

    def _is_loop(self, node: SyntaxNode) -> bool:
        return node.type in (*_LOOPS, self.FOR_EACH)

    def _is_control(self, node: SyntaxNode) -> bool:
        return self._is_loop(node) or node.type in ("if_statement", "else_clause")
