"""One kind of syntax tree for five grammars."""

import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import tree_sitter

from ..probing import MAX_SYNTAX_DEPTH


class Form(Enum):
    """Beside each, what the grammars call it."""

    NAME = "identifier field_identifier property_identifier shorthand_property_identifier_pattern"
    NUMBER = "integer number number_literal decimal_integer_literal"
    LITERAL = "true false none null null_literal undefined string string_literal char_literal this"
    INDEX = "subscript subscript_expression array_access"
    FIELD = "attribute field_expression field_access member_expression"
    CALL = "call call_expression method_invocation object_creation_expression new_expression"
    ARGUMENTS = "argument_list arguments"
    BINARY = "binary_operator boolean_operator comparison_operator binary_expression"
    UNARY = "unary_operator not_operator unary_expression pointer_expression"
    CHOICE = "conditional_expression ternary_expression"
    GROUP = "parenthesized_expression condition_clause subscript_argument_list"
    LIST = """list tuple expression_list pattern_list tuple_pattern list_pattern initializer_list array
        array_initializer array_pattern structured_binding_declarator"""
    RECORD = "dictionary object object_pattern"
    COMPREHENSION = "list_comprehension generator_expression set_comprehension dictionary_comprehension"
    ASSIGN = """assignment augmented_assignment assignment_expression augmented_assignment_expression
        init_declarator variable_declarator"""
    STEP = "update_expression"
    SIMPLE = "expression_statement delete_statement"
    DECLARATION = """declaration local_variable_declaration lexical_declaration variable_declaration
        field_declaration"""
    JUMP = "break_statement continue_statement return_statement"
    IF = "if_statement elif_clause"
    LOOP = """while_statement do_statement for_statement for_range_loop enhanced_for_statement
        for_in_statement"""
    BLOCK = "module program translation_unit block compound_statement statement_block constructor_body"
    FUNCTION = """function_definition method_declaration constructor_declaration function_declaration
        function_expression arrow_function method_definition lambda lambda_expression"""
    CLASS = "class_body field_declaration_list"
    OTHER = ""


_FORMS = {name: form for form in Form for name in form.value.split()}
_BODIES = ("body", "consequence", "alternative")
CONSTANTS = (Form.NUMBER, Form.LITERAL)
TERMS = (Form.NAME, Form.INDEX, Form.FIELD)
# An expression of more nodes is left whole, or its edits would use up the search. A long condition has 100.
_LARGEST_EXPRESSION = 400
_MOST_ITEMS = 60  # the same bound for the items of an argument list, a record or a set


class Token(NamedTuple):
    start: int
    end: int
    text: str


@dataclass(eq=False, repr=False)
class Node:
    """Offsets count characters. Comments and punctuation are no children."""

    form: Form
    type: str
    role: str  # in its parent, as the grammar names it
    start: int
    end: int
    line: int
    text: str
    parent: "Node | None"
    children: list["Node"] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)

    def child(self, *roles: str) -> "Node | None":
        return next((each for each in self.children if each.role in roles), None)

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def ancestors(self) -> Iterator["Node"]:
        node = self
        while node.parent:
            yield (node := node.parent)

    def inside(self, *forms: Form) -> "Node | None":
        return next((each for each in self.ancestors() if each.form in forms), None)

    def is_under(self, *forms: Form) -> bool:
        return self.parent is not None and self.parent.form in forms

    def holds(self, other: "Node") -> bool:
        return self.start <= other.start and other.end <= self.end

    @property
    def core(self) -> "Node":
        """Without its brackets."""
        return self.children[0].core if self.form is Form.GROUP and len(self.children) == 1 else self

    @property
    def operator(self) -> str:
        return self.tokens[0].text if self.tokens else ""

    @cached_property
    def is_statement(self) -> bool:
        if not self.parent or self.type in ("else_clause", "elif_clause") or self.form is Form.BLOCK:
            return False
        is_body = self.role in _BODIES and self.is_under(Form.IF, Form.LOOP)
        return is_body or self.parent.form is Form.BLOCK or self.parent.type == "else_clause"

    @cached_property
    def statement(self) -> "Node":
        """The innermost that it is part of."""
        return next((each for each in (self, *self.ancestors()) if each.is_statement), self)

    def head(self) -> Iterator["Node"]:
        """A statement's own nodes, without those of the statements inside it."""
        yield self
        for child in self.children:
            if not (child.is_statement or child.form in (Form.BLOCK, Form.CLASS)):
                yield from child.head()

    @property
    def callee(self) -> str:
        """Of a call: `a.b(c)` gives `b`."""
        named = self.child("function", "name", "type", "constructor")
        words = re.findall(r"\w+", re.sub(r"<.*>$", "", named.text)) if named else []
        return words[-1] if words else ""

    @property
    def receiver(self) -> "Node | None":
        function = self.child("function")
        return function.children[0] if function and function.form is Form.FIELD else self.child("object")

    @property
    def arguments(self) -> list["Node"]:
        given = self.child("arguments")
        return [] if not given else given.children if given.form is Form.ARGUMENTS else [given]


class Source:
    def __init__(self, text: str, grammar: object, readable: bytes) -> None:
        """`readable` has as many bytes as the text, in a form that the grammar can read."""
        self.text = text
        # Maps an offset in bytes to one in characters. In UTF-8, bytes 0x80 to 0xBF continue a character.
        self._offsets = array(
            "L", accumulate((not 0x80 <= byte <= 0xBF for byte in text.encode()), initial=0)
        )
        self._line_breaks = [match.start() for match in re.finditer("\n", text)]
        tree = tree_sitter.Parser(tree_sitter.Language(grammar)).parse(readable)
        self.root = self._convert(tree.root_node, "", None, 0)
        self.root.start, self.root.end = 0, len(text)
        self._by_form = defaultdict[Form, list[Node]](list)
        for node in self.root.walk():
            self._by_form[node.form].append(node)
        # The lines that the grammar could not make sense of, whatever the compiler says.
        self.unparsed_lines = {
            line for error in _errors(tree.root_node) for line in self._lines_hit_by(error)
        }

    def all(self, *forms: Form) -> list[Node]:
        return [node for form in forms for node in self._by_form[form]]

    def around(self, start: int, end: int) -> Node:
        """The smallest node that covers these offsets."""
        node = self.root
        while inner := [each for each in node.children if each.start <= start and end <= each.end]:
            node = inner[0]
        return node

    def lines_of(self, start: int, end: int) -> range:
        """Returns the numbers of the lines from one offset to another."""
        return range(self._line_at(start), self._line_at(end) + 1)

    def indent(self, node: Node) -> str:
        """Of the line on which it starts."""
        before = self.text[self.text.rfind("\n", 0, node.start) + 1 : node.start]
        return before.removesuffix(before.lstrip())

    def _line_at(self, offset: int) -> int:
        return bisect_left(self._line_breaks, offset) + 1

    def _lines_hit_by(self, error: tree_sitter.Node) -> range:
        """Returns the lines of an error, or those of the whole simple statement that it is in."""
        start, end = self._offsets[error.start_byte], self._offsets[error.end_byte]
        statement = self.around(start, end).statement
        if statement.form in (Form.SIMPLE, Form.DECLARATION, Form.JUMP):
            start, end = statement.start, statement.end
        return self.lines_of(start, end)

    def _convert(self, raw: tree_sitter.Node, role: str, parent: Node | None, depth: int) -> Node:
        start, end = self._offsets[raw.start_byte], self._offsets[raw.end_byte]
        text, form = self.text[start:end], _FORMS.get(raw.type, Form.OTHER)
        is_too_big = depth > MAX_SYNTAX_DEPTH or _is_huge_expression(raw, form)
        if form is Form.UNARY and re.fullmatch(r"-\d+", text):
            form = Form.NUMBER
        elif text == ";" or is_too_big:
            form = Form.OTHER
        node = Node(form, raw.type, role, start, end, self._line_at(start), text, parent)
        # Where the grammar has lost its way, or a macro hides the code, nothing is what it seems.
        is_opaque = raw.is_error or raw.type.startswith(("preproc_", "import_", "template_argument"))
        for index, child in enumerate([] if is_opaque or is_too_big or form in CONSTANTS else raw.children):
            if not child.is_named:
                span = self._offsets[child.start_byte], self._offsets[child.end_byte]
                node.tokens.append(Token(*span, child.type))
            elif not child.is_extra:
                node.children.append(
                    self._convert(child, raw.field_name_for_child(index) or "", node, depth + 1)
                )
        return node


def _errors(root: tree_sitter.Node) -> Iterator[tree_sitter.Node]:
    """Yields the outermost nodes at which the grammar skipped a token, or made one up."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.is_error or node.is_missing:
            yield node
        elif node.has_error:
            waiting += node.children


def _is_huge_expression(raw: tree_sitter.Node, form: Form) -> bool:
    if form in (Form.BINARY, Form.CHOICE, Form.LIST):
        return raw.descendant_count > _LARGEST_EXPRESSION
    # These may hold whole functions, so their items are counted, and not what is in those.
    return (
        form in (Form.ARGUMENTS, Form.RECORD) or raw.type == "set"
    ) and raw.named_child_count > _MOST_ITEMS
