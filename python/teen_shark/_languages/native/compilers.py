"""Runs a C or C++ compiler, with the options that make it accept what the judge's GCC does."""

import os
import sys
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from ..._process.limits import MEMORY_LIMIT
from ..build import BuildFolder, CompileError

EXECUTABLE = "program.exe"
JUDGE_DEFINES = ["ONLINE_JUDGE", "BOJ"]
# The judge's standard of C++, and the later ones. For each, its option for GCC and Clang, spelled so that
# older versions know it too, and its option for Visual Studio.
STANDARDS = {17: ("gnu++17", "c++17"), 20: ("gnu++2a", "c++20"), 23: ("gnu++2b", "c++latest")}
JUDGE_STANDARD = 17
# Warnings for the judge, but errors since GCC 14 and Clang 16.
_ALLOWED_IN_C = """implicit-function-declaration implicit-int int-conversion incompatible-pointer-types
    return-mismatch return-type declaration-missing-parameter-type"""
_ALLOWED_IN_CPP = "narrowing register return-type"
_LINKING = {
    # Static, or it would need MinGW's DLLs, and may find another version of them first.
    "win32": ["-static", f"-Wl,--stack,{MEMORY_LIMIT}"],
    "darwin": [f"-Wl,-stack_size,{MEMORY_LIMIT:#x}"],
}


# The warnings that point to a fault, and not to a matter of taste.
_USEFUL = """return-type uninitialized array-bounds sizeof-array-argument sizeof-pointer-memaccess format
    parentheses empty-body unused-value unused-comparison misleading-indentation sequence-point
    tautological-compare div-by-zero return-local-addr return-stack-address"""
USEFUL_WARNINGS = _USEFUL.split()
_CLANG_ONLY = ("unused-comparison", "return-stack-address")  # where they are on by default


class Purpose(Enum):
    """What a build is for. The value is its options for GCC and Clang."""

    JUDGING = "-O2 -w"
    VARYING = "-O0 -w"
    RECORDING = "-O0 -w -include own/recorder.h"
    WARNING = "-O0 -fsyntax-only " + " ".join(
        f"-W{name}" for name in USEFUL_WARNINGS if name not in _CLANG_ONLY
    )
    SANITIZING = (
        WARNING.replace("-fsyntax-only", "-g1")
        + " -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
    )


class CompileJob(NamedTuple):
    """The files to compile, and how."""

    files: list[str]
    defines: list[str]
    forced: list[str]  # headers that are included first
    home: Path  # where other headers are looked for
    purpose: Purpose


@dataclass(frozen=True)
class Compiler:
    """GCC, or Clang, which takes the same options."""

    path: str
    is_cpp: bool
    name: str  # "GCC", "Visual Studio", or Clang's with its version
    standard: int = JUDGE_STANDARD  # of C++
    adds_implied_headers: bool = False  # see `implied_headers`

    @property
    def is_clang(self) -> bool:
        return "clang" in self.name

    def build(self, build_folder: BuildFolder, job: CompileJob) -> str:
        """Compiles and links, and returns the compiler's output."""
        files, defines, forced, home, purpose = job
        standard, _ = STANDARDS[self.standard]
        dialect = [f"-std={standard}", "-x", "c++"] if self.is_cpp else ["-std=gnu99", "-fcommon", "-x", "c"]
        allowed = [f"-Wno-{name}" for name in (_ALLOWED_IN_CPP if self.is_cpp else _ALLOWED_IN_C).split()]
        options = [*allowed, *purpose.value.split(), *(f"-D{name}" for name in JUDGE_DEFINES + defines)]
        headers = ["-Iown", "-iquote", str(home), *(word for name in forced for word in ("-include", name))]
        linking = ["-o", EXECUTABLE, "-lm", *_LINKING.get(sys.platform, [])]
        return build_folder.compile([self.path, *dialect, *options, *headers, *files, *linking])


@dataclass(frozen=True)
class VisualStudio(Compiler):
    """Microsoft's compiler. `path` is `cl`, or the script that puts it on PATH."""

    def build(self, build_folder: BuildFolder, job: CompileJob) -> str:
        files, defines = job.files, job.defines
        if job.purpose not in (Purpose.JUDGING, Purpose.VARYING, Purpose.RECORDING):
            raise CompileError
        options = [
            "/nologo",
            "/O2" if job.purpose is Purpose.JUDGING else "/Od",
            "/w",
            "/utf-8",
            "/EHsc",
            f"/F{MEMORY_LIMIT}",
            f"/Fe{EXECUTABLE}",
            "/Iown",
        ]
        if job.purpose is Purpose.RECORDING:
            options.append("/FIrecorder.h")
        if self.is_cpp:
            _, standard = STANDARDS[self.standard]
            options.append(f"/std:{standard}")
        options += [f"/D{name}" for name in JUDGE_DEFINES + defines]
        # The prelude is C++ either way: that is how it gets to run before `main`.
        sources = [f"/Tp{name}" if self.is_cpp or name == files[0] else f"/Tc{name}" for name in files]
        # In a file, so that no name of the user's is read by the shell.
        words = [*options, *sources]
        (build_folder.folder / "options").write_text("\n".join(f'"{word}"' for word in words), "utf-16")
        if self.path.endswith(".bat"):
            build_folder.write("build.bat", "@call %1 >nul && cl @options\r\n")
            return build_folder.compile([os.environ["COMSPEC"], "/d", "/c", ".\\build.bat", self.path])
        return build_folder.compile([self.path, "@options"])
