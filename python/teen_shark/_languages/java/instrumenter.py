"""Inserts the recording code into Java."""

from collections.abc import Mapping

from ..syntax.instrumenter import Instrumenter, Scope
from ..syntax.tree import SyntaxNode
from ..transcript import SymbolTable
from .grammar import JAVA_GRAMMAR

_RECORDER = "teen_shark.Recorder"
_CLASSES = ("class_declaration", "enum_declaration", "record_declaration")


def instrument(sources: Mapping[str, str], symbols: SymbolTable) -> dict[str, str]:
    """Returns the sources with the recording code in them, and fills in `symbols`."""
    return {
        name: _JavaInstrumenter(JAVA_GRAMMAR, symbols, name).instrument(text)
        for name, text in sources.items()
    }


class _JavaInstrumenter(Instrumenter):
    FUNCTIONS = ("method_declaration", "constructor_declaration", "lambda_expression", "static_initializer")
    BLOCKS = ("block", "switch_block_statement_group")
    FOR_EACH = "enhanced_for_statement"

    def event(self, statement: int, scope: Scope | None) -> str:
        if not scope:
            return f" {_RECORDER}.pass({statement}); "
        known = [each for each in scope.variables.values() if each]
        # In one constant, as a method's code may not pass 64 kB.
        numbers = "".join(f"\\u{0x100 + number:04x}" for number, _ in known)
        values = ", ".join(code for _, code in known)
        return f' {_RECORDER}.event({statement}, "{numbers}", new java.lang.Object[] {{{values}}}); '

    def declared(self, node: SyntaxNode, scope: Scope) -> Mapping[str, tuple[int, str] | None]:
        """Returns the variables that `node` declares or sets. One that has no value yet must not be read."""
        if node.type == "local_variable_declaration":
            return {
                (name := each.text_of("name")): self._reader(name, scope) if each.text_of("value") else None
                for each in node.children_as("declarator")
            }
        assigned = node.children[0].text_of("left") if node.type == "expression_statement" else ""
        return {assigned: self._reader(assigned, scope)} if assigned in scope.variables else {}

    def walk(self, node: SyntaxNode, scope: Scope) -> None:
        if node.type == "class_body" and scope.function:
            return  # a class inside a method may read only those of its variables that never change
        if node.type in _CLASSES:
            scope = scope.adding(self._static_fields(node))
        if node.type != "block" or scope.function:
            super().walk(node, scope)

    def walk_function(self, node: SyntaxNode, scope: Scope) -> None:
        body = node.child("body")
        if not body or body.type != "block" or node.type == "constructor_declaration":
            return
        statics = {name: each for name, each in scope.variables.items() if "." in name}
        inner = self.enter(node.text_of("name") or "lambda", body, scope._replace(variables=statics))
        names = ["this"] if node.type == "method_declaration" and not _is_static(node) else []
        for parameters in node.children_as("parameters"):
            names += filter(None, (each.text_of("name") for each in parameters.children))
        inner = inner.adding({name: self._reader(name, inner) for name in names})
        self.walk_body(
            body,
            inner,
            f" {_RECORDER}.enter(); try {{ ",
            f" }} finally {{ {{event}} {_RECORDER}.leave(); }} ",
        )

    def _static_fields(self, declaration: SyntaxNode) -> dict[str, tuple[int, str]]:
        """Returns the static fields of a class by their full names, which no local variable can hide."""
        (body,) = declaration.children_as("body")
        fields = (each for each in body.children if each.type == "field_declaration" and _is_static(each))
        names = (each.text_of("name") for field in fields for each in field.children_as("declarator"))
        owner = declaration.text_of("name")
        return {f"{owner}.{name}": (self.new_variable(Scope(), name), f"{owner}.{name}") for name in names}

    def _reader(self, name: str, scope: Scope) -> tuple[int, str]:
        return self.new_variable(scope, name), name


def _is_static(member: SyntaxNode) -> bool:
    modifiers = (each for each in member.children if each.type == "modifiers")
    return any(word.text == "static" for each in modifiers for word in each.tokens)
