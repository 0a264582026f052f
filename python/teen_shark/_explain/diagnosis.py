"""An explanation of a failure."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal

from .._grid import Grid
from .._run.documents import Document

Kind = Literal["setup", "fish_move", "shark_move", "restore", "score"]
Evidence = Literal["traced", "printed", "answers"]


@dataclass(frozen=True)
class Cause:
    """The faulty line. It is `proven` if a change there makes every answer right, and else a guess.

    >>> check("examples/wrong_solution.py", seed=1).diagnosis.cause
    Cause(file='wrong_solution.py', line=25, source='direction = (direction + turns) % 8', proven=True)
    """

    file: str
    line: int
    source: str
    proven: bool
    _document: Document | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Fix:
    """A unified diff, with which the program passed a whole check of so many `boards`.

    >>> fix = check("examples/wrong_solution.py", seed=1, fix=True).diagnosis.fix
    >>> fix.diff.splitlines()[0], fix.boards
    ('--- a/wrong_solution.py', 2000)
    """

    diff: str
    boards: int


@dataclass(frozen=True)
class Partial:
    """A unified diff that gets the program further, and its `next` fault, if not just debug output.

    >>> check("examples/wrong_solution.py", seed=1, fix=True).diagnosis.partial is None  # the fix is whole
    True
    """

    diff: str
    progress: str  # a sentence
    next: "Diagnosis | None"

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"next": self.next and self.next.to_dict()}


@dataclass(frozen=True)
class Diagnosis:
    """Where a program leaves the rules, on the report's failing board.

    `observed` holds only what was seen; what is inferred from it is in `guesses`.

    >>> diagnosis = check("examples/wrong_solution.py", seed=1).diagnosis
    >>> diagnosis.kind, diagnosis.line
    ('fish_move', 28)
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
    _document: Document | None = field(default=None, repr=False, compare=False)  # that `line` is in
    _followed: int = field(default=0, repr=False, compare=False)  # steps of the true search that it made
    # The change that proved `cause`, where none was asked for. A page keeps it behind a click.
    _withheld: Fix | Partial | None = field(default=None, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        values = public_fields(self)
        plain = {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}
        rows = self.yours and [
            [list(piece) for piece in self.yours[start : start + 4]] for start in range(0, 16, 4)
        ]
        return plain | {
            "yours": rows,
            "cause": self.cause and public_fields(self.cause),
            "fix": self.fix and public_fields(self.fix),
            "partial": self.partial and self.partial.to_dict(),
        }


def public_fields(value: Any) -> dict[str, Any]:
    """Not `vars`, which lacks the fields that are newer than a pickle."""
    return {each.name: getattr(value, each.name) for each in fields(value) if not each.name.startswith("_")}
