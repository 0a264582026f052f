"""What `check` found, as plain data."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ._core import Board
from ._diagnose.diagnosis import Diagnosis, public_fields
from ._messages import InLanguage
from ._run.documents import Document

Verdict = Literal["AC", "WA", "PE", "RE", "TLE", "MLE", "OLE", "CE"]
JSON_VERSION = 1


@dataclass(frozen=True)
class Failure:
    """The simplest board that the program was found to fail on.

    >>> failure = check(lambda pairs: 0, boards=read_boards("examples/sample1.txt")).failure
    >>> failure.expected, failure.answer
    (33, 0)
    """

    board: Board
    expected: int
    answer: int | None  # as read from `output`
    output: str
    stderr: str
    exit_code: int | None
    signal: str | None = None  # what `exit_code` means, if the system ended the program

    def to_dict(self) -> dict[str, Any]:
        return public_fields(self) | {"board": _pairs(self.board)}


@dataclass(frozen=True)
class Usage:
    """The most CPU time and memory (in bytes) that one board took, beside the judge's limits.

    >>> usage = check("examples/plain_solver.py", boards=0).usage
    >>> usage.seconds < usage.time_limit, usage.memory_limit // 2**20
    (True, 512)
    """

    seconds: float
    memory: int
    slowest: Board
    time_limit: float
    memory_limit: int

    def to_dict(self) -> dict[str, Any]:
        return public_fields(self) | {"slowest": _pairs(self.slowest)}


@dataclass(frozen=True)
class Note:
    """Something else that was noticed. `id` is for programs, and `text` for people.

    >>> [note.id for note in check(lambda pairs: 33, seed=1).notes]
    ['same_output']
    """

    id: str
    text: str


@dataclass(frozen=True, repr=False)
class Report:
    """The result of `check`. It is true if the program passed, and `str(report)` is the full text.

    >>> report = check(lambda pairs: pairs[0][0], seed=1)
    >>> report.ok, report.verdict, report.failure.expected > report.failure.answer
    (False, 'WA', True)
    """

    program: str
    verdict: Verdict
    boards: int
    seed: int
    failure: Failure | None = None
    diagnosis: Diagnosis | None = None
    notes: tuple[Note, ...] = ()
    compiler_output: str | None = None
    usage: Usage | None = field(default=None, compare=False)  # it differs from run to run
    _lang: str | None = field(default=None, compare=False)  # as asked of `check`, for `str`
    _document: Document | None = field(default=None, compare=False)  # the program's own source

    @property
    def ok(self) -> bool:
        return self.verdict == "AC"

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        head = f"Report {self.verdict}, {self.boards} boards, seed {self.seed}"
        if self.ok:
            return f"<{head}>"
        from ._render.story import gist

        with InLanguage(self._lang):
            return f"<{head}. {gist(self)}>"

    def _repr_html_(self) -> str:
        from ._render.story_html import for_notebook

        with InLanguage(self._lang):
            return for_notebook(self)

    def __str__(self) -> str:
        from ._render.report import report_lines
        from ._render.terminal import Screen

        with InLanguage(self._lang):
            # In Python there is no telling how high the screen is, so nothing is left out.
            lines = report_lines(self, Screen(rows=1000), fix_option="fix=True")
        return "\n".join(line.plain for line in lines)

    def to_dict(self) -> dict[str, Any]:
        """Plain lists and numbers, as in `check --json`."""
        return (
            {"version": JSON_VERSION}
            | public_fields(self)
            | {
                "failure": self.failure and self.failure.to_dict(),
                "diagnosis": self.diagnosis and self.diagnosis.to_dict(),
                "notes": [vars(note) for note in self.notes],
                "usage": self.usage and self.usage.to_dict(),
            }
        )


def _pairs(board: Board) -> list[list[int]]:
    return [list(pair) for pair in board.pairs]
