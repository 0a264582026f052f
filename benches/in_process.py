"""Runs a program that reads a board and prints an answer, without starting a process."""

from collections.abc import Callable
from pathlib import Path

# The two published blog solutions. They are other people's code, so they stay outside the project.
REFERENCE = Path(__file__).resolve().parents[2] / "shared" / "reference"


def load(path: Path) -> Callable[[list[str]], int]:
    """The program as a function from its four input lines to its answer."""
    code = compile(path.read_bytes(), str(path), "exec")

    def run(lines: list[str]) -> int:
        printed: list[int] = []
        exec(code, {"__name__": "__main__", "input": iter(lines).__next__, "print": printed.append})
        return printed[-1]

    return run
