"""Where looks go in JavaScript."""

from collections.abc import Iterator, Mapping

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from ...probing import Prober, Scope, blanked, descendants, field_text, text_of
from ...transcript import Legend

_WATCH = "teenSharkWatch"
_DECLARATIONS = ("lexical_declaration", "variable_declaration")
_NAMES = ("identifier", "shorthand_property_identifier_pattern")


def instrument(sources: Mapping[str, str], legend: Legend) -> dict[str, str]:
    grammar = tree_sitter_javascript.language()
    return {
        name: text if name.endswith(".json") else _JavaScriptProber(grammar, legend, name).instrument(text)
        for name, text in sources.items()
    }


def without_comments(source: bytes) -> bytes:
    """Blanks out the comments, as the grammar counts one as part of a statement that has no semicolon."""
    result = bytearray(source)
    for node in descendants(Parser(Language(tree_sitter_javascript.language())).parse(source).root_node):
        if node.type == "comment":
            start, end = node.byte_range
            result[start:end] = blanked(source[start:end])
    return bytes(result)


class _JavaScriptProber(Prober):
    FUNCTIONS = ("function_declaration", "function_expression", "arrow_function", "method_definition")
    BLOCKS = ("statement_block", "program", "switch_case", "switch_default")
    FOR_EACH = "for_in_statement"

    def for_parsing(self, source: bytes) -> bytes:
        return without_comments(source)

    def look(self, site: int, scope: Scope | None) -> str:
        if not scope:
            return f";{_WATCH}.pass({site});"
        # Through functions, because to read a variable ahead of its declaration throws.
        readers = (f"{number}, () => {name}" for name, number in scope.variables.items())
        return f";{_WATCH}.look({site}, [{', '.join(readers)}]);"

    def declared(self, node: Node, scope: Scope) -> Mapping[str, int]:
        is_item = (
            node.parent
            and node.parent.type == self.FOR_EACH
            and node == node.parent.child_by_field_name("left")
        )
        patterns = [node] if is_item else []
        for declarator in node.named_children if node.type in _DECLARATIONS else ():
            value = declarator.child_by_field_name("value")
            if not (value and value.type in self.FUNCTIONS):
                patterns += declarator.children_by_field_name("name")
        return {name: self.new_variable(scope, name) for pattern in patterns for name in _bound(pattern)}

    def walk_statements(self, block: Node, scope: Scope) -> None:
        # A function sees the variables that are declared below it.
        for child in block.named_children:
            scope = scope.adding(self.declared(child, scope))
        super().walk_statements(block, scope)

    def is_statement(self, node: Node) -> bool:
        is_directive = node.type == "expression_statement" and node.children[0].type == "string"
        return super().is_statement(node) and not is_directive

    def walk_function(self, node: Node, scope: Scope) -> None:
        (body,) = node.children_by_field_name("body")
        name = field_text(node, "name") or (node.parent and field_text(node.parent, "name"))
        if body.type != "statement_block" or name == "constructor":
            return
        inner = self.enter(name or f"function{node.start_byte}", body, scope)
        patterns = node.children_by_field_name("parameters") + node.children_by_field_name("parameter")
        names = [each for pattern in patterns for each in _bound(pattern)]
        names += ["this"] * (node.type == "method_definition")
        inner = inner.adding({each: self.new_variable(inner, each) for each in names})
        self.walk_body(
            body, inner, f"{_WATCH}.enter(); try {{", f"}} finally {{ {{look}} {_WATCH}.leave(); }}"
        )


def _bound(pattern: Node) -> Iterator[str]:
    if pattern.type in _NAMES:
        yield text_of(pattern)
    for child in pattern.children_by_field_name("left") or pattern.named_children:  # not a default value
        yield from _bound(child)
