"""What a Python program may use, if it is to be edited without confinement."""

import builtins
import importlib
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import PurePosixPath
from types import ModuleType

from ..syntax.allowlist import ARGUMENT, STRING, Allowlist
from ..syntax.tree import SyntaxNode
from .grammar import PYTHON_GRAMMAR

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
    """Looks at the built-ins and the imports, as a program can reach nothing else."""

    GRAMMAR = PYTHON_GRAMMAR
    GUARDED = "open"
    SAFE_FORMS = (
        rf"""(?<![\w.])open(?=\({ARGUMENT}(?:,\s*(?:mode\s*=\s*)?["']r[bt]?["'])?"""
        rf"(?:,\s*encoding\s*=\s*{STRING})?\s*\))"
    )

    def is_declaration(self, node: SyntaxNode) -> bool:
        return False  # a name may hide a built-in in one function, and not in another

    def unlisted(self, node: SyntaxNode, file: str) -> Iterator[str]:
        yield from filter(self._is_unlisted_module, self._imported_modules(node))
        if node.type == "identifier" and self._is_unlisted_name(node):
            yield node.text

    def _is_unlisted_name(self, node: SyntaxNode) -> bool:
        name = node.text
        if name.startswith("__") and name.endswith("__"):
            return name.strip("_") not in _SPECIAL_NAMES.split()
        is_imported = node.parent is not None and node.parent.parent_type != "import_statement"
        if node.role == "attribute" or (node.parent_type == "dotted_name" and is_imported):
            return name in self._unlisted_members
        return hasattr(builtins, name) and not (name in _BUILTINS.split() or _is_exception(name))

    def _is_unlisted_module(self, module: str) -> bool:
        if module.partition(".")[0] in sys.stdlib_module_names:
            return module not in (*_MODULES, "collections.abc", "os.path")
        helpers = {part for file in self.sources for part in PurePosixPath(file).with_suffix("").parts}
        return not helpers.issuperset(filter(None, module.split(".")))

    def _imported_modules(self, node: SyntaxNode) -> list[str]:
        if node.type not in ("import_statement", "import_from_statement"):
            return []
        names = [each.text_of("name") or each.text for each in node.children_as("name")]
        if not (module := node.text_of("module_name")):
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
