"""C and C++."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath

from ...helpers import LEVELS_UP
from ...limits import Limits, is_portable
from ...program import Build, Builder, CompileError, Language, Program, Remark, Workbench
from ...transcript import Legend
from . import like_gcc
from .compilers import EXECUTABLE, JUDGE_STANDARD, STANDARDS, Compiler, Job, Purpose
from .complaints import SANITIZER_LIMITS, SANITIZER_SETTINGS, read_sanitizer, read_warnings
from .finding import build_with_best_compiler

_OWN_FILES = {
    "prelude.c": "own/prelude",
    "stdc++.h": "own/bits/stdc++.h",
    "secure.h": "own/secure.h",
    "watch.c": "own/watch",
    "watch.h": "own/watch.h",
}
_UNITS = (".c", ".cpp", ".cc", ".cxx")
_LOOKS_LIKE_CPP = re.compile(r"using\s+namespace|std::|#include\s*<\w+>")
_COMMENT = re.compile(r"//.*|/\*[\s\S]*?(?:\*/|\Z)")
_BODY = re.compile(r"\b(\w+)\s*\([^;{}()]*\)[\w\s]*\{")  # of a function, by its name
_SECURE_CALL = re.compile(r"\b(?:[fs]?scanf|f?printf|f(?:re)?open)_s\b")
# As the GNU, LLVM, Apple and Microsoft linkers put it.
_UNDEFINED = re.compile(
    r"""undefined (?:reference to|symbol:) \W?([\w:]+)|"_?([\w:]+).*", referenced from|LNK20\d\d: (.*)"""
)
_PRINT_BOARD = """\
for (int r = 0; r < 4; r++)
    for (int c = 0; c < 4; c++) fprintf(stderr, c < 3 ? "%d " : "%d\\n", board[r][c]);"""

# Clang stops at 20, which is few among the repairs that are tried. GCC would refuse the option.
_EVERY_ERROR = {"CCC_OVERRIDE_OPTIONS": "#+-ferror-limit=0"}

_ERROR_AT_A_LINE = re.compile(r":\d+:\d+: (?:fatal )?error|\(\d+\): (?:fatal )?error")


def _build_cpp(program: Program, bench: Workbench) -> Build:
    """Builds a copy as its original was built. For an original, it finds a compiler and a standard."""
    if isinstance(program.build_mode, Compiler):
        return _for_judging(program, bench, program.build_mode)
    return build_with_best_compiler(bench, partial(_in_earliest_standard, program, bench), is_cpp=True)


def _build_c(program: Program, bench: Workbench) -> Build:
    """Builds a `.c` file as C, or as C++ if that fails."""
    if isinstance(program.build_mode, Compiler):
        return _for_judging(program, bench, program.build_mode)
    try:
        return build_with_best_compiler(bench, partial(_for_judging, program, bench), is_cpp=False)
    except CompileError as error_as_c:
        try:
            return _build_cpp(program, bench)
        except CompileError:
            if _LOOKS_LIKE_CPP.search(program.text):
                raise
            raise error_as_c from None


def _in_earliest_standard(program: Program, bench: Workbench, compiler: Compiler) -> Build:
    """Builds in the first standard that works. If none does, the one with the fewest errors is reported."""
    failures: list[CompileError] = []
    for standard in STANDARDS:
        try:
            return _for_judging(program, bench, replace(compiler, standard=standard))
        except CompileError as error:
            # Without an error at a line, the linker failed, or the compiler ran out of room or does not
            # know this standard. A later one cannot help.
            if not _count_errors(error):
                failures = failures or [error]
                break
            failures.append(error)
    raise min(failures, key=_count_errors)


def _count_errors(error: CompileError) -> int:
    return len(_ERROR_AT_A_LINE.findall(error.unabridged))


def _for_judging(program: Program, bench: Workbench, compiler: Compiler) -> Build:
    notes = [] if compiler.name == "GCC" else [Remark("compiler", {"compiler": compiler.name})]
    try:
        _compile(program, bench, compiler, Purpose.JUDGING)
    except CompileError as error:
        error.notes = tuple(notes)
        raise
    if compiler.standard != JUDGE_STANDARD:
        notes.append(Remark("standard", {"standard": compiler.standard}))
    if _is_secure(_COMMENT.sub("", program.text)) and not re.search(r"_MSC_VER|_WIN32", program.text):
        notes.append(Remark("scanf_s"))
    command = [str(bench.folder / EXECUTABLE)]
    return Build(
        command,
        None if is_portable() else command.copy(),
        unbuffering={"TEEN_SHARK_UNBUFFERED": "1"},
        notes=tuple(notes),
        mode=compiler,
    )


def _compiler_of(program: Program) -> Compiler:
    """Returns the compiler that built the original of this copy."""
    assert isinstance(program.build_mode, Compiler)
    return program.build_mode


def build_watched(program: Program, bench: Workbench) -> Build:
    from .probes import instrument

    compiler = _compiler_of(program)
    watched = instrument(program.readable_sources, legend := Legend(), is_cpp=compiler.is_cpp)
    _compile(program.with_edits(watched), bench, compiler, Purpose.WATCHING)
    return Build([str(bench.folder / EXECUTABLE)], legend=legend)


def _build_inspected(program: Program, bench: Workbench) -> Build:
    compiler = _compiler_of(program)
    try:
        said, command = (
            _compile(program, bench, compiler, Purpose.SANITIZING),
            [str(bench.folder / EXECUTABLE)],
        )
    except CompileError:  # MinGW has no sanitizers, and some systems pack them apart
        said, command = _compile(program, bench, compiler, Purpose.WARNING), []
    warnings = tuple(read_warnings(_names(program), said))
    return Build(
        command, environment=SANITIZER_SETTINGS, limits=SANITIZER_LIMITS, warnings=warnings, keeps_source=True
    )


def build_variants(program: Program, bench: Workbench) -> Build:
    """Builds a program whose text is that of a switchboard."""
    compiler = _compiler_of(program)
    linkage = 'extern "C"' if compiler.is_cpp else "extern"
    head = f"{linkage} int teen_shark_choices[];\n{linkage} void teen_shark_burn(void);\n#line 1\n"
    _compile(program.with_edit(head + program.text), bench, compiler, Purpose.VARYING)
    command = [str(bench.folder / EXECUTABLE)]
    return Build(command, None if is_portable() else command.copy())


def _names(program: Program) -> dict[str, str]:
    return {safe_name(name): name for name in program.sources}


def _compile(program: Program, bench: Workbench, compiler: Compiler, purpose: Purpose) -> str:
    for asset, name in _OWN_FILES.items():
        bench.write(name, (Path(__file__).parent / asset).read_text("utf-8"))
    sources = {name: text for name, text in program.sources.items() if name.count("../") <= LEVELS_UP}
    for name, text in sources.items():
        bench.write(safe_name(name), text)
    headers = [name for name in sources if not name.lower().endswith(_UNITS)]

    own = {
        Purpose.JUDGING: ["own/prelude"],
        Purpose.VARYING: ["own/prelude"],
        Purpose.WATCHING: ["own/watch"],
    }.get(purpose, [])

    def link(names: list[str]) -> str:
        code = _COMMENT.sub("", "\n".join(sources.get(name, "") for name in names + headers))
        defines, forced = (
            ["TEEN_SHARK_COUT"] * ("sync_with_stdio" in code),
            ["own/secure.h"] * _is_secure(code),
        )
        job = Job([*own, *map(safe_name, names)], defines, forced, program.path.parent, purpose)
        if compiler.is_clang and compiler.is_cpp:
            return _build_like_gcc(compiler, bench, job, program, code)
        return compiler.build(bench, job)

    return _link_what_is_needed(program.path.name, sources, link)


def _build_like_gcc(compiler: Compiler, bench: Workbench, job: Job, program: Program, code: str) -> str:
    """Compiles with Clang a copy that is adjusted to get GCC's verdict, and returns the compiler's output."""
    file = safe_name(program.path.name)
    text = like_gcc.with_names_as_in_gcc(like_gcc.with_typed_main(program.text, code), code)
    bench.write(file, text)
    try:
        return compiler.build(bench, job)
    except CompileError as error:
        if (zeroed := like_gcc.with_zeroed_arrays(text, file, error.unabridged)) == text:
            raise
    bench.write(file, zeroed)
    return compiler.build(bench, job)


def _is_secure(code: str) -> bool:
    """Whether it calls Visual Studio's `_s` functions, and does not define them itself."""
    return bool(_SECURE_CALL.search(code)) and not re.search(r"#\s*define\s+\w+_s\b", code)


def safe_name(name: str) -> str:
    """A compiler would take these for options, or an older one on Windows fail to open them."""
    if is_portable() and not name.isascii() and name.endswith(_UNITS):
        return re.sub(r"[^\w./]", "_", name, flags=re.ASCII)
    return "_" * name.startswith(("-", "@")) + name


def _link_what_is_needed(main: str, sources: dict[str, str], link: Callable[[list[str]], str]) -> str:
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
    return set(re.findall(r"\b(\w+)\s*(?:\([^;{}]*\)[\w\s]*[{:]|[=\[;,])", _COMMENT.sub("", text)))


def _is_library(name: str, text: str) -> bool:
    return name.lower().endswith(_UNITS) and not re.search(r"\bmain\s*\(", _COMMENT.sub("", text))


def _uses(text: str, name: str, helper: str) -> bool:
    """By including it, or by calling a function that only it defines."""
    code = _COMMENT.sub("", text)
    included = {PurePosixPath(path).name for path in re.findall(r'#\s*include\s*"([^"]+)"', code)}
    lacking = (
        set(re.findall(r"\b(\w+)\s*\(", code)) - set(_BODY.findall(code)) - {"if", "for", "while", "switch"}
    )
    is_linked = _is_library(name, helper) and not lacking.isdisjoint(_BODY.findall(_COMMENT.sub("", helper)))
    return is_linked or PurePosixPath(name).name in included


def _language(name: str, extensions: tuple[str, ...], build: Builder, print_board: str) -> Language:
    return Language(
        name,
        extensions,
        build,
        Limits(1),
        build_watched=build_watched,
        build_inspected=_build_inspected,
        is_native=True,
        calls_main=True,
        dialect=f"{__name__}.dialect:NativeDialect",
        read_crash=lambda program, errors: read_sanitizer(_names(program), errors),
        print_board=print_board,
        helper_extensions=(*_UNITS, ".h", ".hpp"),
        is_implied=lambda path, read: path.suffix.lower() in _UNITS and _is_library(path.name, read()),
        uses=_uses,
        out_of_memory=r"^(terminate called|libc\+\+abi).* '?std::bad_alloc|^malloc: out of memory$",
        # Each thread's arena would take 64 MB of addresses, and each fork would bind the same symbols.
        environment={"MALLOC_ARENA_MAX": "1", "LD_BIND_NOW": "1"} | _EVERY_ERROR,
        # A process is cheap here, and a fork may not inherit the same garbage in uninitialised memory.
        spot_checks=40,
    )


C = _language("c", _UNITS[:1], _build_c, _PRINT_BOARD)
CPP = _language("cpp", _UNITS[1:], _build_cpp, f"// with #include <cstdio>\n{_PRINT_BOARD}")
