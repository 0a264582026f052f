"""Inserts the recording code into JavaScript."""

import re
from collections.abc import Iterator, Mapping

from ..syntax.instrumenter import Instrumenter, Scope
from ..syntax.tree import Form, SyntaxNode
from ..transcript import SymbolTable
from .grammar import JAVASCRIPT_GRAMMAR

_RECORDER = "teenSharkRecorder"
_PRIVATE = f"[{_RECORDER}.privateFields]"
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
        node = node.child("declaration") or node  # that of an `export`
        patterns = [node] if node.parent_type == self.FOR_EACH and node.role == "left" else []
        if node.type == "class_declaration":  # its static fields may hold the board
            patterns += node.children_as("name")
        for declarator in node.children if node.type in _DECLARATIONS else ():
            value = declarator.child("value")
            if not (value and value.type in self.FUNCTIONS):
                patterns += declarator.children_as("name")
        return {name: self.new_variable(scope, name) for pattern in patterns for name in _bound(pattern)}

    def walk_file(self, root: SyntaxNode) -> None:
        implicit = {name: self.new_variable(Scope(), name) for name in _undeclared_globals(root)}
        self.walk(root, self._with_hoisted(root, Scope(variables=implicit)))

    def walk(self, node: SyntaxNode, scope: Scope) -> None:
        if node.type == "class_body":
            self._add_private_readers(node)
        super().walk(node, scope)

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
        has_own_this = node.type != "arrow_function" or node.parent_type == "field_definition"
        uses_this = node.type == "method_definition" or "this" in scope.variables or "this" in body.text
        if has_own_this and uses_this:
            names.append("this")
        inner = self._with_hoisted(
            body, inner.adding({each: self.new_variable(inner, each) for each in names})
        )
        self.walk_body(
            body, inner, f"{_RECORDER}.enter(); try {{", f"}} finally {{ {{event}} {_RECORDER}.leave(); }}"
        )

    def _with_hoisted(self, body: SyntaxNode, scope: Scope) -> Scope:
        """Returns the scope with each `var` of a function or a file, in whatever block it is declared."""
        function = body.inside(Form.FUNCTION)
        for node in body.walk():
            if node.type == "variable_declaration" and node.inside(Form.FUNCTION) is function:
                scope = scope.adding(self.declared(node, scope))
        return scope

    def _add_private_readers(self, body: SyntaxNode) -> None:
        """Adds the methods that return a class's `#private` fields, which no code outside it can read."""
        fields = [each for each in body.children if each.text_of("property").startswith("#")]
        for keyword in "", "static":
            names = [
                each.text_of("property") for each in fields if (each.operator == "static") == bool(keyword)
            ]
            if names:
                own = ", ".join(f'"{name}": this.{name}' for name in names)
                self.insert(
                    body.start + 1,
                    f"{keyword} {_PRIVATE}() {{ return {{ ...super{_PRIVATE}?.(), {own} }}; }}",
                )


def _undeclared_globals(root: SyntaxNode) -> list[str]:
    """Returns the names that an assignment makes global, alone or as properties of `globalThis`."""
    assigned, declared = [], set[str]()
    for node in root.walk():
        if node.type == "assignment_expression":
            assigned.append(re.sub(r"^global(This)?\.", "", node.text_of("left")))
        elif node.role in ("name", "parameter", "parameters"):
            declared.update(_bound(node))
        elif node.type == "for_in_statement":
            declared.update(name for each in node.children_as("left") for name in _bound(each))
    return [name for name in dict.fromkeys(assigned) if name.isidentifier() and name not in declared]


def _bound(pattern: SyntaxNode) -> Iterator[str]:
    """Yields the names that a pattern binds."""
    if pattern.type in _NAMES:
        yield pattern.text
    for child in pattern.children_as("left") or pattern.children:  # not a default value
        yield from _bound(child)
