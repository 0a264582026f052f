"""What `check` found, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from .._core import Board
from .._pickles import public
from .diagnosis import Diagnosis
from .json_fields import board_as_lists, json_fields, not_in_json

Verdict = Literal["AC", "WA", "PE", "RE", "TLE", "MLE", "OLE", "CE"]
JSON_VERSION = 1


@public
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
        return json_fields(self) | {"board": board_as_lists(self.board)}


@public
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
        return json_fields(self) | {"slowest": board_as_lists(self.slowest)}


@public
@dataclass(frozen=True)
class Note:
    """Something else that was noticed. `id` is for programs, and `text` for people.

    >>> [note.id for note in check(lambda pairs: 33, seed=1).notes]
    ['same_output']
    """

    id: str
    text: str


@dataclass(frozen=True, repr=False)
class ReportData:
    """The fields of a `Report`, which are all that its renderers read."""

    program: str
    verdict: Verdict
    boards: int
    seed: int
    failure: Failure | None = None
    diagnosis: Diagnosis | None = None
    notes: tuple[Note, ...] = ()
    compiler_output: str | None = None
    usage: Usage | None = field(default=None, compare=False)  # it differs from run to run
    lang: str | None = not_in_json(None)  # as asked of `check`, for `str`
    path: str | None = not_in_json(None)  # of the program's own source, as in `sources`
    # The text of each source that a failure points to, as it was when checked. A key is a path from the
    # working folder, or what a notebook calls a cell.
    sources: Mapping[str, str] = field(default_factory=dict, compare=False, metadata={"in_json": False})

    @property
    def ok(self) -> bool:
        """Whether the program passed."""
        return self.verdict == "AC"

    def __bool__(self) -> bool:
        return self.ok

    def to_dict(self) -> dict[str, Any]:
        """Returns plain lists and numbers, as in `check --json`."""
        return {
            "version": JSON_VERSION,
            **json_fields(self),
            "failure": self.failure and self.failure.to_dict(),
            "diagnosis": self.diagnosis and self.diagnosis.to_dict(),
            "notes": [json_fields(note) for note in self.notes],
            "usage": self.usage and self.usage.to_dict(),
        }
