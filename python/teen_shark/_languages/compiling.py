"""Runs a program's compiler, and makes the environment in which both run."""

import os
import re
from pathlib import Path

from .._errors import UsageError
from .._messages import say
from .._process.limits import MB, Launch, Limits, tight_ulimits
from .._process.output import abridge, decode_ends, read_stream
from .._process.worker_folder import TO_PARENT
from .._process.workspace import Workspace
from .build import Build, BuildFolder, CompileError
from .program import Builder, Language, Program

_COMPILER_LIMITS = Limits(60, 2048 * MB, 4096 * MB, reserves_addresses=True, output=48 * MB)
_SUBFOLDER = "build/in/here"  # nested, so that there is room for "../helper.h"
# What compilers, linkers and runtimes say when the system refuses them memory, a file or a process.
_REFUSED = re.compile(
    r"out of memory|memory exhausted|MemoryError|cannot allocate|insufficient memory"
    r"|could not (reserve|allocate)|failed to (map|reserve)|file size limit|file too large"
    r"|terminated (program|with signal)|temporarily unavailable|too many open files",
    re.IGNORECASE,
)
_COLOUR_SETTINGS = ("FORCE_COLOR", "CLICOLOR_FORCE")


def build_program(program: Program, builder: Builder, workspace: Workspace, parent: Path) -> Build:
    """Builds in a new folder under `parent`, beside which the workers' folders will be."""
    (folder := parent / _SUBFOLDER).mkdir(parents=True)
    environment = environment_for(program.language) | temporary_at(str(folder))

    def run_compiler(command: list[str]) -> str:
        result = workspace.execute(Launch(command, folder, parent, environment, _COMPILER_LIMITS), b"")
        assert result
        output = "".join(decode_ends(read_stream(parent, name), MB) for name in ("stderr", "stdout"))
        output = output.replace(f"{folder}{os.sep}", "")
        if result.status != "OK":
            if result.exit_code is not None and (result.exit_code < 0 or _REFUSED.search(output)):
                refuse_if_limited(command[0], output)
            short, stopped = abridge(output), say("check.compiler_stopped")
            error = CompileError(short or stopped if result.status == "RE" else f"{stopped}\n{short}")
            error.unabridged = output
            raise error
        return output

    return builder(program, BuildFolder(folder, TO_PARENT + _SUBFOLDER, run_compiler))


def refuse_if_limited(tool: str, output: str) -> None:
    """Raises `UsageError` for a `tool` that has failed, if the user's `ulimit` may be the cause."""
    if settings := tight_ulimits():
        raise UsageError(say("check.under_ulimit", tool=tool, said=first_line(output), settings=settings))


def first_line(output: str) -> str:
    """Returns the start of a tool's output, for an error message."""
    return output.strip().partition("\n")[0][:200]


def environment_for(language: Language) -> dict[str, str]:
    """Returns the user's environment, without the settings that a judge would not have."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name not in _COLOUR_SETTINGS and not (language.settings and re.fullmatch(language.settings, name))
    }
    return inherited | dict(language.environment)


def temporary_at(folder: str) -> dict[str, str]:
    """Returns the variables that send temporary files to `folder`."""
    return dict.fromkeys(["TMPDIR", "TEMP", "TMP"], folder)
