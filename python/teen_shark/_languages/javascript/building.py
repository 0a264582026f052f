"""Builds JavaScript programs."""

import json
import os
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from ..build import Build, BuildFolder, CompileError
from ..program import Program
from ..toolchain import Toolchain
from ..transcript import SymbolTable
from .instrumenter import instrument

_NODE = Toolchain("node", "OpenJS.NodeJS.LTS", "brew install node", "nodejs", "nodejs", "nodejs")
_KINDS = {".js": ["commonjs", "module"], ".cjs": ["commonjs"], ".mjs": ["module"]}
EXTENSIONS = tuple(_KINDS)
_MODULE_SYNTAX = re.compile(r"""^(import\b[^(]*?["']|export\s)""", re.MULTILINE)
_STACK_KB = 60_000  # within the 64 MB that macOS allows


def build_javascript(program: Program, build_folder: BuildFolder) -> Build:
    """Checks the syntax, and returns the commands that run the script."""
    if not (node := shutil.which("node")):
        raise _NODE.missing("node")
    node = os.path.abspath(node)
    name = program.path.name
    with _NODE.checked_on_error(
        node, lambda: _check_syntax(build_folder, node, "own/trivial.js", "", "commonjs")
    ):
        kind = _kind_that_parses(program, build_folder, node)

    stack = _stack_options(build_folder)
    installed = (str(folder / "node_modules") for folder in program.path.parents)
    search_path = [*filter(os.path.isdir, installed), *filter(None, [os.environ.get("NODE_PATH")])]
    harness = [
        "--single-threaded",
        "--experimental-vm-modules",
        "--no-warnings",
        str(Path(__file__).with_name("batch.cjs")),
    ]
    return Build(
        [node, *stack, "--", name],
        [node, *stack, *harness, name, kind],
        {**program.sources, **_package(name, kind)},
        {"NODE_PATH": os.pathsep.join(search_path)},
        mode=kind,
    )


def _kind_that_parses(program: Program, build_folder: BuildFolder, node: str) -> str:
    """Returns "commonjs" or "module". If it is neither, it raises the error for the likelier one."""
    if program.build_mode:
        kinds = [str(program.build_mode)]
    elif _MODULE_SYNTAX.search(program.text):
        kinds = _KINDS[program.path.suffix.lower()][::-1]
    else:
        kinds = _KINDS[program.path.suffix.lower()]
    errors = []
    for kind in kinds:
        try:
            _check_syntax(build_folder, node, program.path.name, program.text, kind)
        except CompileError as error:
            errors.append(error)
        else:
            return kind
    raise errors[0]


def _check_syntax(build_folder: BuildFolder, node: str, name: str, text: str, kind: str) -> None:
    for file, content in (_package(name, kind) | {name: text}).items():
        build_folder.write(file, content)
    build_folder.compile([node, "--check", "--", name])


def _package(name: str, kind: str) -> dict[str, str]:
    """Returns our `package.json`, so that one above the scratch folder cannot decide how `.js` is read."""
    return {"package.json": json.dumps({"type": kind if name.lower().endswith(".js") else "commonjs"})}


def _stack_options(build_folder: BuildFolder) -> list[str]:
    """Returns the option that tells Node its stack size. With too high a size, deep recursion crashes it."""
    if sys.platform == "win32":  # there the stack is fixed in node.exe
        return []
    # The limit is raised for each process, but macOS or the user's `ulimit` may refuse that.
    granted = build_folder.compile(["/bin/sh", "-c", "ulimit -s"]).strip()
    usable = int(granted) * 15 // 16 - 256 if granted.isdigit() else _STACK_KB  # Node needs some for itself
    return [f"--stack-size={min(usable, _STACK_KB)}"]


def build_recorded_javascript(program: Program, build_folder: BuildFolder) -> Build:
    """Returns the build of a copy that writes a transcript."""
    recorded = program.with_edits(instrument(program.readable_sources, symbols := SymbolTable()))
    build = build_javascript(recorded, build_folder)
    node, *arguments = build.command
    command = [node, "--require", str(Path(__file__).with_name("recorder.cjs")), *arguments]
    return replace(build, command=command, batch_command=None, symbols=symbols)
