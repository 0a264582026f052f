"""Inserts the recording code into Java."""

from collections.abc import Iterable, Mapping

from ..syntax.instrumenter import Instrumenter, Scope
from ..syntax.tree import Form, SyntaxNode
from ..transcript import SymbolTable
from .grammar import JAVA_GRAMMAR
from .variants import PRIMITIVES

_RECORDER = "teen_shark.Recorder"
# The nodes whose children are the members of a class. Since JDK 25, a file may be the body of one.
_CLASS_BODIES = ("class_body", "interface_body", "enum_body_declarations", "program")
_FIELDS = ("field_declaration", "constant_declaration", "local_variable_declaration")
_INNER_CLASSES = ("class_declaration", "object_creation_expression")
_CHANGES = ("assignment_expression", "update_expression")
_THIS_CLASS = "java.lang.invoke.MethodHandles.lookup().lookupClass()"


def instrument(sources: Mapping[str, str], symbols: SymbolTable) -> dict[str, str]:
    """Returns the sources with the recording code in them, and fills in `symbols`."""
    static_names: set[str] = set()
    return {
        name: _JavaInstrumenter(symbols, name, static_names).instrument(text)
        for name, text in sources.items()
    }


class _JavaInstrumenter(Instrumenter):
    FUNCTIONS = ("method_declaration", "constructor_declaration", "lambda_expression", "static_initializer")
    BLOCKS = ("block", "switch_block_statement_group")
    FOR_EACH = "enhanced_for_statement"

    def __init__(self, symbols: SymbolTable, file: str, static_names: set[str]) -> None:
        super().__init__(JAVA_GRAMMAR, symbols, file)
        self._static_names = static_names  # of the static fields so far, in all of the files

    def event(self, statement: int, scope: Scope | None) -> str:
        if not scope:
            return f" {_RECORDER}.pass({statement}); "
        known = [each for each in scope.variables.values() if each]
        numbers = _as_literal(number for number, _ in known)
        values = ", ".join(code for _, code in known)
        return f" {_RECORDER}.event({statement}, {numbers}, new java.lang.Object[] {{{values}}}); "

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
        if node.type in _CLASS_BODIES:
            self._add_static_fields(node)
            scope = self._inside_class(node, scope)
        if node.type != "block" or (scope.function and node.parent_type not in _CLASS_BODIES):
            super().walk(node, scope)

    def walk_function(self, node: SyntaxNode, scope: Scope) -> None:
        body = node.child("body")
        if not body or body.type != "block" or node.type == "constructor_declaration":
            return
        around = scope._replace(variables={}) if _has_modifier(node, "static") else _captured(node, scope)
        inner = self.enter(node.text_of("name") or "lambda", body, around)
        names = ["this"] if node.type == "method_declaration" and not _has_modifier(node, "static") else []
        for parameters in node.children_as("parameters"):
            names += filter(None, (each.text_of("name") for each in parameters.children))
        inner = inner.adding({name: self._reader(name, inner) for name in names})
        self.walk_body(
            body,
            inner,
            f" {_RECORDER}.enter(); try {{ ",
            f" }} finally {{ {{event}} {_RECORDER}.leave(); }} ",
        )

    def _inside_class(self, body: SyntaxNode, scope: Scope) -> Scope:
        """Returns the scope with what the methods of a class can read of its surroundings."""
        owner = body.parent
        if not owner or owner.type not in _INNER_CLASSES or _has_modifier(owner, "static"):
            return scope._replace(variables={})
        variables = {name: each for name, each in _captured(body, scope).variables.items() if name != "this"}
        is_member = owner.parent_type == "class_body"
        outer = next(each for each in owner.ancestors() if each.type in _CLASS_BODIES).parent
        if outer and outer.type == "class_declaration" and (is_member or "this" in scope.variables):
            name = f"{outer.text_of('name')}.this"
            variables[name] = self._reader(name, Scope())
        return scope._replace(variables=variables)

    def _add_static_fields(self, body: SyntaxNode) -> None:
        """Adds code that registers the static fields of a class, for the recorder to read at each event."""
        members = (each for each in body.children if each.type in _FIELDS)
        fields = [each for each in members if _has_modifier(each, "static") or body.type == "interface_body"]
        is_nested = body.inside(Form.CLASS) is not None
        # Before Java 16, an inner class may have no static field but a constant.
        if not fields or (is_nested and all(map(_is_constant, fields))):
            return
        names = [each.text_of("name") for field in fields for each in field.children_as("declarator")]
        owner = body.parent.text_of("name") if body.parent else ""
        labels = [f"{owner}.{name}" if name in self._static_names else name for name in names]
        self._static_names.update(names)
        numbers = _as_literal(self.new_variable(Scope(), label) for label in labels)
        call = f'{_RECORDER}.addStatics({_THIS_CLASS}, {numbers}, "{" ".join(names)}")'
        self.insert(fields[0].start, f"static final boolean teenSharkStatics = {call}; ")

    def _reader(self, name: str, scope: Scope) -> tuple[int, str]:
        return self.new_variable(scope, name), name


def _captured(node: SyntaxNode, scope: Scope) -> Scope:
    """Returns the scope without the variables that change, which a lambda or a class cannot read."""
    functions = [each for each in node.ancestors() if each.form is Form.FUNCTION]
    changes = (each for each in functions[-1].walk() if each.type in _CHANGES) if functions else ()
    changed = {each.children[0].core.text for each in changes}
    return scope._replace(
        variables={name: each for name, each in scope.variables.items() if name not in changed}
    )


def _as_literal(numbers: Iterable[int]) -> str:
    """Returns the numbers of variables as one string, since a method's code may not pass 64 kB."""
    return '"' + "".join(f"\\u{0x100 + number:04x}" for number in numbers) + '"'


def _is_constant(field: SyntaxNode) -> bool:
    is_simple = field.text_of("type") in (*PRIMITIVES, "String") and "[" not in field.text
    return is_simple and _has_modifier(field, "final")


def _has_modifier(member: SyntaxNode, modifier: str) -> bool:
    modifiers = (each for each in member.children if each.type == "modifiers")
    return any(word.text == modifier for each in modifiers for word in each.tokens)
