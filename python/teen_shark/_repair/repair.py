"""The facts that the search for a repair has found."""

from dataclasses import dataclass
from typing import NamedTuple

from .._core import Board
from .._diagnose.examination import Examination
from .._diagnose.findings import BrokenRule
from .._languages.places import SourceFile
from .._languages.remark import Remark
from .edits.edit import LEAKS, Edit


class ProvenEdit(NamedTuple):
    """An edit that has removed a fault, and the learner's line that it thereby proves to be a cause."""

    edit: Edit
    file: SourceFile
    line: int
    fault: BrokenRule | None  # `None` if only the answers showed one
    board: Board  # that the program failed on before the edit
    answer: int | None  # that it gave there
    explains_fault: bool  # whether the edit's kind is a true account of the fault


@dataclass(frozen=True)
class Patch:
    """A change to the learner's file, and how far the program gets with it."""

    diff: str
    encoded: bytes  # `diff`, in the file's own encoding
    boards: int = 0  # on which its answers are right
    shortfall: Remark | None = None  # why it does not pass, unless it does
    remaining: Examination | None = None  # its faults, if it still has any


@dataclass(frozen=True)
class Repair:
    """The result of a search. Without `edits`, no line has been proven to be a cause."""

    edits: tuple[ProvenEdit, ...] = ()
    patch: Patch | None = None
    remarks: tuple[Remark, ...] = ()
    obstacle: Remark | None = None  # why no edit was tried

    @property
    def is_a_leak(self) -> bool:
        """Whether its first edit keeps one branch's state from leaking into another."""
        return bool(self.edits) and self.edits[0].edit.kind in LEAKS
