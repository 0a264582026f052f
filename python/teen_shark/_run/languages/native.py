"""C and C++."""

import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from ..helpers import LEVELS_UP
from ..limits import Limits, is_portable
from ..program import Build, CompileError, Language, Program, Workbench
from .compilers import EXECUTABLE, TOOLCHAIN, Compiler, find_compiler

_OWN_FILES = {"prelude.c": "own/prelude", "stdc++.h": "own/bits/stdc++.h", "secure.h": "own/secure.h"}
_UNITS = (".c", ".cpp", ".cc", ".cxx")
_LOOKS_LIKE_CPP = re.compile(r"using\s+namespace|std::|#include\s*<\w+>")
_COMMENT = re.compile(r"//.*|/\*[\s\S]*?\*/")
_SECURE_CALL = re.compile(r"\b(?:[fs]?scanf|f?printf|f(?:re)?open)_s\b")
# As the GNU, LLVM, Apple and Microsoft linkers put it.
_UNDEFINED = re.compile(
    r"""undefined (?:reference to|symbol:) \W?([\w:]+)|"_?([\w:]+).*", referenced from|LNK20\d\d: (.*)"""
)


def _build_cpp(program: Program, bench: Workbench) -> Build:
    return _build(program, bench, find_compiler(is_cpp=True))


def _build_c(program: Program, bench: Workbench) -> Build:
    try:
        return _build(program, bench, find_compiler(is_cpp=False))
    except CompileError as error_as_c:
        try:
            return _build_cpp(program, bench)
        except CompileError:
            if _LOOKS_LIKE_CPP.search(program.text):
                raise
            raise error_as_c from None


def _build(program: Program, bench: Workbench, compiler: Compiler) -> Build:
    for asset, name in _OWN_FILES.items():
        bench.write(name, (Path(__file__).parent / asset).read_text("utf-8"))
    sources = {name: text for name, text in program.sources.items() if name.count("../") <= LEVELS_UP}
    for name, text in sources.items():
        bench.write(_safe(name), text)
    headers = [name for name in sources if not name.lower().endswith(_UNITS)]

    def link(names: list[str]) -> None:
        code = _COMMENT.sub("", "\n".join(sources.get(name, "") for name in names + headers))
        defines, forced = (
            ["TEEN_SHARK_COUT"] * ("sync_with_stdio" in code),
            ["own/secure.h"] * _is_secure(code),
        )
        compiler.build(bench, ["own/prelude", *map(_safe, names)], defines, forced, program.path.parent)

    def link_trivial() -> None:
        bench.write("own/trivial", "int main(void) { return 0; }\n")
        link(["own/trivial"])

    with TOOLCHAIN.blamed_unless_it_builds(compiler.path, link_trivial):
        _link_what_is_needed(program.path.name, sources, link)
    command = [str(bench.folder / EXECUTABLE)]
    is_guarded = re.search(r"_MSC_VER|_WIN32", program.text)
    notes = ("scanf_s",) * (_is_secure(_COMMENT.sub("", program.text)) and not is_guarded)
    batch_command = None if is_portable() else command.copy()
    return Build(command, batch_command, unbuffering={"TEEN_SHARK_UNBUFFERED": "1"}, notes=notes)


def _is_secure(code: str) -> bool:
    """Whether it calls Visual Studio's `_s` functions, and does not define them itself."""
    return bool(_SECURE_CALL.search(code)) and not re.search(r"#\s*define\s+\w+_s\b", code)


def _safe(name: str) -> str:
    """A compiler would take these for options, or an older one on Windows fail to open them."""
    if is_portable() and not name.isascii() and name.endswith(_UNITS):
        return re.sub(r"[^\w./]", "_", name, flags=re.ASCII)
    return "_" * name.startswith(("-", "@")) + name


def _link_what_is_needed(main: str, sources: dict[str, str], link: Callable[[list[str]], None]) -> None:
    """The program alone, as on a judge; then with each neighbour that defines something it lacks."""
    names = [main]
    libraries = {name: text for name, text in sources.items() if _is_library(name, text)}
    while True:
        try:
            return link(names)
        except CompileError as error:
            lacking = {
                word
                for match in _UNDEFINED.findall(str(error))
                for word in re.findall(r"\w+", "".join(match))
            }
            offers = {
                name: len(lacking & _defined(text)) for name, text in libraries.items() if name not in names
            }
            if not any(offers.values()):
                raise
            names.append(
                max(offers, key=lambda name: (offers[name], PurePosixPath(name).stem in sources[main]))
            )


def _defined(text: str) -> set[str]:
    """Roughly, the names of a file's functions and variables."""
    return set(re.findall(r"(\w+)\s*(?:\([^;{}]*\)[\w\s]*[{:]|[=\[;,])", _COMMENT.sub("", text)))


def _is_library(name: str, text: str) -> bool:
    return name.lower().endswith(_UNITS) and not re.search(r"\bmain\s*\(", _COMMENT.sub("", text))


def _language(
    name: str, extensions: tuple[str, ...], build: Callable[[Program, Workbench], Build]
) -> Language:
    return Language(
        name,
        extensions,
        build,
        Limits(1),
        helper_extensions=(*_UNITS, ".h", ".hpp"),
        is_implied=lambda path, read: path.suffix.lower() in _UNITS and _is_library(path.name, read()),
        out_of_memory=r"^(terminate called|libc\+\+abi).* '?std::bad_alloc|^malloc: out of memory$",
        # Each thread's arena would take 64 MB of addresses, and each fork would bind the same symbols.
        environment={"MALLOC_ARENA_MAX": "1", "LD_BIND_NOW": "1"},
        # A process is cheap here, and a fork may not inherit the same garbage in uninitialised memory.
        spot_checks=40,
    )


C = _language("c", _UNITS[:1], _build_c)
CPP = _language("cpp", _UNITS[1:], _build_cpp)
