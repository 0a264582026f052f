"""Inserts the recording code into C and C++. Each variable is read by a macro, defined ahead of the file."""

import re
from collections.abc import Iterator, Mapping

from ..syntax.instrumenter import Instrumenter, Scope
from ..syntax.tree import SyntaxNode
from ..transcript import SymbolTable
from .compile_time import CompileTime
from .declarations import CLASSES, Declared, Pointer, TypeDefinitions, has_keyword, named
from .grammar import C_GRAMMAR, CPP_GRAMMAR

_HEADERS = (".h", ".hpp")
_BASES = ("type_identifier", "template_type", "qualified_identifier")


def instrument(sources: Mapping[str, str], symbols: SymbolTable, *, is_cpp: bool) -> dict[str, str]:
    """Returns the sources with the recording code in them, and fills in `symbols`."""
    types = TypeDefinitions(is_cpp=is_cpp)
    headers_first = sorted(sources, key=lambda name: not name.endswith(_HEADERS))
    return {
        name: _NativeInstrumenter(symbols, name, number, types, is_cpp).instrument(sources[name])
        for number, name in enumerate(headers_first)
    }


class _NativeInstrumenter(Instrumenter):
    FUNCTIONS = ("function_definition", "lambda_expression")
    BLOCKS = ("compound_statement", "case_statement")
    FOR_EACH = "for_range_loop"

    _compile_time: CompileTime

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
        self._compile_time = CompileTime(root, is_header=self._file.endswith(_HEADERS))
        for start, end, before, after in self._compile_time.constexpr_removals():
            self.insert(start, before)
            self.insert(end, after)
        self._add_globals(root, "::" if self._is_cpp else "")
        self.walk(root, Scope())

    def _add_globals(self, namespace: SyntaxNode, prefix: str) -> None:
        """Adds the code that reads the variables of a namespace, and the static fields of its classes."""
        for node in namespace.children:
            specifier = node.child("type") or node
            if self._is_cpp and specifier.type in CLASSES:
                self._add_static_fields(specifier, prefix)
            if node.type == "declaration" and not node.has_error and not node.text.startswith("extern"):
                for each in self._types.declared(node):
                    self._globals[prefix + each.name] = self._reader(each, Scope(), prefix=prefix)
            elif node.type in ("namespace_definition", "linkage_specification") and (
                body := node.child("body")
            ):
                name = node.text_of("name")
                self._add_globals(body, f"{prefix}{name}::" if name else prefix)

    def _add_static_fields(self, specifier: SyntaxNode, prefix: str) -> None:
        """Adds a method that reads the static fields of a class, as they may be private."""
        body, name = specifier.child("body"), specifier.text_of("name")
        if body and name and (fields := self._types.static_fields(body)):
            readers = " ".join(self._reader(each, Scope()) for each in fields)
            self.insert(body.end - 1, f" public: static void teen_shark_statics() {{ {readers} }} ")
            self._globals[prefix + name] = f"{prefix}{name}::teen_shark_statics();"

    def walk(self, node: SyntaxNode, scope: Scope) -> None:
        if node.type in CLASSES and self._is_cpp:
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
        if node.type == "lambda_expression":
            scope, title = _captured(node, scope), f"lambda{node.start}"
        elif node.child("type") and name and not scope.function:
            title = name.text
        else:  # a constructor, whose object is not whole yet
            return
        # Operators index and compare, and so do nothing to a board. A call operator may do anything.
        is_operator = re.search(r"\boperator\b(?!\s*\(\s*\))", title)
        if not body or body.type != "compound_statement" or is_operator or self._compile_time.must_stay(node):
            return
        inner = self.enter(title, body, scope)
        if self._has_this(node, title):
            inner = inner.adding({"this": self._reader(Declared("this", "auto", True), inner, prefix="*")})
        for parameters in head.children_as("parameters") if head else ():
            for each in (each for one in parameters.children for each in self._types.declared(one)):
                inner = inner.adding({each.name: self._reader(each, inner, is_parameter=True)})
        self.walk_body(body, inner, " TEEN_SHARK_ENTER ", "{event}")

    def _has_this(self, function: SyntaxNode, name: str) -> bool:
        """Returns whether a function is a method of an object, defined inside its class or outside."""
        member = function.parent if function.parent_type == "template_declaration" else function
        if member and member.parent_type == "field_declaration_list":
            return not has_keyword(function, "static")
        return self._types.is_instance_method(name)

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
        if not body or is_anonymous or not body.text.endswith("}"):
            return
        bases, fields = _bases_of(specifier), self._types.fields(body)
        if len(bases) == 1 and not fields and not self._types.is_class(re.split(r"[<\s]", bases[0])[0]):
            return  # it is written as the library's container that it extends
        writers = [f"teen_shark::write_base(static_cast<const {each} &>(*this), 0);" for each in bases]
        writers += (named(each.name) + f"teen_shark::write({each.name});" for each in fields)
        self.insert(body.end - 1, f" public: void teen_shark_fields() const {{ {''.join(writers)} }} ")


def _bases_of(specifier: SyntaxNode) -> list[str]:
    """Returns the base classes of a class, each on one line. A pack of them gives none."""
    clauses = (
        each for each in specifier.children if each.type == "base_class_clause" and "..." not in each.text
    )
    return [" ".join(base.text.split()) for each in clauses for base in each.children if base.type in _BASES]


def _captured(function: SyntaxNode, scope: Scope) -> Scope:
    """Returns the scope with only those variables that a lambda captures and does not copy."""
    captures = re.sub(r"[\[\]\s]", "", function.text_of("captures")).split(",")

    def is_shared(name: str) -> bool:
        if name == "this":
            return "*this" not in captures and not {"this", "&", "="}.isdisjoint(captures)
        is_copied = any(each.lstrip("&").partition("=")[0] == name for each in captures)
        return f"&{name}" in captures or ("&" in captures and not is_copied)

    return scope._replace(variables={name: each for name, each in scope.variables.items() if is_shared(name)})


def _outside(function: SyntaxNode, body: SyntaxNode | None) -> Iterator[SyntaxNode]:
    """Yields a function's nodes that are not in its body."""
    for child in function.children:
        if child != body:
            yield from child.walk()
