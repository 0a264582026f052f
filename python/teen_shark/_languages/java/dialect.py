"""Spells edits in Java."""

import re
import textwrap
from collections.abc import Iterator
from functools import partial

from ..syntax.dialect import Backup, Copy, Dialect, Idiom, Value
from ..syntax.tree import Form, SyntaxNode
from .allowlist import JavaAllowlist
from .grammar import JAVA_GRAMMAR
from .variants import PRIMITIVES, JavaVariants

_UNCHANGING = (*PRIMITIVES, "Integer", "Boolean", "String")


class JavaDialect(Dialect):
    IS_TYPED = True
    IS_STRICT = True
    GRAMMAR = JAVA_GRAMMAR
    VARIANTS = JavaVariants
    ALLOWLIST = JavaAllowlist
    PRINT = r"(System\.out|IO)\.print"
    IDIOMS = (
        Idiom("rebound", r"(?m)(?<=[ \t])(\w+) = (\w+);$", r"System.arraycopy(\2, 0, \1, 0, \1.length);"),
    )

    def print_like(self, statement: str, text: str) -> str | None:
        # A writer has a buffer of its own, so the text must go to the same object.
        call = re.match(r"([\w.]+)\.(print|println|printf|write)\(", statement)
        if not call or call[1] == "this":
            return None
        return f'{call[1]}.{"print" if call[1] == "IO" else "append"}("{text}")'

    def keep_larger(self, best: str, other: str) -> str:
        return f"{best} = Math.max({best}, {other});"

    def new_flag(self, name: str) -> str:
        return f"boolean {name} = false;"

    def copies(self, value: Value) -> Iterator[Copy]:
        code, kind = value.code, value.declared
        innermost = re.sub(r"\w*List<|>|\[\]", "", kind)
        if innermost == kind:
            copies = self._copies_of_object(code, kind)
            yield from (Copy(each) for each in copies)
            yield from (Copy(f"{code} == null ? null : {each}") for each in copies)
            return
        outside = self._copy_of_container(code, kind)
        if _item_of(kind) in _UNCHANGING:
            yield Copy(outside)
            return
        for way in range(len(self._copies_of_object(code, innermost)) or 1):
            yield Copy(outside, deepen=partial(self._loops, kind=kind, way=way, counters=self._counters()))

    def backups(self, value: Value, saved: str) -> Iterator[Backup]:
        name = value.code
        restores = [f"{name} = {saved};"]
        if value.declared.endswith("]"):
            restores.append(f"System.arraycopy({saved}, 0, {name}, 0, {name}.length);")
        for copy in self.copies(value):
            save = f"{value.declared} {saved} = {copy.code};"
            if copy.deepen:
                save += f"\n{copy.deepen(saved)}"
            yield from (Backup(save, each) for each in restores)

    def _copy_of_container(self, code: str, kind: str) -> str:
        return f"{code}.clone()" if kind.endswith("[]") else f"new {self._from_util('ArrayList')}<>({code})"

    def _counters(self) -> list[str]:
        """Returns names for nested loops, which no variable of the program has."""
        unused = [name for name in "ijkmnpq" if not re.search(rf"\b{name}\b", self.tree.text)]
        return [*unused, *map(self.fresh, ("row", "column", "layer", "item"))]

    def _loops(self, target: str, *, kind: str, way: int, counters: list[str]) -> str:
        """Returns loops that replace everything inside the container `target` with a copy."""
        item, index = _item_of(kind), counters[0]
        if kind.endswith("[]"):
            length, element, store = f"{target}.length", f"{target}[{index}]", f"{target}[{index}] = {{}};"
        else:
            length, element = f"{target}.size()", f"{target}.get({index})"
            store = f"{target}.set({index}, {{}});"
        if not _item_of(item):
            copy = self._copies_of_object(element, item)[way]
            body = f"if ({element} != null) {store.format(copy)}"
        else:
            body = store.format(self._copy_of_container(element, item))
            if _item_of(item) not in _UNCHANGING:
                body += "\n" + self._loops(element, kind=item, way=way, counters=counters[1:])
        head = f"for (int {index} = 0; {index} < {length}; {index}++)"
        return f"{head} {{\n{textwrap.indent(body, self.indent)}\n}}"

    def _copies_of_object(self, code: str, kind: str) -> list[str]:
        """Returns the ways to copy an object, the plainest first. A library's class is asked for a copy."""
        if kind in _UNCHANGING or not kind:
            return []
        own = list(self._copies_by_own_class(code, kind))
        plain = [each for each in own if "{{" not in each]
        return plain or own or [f"new {kind}({code})", f"({kind}) {code}.clone()"]

    def _copies_by_own_class(self, code: str, kind: str) -> Iterator[str]:
        for body in self.tree.all(Form.CLASS):
            if not (body.parent and body.parent.text_of("name") == kind):
                continue
            declarations = (each for each in body.children if each.form is Form.DECLARATION)
            fields = [
                name.text_of("name")
                for each in declarations
                for name in each.children
                if name.form is Form.ASSIGN
            ]
            for member in body.children:
                parameters = (member.child("parameters") or member).children
                if member.type == "method_declaration" and member.text_of("type") == kind and not parameters:
                    yield f"{code}.{member.text_of('name')}()"
                elif member.type == "constructor_declaration":
                    yield _constructed(code, kind, member, parameters, fields)

    def _from_util(self, name: str) -> str:
        """Returns the name of a class of `java.util`, in full unless the program imports it."""
        return name if re.search(rf"import java\.util\.(\*|{name});", self.tree.text) else f"java.util.{name}"


def _item_of(kind: str) -> str:
    """Returns the type of what an array or a list holds, and nothing for any other type."""
    listed = re.fullmatch(r"\w*List<(.+)>", kind)
    return kind[:-2] if kind.endswith("[]") else listed[1] if listed else ""


def _constructed(
    code: str, kind: str, constructor: SyntaxNode, parameters: list[SyntaxNode], fields: list[str]
) -> str:
    """Returns a call of the constructor that copies `code`, and sets the fields that it leaves out."""
    if [each.text_of("type") for each in parameters] == [kind]:
        return f"new {kind}({code})"
    stored = {given: field for field, given in re.findall(r"(\w+) ?= ?(\w+);", constructor.text)}
    given = [stored.get(name := each.text_of("name"), name) for each in parameters]
    rest = " ".join(f"{field} = {code}.{field};" for field in fields if field not in given)
    call = f"new {kind}({', '.join(f'{code}.{field}' for field in given)})"
    return f"{call} {{{{ {rest} }}}}" if rest else call
