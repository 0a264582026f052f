"""Inserts the recording code into JavaScript."""

from collections.abc import Iterator, Mapping

from ..syntax.instrumenter import Instrumenter, Scope
from ..syntax.tree import SyntaxNode
from ..transcript import SymbolTable
from .grammar import JAVASCRIPT_GRAMMAR

_RECORDER = "teenSharkRecorder"
_DECLARATIONS = ("lexical_declaration", "variable_declaration")
_NAMES = ("identifier", "shorthand_property_identifier_pattern")


def instrument(sources: Mapping[str, str], symbols: SymbolTable) -> dict[str, str]:
    """Returns the sources with the recording code in them, and fills in `symbols`."""
    return {
        name: text
        if name.endswith(".json")
        else _JavaScriptInstrumenter(JAVASCRIPT_GRAMMAR, symbols, name).instrument(text)
        for name, text in sources.items()
    }


class _JavaScriptInstrumenter(Instrumenter):
    FUNCTIONS = ("function_declaration", "function_expression", "arrow_function", "method_definition")
    BLOCKS = ("statement_block", "program", "switch_case", "switch_default")
    FOR_EACH = "for_in_statement"

    def event(self, statement: int, scope: Scope | None) -> str:
        if not scope:
            return f";{_RECORDER}.pass({statement});"
        # Through functions, because to read a variable ahead of its declaration throws.
        readers = (f"{number}, () => {name}" for name, number in scope.variables.items())
        return f";{_RECORDER}.event({statement}, [{', '.join(readers)}]);"

    def declared(self, node: SyntaxNode, scope: Scope) -> Mapping[str, int]:
        patterns = [node] if node.parent_type == self.FOR_EACH and node.role == "left" else []
        for declarator in node.children if node.type in _DECLARATIONS else ():
            value = declarator.child("value")
            if not (value and value.type in self.FUNCTIONS):
                patterns += declarator.children_as("name")
        return {name: self.new_variable(scope, name) for pattern in patterns for name in _bound(pattern)}

    def walk_statements(self, block: SyntaxNode, scope: Scope) -> None:
        # A function sees the variables that are declared below it.
        for child in block.children:
            scope = scope.adding(self.declared(child, scope))
        super().walk_statements(block, scope)

    def is_statement(self, node: SyntaxNode) -> bool:
        is_directive = node.type == "expression_statement" and node.children[0].type == "string"
        return super().is_statement(node) and not is_directive

    def walk_function(self, node: SyntaxNode, scope: Scope) -> None:
        (body,) = node.children_as("body")
        name = node.text_of("name") or (node.parent and node.parent.text_of("name"))
        if body.type != "statement_block" or name == "constructor":
            return
        inner = self.enter(name or f"function{node.start}", body, scope)
        patterns = node.children_as("parameters", "parameter")
        names = [each for pattern in patterns for each in _bound(pattern)]
        if node.type == "method_definition":
            names.append("this")
        inner = inner.adding({each: self.new_variable(inner, each) for each in names})
        self.walk_body(
            body, inner, f"{_RECORDER}.enter(); try {{", f"}} finally {{ {{event}} {_RECORDER}.leave(); }}"
        )


def _bound(pattern: SyntaxNode) -> Iterator[str]:
    """Yields the names that a pattern binds."""
    if pattern.type in _NAMES:
        yield pattern.text
    for child in pattern.children_as("left") or pattern.children:  # not a default value
        yield from _bound(child)
