"""A program as an edit sees it: what can be said at each place, and how to write a change in its style."""

import re
import textwrap
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from ..._run.editing.dialect import Dialect, Value
from ..._run.editing.splices import Splice
from ..._run.editing.syntax import TERMS, Form, Node
from .sorts import Sort, Sorts, function_name
from .variables import Variable, Variables

_MOST_TERMS = 60  # that are put together at each step: a list that holds itself would give thousands
_REST_OF_LINE = re.compile(r"[ \t;]*((#|//).*)?$", re.MULTILINE)


class Term(NamedTuple):
    """Code that names a value."""

    text: str
    sort: Sort
    variables: tuple[Variable, ...]
    is_written: bool  # somewhere in this function, rather than put together here

    @property
    def is_name(self) -> bool:
        return self.text.isidentifier()


class Listing:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect, self.source = dialect, dialect.source
        self.variables = Variables(self.source, has_block_scope=dialect.HAS_BRACES)
        self.sorts = Sorts(self.source, self.variables)
        self._terms, self._pairs = cache(self._find_terms), cache(self._find_pairs)

    # What is there

    @cached_property
    def statements(self) -> list[Node]:
        return [
            node for node in self.source.root.walk() if node.is_statement and node.form is not Form.FUNCTION
        ]

    @cached_property
    def tables(self) -> list[Node]:
        """Lists that are written out with an item for each direction."""
        lists = self.source.all(Form.LIST, Form.RECORD)
        return [each for each in lists if len(each.children) in (8, 9) and "-1" in each.text]

    @cached_property
    def table_sorts(self) -> set[Sort]:
        return {self.sorts.of(table) for table in self.tables}

    @cached_property
    def directions(self) -> set[Sort]:
        indexed = (self.sorts.of(table).parts.get("index") for table in self.tables)
        return {each.root for each in indexed if each}

    @cached_property
    def branches(self) -> list[Node]:
        """Calls by which a function comes back to itself."""

        def leads_to(function: Node, goal: Node, steps: int) -> bool:
            called = (self.called(each) for each in function.walk() if each.form is Form.CALL)
            return function is goal or any(
                leads_to(each, goal, steps - 1) for each in called if each and steps
            )

        calls = ((each, self.called(each), each.inside(Form.FUNCTION)) for each in self.source.all(Form.CALL))
        return [call for call, callee, caller in calls if callee and caller and leads_to(callee, caller, 1)]

    def called(self, call: Node) -> Node | None:
        is_library = call.receiver and call.receiver.text in ("Math", "copy", "Arrays")
        return None if is_library or not call.callee else self.sorts.functions.get(call.callee)

    def function_of(self, node: Node) -> Node:
        """A lambda that is one expression counts as part of the function around it."""
        named = (each for each in node.ancestors() if each.form is Form.FUNCTION and function_name(each))
        return next(named, self.source.root)

    def is_term(self, node: Node) -> bool:
        if node.form not in TERMS or node.role == "function" or node.text.endswith((":]", ".length")):
            return False
        base = node if node.form is Form.NAME else node.children[0]
        return (
            self.variables.of(node) is not None if base is node else base.text == "this" or self.is_term(base)
        )

    def may_stand_for(self, term: Term, thing: Node | Variable) -> bool:
        """Whether it has the same shape, and the same type if both are declared with one."""
        kinds = self._declared(thing), term.variables[0].declared * term.is_name
        plain = {re.sub(r"\[.*?\]|std::| ", "", kind) for kind in kinds} - {"", "auto", "var"}
        sort = self.sorts.of(thing)
        is_table = {sort, term.sort} & self.table_sorts
        is_like = term.sort.is_like(sort) and not (is_table and {sort, term.sort} - self.table_sorts)
        return is_like and (len(plain) < 2 or not sort.levels)

    def would_shadow(self, variable: Variable, place: Node) -> bool:
        """Returns whether an assignment at `place` would make a new variable that hides this one."""
        function = self.function_of(place)
        if self.dialect.HAS_BRACES or function.holds(variable.owner):
            return False
        return not re.search(rf"(?m)^\s*(global|nonlocal)\b.*\b{variable.name}\b", function.text)

    def ends_function(self, node: Node) -> list[str]:
        """A bare `return`, unless the function around `node` must give a value."""
        function = node.inside(Form.FUNCTION)
        kind = function.child("type") if function and self.dialect.IS_TYPED else None
        return ["return"] if function and not (kind and kind.text != "void") else []

    def is_step(self, node: Node) -> bool:
        """Whether it reads a table of directions."""
        return node.form is Form.INDEX and self.sorts.of(node.children[0]) in self.table_sorts

    def is_number(self, node: Node) -> bool:
        return not self.sorts.of(node).levels and "flag" not in self.sorts.of(node).traits

    def value(self, node: Node | Variable) -> Value:
        code = node.text if isinstance(node, Node) else node.name
        return Value(code, self.sorts.of(node).levels, self._declared(node))

    def terms(self, node: Node, offset: int | None = None) -> list[Term]:
        """All that can be said at `node`, or else at an `offset` in it."""
        visible = self.variables.visible(node, node.start if offset is None else offset)
        return self._terms(self.function_of(node), tuple(visible))

    def cells(self, node: Node, offset: int | None = None) -> list[tuple[str, str]]:
        """Rows and columns that go together."""
        visible = self.variables.visible(node, node.start if offset is None else offset)
        return self._pairs(self.function_of(node), tuple(visible))

    def parts_of(self, sort: Sort) -> dict[str, Sort]:
        """By what follows a name to say them: `[0]`, `.number`."""
        named = (each for each in sort.parts.items() if each[0] not in ("item", "index"))
        if self.dialect.IS_TYPED and not sort.is_indexed:
            named = (each for each in named if not isinstance(each[0], int))
        return {f"[{key}]" if isinstance(key, int) else key: part.root for key, part in named}

    def couples(self, node: Node) -> Iterator[tuple[Node, Node]]:
        """The neighbours in `node` that may be a row and a column."""
        if node.form is Form.INDEX and node.children[0].form is Form.INDEX:
            yield node.children[0].children[-1].core, node.children[-1].core
        elif node.form in (Form.ARGUMENTS, Form.LIST) and node not in self.tables:
            yield from pairwise(node.children)

    @cached_property
    def coordinates(self) -> set[Sort]:
        items = [self.sorts.of(table).part("item") for table in self.tables]
        return {each.root for item in items for each in item.parts.values() or [item]}

    # Changes

    def replace(self, node: Node, text: str) -> Splice:
        return Splice(node.start, node.end, self._indented(node, text))

    def replace_with(self, statement: Node, statements: list[str]) -> Splice:
        """Returns the change that puts several statements in the place of one."""
        if not statement.is_under(Form.BLOCK):
            if any("\n" in each for each in statements):
                body = textwrap.indent("\n".join(statements), self.dialect.indent)
                return self.replace(statement, f"{{\n{body}\n}}")
            return self.replace(statement, f"{{ {' '.join(statements)} }}")
        gap = "\n" if self._starts_its_line(statement) else " " if self.dialect.END else "; "
        return self.replace(statement, gap.join(statements))

    def after(self, statement: Node, text: str) -> Splice:
        if not statement.is_under(Form.BLOCK):
            return self.replace(statement, f"{{ {statement.text} {text} }}")
        rest = _REST_OF_LINE.match(self.source.text, statement.end)
        if rest and self._starts_its_line(statement):
            return Splice(rest.end(), rest.end(), self._indented(statement, f"\n{text}"))
        return Splice(statement.end, statement.end, f"{';' * (not self.dialect.END)} {text}")

    def before(self, statement: Node, text: str) -> Splice:
        if not statement.is_under(Form.BLOCK):
            return self.replace(statement, f"{{ {text} {statement.text} }}")
        gap = "\n" if self._starts_its_line(statement) else " " if self.dialect.END else "; "
        return Splice(statement.start, statement.start, self._indented(statement, text + gap))

    def delete(self, statement: Node) -> Splice:
        is_needed = statement.parent and len(statement.parent.children) == 1 and not self.dialect.HAS_BRACES
        if is_needed or not statement.is_under(Form.BLOCK):
            return self.replace(statement, self.dialect.NOTHING)
        if self.dialect.HAS_BRACES or self._fills_its_lines(statement):
            return self.without_line(statement)
        return self.replace(statement, self.dialect.NOTHING)

    def without_line(self, node: Node) -> Splice:
        """Returns the change that deletes `node`, with its line if nothing else is on that."""
        if not self._fills_its_lines(node):
            return Splice(node.start, node.end, "")
        return Splice(node.start - len(self.source.indent(node)) - 1, node.end, "")

    def _fills_its_lines(self, node: Node) -> bool:
        return node.line > 1 and self._starts_its_line(node) and self.source.text.startswith("\n", node.end)

    def unindented(self, statement: Node) -> str:
        return statement.text.replace("\n" + self.source.indent(statement), "\n")

    def _indented(self, node: Node, text: str) -> str:
        return text.replace("\n", "\n" + self.source.indent(node)) if node.is_statement else text

    def _starts_its_line(self, node: Node) -> bool:
        return not self.source.text[self.source.text.rfind("\n", 0, node.start) + 1 : node.start].strip()

    def _declared(self, node: Node | Variable) -> str:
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
        self, function: Node, visible: tuple[Variable, ...]
    ) -> Iterator[tuple[Node, list[Variable]]]:
        """The function's expressions whose names are all among these variables."""
        named = {variable.name: variable for variable in visible}
        for node in function.walk():
            if (
                node.form in (*TERMS, Form.BINARY, Form.ARGUMENTS, Form.LIST)
                and self.function_of(node) is function
            ):
                used = self.variables.within(node)
                if used and all(each.name in named for each in used):
                    yield node, [named[each.name] for each in used]

    def _find_pairs(self, function: Node, visible: tuple[Variable, ...]) -> list[tuple[str, str]]:
        near = [each for each in visible if self.sorts.of(each) in self.coordinates]
        names = {each.name for each in near}
        couples = (pair for node in function.walk() for pair in self.couples(node))
        pairs = [(one.text, other.text) for one, other in couples]
        pairs = [
            pair
            for pair in pairs
            if all(re.split(r"\W", each)[0] in {v.name for v in visible} for each in pair)
        ]
        written = {
            node.text
            for node, _ in self._written(function, visible)
            if self.sorts.of(node) in self.coordinates
        }
        parameters = [each.name for each in reversed(near) if each.is_parameter]
        pairs += zip(parameters[::2], parameters[1::2], strict=False)
        return [pair for pair in dict.fromkeys(pairs) if {*pair} <= names | written and pair[0] != pair[1]]

    def _find_terms(self, function: Node, visible: tuple[Variable, ...]) -> list[Term]:
        terms = {each.name: Term(each.name, self.sorts.of(each), (each,), True) for each in visible}
        for node, used in self._written(function, visible):
            if self.is_term(node):
                terms.setdefault(node.text, Term(node.text, self.sorts.of(node), tuple(used), True))
        named, cells = {each.name: each for each in visible}, self._pairs(function, visible)
        waiting = [term for term in terms.values() if term.is_name and term.sort not in self.table_sorts]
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
        def part(suffix: str, sort: Sort) -> Term:
            used = (named[name] for name in re.findall(r"(?<![.\w])\w+", suffix) if name in named)
            return Term(term.text + suffix, sort.root, (*term.variables, *used), False)

        parts = term.sort.parts
        yield from (part(*each) for each in self.parts_of(term.sort).items())
        if "index" not in parts:
            return
        item, index = parts["item"].root, parts["index"].root
        if index in self.coordinates and "index" in item.parts:
            yield from (part(f"[{row}][{column}]", item.parts["item"]) for row, column in cells)
        else:
            yield from (
                part(f"[{name}]", item) for name, each in named.items() if self.sorts.of(each) is index
            )
