"""The explanation of a failure, as plain data."""

from dataclasses import dataclass, field
from typing import Any, Literal

from .._core import Board
from .._diagnose.stages import KINDS, Kind, StageStatus
from .._grid import Grid
from .._pickles import public
from .json_fields import board_as_lists, json_fields, not_in_json

Evidence = Literal["traced", "printed", "answers"]


@public
@dataclass(frozen=True)
class Fault:
    """A rule that the program breaks, in `count` of its `chances`, with one step as an example.

    >>> (fault,) = check("examples/wrong_solution.py", seed=1).diagnosis.faults
    >>> fault.kind, fault.rule, fault.line
    ('fish_move', 'wrong_cell', 25)
    """

    kind: Kind | None  # `None` for debug output, which belongs to no stage
    rule: str
    file: str | None
    line: int | None
    source: str | None  # the text of that line
    fish: int | None
    summary: str  # its line in the checklist
    observed: tuple[str, ...]  # sentences about the example
    hint: str | None
    count: int
    chances: int
    board: Board  # the input that the example is from
    eaten: tuple[int, ...] | None  # the program's own route up to the example
    step: int | None
    yours: Grid | None
    values: tuple[tuple[str, int], ...]  # of variables at that line, in that step
    path: str | None = not_in_json(None)  # of `file`, as in `Report.sources`
    before: Grid | None = not_in_json(None)  # the program's board before the step
    expected: Grid | None = not_in_json(None)  # what the rules make of that

    def to_dict(self) -> dict[str, Any]:
        """Returns plain lists and numbers, as in `check --json`."""
        board = board_as_lists(self.board)
        return json_fields(self) | {"board": board, "yours": _rows(self.yours), "values": dict(self.values)}


@public
@dataclass(frozen=True)
class Cause:
    """A faulty line. It is `proven` if a change there removes a fault, and else a guess.

    >>> check("examples/wrong_solution.py", seed=1).diagnosis.cause
    Cause(file='wrong_solution.py', line=25, source='direction = (direction + turns) % 8', proven=True)
    """

    file: str
    line: int
    source: str
    proven: bool
    reason: str = field(default="", repr=False)  # a sentence, if it is proven
    path: str | None = not_in_json(None)  # of `file`, as in `Report.sources`


@public
@dataclass(frozen=True)
class Fix:
    """A unified diff, with which the program passed a whole check of so many `boards`.

    >>> fix = check("examples/wrong_solution.py", seed=1, fix=True).diagnosis.fix
    >>> fix.diff.splitlines()[0], fix.boards
    ('--- a/wrong_solution.py', 2000)
    """

    diff: str
    boards: int
    patch: bytes = not_in_json(b"")  # `diff`, in the file's own encoding


@public
@dataclass(frozen=True)
class Partial:
    """A unified diff that gets the program further, and its `next` faults, if not just debug output.

    >>> check("examples/wrong_solution.py", seed=1, fix=True).diagnosis.partial is None  # the fix is whole
    True
    """

    diff: str
    progress: str  # a sentence
    next: "Diagnosis | None"
    patch: bytes = not_in_json(b"")  # `diff`, in the file's own encoding

    def to_dict(self) -> dict[str, Any]:
        return json_fields(self) | {"next": self.next and self.next.to_dict()}


@public
@dataclass(frozen=True)
class Diagnosis:
    """Where a program leaves the rules.

    `stages` is the checklist, and `faults` has every fault. The other fields are about the first fault.
    `observed` holds only what was seen; what is inferred from it is in `guesses`.

    >>> diagnosis = check("examples/wrong_solution.py", seed=1).diagnosis
    >>> diagnosis.kind, diagnosis.line, diagnosis.stages["shark_move"]
    ('fish_move', 25, 'right')
    """

    kind: Kind | None = None
    evidence: Evidence | None = None  # what `kind` rests on
    mistake: str | None = None  # a known mistake that gives the same answers; two are joined by "+"
    eaten: tuple[int, ...] | None = None  # the route up to the wrong step
    step: int | None = None  # 0 is the last meal of `eaten`, and 1 the first fish move after it
    fish: int | None = None
    file: str | None = None
    line: int | None = None
    source: str | None = None  # the text of that line
    yours: Grid | None = None  # the program's board at the wrong step
    observed: tuple[str, ...] = ()
    guesses: tuple[str, ...] = ()
    snippet: str | None = None  # code to paste in, when there was no board to look at
    cause: Cause | None = None
    why: tuple[str, ...] = ()  # sentences about `cause`
    fix: Fix | None = None  # if one was asked for
    partial: Partial | None = None  # in place of a `fix`
    faults: tuple[Fault, ...] = ()  # in the order of play
    next_step: str | None = None  # what an unfinished program should do next
    causes: tuple[Cause, ...] = ()  # `cause`, and then those of the other faults that were mended
    path: str | None = not_in_json(None)  # of `file`, as in `Report.sources`
    checklist: tuple[tuple[Kind, StageStatus, str], ...] = not_in_json(())  # each stage, with any remark
    legal_steps: int = not_in_json(0)  # on the failing board, before the first fault
    # The parts of `observed`, `guesses` and `why` that belong to no one fault or cause.
    other_observations: tuple[str, ...] = not_in_json(())
    other_guesses: tuple[str, ...] = not_in_json(())
    remarks: tuple[str, ...] = not_in_json(())
    # The change that proved the causes, if no fix was asked for. A page keeps it behind a click.
    hidden_repair: Fix | Partial | None = not_in_json(None)

    @property
    def stages(self) -> dict[Kind, StageStatus]:
        """Says of each of the five stages whether it is right, wrong, missing or unseen."""
        unseen: dict[Kind, StageStatus] = dict.fromkeys(KINDS, "unseen")
        return unseen | {kind: status for kind, status, _ in self.checklist}

    @property
    def has_checklist(self) -> bool:
        """Whether anything is known of any stage."""
        return any(status != "unseen" for status in self.stages.values())

    def to_dict(self) -> dict[str, Any]:
        return json_fields(self) | {
            "stages": self.stages,
            "faults": [fault.to_dict() for fault in self.faults],
            "yours": _rows(self.yours),
            "cause": self.cause and json_fields(self.cause),
            "causes": [json_fields(cause) for cause in self.causes],
            "fix": self.fix and json_fields(self.fix),
            "partial": self.partial and self.partial.to_dict(),
        }


def _rows(grid: Grid | None) -> list[list[list[int]]] | None:
    return [[list(piece) for piece in grid[start : start + 4]] for start in range(0, 16, 4)] if grid else None
