"""How repairs are spelled in Java."""

import re
from collections.abc import Iterator, Sequence

import tree_sitter_java

from ...editing.dialect import Copy, Idiom, Snapshot, Value
from ...editing.splices import Change, Wrap
from ...editing.switchboard import CompiledDialect
from ...editing.syntax import Form, Node, Source
from ...program import Build, Program, Workbench
from . import build_variants, public_class
from .allowlist import JavaAllowlist

_PRIMITIVES = ("int", "long", "short", "byte", "char", "double", "float", "boolean")
_UNCHANGING = (*_PRIMITIVES, "Integer", "Boolean", "String")


class JavaDialect(CompiledDialect):
    CHOICES, CONDITION = "teen_shark.Batch.choices", "({})"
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
        return (Copy(code) for code in self._copies(value.code, value.declared) if code != value.code)

    def snapshots(self, value: Value, saved: str) -> Iterator[Snapshot]:
        name = value.code
        restores = [f"{name} = {saved};"]
        restores += [f"System.arraycopy({saved}, 0, {name}, 0, {name}.length);"] * value.declared.endswith(
            "]"
        )
        for copy in self.copies(value):
            yield from (Snapshot(f"{value.declared} {saved} = {copy.code};", each) for each in restores)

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
        yield from self.meters("teen_shark.Batch.burn();")

    def build(self, changes: Sequence[Change], program: Program, bench: Workbench) -> Build:
        file = f"{public_class(program)}.java"
        return self.compile(changes, lambda text: build_variants(program.with_edit(text), bench), file)

    def _copies(self, code: str, kind: str) -> Iterator[str]:
        part = self.fresh({0: "each", 1: "each", 2: "row"}.get(kind.count("[]"), "rows"))
        if kind in _UNCHANGING:
            yield code
        elif kind.endswith("[]"):
            for copy in self._copies(part, kind[:-2]):
                stream = f"{self._from_util('Arrays')}.stream({code})"
                mapped = f"{stream}.map({part} -> {self._unless_null(part, copy)}).toArray({kind}::new)"
                yield f"{code}.clone()" if copy == part else mapped
        elif listed := re.fullmatch(r"\w*List<(.+)>", kind):
            new, collectors = self._from_util("ArrayList"), "java.util.stream.Collectors"
            for copy in self._copies(part, listed[1]):
                mapped = f"{code}.stream().map({part} -> {self._unless_null(part, copy)})"
                yield (
                    f"new {new}<>({code})"
                    if copy == part
                    else f"{mapped}.collect({collectors}.toCollection({new}::new))"
                )
        else:
            copies = list(self._copies_of_object(code, kind))
            yield from [each for each in copies if "{{" not in each] or copies  # the odd way comes last

    def _copies_of_object(self, code: str, kind: str) -> Iterator[str]:
        """By whichever means its class offers."""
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

    def _unless_null(self, part: str, copy: str) -> str:
        return copy if part.startswith("row") else f"{part} == null ? null : {copy}"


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
