"""C and C++."""

import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from ..limits import Limits, is_portable
from ..program import Build, CompileError, Language, Program, Workbench
from .compilers import EXECUTABLE, TOOLCHAIN, Compiler, find_compiler

_ASSETS = Path(__file__).parent
_UNITS = (".c", ".cpp", ".cc", ".cxx")
_LOOKS_LIKE_CPP = re.compile(r"using\s+namespace|std::|#include\s*<\w+>")
_COMMENT = re.compile(r"//.*|/\*[\s\S]*?\*/")
_SECURE_CALL = re.compile(r"\b(?:[fs]?scanf|f?printf|f(?:re)?open|memcpy)_s\b")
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
    code = _COMMENT.sub("", "\n".join(program.sources.values()))
    is_secure = bool(_SECURE_CALL.search(code)) and not re.search(r"#\s*define\s+\w+_s\b", code)
    for asset, name in (
        ("prelude.c", "own/prelude"),
        ("stdc++.h", "own/bits/stdc++.h"),
        ("secure.h", "own/secure.h"),
    ):
        bench.write(name, (_ASSETS / asset).read_text("utf-8"))
    defines = ["TEEN_SHARK_COUT"] * ("sync_with_stdio" in code)
    forced = ["own/secure.h"] * is_secure

    # A helper from above the program's folder is left to be found where it is.
    staged = {name: _safe(name) for name in program.sources if not name.startswith("../")}
    staged |= {name: f"up/{PurePosixPath(name).name}" for name in program.sources if name not in staged}
    for name, text in program.sources.items():
        bench.write(staged[name], text)

    def link(files: list[str]) -> None:
        compiler.build(bench, ["own/prelude", *files], defines, forced, program.path.parent)

    def link_trivial() -> None:
        bench.write("own/trivial", "int main(void) { return 0; }\n")
        link(["own/trivial"])

    with TOOLCHAIN.blamed_unless_it_builds(compiler.path, link_trivial):
        _link_what_is_needed(program, lambda names: link([staged[name] for name in names]))
    command = [str(bench.folder / EXECUTABLE)]
    is_guarded = re.search(r"_MSC_VER|_WIN32|ONLINE_JUDGE", code)
    notes = ("scanf_s",) * (is_secure and not is_guarded)
    batch_command = None if is_portable() else command.copy()
    return Build(command, batch_command, unbuffering={"TEEN_SHARK_UNBUFFERED": "1"}, notes=notes)


def _safe(name: str) -> str:
    """A compiler would take these for options, or an older one on Windows fail to open them."""
    if is_portable() and not name.isascii() and name.endswith(_UNITS):
        return re.sub(r"[^\w./]", "_", name, flags=re.ASCII)
    return "_" * name.startswith(("-", "@")) + name


def _link_what_is_needed(program: Program, link: Callable[[list[str]], None]) -> None:
    """The program alone, as on a judge; then with each neighbour that defines something it lacks."""
    names = [program.path.name]
    libraries = {name: text for name, text in program.helpers.items() if _is_library(name, text)}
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
                max(offers, key=lambda name: (offers[name], PurePosixPath(name).stem in program.text))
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
        environment={"MALLOC_ARENA_MAX": "1"},  # each thread's arena would take 64 MB of addresses
        # A process is cheap here, and a fork may not inherit the same garbage in uninitialised memory.
        spot_checks=120,
    )


C = _language("c", _UNITS[:1], _build_c)
CPP = _language("cpp", _UNITS[1:], _build_cpp)
