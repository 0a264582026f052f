"""What a program did on one board, and how to find an answer in it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from .._core import Board
from .process import Status

_INTEGER = re.compile(r"(?<![\w.#-])-?\d{1,18}(?!\.?\d)", re.ASCII)
_ANSWER_WORD = re.compile(r"ans|result|max|정답|결과|최대", re.IGNORECASE)
READINGS = 6


@dataclass(frozen=True)
class Run:
    status: Status
    stdout: str
    stderr: str = ""
    exit_code: int | None = 0

    @cached_property
    def is_bare(self) -> bool:
        """Whether it printed one integer and nothing else."""
        return re.fullmatch(r"\s*-?(0|[1-9]\d{0,17})\s*", self.stdout, re.ASCII) is not None

    @cached_property
    def readings(self) -> tuple[int | None, ...]:
        """The answer by each way of telling it from debug text. A program is held to one of them."""
        if self.is_bare:
            return (int(self.stdout),) * READINGS
        lines = [line.strip() for line in abridge(self.stdout).splitlines() if line.strip()]
        alone = [line for line in lines if _INTEGER.fullmatch(line)]
        labelled = [line for line in lines if _ANSWER_WORD.search(line)]
        last, first = _INTEGER.findall("\n".join(lines[-3:])), _INTEGER.findall("\n".join(lines[:3]))
        on_labelled, on_first = _INTEGER.findall("".join(labelled[-1:])), _INTEGER.findall("".join(lines[:1]))
        found = [alone[-1:], last[-1:], alone[:1], on_labelled[-1:], on_first[-1:], first[:1]]
        return tuple(int(words[0]) if words else None for words in found)

    @property
    def last_word(self) -> int | None:
        """The answer, where no right answer is known to choose a reading by: a last line that is one."""
        last_line = self.stdout.strip().rpartition("\n")[2].strip()
        numbers = _INTEGER.findall(last_line)
        is_answer = len(numbers) == 1 and (numbers[0] == last_line or _ANSWER_WORD.search(last_line))
        return int(numbers[0]) if is_answer else None


def abridge(text: str, keep: int = 3000) -> str:
    """Both ends of long output, cut at line breaks where there are any."""
    if len(text) <= 2 * keep:
        return text
    head, tail = text[:keep], text[-keep:]
    return (head.rpartition("\n")[0] or head) + "\n...\n" + (tail.partition("\n")[2] or tail)


class Runner(Protocol):
    """A way to run the program: in processes, or as a function."""

    language: str
    reads_stdin: bool
    default_seconds: float

    @property
    def input_files(self) -> list[str]:
        """Those that the program turned out to need."""

    @property
    def batch_size(self) -> int: ...

    def run_batch(self, boards: list[Board]) -> Iterable[tuple[Board, Run]]:
        """Runs at least one board, as fast as it can be done. A failure here is only a suspicion."""

    def run_alone(self, board: Board, *, seconds: float | None = None, prefix: str = "") -> Run:
        """Runs one board the ordinary way, with nothing else running, and keeps all its output."""

    def distrust(self, mistaken: Run) -> bool:
        """Gives up the shortcut that may have caused a false suspicion. Returns whether there was one."""
