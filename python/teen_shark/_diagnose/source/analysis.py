"""Analyses a source for the edits: what can be written at each place, and how to write it in its style."""

import re
import textwrap
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from ..._languages.syntax.dialect import Dialect, Value
from ..._languages.syntax.splices import Splice
from ..._languages.syntax.tree import TERMS, Form, SyntaxNode
from .types import InferredType, InferredTypes, function_name
from .variables import Variable, Variables

_MOST_TERMS = 60  # that are put together at each step: a list that holds itself would give thousands
_REST_OF_LINE = re.compile(r"[ \t;]*((#|//).*)?$", re.MULTILINE)


class Term(NamedTuple):
    """An expression that names a value, such as `board[r][c]`."""

    text: str
    value_type: InferredType
    variables: tuple[Variable, ...]
    is_written: bool  # somewhere in this function, rather than put together here

    @property
    def is_name(self) -> bool:
        return self.text.isidentifier()


class SourceAnalysis:
    """A program's syntax tree, with its variables and their inferred types."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect, self.tree = dialect, dialect.tree
        self.variables = Variables(self.tree, has_block_scope=dialect.HAS_BRACES)
        self.types = InferredTypes(self.tree, self.variables)
        self._terms, self._pairs = cache(self._find_terms), cache(self._find_pairs)

    # What is there

    @cached_property
    def statements(self) -> list[SyntaxNode]:
        return [
            node for node in self.tree.root.walk() if node.is_statement and node.form is not Form.FUNCTION
        ]

    @cached_property
    def tables(self) -> list[SyntaxNode]:
        """The lists that are written out with an item for each direction."""
        lists = self.tree.all(Form.LIST, Form.RECORD)
        return [each for each in lists if len(each.children) in (8, 9) and "-1" in each.text]

    @cached_property
    def table_types(self) -> set[InferredType]:
        """The types of those tables."""
        return {self.types.of(table) for table in self.tables}

    @cached_property
    def directions(self) -> set[InferredType]:
        """The types of what indexes those tables."""
        indexed = (self.types.of(table).parts.get("index") for table in self.tables)
        return {each.root for each in indexed if each}

    @cached_property
    def recursive_calls(self) -> list[SyntaxNode]:
        """The calls by which a function comes back to itself."""

        def leads_to(function: SyntaxNode, goal: SyntaxNode, steps: int) -> bool:
            called = (self.called(each) for each in function.walk() if each.form is Form.CALL)
            return function is goal or any(
                leads_to(each, goal, steps - 1) for each in called if each and steps
            )

        calls = ((each, self.called(each), each.inside(Form.FUNCTION)) for each in self.tree.all(Form.CALL))
        return [call for call, callee, caller in calls if callee and caller and leads_to(callee, caller, 1)]

    def called(self, call: SyntaxNode) -> SyntaxNode | None:
        """Returns the program's own function that a call calls, if it is one."""
        is_library = call.receiver and call.receiver.text in ("Math", "copy", "Arrays")
        return None if is_library or not call.callee else self.types.functions.get(call.callee)

    def function_of(self, node: SyntaxNode) -> SyntaxNode:
        """Returns the named function around a node, or else the whole file."""
        named = (each for each in node.ancestors() if each.form is Form.FUNCTION and function_name(each))
        return next(named, self.tree.root)

    def is_term(self, node: SyntaxNode) -> bool:
        """Returns whether the node is a variable, or an item or a field of one."""
        if node.form not in TERMS or node.role == "function" or node.text.endswith((":]", ".length")):
            return False
        base = node if node.form is Form.NAME else node.children[0]
        return (
            self.variables.of(node) is not None if base is node else base.text == "this" or self.is_term(base)
        )

    def may_stand_for(self, term: Term, thing: SyntaxNode | Variable) -> bool:
        """Returns whether `term` has the same structure as `thing`, and the same type if both declare one."""
        kinds = self._declared(thing), term.variables[0].declared if term.is_name else ""
        plain = {re.sub(r"\[.*?\]|std::| ", "", kind) for kind in kinds} - {"", "auto", "var"}
        value_type = self.types.of(thing)
        is_table = {value_type, term.value_type} & self.table_types
        is_like = term.value_type.is_like(value_type) and not (
            is_table and {value_type, term.value_type} - self.table_types
        )
        return is_like and (len(plain) < 2 or not value_type.levels)

    def would_shadow(self, variable: Variable, place: SyntaxNode) -> bool:
        """Returns whether an assignment at `place` would make a new variable that hides this one."""
        function = self.function_of(place)
        if self.dialect.HAS_BRACES or function.holds(variable.owner):
            return False
        return not re.search(rf"(?m)^\s*(global|nonlocal)\b.*\b{variable.name}\b", function.text)

    def bare_returns(self, node: SyntaxNode) -> list[str]:
        """Returns `["return"]`, or an empty list if the function around `node` must give a value."""
        function = node.inside(Form.FUNCTION)
        kind = function.child("type") if function and self.dialect.IS_TYPED else None
        return ["return"] if function and not (kind and kind.text != "void") else []

    def reads_direction_table(self, node: SyntaxNode) -> bool:
        """Returns whether the node is an item of a table of directions."""
        return node.form is Form.INDEX and self.types.of(node.children[0]) in self.table_types

    def is_number(self, node: SyntaxNode) -> bool:
        """Returns whether the node is neither a container nor a flag."""
        return not self.types.of(node).levels and "flag" not in self.types.of(node).traits

    def value(self, node: SyntaxNode | Variable) -> Value:
        """Returns an expression or a variable as a dialect takes it."""
        code = node.text if isinstance(node, SyntaxNode) else node.name
        return Value(code, self.types.of(node).levels, self._declared(node))

    def terms(self, node: SyntaxNode, offset: int | None = None) -> list[Term]:
        """Returns all the terms that can be written at `node`, or else at an `offset` in it."""
        visible = self.variables.visible(node, node.start if offset is None else offset)
        return self._terms(self.function_of(node), tuple(visible))

    def cells(self, node: SyntaxNode, offset: int | None = None) -> list[tuple[str, str]]:
        """Returns the pairs of a row and a column that can be written there."""
        visible = self.variables.visible(node, node.start if offset is None else offset)
        return self._pairs(self.function_of(node), tuple(visible))

    def parts_of(self, value_type: InferredType) -> dict[str, InferredType]:
        """Returns the types of the parts of a value, by the code that selects each: `[0]` or `.number`."""
        named = (each for each in value_type.parts.items() if each[0] not in ("item", "index"))
        if self.dialect.IS_TYPED and not value_type.is_indexed:
            named = (each for each in named if not isinstance(each[0], int))
        return {f"[{key}]" if isinstance(key, int) else key: part.root for key, part in named}

    def neighbouring_pairs(self, node: SyntaxNode) -> Iterator[tuple[SyntaxNode, SyntaxNode]]:
        """Yields the pairs of neighbours in `node` that may be a row and a column."""
        if node.form is Form.INDEX and node.children[0].form is Form.INDEX:
            yield node.children[0].children[-1].core, node.children[-1].core
        elif node.form in (Form.ARGUMENTS, Form.LIST) and node not in self.tables:
            yield from pairwise(node.children)

    @cached_property
    def coordinates(self) -> set[InferredType]:
        """The types of rows and columns, which are those of the numbers in the tables of directions."""
        items = [self.types.of(table).part("item") for table in self.tables]
        return {each.root for item in items for each in item.parts.values() or [item]}

    # Changes

    def replace(self, node: SyntaxNode, text: str) -> Splice:
        """Returns the change that puts `text` in the place of `node`."""
        return Splice(node.start, node.end, self._indented(node, text))

    def replace_with(self, statement: SyntaxNode, statements: list[str]) -> Splice:
        """Returns the change that puts several statements in the place of one."""
        if not statement.is_under(Form.BLOCK):
            if any("\n" in each for each in statements):
                body = textwrap.indent("\n".join(statements), self.dialect.indent)
                return self.replace(statement, f"{{\n{body}\n}}")
            return self.replace(statement, f"{{ {' '.join(statements)} }}")
        gap = self._gap_beside(statement)
        return self.replace(statement, gap.join(statements))

    def after(self, statement: SyntaxNode, text: str) -> Splice:
        """Returns the change that inserts a statement after this one."""
        if not statement.is_under(Form.BLOCK):
            return self.replace(statement, f"{{ {statement.text} {text} }}")
        rest = _REST_OF_LINE.match(self.tree.text, statement.end)
        if rest and self._starts_its_line(statement):
            return Splice(rest.end(), rest.end(), self._indented(statement, f"\n{text}"))
        gap = " " if self.dialect.END else "; "
        return Splice(statement.end, statement.end, gap + text)

    def before(self, statement: SyntaxNode, text: str) -> Splice:
        """Returns the change that inserts a statement before this one."""
        if not statement.is_under(Form.BLOCK):
            return self.replace(statement, f"{{ {text} {statement.text} }}")
        gap = self._gap_beside(statement)
        return Splice(statement.start, statement.start, self._indented(statement, text + gap))

    def delete(self, statement: SyntaxNode) -> Splice:
        """Returns the change that deletes a statement."""
        is_needed = statement.parent and len(statement.parent.children) == 1 and not self.dialect.HAS_BRACES
        if is_needed or not statement.is_under(Form.BLOCK):
            return self.replace(statement, self.dialect.NOTHING)
        if self.dialect.HAS_BRACES or self._fills_its_lines(statement):
            return self.without_line(statement)
        return self.replace(statement, self.dialect.NOTHING)

    def without_line(self, node: SyntaxNode) -> Splice:
        """Returns the change that deletes `node`, with its line if nothing else is on that."""
        if not self._fills_its_lines(node):
            return Splice(node.start, node.end, "")
        return Splice(node.start - len(self.tree.indent(node)) - 1, node.end, "")

    def _gap_beside(self, statement: SyntaxNode) -> str:
        """Returns what separates this statement from a new one next to it."""
        if self._starts_its_line(statement):
            return "\n"
        return " " if self.dialect.END else "; "

    def _fills_its_lines(self, node: SyntaxNode) -> bool:
        return node.line > 1 and self._starts_its_line(node) and self.tree.text.startswith("\n", node.end)

    def unindented(self, statement: SyntaxNode) -> str:
        """Returns a statement's text without the indent of its later lines."""
        return statement.text.replace("\n" + self.tree.indent(statement), "\n")

    def _indented(self, node: SyntaxNode, text: str) -> str:
        return text.replace("\n", "\n" + self.tree.indent(node)) if node.is_statement else text

    def _starts_its_line(self, node: SyntaxNode) -> bool:
        return not self.tree.text[self.tree.text.rfind("\n", 0, node.start) + 1 : node.start].strip()

    def _declared(self, node: SyntaxNode | Variable) -> str:
        """Returns the declared type of an expression or a variable, or an empty string."""
        if isinstance(node, Variable):
            return node.declared
        if variable := self.variables.of(node):
            return variable.declared
        if node.form is Form.INDEX:
            return re.sub(r"\[.*?\]", "", self._declared(node.children[0]), count=1)
        if node.form is Form.FIELD:
            fields = (each for each in self.variables if each.owner.form is Form.CLASS)
            return next((each.declared for each in fields if each.name == node.children[-1].text), "")
        listed = (
            node.callee == "get" and node.receiver and re.search(r"<(.*)>", self._declared(node.receiver))
        )
        return listed[1] if listed else ""

    def _written(
        self, function: SyntaxNode, visible: tuple[Variable, ...]
    ) -> Iterator[tuple[SyntaxNode, list[Variable]]]:
        """Yields the function's expressions that use only visible variables, each with those that it uses."""
        named = {variable.name: variable for variable in visible}
        for node in function.walk():
            if (
                node.form in (*TERMS, Form.BINARY, Form.ARGUMENTS, Form.LIST)
                and self.function_of(node) is function
            ):
                used = self.variables.within(node)
                if used and all(each.name in named for each in used):
                    yield node, [named[each.name] for each in used]

    def _find_pairs(self, function: SyntaxNode, visible: tuple[Variable, ...]) -> list[tuple[str, str]]:
        near = [each for each in visible if self.types.of(each) in self.coordinates]
        names = {each.name for each in near}
        neighbouring_pairs = (pair for node in function.walk() for pair in self.neighbouring_pairs(node))
        pairs = [(one.text, other.text) for one, other in neighbouring_pairs]
        pairs = [
            pair
            for pair in pairs
            if all(re.split(r"\W", each)[0] in {v.name for v in visible} for each in pair)
        ]
        written = {
            node.text
            for node, _ in self._written(function, visible)
            if self.types.of(node) in self.coordinates
        }
        parameters = [each.name for each in reversed(near) if each.is_parameter]
        pairs += zip(parameters[::2], parameters[1::2], strict=False)
        return [pair for pair in dict.fromkeys(pairs) if {*pair} <= names | written and pair[0] != pair[1]]

    def _find_terms(self, function: SyntaxNode, visible: tuple[Variable, ...]) -> list[Term]:
        terms = {each.name: Term(each.name, self.types.of(each), (each,), True) for each in visible}
        for node, used in self._written(function, visible):
            if self.is_term(node):
                terms.setdefault(node.text, Term(node.text, self.types.of(node), tuple(used), True))
        named, cells = {each.name: each for each in visible}, self._pairs(function, visible)
        waiting = [
            term for term in terms.values() if term.is_name and term.value_type not in self.table_types
        ]
        waiting += [
            term for term in terms.values() if not term.is_name and "." in term.text and "[" not in term.text
        ]
        for _ in range(3):  # as in `board[r][c].number`, where a cell is one step
            waiting = [part for term in waiting for part in self._parts(term, named, cells)]
            del waiting[_MOST_TERMS:]
            for term in waiting:
                terms.setdefault(term.text, term)
        return list(terms.values())

    def _parts(self, term: Term, named: dict[str, Variable], cells: list[tuple[str, str]]) -> Iterator[Term]:
        """Yields the terms that select a part of this one."""

        def part(suffix: str, value_type: InferredType) -> Term:
            used = (named[name] for name in re.findall(r"(?<![.\w])\w+", suffix) if name in named)
            return Term(term.text + suffix, value_type.root, (*term.variables, *used), False)

        parts = term.value_type.parts
        yield from (part(*each) for each in self.parts_of(term.value_type).items())
        if "index" not in parts:
            return
        item, index = parts["item"].root, parts["index"].root
        if index in self.coordinates and "index" in item.parts:
            yield from (part(f"[{row}][{column}]", item.parts["item"]) for row, column in cells)
        else:
            yield from (
                part(f"[{name}]", item) for name, each in named.items() if self.types.of(each) is index
            )
