"""Reads C and C++ declarations, and writes the code that puts a variable in the transcript.

C++ has templates for that, but they cannot take an array whose length is a variable, or see the length
of one that is a parameter. So arrays and pointers are spelled out here for both, and structs for C.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..syntax.tree import Form, SyntaxNode

_NAMES = ("identifier", "field_identifier", "type_identifier")
_UNREADABLE = ("void", "FILE")
CLASSES = ("struct_specifier", "class_specifier", "union_specifier")
_DEEPEST = 6  # as a struct may point to its own kind


class Array(NamedTuple):
    item: "CType"
    length: str  # as written, and so empty in `int row[]`


class Pointer(NamedTuple):
    item: "CType"


# Or the name of a type, which may be that of a struct. `None` is one that cannot be read.
CType = Array | Pointer | str | None


class Declared(NamedTuple):
    """A variable or a field, with its type."""

    name: str
    type: CType
    is_set: bool


class TypeDefinitions:
    """The typedefs and structs of a program."""

    def __init__(self, *, is_cpp: bool) -> None:
        self._is_cpp = is_cpp
        self._aliases: dict[str, CType] = {}
        self._structs: dict[str, list[Declared]] = {}
        self._instance_methods: dict[str, set[str]] = {}  # by class
        self._globals: set[str] = set()

    def learn(self, root: SyntaxNode) -> None:
        for node in root.walk():
            if node.type == "type_definition":
                self._aliases |= {each.name: each.type for each in self.declared(node)}
            elif node.type in CLASSES and (body := node.child("body")):
                self._structs[_type_name(node)] = self.fields(body)
                self._instance_methods[node.text_of("name")] = _instance_methods(body)
            elif node.type == "declaration" and not node.inside(Form.FUNCTION):
                self._globals.update(each.name for each in self.declared(node))

    def is_class(self, name: str) -> bool:
        """Returns whether the program defines a class of this name."""
        return name in self._instance_methods

    def is_instance_method(self, qualified_name: str) -> bool:
        """Returns whether a name such as `Game::play` is that of a method which has a `this`."""
        *owners, method = (name.strip() for name in re.sub(r"<.*>", "", qualified_name).split("::"))
        return bool(owners) and method in self._instance_methods.get(owners[-1], ())

    def fields(self, body: SyntaxNode) -> list[Declared]:
        """Returns the fields that each object of a class has, with those of a member that has no name."""
        fields = []
        for member in _members(body, is_static=False):
            specifier = member.child("type")
            inner = specifier and specifier.type in CLASSES and specifier.child("body")
            if inner and specifier and not (specifier.child("name") or member.child("declarator")):
                fields += self.fields(inner)
            else:
                fields += self.declared(member)
        return fields

    def static_fields(self, body: SyntaxNode) -> list[Declared]:
        """Returns the static fields of a class that can change. A constant may have no address to read."""
        members = (
            each for each in _members(body, is_static=True) if not has_keyword(each, "const", "constexpr")
        )
        return [field for each in members for field in self.declared(each)]

    def declared(self, declaration: SyntaxNode) -> Iterator[Declared]:
        specifier = declaration.child("type")
        base = _type_name(specifier) if specifier else None
        for declarator in declaration.children_as("declarator"):
            kind: CType = None if base in _UNREADABLE else self._aliases.get(base or "", base)
            node: SyntaxNode | None = declarator
            while node and node.type not in _NAMES:
                if node.type == "structured_binding_declarator":
                    yield from (Declared(name.text, "auto", True) for name in node.children)
                    break
                if node.type == "array_declarator":
                    kind = Array(kind, node.text_of("size").replace("\n", " "))
                elif node.type == "pointer_declarator":
                    kind = None if kind in (None, "char") else Pointer(kind)
                elif node.type == "function_declarator" and not self._is_construction(node):
                    break
                inner = node.child("declarator")
                is_wrapper = node.type in ("reference_declarator", "parenthesized_declarator")
                node = node.children[-1] if is_wrapper else inner
            else:
                if node:
                    yield Declared(node.text, kind, declarator.type == "init_declarator")

    def _is_construction(self, declarator: SyntaxNode) -> bool:
        """Returns whether this is a variable such as `Sea next(sea);`, which looks like a prototype."""
        declaration = declarator.parent
        block = declaration and declaration.parent
        parameters = declarator.child("parameters")
        is_local = block is not None and block.type == "compound_statement"
        parts = [part for each in (parameters.children if parameters else ()) for part in each.children]
        if not (self._is_cpp and parts and parts[0].type == "type_identifier"):
            return False
        # At file level, `vector<Fish> fish(SIZE);` is told by a known variable, or a macro's capitals.
        return is_local or parts[0].text in self._globals or (len(parts) == 1 and parts[0].text.isupper())

    def writer(self, code: str, kind: CType, *, is_parameter: bool = False) -> str:
        """Returns the statements that write the value of `code` to the transcript."""
        if isinstance(kind, Array) and is_parameter:
            return self._items(code, kind.item, self._readable(code, kind.item, kind.length), 0)
        return self._writer(code, kind, 0, may_be_many=True)

    def _writer(self, code: str, kind: CType, depth: int, *, may_be_many: bool = False) -> str:
        match kind:
            case Array(item=item) if depth < _DEEPEST:
                return self._items(code, item, f"sizeof {code} / sizeof {code}[0]", depth)
            case Pointer(item=str(item)) if not may_be_many and (self._is_cpp or item in self._structs):
                if self._is_cpp:
                    return f"teen_shark::write({code});"
                one = self._writer(f"{code}[0]", item, depth + 1)
                return f"if (teen_shark_readable({code}, sizeof *{code}, 1)) {{{one}}} else {_NULL}"
            case Pointer(item=item) if depth < _DEEPEST:
                return self._items(code, item, self._readable(code, item, ""), depth, may_be_many=True)
            case str() if self._is_cpp:
                return f"teen_shark::write({code});"
            case str() if kind in self._structs and depth < _DEEPEST:
                fields = (
                    named(name) + self._writer(f"{code}.{name}", inner, depth + 1)
                    for name, inner, _ in self._structs[kind]
                )
                return f"teen_shark_open('{{');{''.join(fields)}teen_shark_close('}}');"
            case "number" | "char":
                return f"teen_shark_number({code});"
        return _NULL

    def _items(self, code: str, item: CType, length: str, depth: int, *, may_be_many: bool = False) -> str:
        index = f"teen_shark_{depth}"
        each = self._writer(f"{code}[{index}]", item, depth + 1, may_be_many=may_be_many)
        return f"TEEN_SHARK_LIST({index}, {length}, {each})"

    def _readable(self, code: str, item: CType, length: str) -> str:
        # Rows that are allocated one by one are five at most, if they count from 1.
        row = {Array: f"sizeof {code}[0] / sizeof {code}[0][0]", Pointer: "5"}.get(type(item), "0")
        guess = f"TEEN_SHARK_IS_PLAIN({code}) ? teen_shark_guess(sizeof *{code}, {row}) : 1"
        return f"teen_shark_readable({code}, sizeof *{code}, {length or guess})"


_NULL = 'teen_shark_text("null,");'


def named(field: str) -> str:
    """Returns the statement that writes the name of a field to the transcript."""
    return f'teen_shark_text("\\"{field}\\":");'


def has_keyword(node: SyntaxNode, *keywords: str) -> bool:
    """Returns whether a function or a declaration begins with one of these keywords."""
    return any(each.text in keywords for each in node.children)


def _members(body: SyntaxNode, *, is_static: bool) -> Iterator[SyntaxNode]:
    """Yields either the static declarations of a class, or the others."""
    for each in body.children:
        if (
            each.type == "field_declaration"
            and not each.has_error
            and has_keyword(each, "static") == is_static
        ):
            yield each


def _instance_methods(body: SyntaxNode) -> set[str]:
    """Returns the names of the methods that a class declares, without any that a static one has too."""

    def names(*, is_static: bool) -> set[str]:
        nodes = (node for member in _members(body, is_static=is_static) for node in member.walk())
        return {node.text_of("declarator") for node in nodes if node.type == "function_declarator"}

    return names(is_static=False) - names(is_static=True)


def _type_name(specifier: SyntaxNode) -> str:
    if specifier.type in CLASSES:
        return f"struct {specifier.text_of('name') or specifier.start}"
    if re.fullmatch(r"u?int\w+_t", specifier.text):
        return "number"
    is_number = specifier.type in ("primitive_type", "sized_type_specifier", "enum_specifier")
    return "number" if is_number and specifier.text not in ("void", "char") else specifier.text
