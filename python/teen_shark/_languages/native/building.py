"""Builds C and C++ programs."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..._process.limits import is_portable
from ..build import Build, BuildFolder, CompileError
from ..helpers import LEVELS_UP
from ..program import Program
from ..remark import Remark
from ..transcript import SymbolTable
from . import like_gcc
from .compilers import EXECUTABLE, JUDGE_STANDARD, STANDARDS, CompileJob, Compiler, Purpose
from .finding import build_with_best_compiler
from .implied_headers import implied_headers
from .instrumenter import instrument
from .linking import COMMENT, UNIT_EXTENSIONS, link_what_is_needed
from .messages import SANITIZER_LIMITS, SANITIZER_SETTINGS, read_warnings

_OWN_FILES = {
    "prelude.c": "own/prelude",
    "stdc++.h": "own/bits/stdc++.h",
    "secure.h": "own/secure.h",
    "recorder.c": "own/recorder",
    "recorder.h": "own/recorder.h",
}
_LOOKS_LIKE_CPP = re.compile(r"using\s+namespace|std::|#include\s*<\w+>")
_SECURE_CALL = re.compile(r"\b(?:[fs]?scanf|f?printf|f(?:re)?open)_s\b")
_ERROR_AT_A_LINE = re.compile(r":\d+:\d+: (?:fatal )?error|\(\d+\): (?:fatal )?error")


def build_cpp(program: Program, build_folder: BuildFolder) -> Build:
    """Builds a copy as its original was built. For an original, it finds a compiler and a standard."""
    if isinstance(program.build_mode, Compiler):
        return _for_judging(program, build_folder, program.build_mode)
    return build_with_best_compiler(
        build_folder, partial(_in_earliest_standard, program, build_folder), is_cpp=True
    )


def build_c(program: Program, build_folder: BuildFolder) -> Build:
    """Builds a `.c` file as C, or as C++ if that fails."""
    if isinstance(program.build_mode, Compiler):
        return _for_judging(program, build_folder, program.build_mode)
    try:
        return build_with_best_compiler(
            build_folder, partial(_for_judging, program, build_folder), is_cpp=False
        )
    except CompileError as error_as_c:
        try:
            return build_cpp(program, build_folder)
        except CompileError:
            if _LOOKS_LIKE_CPP.search(program.text):
                raise
            raise error_as_c from None


def _in_earliest_standard(program: Program, build_folder: BuildFolder, compiler: Compiler) -> Build:
    """Builds in the first standard that works. If none does, the one with the fewest errors is reported.

    A program that does not build as it is also gets the headers that GCC 11 would have included for it.
    """
    failures: list[CompileError] = []
    with_headers = (replace(compiler, standard=each, adds_implied_headers=True) for each in STANDARDS)
    for attempt in compiler, *with_headers:
        try:
            return _for_judging(program, build_folder, attempt)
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


def _for_judging(program: Program, build_folder: BuildFolder, compiler: Compiler) -> Build:
    """Builds as a judge would, with notes on how this compiler differs from the judge's."""
    notes = [] if compiler.name == "GCC" else [Remark("compiler", {"compiler": compiler.name})]
    try:
        _compile(program, build_folder, compiler, Purpose.JUDGING)
    except CompileError as error:
        error.notes = tuple(notes)
        raise
    if compiler.standard != JUDGE_STANDARD:
        notes.append(Remark("standard", {"standard": compiler.standard}))
    if _is_secure(COMMENT.sub("", program.text)) and not re.search(r"_MSC_VER|_WIN32", program.text):
        notes.append(Remark("scanf_s"))
    command = [str(build_folder.folder / EXECUTABLE)]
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


def build_recorded_native(program: Program, build_folder: BuildFolder) -> Build:
    """Returns the build of a copy that writes a transcript."""
    compiler = _compiler_of(program)
    recorded = instrument(program.readable_sources, symbols := SymbolTable(), is_cpp=compiler.is_cpp)
    _compile(program.with_edits(recorded), build_folder, compiler, Purpose.RECORDING)
    return Build([str(build_folder.folder / EXECUTABLE)], symbols=symbols)


def build_inspected(program: Program, build_folder: BuildFolder) -> Build:
    """Returns a build with warnings and sanitizers. Where there are no sanitizers, it has no command."""
    compiler = _compiler_of(program)
    command = [str(build_folder.folder / EXECUTABLE)]
    try:
        said = _compile(program, build_folder, compiler, Purpose.SANITIZING)
    except CompileError:  # MinGW has no sanitizers, and some systems pack them apart
        said, command = _compile(program, build_folder, compiler, Purpose.WARNING), []
    warnings = tuple(read_warnings(compiled_names(program), said))
    return Build(
        command, environment=SANITIZER_SETTINGS, limits=SANITIZER_LIMITS, warnings=warnings, keeps_source=True
    )


def build_native_variants(program: Program, build_folder: BuildFolder) -> Build:
    """Builds a program whose text is that of a `CombinedBuild`."""
    compiler = _compiler_of(program)
    linkage = 'extern "C"' if compiler.is_cpp else "extern"
    head = f"{linkage} int teen_shark_choices[];\n{linkage} void teen_shark_use_fuel(void);\n#line 1\n"
    _compile(program.with_edit(head + program.text), build_folder, compiler, Purpose.VARYING)
    command = [str(build_folder.folder / EXECUTABLE)]
    return Build(command, None if is_portable() else command.copy())


def compiled_names(program: Program) -> dict[str, str]:
    """Returns the learner's name for each file, by the name that it is compiled under."""
    return {safe_name(name): name for name in program.sources}


def _compile(program: Program, build_folder: BuildFolder, compiler: Compiler, purpose: Purpose) -> str:
    """Compiles the program with our own files for this purpose, and returns the compiler's output."""
    for asset, name in _OWN_FILES.items():
        build_folder.write(name, (Path(__file__).parent / asset).read_text("utf-8"))
    sources = {name: text for name, text in program.sources.items() if name.count("../") <= LEVELS_UP}
    for name, text in sources.items():
        build_folder.write(safe_name(name), text)
    headers = [name for name in sources if not name.lower().endswith(UNIT_EXTENSIONS)]

    own = {
        Purpose.JUDGING: ["own/prelude"],
        Purpose.VARYING: ["own/prelude"],
        Purpose.RECORDING: ["own/recorder"],
    }.get(purpose, [])

    def link(names: list[str]) -> str:
        code = COMMENT.sub("", "\n".join(sources.get(name, "") for name in names + headers))
        defines = ["TEEN_SHARK_COUT"] if "sync_with_stdio" in code else []
        forced = ["own/secure.h"] if _is_secure(code) else []
        job = CompileJob([*own, *map(safe_name, names)], defines, forced, program.path.parent, purpose)
        implied = implied_headers(code) if compiler.adds_implied_headers else []
        if compiler.is_clang and compiler.is_cpp:
            return _build_like_gcc(compiler, build_folder, job, program, code, implied)
        return compiler.build(build_folder, job._replace(forced=[*implied, *forced]))

    return link_what_is_needed(program.path.name, sources, link)


def _build_like_gcc(
    compiler: Compiler,
    build_folder: BuildFolder,
    job: CompileJob,
    program: Program,
    code: str,
    implied: list[str],
) -> str:
    """Compiles with Clang a copy that is adjusted to get GCC's verdict, and returns the compiler's output."""
    file = safe_name(program.path.name)
    text = like_gcc.with_names_as_in_gcc(like_gcc.with_typed_main(program.text, code), code, implied)
    build_folder.write(file, text)
    try:
        return compiler.build(build_folder, job)
    except CompileError as error:
        if (zeroed := like_gcc.with_zeroed_arrays(text, file, error.unabridged)) == text:
            raise
    build_folder.write(file, zeroed)
    return compiler.build(build_folder, job)


def _is_secure(code: str) -> bool:
    """Returns whether the code calls Visual Studio's `_s` functions, and does not define them itself."""
    return bool(_SECURE_CALL.search(code)) and not re.search(r"#\s*define\s+\w+_s\b", code)


def safe_name(name: str) -> str:
    """Returns a name for the file that no compiler takes for an option, or fails to open on Windows."""
    if is_portable() and not name.isascii() and name.endswith(UNIT_EXTENSIONS):
        return re.sub(r"[^\w./]", "_", name, flags=re.ASCII)
    return f"_{name}" if name.startswith(("-", "@")) else name
