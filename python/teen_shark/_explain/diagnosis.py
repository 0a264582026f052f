"""An explanation of a failure."""

from dataclasses import dataclass
from typing import Any, Literal

from .._grid import Grid

Kind = Literal["setup", "fish_move", "shark_move", "restore", "score"]
Evidence = Literal["traced", "printed", "answers"]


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

    def to_dict(self) -> dict[str, Any]:
        plain = {
            name: list(value) if isinstance(value, tuple) else value for name, value in vars(self).items()
        }
        rows = self.yours and [
            [list(piece) for piece in self.yours[start : start + 4]] for start in range(0, 16, 4)
        ]
        return plain | {"yours": rows}
