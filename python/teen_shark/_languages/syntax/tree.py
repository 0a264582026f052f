"""One kind of syntax tree for every language. No other module uses tree-sitter."""

import importlib
import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import tree_sitter


class Form(Enum):
    """What a node is, whatever its grammar calls it."""

    NAME = auto()
    NUMBER = auto()
    LITERAL = auto()  # any other constant
    INDEX = auto()  # a[i]
    FIELD = auto()  # a.b
    CALL = auto()
    ARGUMENTS = auto()
    BINARY = auto()
    UNARY = auto()
    CHOICE = auto()  # a ? b : c
    GROUP = auto()  # (a)
    LIST = auto()
    RECORD = auto()  # {a: b}
    COMPREHENSION = auto()
    ASSIGN = auto()
    STEP = auto()  # a++
    SIMPLE = auto()  # a statement that is one expression
    DECLARATION = auto()
    JUMP = auto()  # break, continue or return
    IF = auto()
    LOOP = auto()
    BLOCK = auto()
    FUNCTION = auto()
    CLASS = auto()  # the body of one
    OTHER = auto()


class Grammar(NamedTuple):
    """How to parse one language."""

    module: str  # the package that holds its tree-sitter grammar
    forms: Mapping[Form, str]  # the grammar's names for each form, with spaces between
    # Returns the same number of bytes, changed so that the grammar can read them.
    prepare: Callable[[bytes], bytes] = lambda source: source


MAX_SYNTAX_DEPTH = 100  # deeper syntax is not recorded or edited, to stay within Python's limit on recursion
BODY_ROLES = ("body", "consequence", "alternative")
_NEGATIVE_NUMBER = re.compile(r"-\d+")
CONSTANTS = (Form.NUMBER, Form.LITERAL)
TERMS = (Form.NAME, Form.INDEX, Form.FIELD)
# An expression of more nodes is left whole, or its edits would use up the search. A long condition has 100.
_LARGEST_EXPRESSION = 400
_MOST_ITEMS = 60  # the same bound for the items of an argument list, a record or a set


class Token(NamedTuple):
    """A keyword, an operator, a piece of punctuation or a comment."""

    start: int
    end: int
    text: str


@dataclass(eq=False, repr=False)
class SyntaxNode:
    """A part of a source. Its offsets count characters. Comments and tokens are not among its children."""

    form: Form
    type: str  # as the grammar names it
    role: str  # in its parent, as the grammar names it
    start: int
    end: int
    line: int
    whole_text: str  # of the source
    parent: "SyntaxNode | None"
    has_error: bool  # whether the grammar skipped a token in it or made one up, at any depth
    is_damaged: bool = False  # the same, but directly in this node
    children: list["SyntaxNode"] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        return self.whole_text[self.start : self.end]

    @property
    def parent_type(self) -> str:
        return self.parent.type if self.parent else ""

    def child(self, *roles: str) -> "SyntaxNode | None":
        """Returns the first child that has one of these roles."""
        return next((each for each in self.children if each.role in roles), None)

    def children_as(self, *roles: str) -> list["SyntaxNode"]:
        """Returns all the children that have one of these roles."""
        return [each for each in self.children if each.role in roles]

    def text_of(self, role: str) -> str:
        """Returns the text of the child with this role, or an empty string if there is none."""
        return child.text if (child := self.child(role)) else ""

    def walk(self) -> Iterator["SyntaxNode"]:
        """Yields the node and all those inside it, in the order of the text."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def ancestors(self) -> Iterator["SyntaxNode"]:
        """Yields the nodes around it, the nearest first."""
        node = self
        while node.parent:
            yield (node := node.parent)

    def inside(self, *forms: Form) -> "SyntaxNode | None":
        """Returns the nearest ancestor that has one of these forms."""
        return next((each for each in self.ancestors() if each.form in forms), None)

    def is_under(self, *forms: Form) -> bool:
        """Returns whether its parent has one of these forms."""
        return self.parent is not None and self.parent.form in forms

    def holds(self, other: "SyntaxNode") -> bool:
        """Returns whether `other` is this node or is inside it."""
        return self.start <= other.start and other.end <= self.end

    @property
    def core(self) -> "SyntaxNode":
        """The expression without the brackets around it."""
        return self.children[0].core if self.form is Form.GROUP and len(self.children) == 1 else self

    @property
    def operator(self) -> str:
        """Its first token, such as `+` or `return`."""
        return self.tokens[0].text if self.tokens else ""

    @cached_property
    def is_statement(self) -> bool:
        if not self.parent or self.type in ("else_clause", "elif_clause") or self.form is Form.BLOCK:
            return False
        is_body = self.role in BODY_ROLES and self.is_under(Form.IF, Form.LOOP)
        return is_body or self.parent.form is Form.BLOCK or self.parent.type == "else_clause"

    @cached_property
    def statement(self) -> "SyntaxNode":
        """The innermost statement that it is part of."""
        return next((each for each in (self, *self.ancestors()) if each.is_statement), self)

    def head(self) -> Iterator["SyntaxNode"]:
        """Yields a statement's own nodes, without those of the statements inside it."""
        yield self
        for child in self.children:
            if not (child.is_statement or child.form in (Form.BLOCK, Form.CLASS)):
                yield from child.head()

    @property
    def callee(self) -> str:
        """The name of the function that a call calls: `b` in `a.b(c)`."""
        named = self.child("function", "name", "type", "constructor")
        words = re.findall(r"\w+", re.sub(r"<.*>$", "", named.text)) if named else []
        return words[-1] if words else ""

    @property
    def receiver(self) -> "SyntaxNode | None":
        """The object that a call is made on: `a` in `a.b(c)`."""
        function = self.child("function")
        return function.children[0] if function and function.form is Form.FIELD else self.child("object")

    @property
    def arguments(self) -> list["SyntaxNode"]:
        given = self.child("arguments")
        return [] if not given else given.children if given.form is Form.ARGUMENTS else [given]


class SyntaxTree:
    """A parsed source.

    Unless the tree `is_whole`, a node that no edit should look into has no children: a constant, a macro, an
    import, a syntax error, or a huge expression.
    """

    def __init__(self, text: str, grammar: Grammar, *, is_whole: bool = False) -> None:
        self.text, self._is_whole = text, is_whole
        self.comments: list[Token] = []
        self._forms = {name: form for form, names in grammar.forms.items() for name in names.split()}
        source = text.encode()
        # Maps an offset in bytes to one in characters. In UTF-8, bytes 0x80 to 0xBF continue a character.
        self._offsets = array("I", accumulate((not 0x80 <= byte <= 0xBF for byte in source), initial=0))
        self._line_breaks = [match.start() for match in re.finditer("\n", text)]
        language = tree_sitter.Language(importlib.import_module(grammar.module).language())
        parsed = tree_sitter.Parser(language).parse(grammar.prepare(source)).root_node
        self._errors = [self._span(error) for error in _errors(parsed)]
        self.root = self._convert(parsed)
        self.root.start, self.root.end = 0, len(text)
        self._by_form = defaultdict[Form, list[SyntaxNode]](list)
        for node in self.root.walk():
            self._by_form[node.form].append(node)

    @cached_property
    def unparsed_lines(self) -> set[int]:
        """The lines that the grammar could not make sense of, whatever the compiler says."""
        return {line for span in self._errors for line in self._lines_hit_by(*span)}

    def all(self, *forms: Form) -> list[SyntaxNode]:
        """Returns all the nodes that have one of these forms."""
        return [node for form in forms for node in self._by_form[form]]

    def around(self, start: int, end: int) -> SyntaxNode:
        """Returns the smallest node that covers these offsets."""
        node = self.root
        while inner := [each for each in node.children if each.start <= start and end <= each.end]:
            node = inner[0]
        return node

    def lines_of(self, start: int, end: int) -> range:
        """Returns the numbers of the lines from one offset to another."""
        return range(self._line_at(start), self._line_at(end) + 1)

    def indent(self, node: SyntaxNode) -> str:
        """Returns the indent of the line on which the node starts."""
        before = self.text[self.text.rfind("\n", 0, node.start) + 1 : node.start]
        return before.removesuffix(before.lstrip())

    def _line_at(self, offset: int) -> int:
        return bisect_left(self._line_breaks, offset) + 1

    def _span(self, raw: tree_sitter.Node) -> tuple[int, int]:
        return self._offsets[raw.start_byte], self._offsets[raw.end_byte]

    def _lines_hit_by(self, start: int, end: int) -> range:
        """Returns the lines of an error, or those of the whole simple statement that it is in."""
        statement = self.around(start, end).statement
        if statement.form in (Form.SIMPLE, Form.DECLARATION, Form.JUMP):
            start, end = statement.start, statement.end
        return self.lines_of(start, end)

    def _convert(self, parsed: tree_sitter.Node) -> SyntaxNode:
        """Returns our own tree for tree-sitter's. It does not recurse, as a source can nest to any depth."""
        root = self._new_node(parsed, "", None)
        waiting = [(parsed, root, 0)]
        while waiting:
            raw, node, depth = waiting.pop()
            if not self._is_whole and (depth > MAX_SYNTAX_DEPTH or _is_huge_expression(raw, node.form)):
                node.form = Form.OTHER
            elif self._is_whole or not _is_opaque(raw, node.form):
                waiting += ((*pair, depth + 1) for pair in self._add_children(raw, node))
        return root

    def _add_children(
        self, raw: tree_sitter.Node, node: SyntaxNode
    ) -> Iterator[tuple[tree_sitter.Node, SyntaxNode]]:
        """Fills in the node's children and tokens, and yields each child with its original."""
        for role, child in _children_of(raw):
            node.is_damaged |= child.is_error or child.is_missing
            if not child.is_named:
                node.tokens.append(Token(*self._span(child), child.type))
            elif child.type.endswith("comment"):
                self.comments.append(Token(*self._span(child), child.type))
            elif self._is_whole or not child.is_extra:
                node.children.append(self._new_node(child, role, node))
                yield child, node.children[-1]

    def _new_node(self, raw: tree_sitter.Node, role: str, parent: SyntaxNode | None) -> SyntaxNode:
        (start, end), form = self._span(raw), self._forms.get(raw.type, Form.OTHER)
        if form is Form.UNARY and _NEGATIVE_NUMBER.fullmatch(self.text, start, end):
            form = Form.NUMBER
        elif end == start + 1 and self.text[start] == ";":
            form = Form.OTHER
        line = self._line_at(start)
        return SyntaxNode(form, raw.type, role, start, end, line, self.text, parent, raw.has_error)


def blanked(source: bytes) -> bytes:
    """Returns as many spaces, but keeps the line breaks."""
    return re.sub(rb"[^\n]", b" ", source)


def _children_of(raw: tree_sitter.Node) -> Iterator[tuple[str, tree_sitter.Node]]:
    """Yields each child with its role."""
    cursor = raw.walk()
    has_more = cursor.goto_first_child()
    while has_more and cursor.node:
        yield cursor.field_name or "", cursor.node
        has_more = cursor.goto_next_sibling()


def _is_opaque(raw: tree_sitter.Node, form: Form) -> bool:
    """Returns whether the parts of a node are no code to edit, as in a string, a macro or a syntax error."""
    is_directive = raw.type.startswith(("preproc_", "import_", "template_argument"))
    return raw.is_error or is_directive or form in CONSTANTS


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
