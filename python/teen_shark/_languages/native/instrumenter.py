"""Inserts the recording code into C and C++. Each variable is read by a macro, defined ahead of the file."""

import re
from collections.abc import Iterator, Mapping

from ..syntax.instrumenter import Instrumenter, Scope
from ..syntax.tree import SyntaxNode
from ..transcript import SymbolTable
from .declarations import Declared, Pointer, TypeDefinitions, named
from .grammar import C_GRAMMAR, CPP_GRAMMAR

_CLASSES = ("struct_specifier", "class_specifier")


def instrument(sources: Mapping[str, str], symbols: SymbolTable, *, is_cpp: bool) -> dict[str, str]:
    """Returns the sources with the recording code in them, and fills in `symbols`."""
    types = TypeDefinitions(is_cpp=is_cpp)
    headers_first = sorted(sources, key=lambda name: not name.endswith((".h", ".hpp")))
    return {
        name: _NativeInstrumenter(symbols, name, number, types, is_cpp).instrument(sources[name])
        for number, name in enumerate(headers_first)
    }


class _NativeInstrumenter(Instrumenter):
    FUNCTIONS = ("function_definition", "lambda_expression")
    BLOCKS = ("compound_statement", "case_statement")
    FOR_EACH = "for_range_loop"

    def __init__(
        self, symbols: SymbolTable, file: str, number: int, types: TypeDefinitions, is_cpp: bool
    ) -> None:
        super().__init__(CPP_GRAMMAR if is_cpp else C_GRAMMAR, symbols, file)
        self._types, self._is_cpp, self._prefix = types, is_cpp, f"teen_shark_file{number}"
        self._macros: list[str] = []
        self._globals: dict[str, str] = {}

    def instrument(self, text: str) -> str:
        instrumented = super().instrument(text)
        head = [f"static void {self._prefix}(void);", *self._macros, "#line 1", ""]
        # The globals are read from the end of the file, where all are declared and none is hidden.
        reader = f"static void {self._prefix}(void) {{ {' '.join(self._globals.values())} }}"
        guard = self._prefix.upper()
        return "\n".join(head) + f"{instrumented}\n\n#ifndef {guard}\n#define {guard}\n{reader}\n#endif\n"

    def event(self, statement: int, scope: Scope | None) -> str:
        if not scope:
            return f" teen_shark_pass(TEEN_SHARK_DEPTH, {statement}); "
        reading = " ".join(scope.variables.values())
        return f" {{ {self._prefix}(); {reading} teen_shark_event(TEEN_SHARK_DEPTH, {statement}); }} "

    def declared(self, node: SyntaxNode, scope: Scope) -> Mapping[str, str]:
        if node.parent_type == self.FOR_EACH and node.role == "declarator":
            return {each.text: "" for each in node.walk()}  # they are not read, and only hide others
        if node.type != "declaration" or node.has_error:
            return {}
        return {each.name: self._reader(each, scope) for each in self._types.declared(node)}

    def walk_file(self, root: SyntaxNode) -> None:
        self._types.learn(root)
        for node in root.children:
            if node.type == "declaration" and not node.has_error and not node.text.startswith("extern"):
                for each in self._types.declared(node):
                    self._globals[each.name] = self._reader(
                        each, Scope(), prefix="::" if self._is_cpp else ""
                    )
        self.walk(root, Scope())

    def walk(self, node: SyntaxNode, scope: Scope) -> None:
        if node.type in _CLASSES and self._is_cpp:
            self._add_field_writer(node)
        # What the preprocessor may leave out is not counted on, and a block outside a function is no code.
        is_skipped = node.type.startswith("preproc") if scope.function else node.type in self.BLOCKS
        if not is_skipped:
            super().walk(node, scope)

    def walk_function(self, node: SyntaxNode, scope: Scope) -> None:
        body = node.child("body")
        heads = (each for each in _outside(node, body) if each.type.endswith("function_declarator"))
        head = next(heads, None)
        name = head and head.child("declarator")
        before_body = node.whole_text[node.start : body.start] if body else node.text
        if node.type == "lambda_expression":
            captures_all = re.match(r"\[\s*&\s*\]", before_body)
            scope, title = scope if captures_all else scope._replace(variables={}), f"lambda{node.start}"
        elif node.child("type") and name and not scope.function:
            title = name.text
        else:  # a constructor, whose object is not whole yet
            return
        if (
            not body
            or body.type != "compound_statement"
            or re.search(r"\b(constexpr|operator)\b", before_body)
        ):
            return
        inner = self.enter(title, body, scope)
        if node.parent_type == "field_declaration_list" and not re.search("static|friend", before_body):
            inner = inner.adding({"this": self._reader(Declared("this", "auto", True), inner, prefix="*")})
        for parameters in head.children_as("parameters") if head else ():
            for each in (each for one in parameters.children for each in self._types.declared(one)):
                inner = inner.adding({each.name: self._reader(each, inner, is_parameter=True)})
        self.walk_body(body, inner, " TEEN_SHARK_ENTER ", "{event}")

    def _reader(
        self, variable: Declared, scope: Scope, *, prefix: str = "", is_parameter: bool = False
    ) -> str:
        """Defines the macro that writes a variable to the transcript, and returns its name."""
        if isinstance(variable.type, Pointer) and scope.function and not (variable.is_set or is_parameter):
            return ""  # it may lead anywhere
        writer = self._types.writer(f"({prefix}{variable.name})", variable.type, is_parameter=is_parameter)
        macro = f"{self._prefix}_{len(self._macros)}"
        number = self.new_variable(scope, variable.name)
        self._macros.append(f"#define {macro} {writer} teen_shark_variable({number});")
        return macro

    def _add_field_writer(self, specifier: SyntaxNode) -> None:
        """Adds a method to a C++ class that writes its fields to the transcript."""
        body, owner = specifier.child("body"), specifier.parent
        is_anonymous = not specifier.child("name") and not (owner and owner.child("declarator"))
        if body and not is_anonymous and body.text.endswith("}"):
            fields = (
                named(each.name) + f"teen_shark::write({each.name});" for each in self._types.fields(body)
            )
            self.insert(body.end - 1, f" public: void teen_shark_fields() const {{ {''.join(fields)} }} ")


def _outside(function: SyntaxNode, body: SyntaxNode | None) -> Iterator[SyntaxNode]:
    """Yields a function's nodes that are not in its body."""
    for child in function.children:
        if child != body:
            yield from child.walk()
