"""The errors for a compiler that is missing, or that is there and compiles nothing."""

import contextlib
import platform
import sys
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .._errors import UsageError
from .._messages import say
from .build import CompileError
from .compiling import first_line, refuse_if_limited


class ToolchainError(UsageError):
    """A compiler is missing, or compiles nothing."""


class Toolchain(NamedTuple):
    """A compiler or a runtime, with the name of its package on each system."""

    name: str  # in the catalogue of messages
    winget: str
    macos: str
    apt: str
    dnf: str
    pacman: str

    def missing(self, tool: str) -> ToolchainError:
        """Returns the error for a tool that is not on PATH."""
        return self._error(say("check.not_on_path", tool=tool))

    @contextlib.contextmanager
    def checked_on_error(
        self, tool: str, build_trivial: Callable[[], object], advice: str = ""
    ) -> Iterator[None]:
        """Turns a `CompileError` into a `ToolchainError` if the tool cannot build a trivial program either.

        On macOS, a compiler that is not installed is a stub that always fails.
        """
        try:
            yield
        except CompileError:
            try:
                build_trivial()
            except CompileError as error:
                refuse_if_limited(tool, str(error))
                problem = say("check.does_not_work", tool=tool, said=first_line(str(error)))
                raise self._error(f"{problem}. {advice}" if advice else problem) from None
            raise

    def _error(self, problem: str) -> ToolchainError:
        return ToolchainError(say(f"check.no_{self.name}", problem=problem, command=self._install_command()))

    def _install_command(self) -> str:
        if elsewhere := {"win32": f"winget install {self.winget}", "darwin": self.macos}.get(sys.platform):
            return elsewhere
        family = []
        with contextlib.suppress(OSError):
            release = platform.freedesktop_os_release()
            family = f"{release['ID']} {release.get('ID_LIKE', '')}".split()
        if "fedora" in family:
            return f"sudo dnf install {self.dnf}"
        return f"sudo pacman -S {self.pacman}" if "arch" in family else f"sudo apt install {self.apt}"
