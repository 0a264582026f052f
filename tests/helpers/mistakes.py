"""Wrong versions of the solutions in `data/solutions`, and the means to run them in this process."""

import io
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from teen_shark import Board
from teen_shark._judge.runners.function import FunctionRunner
from teen_shark._judge.trial import is_plainly_wrong

_DATA = Path(__file__).resolve().parents[1] / "data"
RIGHT_SOURCES = {path.stem: path.read_text("utf-8") for path in sorted((_DATA / "solutions").glob("*.py"))}


def rare_mistakes() -> Iterator[tuple[str, str]]:
    """Yields the name and the source of each program that `rare_mistakes.toml` describes."""
    for solution, mistakes in tomllib.loads((_DATA / "rare_mistakes.toml").read_text("utf-8")).items():
        for name, texts in mistakes.items():
            source = RIGHT_SOURCES[solution]
            for old, new in zip(texts[::2], texts[1::2], strict=True):
                assert source.count(old) == 1, (name, old)
                source = source.replace(old, new)
            yield f"{solution}: {name}", source


def is_caught(source: str, boards: list[Board]) -> bool:
    """Returns whether the program is wrong, crashes or hangs on any of the boards."""
    code = compile(source, "main.py", "exec")

    def solution(pairs: list[tuple[int, int]]) -> int:
        printed: list[int] = []
        sys.stdin = io.StringIO(f"{Board(pairs)}\n")
        exec(code, {"__name__": "__main__", "print": printed.append})
        (answer,) = printed
        return answer

    with mock.patch("sys.stdin"):
        runs = FunctionRunner(solution).run_many(boards, is_plainly_wrong, lambda done: None)
    return any(is_plainly_wrong(board, run) for board, run in runs.items())
