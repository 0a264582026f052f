"""What `check` found, as plain data."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal

from ._core import Board
from ._explain.diagnosis import Diagnosis
from ._messages import InLanguage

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
        return _fields_of(self) | {"board": _pairs(self.board)}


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
        return _fields_of(self) | {"slowest": _pairs(self.slowest)}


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

    @property
    def ok(self) -> bool:
        return self.verdict == "AC"

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"<Report {self.verdict}, {self.boards} boards, seed {self.seed}>"

    def __str__(self) -> str:
        from ._render.report import report_lines

        with InLanguage(self._lang):
            return "\n".join(line.plain for line in report_lines(self, arrows=True))

    def to_dict(self) -> dict[str, Any]:
        """Plain lists and numbers, as in `check --json`."""
        return (
            {"version": JSON_VERSION}
            | _fields_of(self)
            | {
                "failure": self.failure and self.failure.to_dict(),
                "diagnosis": self.diagnosis and self.diagnosis.to_dict(),
                "notes": [vars(note) for note in self.notes],
                "usage": self.usage and self.usage.to_dict(),
            }
        )


def _fields_of(value: Any) -> dict[str, Any]:
    """Not `vars`, which lacks the fields that are newer than a pickle."""
    return {each.name: getattr(value, each.name) for each in fields(value) if not each.name.startswith("_")}


def _pairs(board: Board) -> list[list[int]]:
    return [list(pair) for pair in board.pairs]
