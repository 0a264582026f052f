"""JavaScript, on Node.js."""

import json
import os
import posixpath
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from ...limits import MB, Limits
from ...program import (
    C_COMMENT_OR_STRING,
    Build,
    CompileError,
    Complaint,
    Language,
    Program,
    Topic,
    Workbench,
)
from ...transcript import Legend
from ..tools import Toolchain

_NODE = Toolchain("node", "OpenJS.NodeJS.LTS", "brew install node", "nodejs", "nodejs", "nodejs")
_KINDS = {".js": ["commonjs", "module"], ".cjs": ["commonjs"], ".mjs": ["module"]}
_EXTENSIONS = tuple(_KINDS)
_MODULE_SYNTAX = re.compile(r"""^(import\b[^(]*?["']|export\s)""", re.MULTILINE)
_STACK_KB = 60_000  # within the 64 MB that macOS allows
_ERROR = re.compile(r"^\w*Error\b.*", re.MULTILINE)
_FRAME = re.compile(r"^ +at (?:.*? \()?(.+):(\d+):\d+\)?(?: \{)?$", re.MULTILINE)
# A row that is out of range is `undefined`, which fails only when it is indexed in turn.
_TOPICS: list[tuple[str, Topic]] = [
    ("Cannot find (module|package)", "module"),
    ("^ReferenceError", "name"),
    ("of undefined|undefined is not iterable", "index"),
]
_PRINT_BOARD = 'for (let r = 0; r < 4; r++) console.error([0, 1, 2, 3].map((c) => board[r][c]).join(" "));'


def _build(program: Program, bench: Workbench) -> Build:
    if not (node := shutil.which("node")):
        raise _NODE.missing("node")
    node = os.path.abspath(node)
    name = program.path.name
    with _NODE.blamed_unless_it_builds(
        node, lambda: _check_syntax(bench, node, "own/trivial.js", "", "commonjs")
    ):
        kind = _kind_that_parses(program, bench, node)

    stack = _stack_options(bench)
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


def _kind_that_parses(program: Program, bench: Workbench, node: str) -> str:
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
            _check_syntax(bench, node, program.path.name, program.text, kind)
        except CompileError as error:
            errors.append(error)
        else:
            return kind
    raise errors[0]


def _check_syntax(bench: Workbench, node: str, name: str, text: str, kind: str) -> None:
    for file, content in (_package(name, kind) | {name: text}).items():
        bench.write(file, content)
    bench.compile([node, "--check", "--", name])


def _package(name: str, kind: str) -> dict[str, str]:
    """Returns our `package.json`, so that one above the scratch folder cannot decide how `.js` is read."""
    return {"package.json": json.dumps({"type": kind if name.lower().endswith(".js") else "commonjs"})}


def _stack_options(bench: Workbench) -> list[str]:
    """Returns the option that tells Node its stack size. With too high a size, deep recursion crashes it."""
    if sys.platform == "win32":  # there the stack is fixed in node.exe
        return []
    # The limit is raised for each process, but macOS or the user's `ulimit` may refuse that.
    granted = bench.compile(["/bin/sh", "-c", "ulimit -s"]).strip()
    usable = int(granted) * 15 // 16 - 256 if granted.isdigit() else _STACK_KB  # Node needs some for itself
    return [f"--stack-size={min(usable, _STACK_KB)}"]


def _build_watched(program: Program, bench: Workbench) -> Build:
    from .probes import instrument

    watched = program.with_edits(instrument(program.readable_sources, legend := Legend()))
    build = _build(watched, bench)
    node, *arguments = build.command
    command = [node, "--require", str(Path(__file__).with_name("watch.cjs")), *arguments]
    return replace(build, command=command, batch_command=None, legend=legend)


def _read_crash(program: Program, errors: str) -> Complaint | None:
    if not (error := _ERROR.search(errors)):
        return None
    topic: Topic = next((topic for pattern, topic in _TOPICS if re.search(pattern, error[0])), "other")
    for path, line in _FRAME.findall(errors, error.end()):
        for name in program.sources:
            if PurePosixPath(name).name == re.split(r"[/\\]", unquote(path))[-1]:
                return Complaint(name, int(line), error[0], topic)
    return Complaint(program.path.name, 0, error[0], topic) if topic == "module" else None


def _imports(text: str, name: str, helper: str) -> bool:
    paths = re.findall(r"""\b(?:require|import|from)\s*\(?\s*["'`](\.\.?/[^"'`]*)""", text)
    spellings = {name, str(PurePosixPath(name).with_suffix("")), name.removesuffix("/index.js")}
    return not spellings.isdisjoint(map(posixpath.normpath, paths))


JAVASCRIPT = Language(
    "javascript",
    _EXTENSIONS,
    _build,
    Limits(5, ceiling=1536 * MB, reserves_addresses=True),
    build_watched=_build_watched,
    comment_or_string=rf"{C_COMMENT_OR_STRING}|`(?:\\.|[^`\\])*`",
    allows_any_space=True,
    dialect=f"{__name__}.dialect:JavaScriptDialect",
    read_crash=_read_crash,
    print_board=_PRINT_BOARD,
    helper_extensions=(*_EXTENSIONS, ".json"),
    uses=_imports,
    is_implied=lambda path, read: path.name == "index.js",
    out_of_memory=r"^FATAL ERROR: .*out of memory|^RangeError: Array buffer allocation failed",
    # Reading extra certificates doubles the time that Node takes to start.
    settings=r"NODE_OPTIONS|NODE_EXTRA_CA_CERTS",
    spot_checks=4,
)
