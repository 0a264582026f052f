"""Finds the C or C++ compiler that is most like the judge's, and works."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ..._messages import say
from ..._process.limits import is_portable
from ..build import Build, BuildFolder, CompileError
from ..toolchain import Toolchain, ToolchainError
from .compilers import CompileJob, Compiler, Purpose, VisualStudio

# Left to itself, winget installs under the user's name, and MinGW cannot link from a path that has Hangul
# or a space in it.
_WINGET = r"BrechtSanders.WinLibs.POSIX.UCRT --location C:\WinLibs"
_TOOLCHAIN = Toolchain("compiler", _WINGET, "xcode-select --install", "g++", "gcc-c++", "gcc")


def build_with_best_compiler(
    build_folder: BuildFolder, build: Callable[[Compiler], Build], *, is_cpp: bool
) -> Build:
    """Calls `build` with each compiler in turn, until one turns out to work."""
    errors = []
    for compiler in _candidates(build_folder, is_cpp):
        try:
            with _TOOLCHAIN.checked_on_error(
                compiler.path, partial(_link_trivial, build_folder, compiler), _advice(compiler.path)
            ):
                return build(compiler)
        except ToolchainError as error:
            errors.append(error)
    raise errors[0] if errors else _TOOLCHAIN.missing("g++" if is_cpp else "gcc")


def _candidates(build_folder: BuildFolder, is_cpp: bool) -> Iterator[Compiler]:
    """Yields every real GCC, then every Clang, and then Visual Studio."""
    gcc, clang = ("g++", "clang++") if is_cpp else ("gcc", "clang")
    others = []
    # On macOS `g++` is Clang, and Homebrew's GCC has its version in its name.
    for path in _on_path(gcc) + _numbered_on_path(gcc):
        compiler = _identify(build_folder, path, is_cpp)
        if compiler.is_clang:
            others.append(compiler)
        else:
            yield compiler
    yield from others
    # Clang for Windows links with Visual Studio, and takes other options.
    if sys.platform != "win32":
        yield from (_identify(build_folder, path, is_cpp) for path in _on_path(clang))
    if is_portable() and (cl := shutil.which("cl") or _visual_studio_script()):
        yield VisualStudio(os.path.abspath(cl), is_cpp, "Visual Studio")


def _on_path(name: str) -> list[str]:
    """Returns every program of that name, in the order of PATH."""
    found: dict[str, str] = {}
    for folder in os.get_exec_path():
        if path := shutil.which(name, path=folder):
            found.setdefault(os.path.realpath(path), os.path.abspath(path))
    return list(found.values())


def _numbered_on_path(name: str) -> list[str]:
    """Returns the programs with names like `g++-14`, the newest first."""
    versions = range(40, 6, -1)  # 7 is the first that knows C++17
    return [os.path.abspath(path) for number in versions if (path := shutil.which(f"{name}-{number}"))]


def _identify(build_folder: BuildFolder, path: str, is_cpp: bool) -> Compiler:
    try:
        said = build_folder.compile([path, "--version"])
    except CompileError:  # building with it will show what is wrong
        said = ""
    clang = re.search(r"(?:Apple )?clang version [\d.]+", said)
    return Compiler(path, is_cpp, clang[0].replace(" version", "") if clang else "GCC")


def _link_trivial(build_folder: BuildFolder, compiler: Compiler) -> None:
    header = "iostream" if compiler.is_cpp else "stdio.h"
    build_folder.write("own/trivial", f"#include <{header}>\nint main(void) {{ return 0; }}\n")
    compiler.build(
        build_folder, CompileJob(["own/prelude", "own/trivial"], [], [], build_folder.folder, Purpose.JUDGING)
    )


def _advice(path: str) -> str:
    """Returns a hint for a MinGW whose `path` has Hangul or a space, and otherwise an empty string."""
    is_plain = os.path.realpath(path).isascii() and " " not in os.path.realpath(path)
    return say("check.mingw_path") if is_portable() and not is_plain and not path.endswith(".bat") else ""


def _visual_studio_script() -> str | None:
    """Returns the script of the newest Visual Studio that puts `cl` on PATH, if one is installed."""
    roots = filter(None, map(os.environ.get, ["ProgramFiles", "ProgramFiles(x86)"]))
    pattern = "Microsoft Visual Studio/*/*/VC/Auxiliary/Build/vcvars64.bat"
    return next((str(script) for root in roots for script in sorted(Path(root).glob(pattern))[::-1]), None)
