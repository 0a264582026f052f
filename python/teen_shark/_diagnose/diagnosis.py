"""An explanation of a failure."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple, get_args

from .._core import Board
from .._grid import Grid
from .._run.documents import Document

Kind = Literal["setup", "fish_move", "shark_move", "restore", "score"]
KINDS: tuple[Kind, ...] = get_args(Kind)
Status = Literal["right", "wrong", "missing", "unseen"]
Evidence = Literal["traced", "printed", "answers"]


class Stage(NamedTuple):
    """One line of the checklist."""

    kind: Kind
    status: Status
    remark: str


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
    _before: Grid | None = field(default=None, repr=False, compare=False)
    _expected: Grid | None = field(default=None, repr=False, compare=False)
    _document: Document | None = field(default=None, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        pairs = [list(pair) for pair in self.board.pairs]
        return _with_lists(self) | {"board": pairs, "yours": _rows(self.yours), "values": dict(self.values)}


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
    _document: Document | None = field(default=None, repr=False, compare=False)
    reason: str = field(default="", repr=False)  # a sentence, if it is proven


@dataclass(frozen=True)
class Fix:
    """A unified diff, with which the program passed a whole check of so many `boards`.

    >>> fix = check("examples/wrong_solution.py", seed=1, fix=True).diagnosis.fix
    >>> fix.diff.splitlines()[0], fix.boards
    ('--- a/wrong_solution.py', 2000)
    """

    diff: str
    boards: int
    _patch: bytes = field(default=b"", repr=False, compare=False)  # `diff`, in the file's own encoding


@dataclass(frozen=True)
class Partial:
    """A unified diff that gets the program further, and its `next` faults, if not just debug output.

    >>> check("examples/wrong_solution.py", seed=1, fix=True).diagnosis.partial is None  # the fix is whole
    True
    """

    diff: str
    progress: str  # a sentence
    next: "Diagnosis | None"
    _patch: bytes = field(default=b"", repr=False, compare=False)  # `diff`, in the file's own encoding

    def to_dict(self) -> dict[str, Any]:
        return public_fields(self) | {"next": self.next and self.next.to_dict()}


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
    _stages: tuple[Stage, ...] = field(default=(), repr=False)
    _document: Document | None = field(default=None, repr=False, compare=False)  # that `line` is in
    _followed: int = field(default=0, repr=False, compare=False)  # legal steps before the first fault
    # The change that proved `cause`, where none was asked for. A page keeps it behind a click.
    _withheld: Fix | Partial | None = field(default=None, repr=False, compare=False)

    @property
    def stages(self) -> dict[Kind, Status]:
        """Says of each of the five stages whether it is right, wrong, missing or unseen."""
        unseen: dict[Kind, Status] = dict.fromkeys(KINDS, "unseen")
        return unseen | {stage.kind: stage.status for stage in self._stages}

    @property
    def _all_causes(self) -> tuple[Cause, ...]:
        """The `causes`, also of a report that an earlier release stored with only `cause`."""
        return self.causes or ((self.cause,) if self.cause else ())

    @property
    def has_checklist(self) -> bool:
        """Whether anything is known of any stage."""
        return any(stage.status != "unseen" for stage in self._stages)

    def to_dict(self) -> dict[str, Any]:
        return _with_lists(self) | {
            "stages": self.stages,
            "faults": [fault.to_dict() for fault in self.faults],
            "yours": _rows(self.yours),
            "cause": self.cause and public_fields(self.cause),
            "causes": [public_fields(cause) for cause in self._all_causes],
            "fix": self.fix and public_fields(self.fix),
            "partial": self.partial and self.partial.to_dict(),
        }


def _with_lists(value: Any) -> dict[str, Any]:
    return {
        name: list(each) if isinstance(each, tuple) else each for name, each in public_fields(value).items()
    }


def _rows(grid: Grid | None) -> list[list[list[int]]] | None:
    return [[list(piece) for piece in grid[start : start + 4]] for start in range(0, 16, 4)] if grid else None


def public_fields(value: Any) -> dict[str, Any]:
    """Not `vars`, which lacks the fields that are newer than a pickle."""
    return {each.name: getattr(value, each.name) for each in fields(value) if not each.name.startswith("_")}
