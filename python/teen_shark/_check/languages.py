"""From a source file to a command, built as the judge builds it. Only copies are touched."""

import os
import re
import shlex
import shutil
import sys
import traceback
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .._errors import UsageError
from .._messages import say
from .process import MEMORY_LIMIT, Limits
from .source import decode

PYTHON = [sys.executable, "-B", "-X", "utf8", "-W", "ignore"]
JUDGE_DEFINES = ["-DONLINE_JUDGE", "-DBOJ"]

# Runs a compiler in the build folder, and raises `CompileError` if it fails.
Compile = Callable[[list[str]], None]


class CompileError(Exception):
    """Holds the compiler's message."""


@dataclass
class Build:
    command: list[str]
    # Written into each working folder, for scripts that look for their input beside themselves.
    files: dict[str, str] = field(default_factory=dict)
    environment: dict[str, str] = field(default_factory=dict)


class Language(NamedTuple):
    name: str
    build: Callable[[Path, str, Path, Compile], Build]
    limits: Limits
    default_seconds: float  # spent on random boards when no number is asked for


def _tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    advice = {"javac": "check.get_jdk", "java": "check.get_jdk", "node": "check.get_node"}.get(
        name, "check.get_gcc"
    )
    raise UsageError(say("check.no_tool", tool=name, advice=say(advice)))


def _python(path: Path, text: str, folder: Path, run_compiler: Compile) -> Build:
    # The copy is UTF-8, whatever the original declares.
    text = re.sub(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, path.name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise CompileError("".join(traceback.format_exception_only(error))) from None
    search_path = os.pathsep.join(filter(None, [str(path.parent), os.environ.get("PYTHONPATH")]))
    return Build([*PYTHON, "-u", "--", path.name], {path.name: text}, {"PYTHONPATH": search_path})


# Linked into every C and C++ program, so that what it printed before a crash is not lost.
_UNBUFFER = """#include <stdio.h>
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
"""
_UNBUFFER_COUT = "#include <iostream>\nstatic std::ostream& unbuffered = std::cout << std::unitbuf;\n"
# For compilers without GCC's catch-all header, as on macOS.
_CATCH_ALL = """algorithm array bitset cassert climits cmath cstdint cstdio cstdlib cstring deque fstream
    functional iomanip iostream limits list map memory numeric queue set sstream stack string tuple
    unordered_map unordered_set utility vector"""


def _native(path: Path, text: str, folder: Path, run_compiler: Compile, flags: list[str]) -> Build:
    name = "_" * path.name.startswith(("-", "@")) + path.name
    (folder / name).write_text(text, "utf-8")
    (folder / "unbuffer").write_text(_UNBUFFER + _UNBUFFER_COUT * ("sync_with_stdio" in text))
    (folder / "bits").mkdir(exist_ok=True)
    (folder / "bits" / "stdc++.h").write_text(
        "".join(f"#include <{header}>\n" for header in _CATCH_ALL.split())
    )
    includes = ["-iquote", str(path.parent), "-idirafter", "."]
    run_compiler(
        [*flags, "-O2", "-w", *JUDGE_DEFINES, *includes, name, "unbuffer", "-o", "program.exe", "-lm"]
    )
    return Build([str(folder / "program.exe")])


def _cpp(path: Path, text: str, folder: Path, run_compiler: Compile) -> Build:
    return _native(path, text, folder, run_compiler, [_tool("g++"), "-std=gnu++17", "-x", "c++"])


def _c(path: Path, text: str, folder: Path, run_compiler: Compile) -> Build:
    try:
        return _native(path, text, folder, run_compiler, [_tool("gcc"), "-std=gnu99", "-x", "c"])
    except CompileError as error_as_c:
        try:
            return _cpp(path, text, folder, run_compiler)
        except CompileError:
            if re.search(r"using\s+namespace|std::|#include\s*<\w+>", text):
                raise
            raise error_as_c from None


def _java(path: Path, text: str, folder: Path, run_compiler: Compile) -> Build:
    javac, java = _tool("javac"), _tool("java")
    code = re.sub(r'//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"', " ", text)
    public = re.search(r"\bpublic\s+(?:(?:final|abstract)\s+)*class\s+([\w$]+)", _outermost(code))
    name = public[1] if public else "Main"
    (folder / f"{name}.java").write_text(text, "utf-8")
    package = re.search(r"\bpackage\s+([\w.]+)", code)
    depth = package[1].count(".") + 1 if package else 0
    helpers = path.parents[min(depth, len(path.parents) - 1)]
    options = [
        "-J-XX:-UsePerfData",
        "-J-XX:TieredStopAtLevel=1",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
    ]
    run_compiler([javac, *options, "-sourcepath", str(helpers), "-d", "classes", f"{name}.java"])

    classes = folder / "classes"
    mains = [file for file in sorted(classes.rglob("*.class")) if b"\0\4main" in file.read_bytes()]
    if not mains:
        raise CompileError(say("check.no_main"))
    main = min(mains, key=lambda file: file.stem != name).relative_to(classes).with_suffix("")
    options = ["-Xss64m", "-Xmx512m", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1"]
    quick_start = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
    return Build([java, *options, *quick_start, "-cp", str(classes), ".".join(main.parts)])


def _outermost(code: str) -> str:
    """`code` without what is inside braces."""
    code = re.sub(r"'[{}]'", " ", code)
    while (shorter := re.sub(r"\{[^{}]*\}", " ", code)) != code:
        code = shorter
    return code


def _javascript(path: Path, text: str, folder: Path, run_compiler: Compile) -> Build:
    node = _tool("node")
    (folder / path.name).write_text(text, "utf-8")
    run_compiler([node, "--check", "--", path.name])
    helpers = {
        file.name: decode(file.read_bytes())
        for file in path.parent.glob("*js")
        if file.stem in text and file.is_file()
    }
    return Build([node, "--", path.name], helpers | {path.name: text})


_C = Language("c", _c, Limits(1), 2)
_CPP = Language("cpp", _cpp, Limits(1), 2)
_JAVASCRIPT = Language("javascript", _javascript, Limits(5), 5)
BY_EXTENSION = {
    ".py": Language("python", _python, Limits(5), 2),
    ".c": _C,
    **dict.fromkeys([".cpp", ".cc", ".cxx"], _CPP),
    # The heap has the judge's limit; the virtual machine needs room besides.
    ".java": Language("java", _java, Limits(3, 2 * MEMORY_LIMIT), 5),
    **dict.fromkeys([".js", ".cjs", ".mjs"], _JAVASCRIPT),
}


def custom(command: str, program: Path | None) -> Language:
    """`command` is split like a shell's, but no shell runs it. `{}` stands for the program."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError:
        words = []
    if not words:
        raise UsageError(say("check.bad_command", command=repr(command)))
    # The command runs in a scratch folder, where relative paths would lead nowhere.
    on_path = shutil.which(words[0])
    words = [
        os.path.abspath(word) if word and os.path.isfile(word) else word
        for word in [on_path or words[0], *words[1:]]
    ]
    if program and str(program) not in words:
        words = (
            [word.replace("{}", str(program)) for word in words]
            if "{}" in command
            else [*words, str(program)]
        )
    if not shutil.which(words[0]):
        raise UsageError(say("check.no_command", tool=words[0]))
    return Language("other", lambda *_: Build(words), Limits(5), 5)
