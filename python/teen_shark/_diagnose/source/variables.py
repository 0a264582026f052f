"""Which variable a name means, and which can be used at a given place."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import nlargest

from ..._run.editing.syntax import Form, Node, Source

_AROUND_A_NAME = (
    "array_declarator",
    "pointer_declarator",
    "reference_declarator",
    "parenthesized_declarator",
)
_WITH_DEFAULTS = ("default_parameter", "typed_parameter", "typed_default_parameter", "assignment_pattern")
_PARAMETERS = ("parameters", "formal_parameters", "lambda_parameters", "inferred_parameters")
_NAMED = ("variable_declarator", "formal_parameter", "enhanced_for_statement")
_BINDING_LEFT = ("assignment", "for_statement", "for_in_clause", "for_in_statement")
_SCOPES = (Form.FUNCTION, Form.COMPREHENSION, Form.CLASS, Form.LOOP)
# The most variables of one scope that edits use. Without a bound, edits grow with the square of the source.
_MOST_OFFERED = 50


@dataclass(eq=False)
class Variable:
    name: str
    owner: Node  # what it can be used in
    binding: Node  # its first mention
    declared: str  # its type, as in `int[4][4]`, where the language has them
    uses: list[Node] = field(default_factory=list)

    @property
    def is_parameter(self) -> bool:
        body = self.owner.child("body")
        return self.owner.form is Form.FUNCTION and body is not None and self.binding.start < body.start


class Variables:
    def __init__(self, source: Source, *, has_block_scope: bool) -> None:
        self._root, self._has_block_scope = source.root, has_block_scope
        self._scopes = defaultdict[Node, dict[str, Variable]](dict)
        self._meanings: dict[Node, Variable] = {}
        names = [node for node in source.all(Form.NAME) if not _is_member(node)]
        for node in names:
            if (holder := _holder(node)) and node.text not in self._scopes[
                owner := self._owner(node, holder)
            ]:
                self._scopes[owner][node.text] = Variable(node.text, owner, node, _declared(node, holder))
        for node in names:
            if variable := self.find(node.text, node) or self._left_by_a_loop(node):
                self._meanings[node] = variable
                variable.uses.append(node)
        self._offered = {owner: _most_used(list(scope.values())) for owner, scope in self._scopes.items()}

    def __iter__(self) -> Iterator[Variable]:
        return (variable for scope in self._scopes.values() for variable in scope.values())

    def of(self, node: Node) -> Variable | None:
        return self._meanings.get(node)

    def within(self, node: Node) -> list[Variable]:
        return list(dict.fromkeys(self._meanings[each] for each in node.head() if each in self._meanings))

    def find(self, name: str, place: Node) -> Variable | None:
        scopes = (self._scopes[each] for each in (place, *place.ancestors()) if each in self._scopes)
        found = (scope[name] for scope in scopes if name in scope)
        is_hoisted = not self._has_block_scope
        return next((each for each in found if is_hoisted or _is_declared(each, place, place.start)), None)

    def visible(self, place: Node, offset: int) -> list[Variable]:
        """Those that have been set by `offset`, which is inside `place`. The nearest come first."""
        found: dict[str, Variable] = {}
        for owner in (place, *place.ancestors()):
            for variable in reversed(self._offered.get(owner, [])):
                holder = variable.binding.inside(Form.ASSIGN)
                is_being_set = (
                    holder and holder.start <= offset < holder.end and holder.statement is place.statement
                )
                if _is_declared(variable, place, offset - 1) and not is_being_set:
                    found.setdefault(variable.name, variable)
        return list(found.values())

    def _owner(self, node: Node, holder: Node) -> Node:
        if self._has_block_scope:
            return node.inside(Form.BLOCK, *_SCOPES) or self._root
        # Learners use one name for many loops, which are best told apart.
        if holder.parent and holder.parent.form is Form.LOOP:
            return holder.parent
        function = node.inside(Form.FUNCTION, Form.COMPREHENSION)
        while function and re.search(rf"(?m)^\s*nonlocal\b.*\b{node.text}\b", function.text):
            if not (outer := function.inside(Form.FUNCTION)):
                break
            function = outer
        is_global = function and re.search(rf"(?m)^\s*global\b.*\b{node.text}\b", function.text)
        return self._root if is_global or not function else function

    def _left_by_a_loop(self, node: Node) -> Variable | None:
        function = node.inside(Form.FUNCTION)
        return next(
            (
                each
                for each in self
                if each.name == node.text
                and not self._has_block_scope
                and each.binding.inside(Form.FUNCTION) is function
            ),
            None,
        )


def _most_used(variables: list[Variable]) -> list[Variable]:
    """Returns the `_MOST_OFFERED` variables with the most uses, in their original order."""
    kept = set(nlargest(_MOST_OFFERED, variables, key=lambda each: len(each.uses)))
    return [each for each in variables if each in kept]


def _is_declared(variable: Variable, place: Node, offset: int) -> bool:
    is_outer = variable.binding.inside(Form.FUNCTION) is not place.inside(Form.FUNCTION)
    return variable.binding.start <= offset or is_outer or variable.owner.form is Form.COMPREHENSION


def _is_member(name: Node) -> bool:
    """A name that is no variable's, as after a dot."""
    is_label = name.role == "name" and name.parent and name.parent.type not in (*_NAMED, *_WITH_DEFAULTS)
    return (
        bool(is_label)
        or name.role in ("attribute", "field", "property")
        or name.type == "property_identifier"
    )


def _holder(name: Node) -> Node | None:
    """If this mention declares a variable: the name, with the brackets and patterns around it."""
    node = name
    while (parent := node.parent) and node.role not in ("size", "value", "right", "type"):
        is_pattern = parent.form in (Form.LIST, Form.RECORD) or parent.type in _WITH_DEFAULTS
        # `Sea next(sea);` looks like a prototype.
        is_construction = parent.type == "function_declarator" and parent.is_under(Form.DECLARATION)
        if not (
            is_pattern
            or parent.type in _AROUND_A_NAME
            or (is_construction and parent.statement.inside(Form.FUNCTION))
        ):
            break
        node = parent
    if not parent or parent.type == "function_declarator":
        return None
    value = parent.child("value", "right")
    if value and value.form is Form.FUNCTION:
        return None
    is_bound = (
        node.role in ("declarator", "parameter", "parameters")
        or parent.type in _PARAMETERS
        or (node.role == "name" and parent.type in _NAMED)
        or (node.role == "left" and parent.type in _BINDING_LEFT)
    )
    return node if is_bound else None


def _declared(name: Node, holder: Node) -> str:
    owners = list(holder.ancestors())[:2]
    kind = next(filter(None, (each.child("type") for each in owners if each.form is not Form.FUNCTION)), None)
    if not kind or holder.type == "structured_binding_declarator":
        return ""
    after = next((each.text for each in owners[0].children if each.type == "dimensions"), "")
    before, _, lengths = holder.text.partition(name.text)
    return kind.text + "[]" * before.count("*") + "".join(re.findall(r"\[.*?\]", lengths + after))
