"""C and C++."""

from ..._process.limits import Limits
from ..program import Builder, Language
from .building import (
    build_c,
    build_cpp,
    build_inspected,
    build_native_variants,
    build_recorded_native,
    compiled_names,
    safe_name,
)
from .dialect import NativeDialect
from .linking import UNIT_EXTENSIONS, is_library, uses_helper
from .messages import read_sanitizer

_PRINT_BOARD = """\
for (int r = 0; r < 4; r++)
    for (int c = 0; c < 4; c++) fprintf(stderr, c < 3 ? "%d " : "%d\\n", board[r][c]);"""

# Clang stops at 20, which is few among the repairs that are tried. GCC would refuse the option.
_EVERY_ERROR = {"CCC_OVERRIDE_OPTIONS": "#+-ferror-limit=0"}


def _language(name: str, extensions: tuple[str, ...], build: Builder, print_board: str) -> Language:
    return Language(
        name,
        extensions,
        build,
        Limits(1),
        build_recorded=build_recorded_native,
        build_variants=build_native_variants,
        compiled_name=lambda program: safe_name(program.path.name),
        build_inspected=build_inspected,
        is_native=True,
        calls_main=True,
        dialect=NativeDialect,
        read_crash=lambda program, errors: read_sanitizer(compiled_names(program), errors),
        print_board=print_board,
        helper_extensions=(*UNIT_EXTENSIONS, ".h", ".hpp"),
        is_implied=lambda path, read: (
            path.suffix.lower() in UNIT_EXTENSIONS and is_library(path.name, read())
        ),
        uses=uses_helper,
        out_of_memory=r"^(terminate called|libc\+\+abi).* '?std::bad_alloc|^malloc: out of memory$",
        # Each thread's arena would take 64 MB of addresses, and each fork would bind the same symbols.
        environment={"MALLOC_ARENA_MAX": "1", "LD_BIND_NOW": "1"} | _EVERY_ERROR,
        # A process is cheap here, and a fork may not inherit the same garbage in uninitialised memory.
        spot_checks=40,
    )


C = _language("c", UNIT_EXTENSIONS[:1], build_c, _PRINT_BOARD)
CPP = _language("cpp", UNIT_EXTENSIONS[1:], build_cpp, f"// with #include <cstdio>\n{_PRINT_BOARD}")
LANGUAGES = (C, CPP)
