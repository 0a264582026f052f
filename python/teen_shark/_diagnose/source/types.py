"""Infers which expressions hold the same type of thing, such as a row, a direction or a board.

Two have one type if the program ever assigns, passes or compares one as the other. A wrong name thereby gets
the type of the right one, which is where a repair looks first.
"""

import re
from collections import defaultdict
from functools import cached_property
from itertools import pairwise
from typing import Literal

from ..._languages.syntax.dialect import Level
from ..._languages.syntax.tree import CONSTANTS, Form, SyntaxNode, SyntaxTree
from .variables import Variable, Variables

# The functions of the libraries, by how their result or their argument is related to a container.
_KEEPING_THE_TYPE = """deepcopy copy clone list tuple dict slice structuredClone sorted reversed swap memcpy
    arraycopy copyOf max min abs deque ArrayList assign from concat filter sort Map"""
_ADDING_AN_ITEM = "append appendleft push push_back add offer addLast"
_GIVING_AN_ITEM = "pop popleft front back top poll peek shift sum"
_NUMBERS = r"(const |unsigned |signed |long |short )*(int|long|short|char|ll|byte|size_t|Integer|double)"
_ARITHMETIC = ("-", "%", "<", "<=", ">", ">=")
_DEEPEST = 4
_LONGEST_RECORD = 7  # a longer list that is written out is a table

Key = int | str | Literal["item", "index"]  # a place in a short list, a field's name, or any place


class InferredType:
    """A set of expressions that hold the same type of thing. Sets are joined as in union-find."""

    def __init__(self) -> None:
        self._parent = self
        self.parts: dict[Key, InferredType] = {}
        self.constants: dict[str, None] = {}  # that it is set to or compared with, in order
        self.traits: set[Literal["flag", "object", "map"]] = set()
        self.is_indexed = False  # by a number, unlike a struct that is only filled from a list
        self.is_scalar = False  # for certain, so that no mistake or odd idiom can make a list of it

    @property
    def root(self) -> "InferredType":
        """The one object that stands for the whole set."""
        while self._parent is not self._parent._parent:
            self._parent = self._parent._parent
        return self._parent

    def part(self, key: Key) -> "InferredType":
        """Returns the type of an item or a field."""
        root = self.root
        if root.is_scalar:
            return InferredType()
        if isinstance(key, int) and "item" in root.parts:
            key = "item"
        if key not in root.parts:
            root.parts[key] = InferredType()
            root._merge_numbered_parts()
        return self.root.parts[key].root

    def join(self, other: "InferredType") -> "InferredType":
        """Makes the two types one, unless one is a number and the other a container, and returns it."""
        one, other = self.root, other.root
        is_scalar = one.is_scalar or other.is_scalar
        if one is not other and not (is_scalar and (one._levels(0) or other._levels(0))):
            other._parent, one.is_scalar = one, is_scalar
            one.is_indexed |= other.is_indexed
            one.constants |= other.constants
            one.traits |= other.traits
            for key, part in list(other.parts.items()):
                one.root.parts.setdefault(key, part).join(part)
            one.root._merge_numbered_parts()
        return self.root

    def is_like(self, other: "InferredType") -> bool:
        """Returns whether the two have the same levels of containers, and both or neither are flags."""
        return self.levels == other.levels and ("flag" in self.traits) == ("flag" in other.traits)

    @cached_property
    def levels(self) -> tuple[Level, ...]:
        """Its containers from the outside in, or none. It is valid only once all the source is read."""
        return self._levels(_DEEPEST)

    def _levels(self, depth: int) -> tuple[Level, ...]:
        root = self.root
        inner = (
            [part._levels(depth - 1) for key, part in root.parts.items() if key != "index"] if depth else []
        )
        is_list = any(key == "item" or isinstance(key, int) for key in root.parts)
        own: Level = "list" if is_list else "record"
        if "map" in root.traits:
            own = "map"
        return (own, *max(inner, key=len, default=())) if root.parts or root.traits - {"flag"} else ()

    def _merge_numbered_parts(self) -> None:
        """Gives all the items of a list one type, once a variable has been seen to index it."""
        for key in [key for key in self.parts if isinstance(key, int)] if "item" in self.parts else ():
            if part := self.root.parts.pop(key, None):
                self.root.parts["item"].join(part)


class InferredTypes:
    """The type of each expression and variable in a source."""

    def __init__(self, tree: SyntaxTree, variables: Variables) -> None:
        self._variables = variables
        self._types = defaultdict[SyntaxNode | Variable | str, InferredType](InferredType)
        self.functions = {function_name(each): each for each in tree.all(Form.FUNCTION)}
        self._inputs = {
            variables.of(each.children[0])
            for each in tree.all(Form.ASSIGN)
            if re.search(r"\.split\(.*\)$", each.text) and not re.search(r"=>", each.text)
        } - {None}
        for variable in variables:
            self._declare(variable)
        for node in tree.root.walk():
            self._learn(node)
        for node in tree.all(Form.LOOP, Form.OTHER):  # last, when it is known what is a map
            if "for_" in node.type:
                self._learn_loop(node)

    def of(self, thing: SyntaxNode | Variable) -> InferredType:
        """Returns the type of an expression or a variable."""
        return self._types[thing].root

    def _declare(self, variable: Variable) -> None:
        value_type = self.of(variable)
        if variable.owner.form is Form.CLASS:
            value_type.join(self._types[f".{variable.name}"])
        item = variable.declared.partition("[")[0]
        for _ in range(variable.declared.count("[")):
            value_type = value_type.part("item")
        if item in ("bool", "boolean"):
            value_type.root.traits.add("flag")
        elif item not in ("", "auto", "var") and not re.fullmatch(_NUMBERS, item):
            value_type.root.traits.add("object")
        is_counted = any(use.parent and use.parent.operator in _ARITHMETIC for use in variable.uses)
        if re.fullmatch(_NUMBERS, item) or (not item and is_counted):
            value_type.root.is_scalar = True

    def _learn(self, node: SyntaxNode) -> None:
        value_type, parts, of = self.of(node), node.children, self.of
        match node.form:
            case Form.NAME if variable := self._variables.of(node):
                value_type.join(of(variable))
            case Form.LITERAL if node.text.lower() in ("true", "false"):
                value_type.traits.add("flag")
            case Form.INDEX if len(parts) == 2:
                self._learn_index(value_type, parts[0], parts[1].core)
            case Form.FIELD if node.role != "function" and parts[-1].text != "length":
                value_type.join(of(parts[0]).part(name := f".{parts[-1].text}"))
                # Those of any pair have nothing in common.
                value_type.join(self._types[name] if name not in (".first", ".second") else value_type)
            case Form.CALL:
                self._learn_call(node)
            case Form.ASSIGN if value := node.child("right", "value"):
                self._unify(bound_name(parts[0]), value)
                value_type.join(of(value))
            case Form.BINARY:
                self._learn_binary(node)
            case Form.GROUP | Form.STEP | Form.CHOICE:
                condition = node.child("condition") or (parts[1] if len(parts) == 3 else None)
                for each in parts:
                    if each is not condition:
                        self._unify(node, each)
            case Form.LIST:
                for index, each in enumerate(parts):
                    is_spread = "spread" in each.type or "splat" in each.type
                    place = value_type.part("item" if is_spread or len(parts) > _LONGEST_RECORD else index)
                    place.join(of(each.children[0]).part("item") if is_spread else of(each))
            case Form.RECORD:
                self._learn_record(node)
            case Form.COMPREHENSION:
                value_type.part("item").join(of(parts[0]))
            case Form.JUMP if parts and (function := node.inside(Form.FUNCTION)):
                self._unify(function, parts[0])

    def _learn_loop(self, loop: SyntaxNode) -> None:
        target, items = loop.child("left", "name", "declarator"), loop.child("right", "value")
        if target and items:
            gives_keys = "map" in self.of(items).traits and target.form is Form.NAME
            self.of(bound_name(target)).join(self.of(items).part("index" if gives_keys else "item"))

    def _unify(self, one: SyntaxNode, other: SyntaxNode) -> None:
        """Joins the types of two expressions. If one is a constant, that is noted with the type."""
        for node, partner in (one, other), (other, one):
            is_named_constant = node.form is Form.NAME and node.text.isupper() and len(node.text) > 2
            if node.form in CONSTANTS or node.text == "[]" or is_named_constant:
                self.of(partner).constants[node.text] = None
        if one.form is other.form is Form.LIST:
            for pair in zip(one.children, other.children, strict=False):
                self._unify(*pair)
        self.of(one).join(self.of(other))

    def _learn_index(self, value_type: InferredType, base: SyntaxNode, index: SyntaxNode) -> None:
        whole = self.of(base)
        if self._variables.of(base) in self._inputs or re.search(r"\b2 ?\*|\* ?2\b", index.text):
            whole.part("item")  # a line of the input, whose numbers and directions are not of one type
        elif index.type == "slice":
            if not whole.join(value_type).parts:
                whole.part("item")
        elif index.form is Form.LITERAL:
            value_type.join(whole.part(f"[{index.text}]"))
        elif index.form is Form.NUMBER and index.text in "0123":
            value_type.join(whole.part(int(index.text)))
            whole.root.is_indexed = True
        else:
            value_type.join(whole.part("item"))
            whole.part("index").join(self.of(index))

    def _learn_binary(self, node: SyntaxNode) -> None:
        parts, operator = node.children, node.operator
        if operator in ("+", "-") and len(parts) == 2:
            self.of(node).join(self.of(parts[0])).join(self.of(parts[1]))
        elif operator in ("*", "%") and len(parts) == 2:  # as in `step * dx[d]`
            is_scaled = operator == "*" and parts[1].form is Form.INDEX
            self.of(node).join(self.of(parts[1] if is_scaled else parts[0]))
        elif operator in ("in", "not in"):
            self.of(parts[0]).join(self.of(parts[1]).part("item"))
        elif operator in ("and", "or", "&&", "||"):
            self.of(node).traits.add("flag")
        elif re.fullmatch(r"[<>]=?|[=!]==?|is|is not", operator):
            self.of(node).traits.add("flag")
            for pair in pairwise(parts):
                self._unify(*pair)

    def _learn_record(self, node: SyntaxNode) -> None:
        value_type = self.of(node)
        for each in node.children:
            key, value = each.child("key") or each, each.child("value") or each
            if key.form is Form.LITERAL:
                value_type.part(f"[{key.text}]").join(self.of(value))
            elif node.type == "dictionary":
                value_type.part("item").join(self.of(value))
            elif each.type == "spread_element":
                value_type.join(self.of(each.children[0]))
            else:
                variable = self._variables.find(value.text, each)
                value_type.part(f".{key.text}").join(self._types[f".{key.text}"]).join(
                    self.of(variable or value)
                )
        value_type.root.traits.add("object" if value_type.root.parts or node.type != "dictionary" else "map")

    def _learn_call(self, node: SyntaxNode) -> None:
        value_type, arguments, receiver = self.of(node), node.arguments, node.receiver
        is_new = node.type in ("object_creation_expression", "new_expression") or node.callee[:1].isupper()
        if function := self.functions.get(node.callee):
            value_type.join(self.of(function))
            for parameter, argument in zip(parameters_of(function, self._variables), arguments, strict=False):
                self.of(parameter).join(self.of(argument))
        elif node.callee in ("max", "min") and len(arguments) == 1:
            value_type.join(self.of(arguments[0]).part("item"))
        elif node.callee in _KEEPING_THE_TYPE.split():
            is_own = receiver and (receiver.form is not Form.NAME or self._variables.of(receiver))
            alike = [receiver] if receiver and is_own else arguments
            for each in alike if node.callee != "arraycopy" else arguments[:3:2]:
                value_type.join(self.of(each))
        elif receiver and arguments and node.callee in _ADDING_AN_ITEM.split():
            self.of(receiver).part("item").join(self.of(arguments[0]))
        elif node.callee in (*_GIVING_AN_ITEM.split(), "get") and (
            whole := receiver or next(iter(arguments), None)
        ):
            value_type.join(self.of(whole).part("item"))
        elif node.callee == "map" and receiver:
            self.of(receiver).part("item")
            value_type.join(self.of(receiver))
        if is_new:
            value_type.root.traits.add("map" if node.callee == "Map" else "object")


def bound_name(declarator: SyntaxNode) -> SyntaxNode:
    """Returns the name in a declarator, such as `rows` in `*rows[4]`. A pattern of names stays whole."""
    while declarator.type.endswith("_declarator") and declarator.form is Form.OTHER and declarator.children:
        declarator = declarator.children[0]
    return declarator


def function_name(function: SyntaxNode) -> str:
    """Returns the name that a function is called by, or an empty string."""
    named = function.child("name", "declarator") if function.type != "lambda_expression" else None
    if not named and function.is_under(Form.ASSIGN) and function.parent:
        named = function.parent.children[0]
    name = bound_name(named).text if named else ""
    if name in ("__init__", "constructor") and (owner := function.parent and function.parent.parent):
        return owner.children[0].text
    return name


def parameters_of(function: SyntaxNode, variables: Variables) -> list[Variable]:
    """Returns a function's parameters, without `self`."""
    return [
        each for each in variables if each.owner is function and each.is_parameter and each.name != "self"
    ]
