"""What a Python program may use, if it is to be edited without confinement."""

import builtins
import importlib
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import PurePosixPath
from types import ModuleType

import tree_sitter_python
from tree_sitter import Node

from ...editing.allowlist import ARGUMENT, STRING, Allowlist, has_role, parent_type
from ...probing import field_text, text_of
from .continuation import with_joined_lines

_BUILTINS = """abs all any bin bool bytearray bytes callable chr classmethod complex dict dir divmod enumerate
    exit filter float format frozenset hash hex id input int isinstance issubclass iter len list map max min
    next object ord pow print property quit range repr reversed round set slice sorted staticmethod str sum
    super tuple type zip NotImplemented _"""
_SPECIAL_NAMES = """add bool contains copy deepcopy eq file ge getitem gt hash init iter le len lt name ne
    post_init repr setitem slots stdin stdout str"""
# Of these modules, every public function, class and constant is harmless.
_WHOLE_MODULES = """array bisect collections copy dataclasses enum functools heapq itertools json math pprint
    queue random re string threading time typing"""
_PARTS_OF_MODULES = {
    "io": "BytesIO StringIO",
    "operator": "add itemgetter mul sub",
    "os": "environ fstat getcwd getenv path read",
    "sys": "argv exit getrecursionlimit maxsize path platform setrecursionlimit stderr stdin stdout",
}
_MODULES = {*_WHOLE_MODULES.split(), *_PARTS_OF_MODULES}


class PythonAllowlist(Allowlist):
    """A program can reach only the built-ins and what it imports, so those are all that is looked at."""

    GRAMMAR = tree_sitter_python.language()
    GUARDED = "open"
    SAFE_FORMS = (
        rf"""(?<![\w.])open(?=\({ARGUMENT}(?:,\s*(?:mode\s*=\s*)?["']r[bt]?["'])?"""
        rf"(?:,\s*encoding\s*=\s*{STRING})?\s*\))"
    )

    def for_parsing(self, source: bytes) -> bytes:
        return with_joined_lines(source)

    def is_declaration(self, node: Node) -> bool:
        return False  # a name may hide a built-in in one function, and not in another

    def unlisted(self, node: Node, file: str) -> Iterator[str]:
        yield from filter(self._is_unlisted_module, self._imported_modules(node))
        if node.type == "identifier" and self._is_unlisted_name(node):
            yield text_of(node)

    def _is_unlisted_name(self, node: Node) -> bool:
        name = text_of(node)
        if name.startswith("__") and name.endswith("__"):
            return name.strip("_") not in _SPECIAL_NAMES.split()
        is_imported = node.parent is not None and parent_type(node.parent) != "import_statement"
        if has_role(node, "attribute") or (parent_type(node) == "dotted_name" and is_imported):
            return name in self._unlisted_members
        return hasattr(builtins, name) and not (name in _BUILTINS.split() or _is_exception(name))

    def _is_unlisted_module(self, module: str) -> bool:
        if module.partition(".")[0] in sys.stdlib_module_names:
            return module not in (*_MODULES, "collections.abc", "os.path")
        helpers = {part for file in self.sources for part in PurePosixPath(file).with_suffix("").parts}
        return not helpers.issuperset(filter(None, module.split(".")))

    def _imported_modules(self, node: Node) -> list[str]:
        if node.type not in ("import_statement", "import_from_statement"):
            return []
        names = [field_text(each, "name") or text_of(each) for each in node.children_by_field_name("name")]
        if not (module := field_text(node, "module_name")):
            return names
        if module in _PARTS_OF_MODULES and not names:
            return [f"{module}.*"]
        # From a package of the learner's, each name may be another module.
        is_helper = any(PurePosixPath(file).stem == module.rpartition(".")[2] for file in self.sources)
        if is_helper or module.partition(".")[0] in sys.stdlib_module_names:
            return [module]
        return [f"{module}.{name}" for name in names] or [module]

    @cached_property
    def _unlisted_members(self) -> set[str]:
        """The names that may not follow a dot or `from … import`, as an imported module has such a member."""
        imported = {name.partition(".")[0] for _, node in self.nodes for name in self._imported_modules(node)}
        members = set()
        for module in imported & _MODULES:
            for name, value in vars(importlib.import_module(module)).items():
                if module in _PARTS_OF_MODULES:
                    is_listed = name in _PARTS_OF_MODULES[module].split()
                else:
                    is_listed = not (name.startswith("_") or isinstance(value, ModuleType))
                if not is_listed and name not in (*_WHOLE_MODULES.split(), *imported):
                    members.add(name)
        return members


def _is_exception(name: str) -> bool:
    value = getattr(builtins, name)
    return isinstance(value, type) and issubclass(value, BaseException)
