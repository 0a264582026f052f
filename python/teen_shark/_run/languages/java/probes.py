"""Where looks go in Java."""

from collections.abc import Mapping

import tree_sitter_java
from tree_sitter import Node

from ...probing import Prober, Scope, field_text, text_of
from ...transcript import Legend

_WATCH = "teen_shark.Watch"
_CLASSES = ("class_declaration", "enum_declaration", "record_declaration")


def instrument(sources: Mapping[str, str], legend: Legend) -> dict[str, str]:
    grammar = tree_sitter_java.language()
    return {name: _JavaProber(grammar, legend, name).instrument(text) for name, text in sources.items()}


class _JavaProber(Prober):
    FUNCTIONS = ("method_declaration", "constructor_declaration", "lambda_expression", "static_initializer")
    BLOCKS = ("block", "switch_block_statement_group")
    FOR_EACH = "enhanced_for_statement"

    def look(self, site: int, scope: Scope | None) -> str:
        if not scope:
            return f" {_WATCH}.pass({site}); "
        known = [each for each in scope.variables.values() if each]
        # In one constant, as a method's code may not pass 64 kB.
        numbers = "".join(f"\\u{0x100 + number:04x}" for number, _ in known)
        values = ", ".join(code for _, code in known)
        return f' {_WATCH}.look({site}, "{numbers}", new java.lang.Object[] {{{values}}}); '

    def declared(self, node: Node, scope: Scope) -> Mapping[str, tuple[int, str] | None]:
        """To read a variable that may not have been assigned is an error."""
        if node.type == "local_variable_declaration":
            return {
                (name := field_text(each, "name")): self._reader(name, scope)
                if field_text(each, "value")
                else None
                for each in node.children_by_field_name("declarator")
            }
        assigned = field_text(node.children[0], "left") if node.type == "expression_statement" else ""
        return {assigned: self._reader(assigned, scope)} if assigned in scope.variables else {}

    def walk(self, node: Node, scope: Scope) -> None:
        if node.type == "class_body" and scope.function:
            return  # a class inside a method may read only those of its variables that never change
        if node.type in _CLASSES:
            scope = scope.adding(self._static_fields(node))
        if node.type != "block" or scope.function:
            super().walk(node, scope)

    def walk_function(self, node: Node, scope: Scope) -> None:
        body = node.child_by_field_name("body")
        if not body or body.type != "block" or node.type == "constructor_declaration":
            return
        statics = {name: each for name, each in scope.variables.items() if "." in name}
        inner = self.enter(field_text(node, "name") or "lambda", body, scope._replace(variables=statics))
        names = ["this"] if node.type == "method_declaration" and not _is_static(node) else []
        for parameters in node.children_by_field_name("parameters"):
            names += filter(None, (field_text(each, "name") for each in parameters.named_children))
        inner = inner.adding({name: self._reader(name, inner) for name in names})
        self.walk_body(
            body, inner, f" {_WATCH}.enter(); try {{ ", f" }} finally {{ {{look}} {_WATCH}.leave(); }} "
        )

    def _static_fields(self, declaration: Node) -> dict[str, tuple[int, str]]:
        """By their full names, which no local can hide."""
        (body,) = declaration.children_by_field_name("body")
        fields = (
            each for each in body.named_children if each.type == "field_declaration" and _is_static(each)
        )
        names = (
            field_text(each, "name")
            for field in fields
            for each in field.children_by_field_name("declarator")
        )
        owner = field_text(declaration, "name")
        return {f"{owner}.{name}": (self.new_variable(Scope(), name), f"{owner}.{name}") for name in names}

    def _reader(self, name: str, scope: Scope) -> tuple[int, str]:
        return self.new_variable(scope, name), name


def _is_static(member: Node) -> bool:
    modifiers = (each for each in member.children if each.type == "modifiers")
    return any(text_of(word) == "static" for each in modifiers for word in each.children)
