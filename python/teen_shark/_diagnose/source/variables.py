"""Finds which variable a name means, and which variables can be used at a given place."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import nlargest

from ..._languages.syntax.tree import Form, SyntaxNode, SyntaxTree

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
    """A variable of the source, with all its mentions."""

    name: str
    owner: SyntaxNode  # what it can be used in
    binding: SyntaxNode  # its first mention
    declared: str  # its type, as in `int[4][4]`, where the language has them
    uses: list[SyntaxNode] = field(default_factory=list)

    @property
    def is_parameter(self) -> bool:
        body = self.owner.child("body")
        return self.owner.form is Form.FUNCTION and body is not None and self.binding.start < body.start


class Variables:
    """All the variables of a source, by scope."""

    def __init__(self, tree: SyntaxTree, *, has_block_scope: bool) -> None:
        self._root, self._has_block_scope = tree.root, has_block_scope
        self._scopes = defaultdict[SyntaxNode, dict[str, Variable]](dict)
        self._meanings: dict[SyntaxNode, Variable] = {}
        names = [node for node in tree.all(Form.NAME) if not _is_member(node)]
        for node in names:
            if holder := _holder(node):
                owner = self._owner(node, holder)
                variable = Variable(node.text, owner, node, _declared(node, holder))
                self._scopes[owner].setdefault(node.text, variable)
        for node in names:
            if meaning := self.find(node.text, node) or self._left_by_a_loop(node):
                self._meanings[node] = meaning
                meaning.uses.append(node)
        self._offered = {owner: _most_used(list(scope.values())) for owner, scope in self._scopes.items()}

    def __iter__(self) -> Iterator[Variable]:
        return (variable for scope in self._scopes.values() for variable in scope.values())

    def of(self, node: SyntaxNode) -> Variable | None:
        """Returns the variable that a name means, if any."""
        return self._meanings.get(node)

    def within(self, node: SyntaxNode) -> list[Variable]:
        """Returns the variables in a node, without those in the statements inside it."""
        return list(dict.fromkeys(self._meanings[each] for each in node.head() if each in self._meanings))

    def find(self, name: str, place: SyntaxNode) -> Variable | None:
        """Returns the variable that this name would mean at `place`."""
        scopes = (self._scopes[each] for each in (place, *place.ancestors()) if each in self._scopes)
        found = (scope[name] for scope in scopes if name in scope)
        is_hoisted = not self._has_block_scope
        return next((each for each in found if is_hoisted or _is_declared(each, place, place.start)), None)

    def visible(self, place: SyntaxNode, offset: int) -> list[Variable]:
        """Returns the variables that are set by `offset`, which is inside `place`, the nearest first."""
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

    def _owner(self, node: SyntaxNode, holder: SyntaxNode) -> SyntaxNode:
        """Returns the block, loop or function that a declaration belongs to."""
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

    def _left_by_a_loop(self, node: SyntaxNode) -> Variable | None:
        """Returns the variable of a loop that a name means after that loop's end, as in Python."""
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


def _is_declared(variable: Variable, place: SyntaxNode, offset: int) -> bool:
    is_outer = variable.binding.inside(Form.FUNCTION) is not place.inside(Form.FUNCTION)
    return variable.binding.start <= offset or is_outer or variable.owner.form is Form.COMPREHENSION


def _is_member(name: SyntaxNode) -> bool:
    """Returns whether a name means no variable, as one after a dot does."""
    is_label = name.role == "name" and name.parent and name.parent.type not in (*_NAMED, *_WITH_DEFAULTS)
    return (
        bool(is_label)
        or name.role in ("attribute", "field", "property")
        or name.type == "property_identifier"
    )


def _holder(name: SyntaxNode) -> SyntaxNode | None:
    """Returns the name with the brackets and patterns around it, if this mention declares a variable."""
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


def _declared(name: SyntaxNode, holder: SyntaxNode) -> str:
    """Returns the type that a variable is declared with, as in `int[4][4]`, or an empty string."""
    owners = list(holder.ancestors())[:2]
    kind = next(filter(None, (each.child("type") for each in owners if each.form is not Form.FUNCTION)), None)
    if not kind or holder.type == "structured_binding_declarator":
        return ""
    after = next((each.text for each in owners[0].children if each.type == "dimensions"), "")
    before, _, lengths = holder.text.partition(name.text)
    return kind.text + "[]" * before.count("*") + "".join(re.findall(r"\[.*?\]", lengths + after))
