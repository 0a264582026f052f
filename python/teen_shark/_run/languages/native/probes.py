"""Where looks go in C and C++. Each variable is read by a macro, which is defined ahead of the file."""

import re
from collections.abc import Iterator, Mapping

import tree_sitter_c
import tree_sitter_cpp
from tree_sitter import Node

from ...probing import Prober, Scope, descendants, text_of
from ...transcript import Legend
from .declarations import Declared, Pointer, Types, named
from .preprocessing import for_parsing

_CLASSES = ("struct_specifier", "class_specifier")


def instrument(sources: Mapping[str, str], legend: Legend, *, is_cpp: bool) -> dict[str, str]:
    types = Types(is_cpp=is_cpp)
    headers_first = sorted(sources, key=lambda name: not name.endswith((".h", ".hpp")))
    return {
        name: _NativeProber(legend, name, number, types, is_cpp).instrument(sources[name])
        for number, name in enumerate(headers_first)
    }


class _NativeProber(Prober):
    FUNCTIONS = ("function_definition", "lambda_expression")
    BLOCKS = ("compound_statement", "case_statement")
    FOR_EACH = "for_range_loop"

    def __init__(self, legend: Legend, file: str, number: int, types: Types, is_cpp: bool) -> None:
        super().__init__((tree_sitter_cpp if is_cpp else tree_sitter_c).language(), legend, file)
        self._types, self._is_cpp, self._prefix = types, is_cpp, f"teen_shark_file{number}"
        self._macros: list[str] = []
        self._globals: dict[str, str] = {}

    def instrument(self, text: str) -> str:
        probed = super().instrument(text)
        head = [f"static void {self._prefix}(void);", *self._macros, "#line 1", ""]
        # The globals are read from the end of the file, where all are declared and none is hidden.
        reader = f"static void {self._prefix}(void) {{ {' '.join(self._globals.values())} }}"
        guard = self._prefix.upper()
        return "\n".join(head) + f"{probed}\n\n#ifndef {guard}\n#define {guard}\n{reader}\n#endif\n"

    def for_parsing(self, source: bytes) -> bytes:
        return for_parsing(source)

    def look(self, site: int, scope: Scope | None) -> str:
        if not scope:
            return f" teen_shark_pass(TEEN_SHARK_DEPTH, {site}); "
        reading = " ".join(scope.variables.values())
        return f" {{ {self._prefix}(); {reading} teen_shark_look(TEEN_SHARK_DEPTH, {site}); }} "

    def declared(self, node: Node, scope: Scope) -> Mapping[str, str]:
        if (
            node.parent
            and node.parent.type == self.FOR_EACH
            and node.next_sibling
            and node.next_sibling.type == ":"
        ):
            return dict.fromkeys(map(text_of, [node, *descendants(node)]), "")  # which only hide others
        if node.type != "declaration" or node.has_error:
            return {}
        return {each.name: self._reader(each, scope) for each in self._types.declared(node)}

    def walk_file(self, root: Node) -> None:
        self._types.learn(root)
        for node in root.named_children:
            if node.type == "declaration" and not node.has_error and not text_of(node).startswith("extern"):
                for each in self._types.declared(node):
                    self._globals[each.name] = self._reader(each, Scope(), prefix="::" * self._is_cpp)
        self.walk(root, Scope())

    def walk(self, node: Node, scope: Scope) -> None:
        if node.type in _CLASSES and self._is_cpp:
            self._add_field_writer(node)
        # What the preprocessor may leave out is not counted on, and a block outside a function is no code.
        is_skipped = node.type.startswith("preproc") if scope.function else node.type in self.BLOCKS
        if not is_skipped:
            super().walk(node, scope)

    def walk_function(self, node: Node, scope: Scope) -> None:
        body = node.child_by_field_name("body")
        heads = (each for each in _outside(node, body) if each.type.endswith("function_declarator"))
        head = next(heads, None)
        name = head and head.child_by_field_name("declarator")
        before_body = " ".join(text_of(each) for each in node.children if each != body)
        if node.type == "lambda_expression":
            captures_all = re.match(r"\[\s*&\s*\]", before_body)
            scope, title = scope if captures_all else scope._replace(variables={}), f"lambda{node.start_byte}"
        elif node.child_by_field_name("type") and name and not scope.function:
            title = text_of(name)
        else:  # a constructor, whose object is not whole yet
            return
        if (
            not body
            or body.type != "compound_statement"
            or re.search(r"\b(constexpr|operator)\b", before_body)
        ):
            return
        inner = self.enter(title, body, scope)
        if (
            node.parent
            and node.parent.type == "field_declaration_list"
            and not re.search("static|friend", before_body)
        ):
            inner = inner.adding({"this": self._reader(Declared("this", "auto", True), inner, prefix="*")})
        for parameters in head.children_by_field_name("parameters") if head else ():
            for each in (each for one in parameters.named_children for each in self._types.declared(one)):
                inner = inner.adding({each.name: self._reader(each, inner, is_parameter=True)})
        self.walk_body(body, inner, " TEEN_SHARK_ENTER ", "{look}")

    def _reader(
        self, variable: Declared, scope: Scope, *, prefix: str = "", is_parameter: bool = False
    ) -> str:
        if isinstance(variable.type, Pointer) and scope.function and not (variable.is_set or is_parameter):
            return ""  # it may lead anywhere
        writer = self._types.writer(f"({prefix}{variable.name})", variable.type, is_parameter=is_parameter)
        macro = f"{self._prefix}_{len(self._macros)}"
        number = self.new_variable(scope, variable.name)
        self._macros.append(f"#define {macro} {writer} teen_shark_variable({number});")
        return macro

    def _add_field_writer(self, specifier: Node) -> None:
        body, owner = specifier.child_by_field_name("body"), specifier.parent
        is_anonymous = not specifier.child_by_field_name("name") and not (
            owner and owner.child_by_field_name("declarator")
        )
        if body and not is_anonymous and not body.children[-1].is_missing:
            fields = (
                named(each.name) + f"teen_shark::write({each.name});" for each in self._types.fields(body)
            )
            self.insert(
                body.end_byte - 1, f" public: void teen_shark_fields() const {{ {''.join(fields)} }} "
            )


def _outside(function: Node, body: Node | None) -> Iterator[Node]:
    for child in function.named_children:
        if child != body:
            yield from (child, *descendants(child))
