"""How repairs are spelled in Java."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from functools import partial

import tree_sitter_java

from ...editing.dialect import Copy, Idiom, Snapshot, Value
from ...editing.splices import Change, Wrap
from ...editing.switchboard import CompiledDialect
from ...editing.syntax import Form, Node, Source
from ...program import Build, Program, Workbench
from . import build_variants, build_watched, public_class
from .allowlist import JavaAllowlist

_WATCHED_CHOICES = "teen_shark.Watch.choices"
_PRIMITIVES = ("int", "long", "short", "byte", "char", "double", "float", "boolean")
_UNCHANGING = (*_PRIMITIVES, "Integer", "Boolean", "String")


class JavaDialect(CompiledDialect):
    CHOICES, CONDITION = "teen_shark.Batch.choices", "({})"
    BURN = "teen_shark.Batch.burn();"
    FUNCTION_SIZE = 70_000  # a method's code may not pass 64 kB
    BUILDS_AT_ONCE, SHARE = 1, 3 / 8  # its compiler is slow to start, and keeps two cores busy
    IS_STRICT = True
    ALLOWLIST = JavaAllowlist
    PRINT = r"System\.out\.print"
    IDIOMS = (
        Idiom("rebound", r"(?m)(?<=[ \t])(\w+) = (\w+);$", r"System.arraycopy(\2, 0, \1, 0, \1.length);"),
    )

    def __init__(self, text: str) -> None:
        super().__init__(Source(text, tree_sitter_java.language(), text.encode()))

    def print_like(self, statement: str, text: str) -> str | None:
        # A writer has a buffer of its own, so the text must go to the same object.
        call = re.match(r"([\w.]+)\.(print|println|printf|write)\(", statement)
        return f'{call[1]}.append("{text}")' if call and call[1] != "this" else None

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

    def snapshots(self, value: Value, saved: str) -> Iterator[Snapshot]:
        name = value.code
        restores = [f"{name} = {saved};"]
        if value.declared.endswith("]"):
            restores.append(f"System.arraycopy({saved}, 0, {name}, 0, {name}.length);")
        for copy in self.copies(value):
            save = f"{value.declared} {saved} = {copy.code};"
            if copy.deepen:
                save += f"\n{copy.deepen(saved)}"
            yield from (Snapshot(save, each) for each in restores)

    def rigging(self) -> Iterator[Wrap]:
        # The compiler must be sure that a method returns and a variable is set, whatever is switched off.
        for method in self.source.all(Form.FUNCTION):
            body, kind = method.child("body"), method.child("type")
            if body and kind and kind.text != "void":
                yield Wrap(body.start, body.end, "{ if (true) ", " throw new Error(); }")
        for each in self.source.all(Form.ASSIGN):
            is_local = each.statement.type == "local_variable_declaration" and each.parent is each.statement
            kind = each.statement.child("type") if is_local else None
            if kind and not each.child("value") and not each.statement.text.startswith("final"):
                blank = "null" if kind.text not in _PRIMITIVES or "[" in each.text else "0"
                yield Wrap(
                    each.start, each.end, "", f" = {'false' if kind.text + blank == 'boolean0' else blank}"
                )

    def build(self, changes: Sequence[Change], program: Program, bench: Workbench) -> Build:
        def build(text: str) -> Build:
            return build_variants(program.with_edit(text), bench)

        return self.compile(changes, build, f"{public_class(program)}.java", is_watched=False)

    def build_watched(self, changes: Sequence[Change], program: Program, bench: Workbench) -> Build:
        def build(text: str) -> Build:
            return build_watched(program.with_edit(text.replace(self.CHOICES, _WATCHED_CHOICES)), bench)

        return self.compile(changes, build, f"{public_class(program)}.java", is_watched=True)

    def _copy_of_container(self, code: str, kind: str) -> str:
        return f"{code}.clone()" if kind.endswith("[]") else f"new {self._from_util('ArrayList')}<>({code})"

    def _counters(self) -> list[str]:
        """Returns names for nested loops, which no variable of the program has."""
        unused = [name for name in "ijkmnpq" if not re.search(rf"\b{name}\b", self.source.text)]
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
        for body in self.source.all(Form.CLASS):
            if not (body.parent and _text(body.parent, "name") == kind):
                continue
            declarations = (each for each in body.children if each.form is Form.DECLARATION)
            fields = [
                _text(name, "name")
                for each in declarations
                for name in each.children
                if name.form is Form.ASSIGN
            ]
            for member in body.children:
                parameters = (member.child("parameters") or member).children
                if member.type == "method_declaration" and _text(member, "type") == kind and not parameters:
                    yield f"{code}.{_text(member, 'name')}()"
                elif member.type == "constructor_declaration":
                    yield _constructed(code, kind, member, parameters, fields)

    def _from_util(self, name: str) -> str:
        return (
            name if re.search(rf"import java\.util\.(\*|{name});", self.source.text) else f"java.util.{name}"
        )


def _item_of(kind: str) -> str:
    """Returns the type of what an array or a list holds, and nothing for any other type."""
    listed = re.fullmatch(r"\w*List<(.+)>", kind)
    return kind[:-2] if kind.endswith("[]") else listed[1] if listed else ""


def _constructed(code: str, kind: str, constructor: Node, parameters: list[Node], fields: list[str]) -> str:
    if [_text(each, "type") for each in parameters] == [kind]:
        return f"new {kind}({code})"
    stored = {given: field for field, given in re.findall(r"(\w+) ?= ?(\w+);", constructor.text)}
    given = [stored.get(name := _text(each, "name"), name) for each in parameters]
    rest = " ".join(f"{field} = {code}.{field};" for field in fields if field not in given)
    return f"new {kind}({', '.join(f'{code}.{field}' for field in given)})" + f" {{{{ {rest} }}}}" * bool(
        rest
    )


def _text(node: Node, role: str) -> str:
    return child.text if (child := node.child(role)) else ""
