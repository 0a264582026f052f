"""Builds many edited versions of a Java program."""

from collections.abc import Iterator, Sequence

from ..build import Build
from ..syntax.combined_build import CombinedBuild
from ..syntax.splices import Change, Wrap
from ..syntax.tree import Form
from ..syntax.variants import BuildText

PRIMITIVES = ("int", "long", "short", "byte", "char", "double", "float", "boolean")


class JavaVariants(CombinedBuild):
    CHOICES = "teen_shark.Batch.choices"
    CONDITION = "({})"
    USE_FUEL = "teen_shark.Batch.useFuel();"
    FUNCTION_SIZE = 70_000  # a method's code may not pass 64 kB
    BUILDS_AT_ONCE, SHARE = 1, 3 / 8  # its compiler is slow to start, and keeps two cores busy

    def build_recorded(self, changes: Sequence[Change], build_text: BuildText, file: str) -> Build:
        def with_recorder(text: str) -> Build:
            return build_text(text.replace(self.CHOICES, "teen_shark.Recorder.choices"))

        return super().build_recorded(changes, with_recorder, file)

    def additions(self) -> Iterator[Wrap]:
        # The compiler must be sure that a method returns and a variable is set, whatever is switched off.
        for method in self.tree.all(Form.FUNCTION):
            body, kind = method.child("body"), method.child("type")
            if body and kind and kind.text != "void":
                yield Wrap(body.start, body.end, "{ if (true) ", " throw new Error(); }")
        for each in self.tree.all(Form.ASSIGN):
            is_local = each.statement.type == "local_variable_declaration" and each.parent is each.statement
            kind = each.statement.child("type") if is_local else None
            if kind and not each.child("value") and not each.statement.text.startswith("final"):
                yield Wrap(each.start, each.end, "", f" = {_default_value(kind.text, each.text)}")


def _default_value(kind: str, declarator: str) -> str:
    if kind not in PRIMITIVES or "[" in declarator:
        return "null"
    return "false" if kind == "boolean" else "0"
