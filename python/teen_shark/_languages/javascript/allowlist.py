"""What a JavaScript program may use, if it is to be edited without confinement."""

import posixpath
import re
from collections.abc import Iterator

from ..syntax.allowlist import ARGUMENT, STRING, Allowlist
from ..syntax.tree import SyntaxNode
from .grammar import WITH_COMMENTS

_GLOBALS = """Array BigInt Boolean Buffer Error Infinity Int8Array Int16Array Int32Array JSON Map Math NaN
    Number Object Promise Set String Symbol Uint8Array __dirname __filename console Date exports isNaN
    parseFloat parseInt structuredClone"""
_MODULES = ("path", "readline", "readline/promises")
_FS = r"""["'](?:node:)?fs["']"""
# The only ways to load `fs`. Under any other name, its uses would not be guarded.
_LOADS_FS = re.compile(
    rf"(?:fs|\{{\s*readFileSync\s*\}})\s*=\s*require\({_FS}\)"
    rf"|require\({_FS}\)\s*\.readFileSync"
    rf"|import\s+(?:(?:\*\s*as\s+)?fs|\{{\s*readFileSync\s*\}})\s+from\s+{_FS};?"
)
_HOLDING_NAMES = ("formal_parameters", "array_pattern", "rest_pattern", "import_clause", "namespace_import")


class JavaScriptAllowlist(Allowlist):
    """Looks at globals and modules. Their properties need no check, as only listed ones can be reached."""

    GRAMMAR = WITH_COMMENTS
    GUARDED = "fs module process readFileSync require"
    SAFE_FORMS = (
        r"\bfs(?=\s*\.(?:readFileSync|existsSync)\b|\s*=\s*require\b|\s+from\b)"
        rf"|\breadFileSync(?=\s*\}}|\({ARGUMENT}(?:,\s*(?:{STRING}|\{{\s*encoding:\s*{STRING}\s*\}}))?\s*\))"
        r"""|\brequire(?=\(["'][^"'\n]*["']\))|\brequire\.main\s*===?\s*module\b|\bmodule(?=\.exports\b)"""
        r"|\bprocess(?=\.(?:argv|exit|platform|stderr|stdin|stdout)\b)"
    )

    def is_declaration(self, node: SyntaxNode) -> bool:
        if node.type != "identifier":
            return node.type == "shorthand_property_identifier_pattern"
        if node.parent_type in ("assignment_expression", "assignment_pattern", "for_in_statement"):
            return node.role == "left"
        is_in_pattern = node.parent_type in (*_HOLDING_NAMES, "pair_pattern")
        return is_in_pattern or node.role in ("name", "parameter", "alias")

    def unlisted(self, node: SyntaxNode, file: str) -> Iterator[str]:
        if node.type in ("identifier", "shorthand_property_identifier"):
            if node.text not in self.own_names and node.text not in _GLOBALS.split():
                yield node.text
        elif node.type == "import":  # the call `import(…)`
            yield "import"
        elif node.type == "call_expression" and node.text_of("function") == "require":
            yield from self._unlisted_module(node.text_of("arguments")[1:-1], node.parent or node, file)
        elif source := node.text_of("source"):
            yield from self._unlisted_module(source, node, file)

    def _unlisted_module(self, quoted: str, loading: SyntaxNode, file: str) -> Iterator[str]:
        name = quoted[1:-1]
        path = posixpath.normpath(posixpath.join(posixpath.dirname(file), name))
        spellings = {path + ending for ending in ("", ".js", "/index.js")}
        is_helper = name.startswith(".") and not spellings.isdisjoint(self.sources)
        if not (is_helper or name.removeprefix("node:") in _MODULES or _LOADS_FS.fullmatch(loading.text)):
            yield quoted
