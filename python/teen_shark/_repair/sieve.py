"""Runs many edited programs on a few small boards. What passes here is still unproven."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from .._core import Board, solve
from .._judge.suite import measure
from .._run.editing.dialect import Dialect
from .._run.editing.splices import Change, Splice
from .._run.program import Entry
from .._run.runner import ProcessRunner
from .edits.edit import Edit

# In turns of loops. A round that scans the grid for each fish takes about 600.
_FUEL_TO_START, _FUEL_FOR_A_NODE = 2000, 2000
# For edits that need a build to themselves: how many there may be, and the ranks that go before all others.
_EDITS_FOR_A_BUILD, _LIKELY = 1500, 5


@dataclass(eq=False)
class Variant:
    edit: Edit
    rank: int
    runner: ProcessRunner
    entry: Entry
    # By each reading of its output.
    answers: dict[Board, Collection[int | None]] = field(default_factory=dict)

    def is_right(self, board: Board) -> bool:
        return solve(board) in self.answers[board]


class Sieve:
    def __init__(self, runner: ProcessRunner, dialect: Dialect, is_due: Callable[[], bool]) -> None:
        self._runner, self._dialect, self._is_due = runner, dialect, is_due
        self.control: Variant | None = None  # the program as it is, run in the same way
        self._built: list[ProcessRunner] = []

    def close(self) -> None:
        for each in self._built:
            each.discard()

    def waves(self, edits: Sequence[Edit]) -> Iterator[list[Variant]]:
        """Those of each build in turn. Any that do not compile are left out."""
        idle = list(islice(self._idle(edits), 1))
        edits = [*idle, *edits]
        changes = [Change(edit.splices, edit.declares) for edit in edits]
        builds, at_once = self._plan(changes), self._dialect.BUILDS_AT_ONCE
        for start in range(0, len(builds), at_once):
            for wave in self._build(edits, changes, builds[start : start + at_once]):
                if wave and wave[0].edit in idle:
                    self.control = wave.pop(0)
                yield wave

    def run(self, variants: Sequence[Variant], boards: Sequence[Board]) -> None:
        for runner in dict.fromkeys(each.runner for each in variants):
            own = (each for each in variants if each.runner is runner)
            jobs = [(each, board) for each in own for board in boards if board not in each.answers]
            entries = [(board, self._fuel(board), each.entry) for each, board in jobs]
            runs = runner.run_variants(entries, self._is_due)
            for index, (each, board) in enumerate(jobs):
                run = runs.get(index)
                each.answers[board] = run.answers.readings if run and run.status == "OK" else ()

    def passing(self, variants: Sequence[Variant], boards: Sequence[Board]) -> list[Variant]:
        self.run(variants, boards)
        return [each for each in variants if all(map(each.is_right, boards))]

    def _idle(self, edits: Sequence[Edit]) -> Iterator[Edit]:
        """Edits that put back the text that is there."""
        for edit in edits:
            start, end, _ = edit.splices[0]
            if self._dialect.is_cheap(Change(edit.splices[:1])):
                yield edit._replace(
                    splices=(Splice(start, end, self._dialect.source.text[start:end]),), declares=False
                )

    def _plan(self, changes: list[Change]) -> list[list[int]]:
        """The ranks in each build, in the order of building."""
        dialect, at_once = self._dialect, self._dialect.BUILDS_AT_ONCE
        cheap = [rank for rank, change in enumerate(changes) if dialect.is_cheap(change)]
        shared = [[cheap[index] for index in each] for each in dialect.builds([changes[i] for i in cheap])]
        own = [[rank] for rank, change in enumerate(changes) if not dialect.is_cheap(change)]
        del own[2 + len(changes) // _EDITS_FOR_A_BUILD :]
        likely = sum(rank < _LIKELY for (rank,) in own)
        return [*own[:likely], *shared[:2], *own[likely:][:at_once], *shared[2:], *own[likely:][at_once:]]

    def _fuel(self, board: Board) -> int:
        return self._dialect.FUEL * (_FUEL_TO_START + _FUEL_FOR_A_NODE * measure(board).nodes)

    def _build(
        self, edits: Sequence[Edit], changes: list[Change], groups: list[list[int]]
    ) -> list[list[Variant]]:
        builders = (partial(self._dialect.build, [changes[index] for index in group]) for group in groups)
        waves = []
        for group, runner in zip(groups, self._runner.rebuilt(*builders), strict=True):
            if runner:
                self._built.append(runner)
                entries = zip(group, runner.build.variants, strict=True)
                waves.append(
                    [
                        Variant(edits[rank], rank, runner, entry)
                        for rank, entry in entries
                        if entry is not None
                    ]
                )
        return waves
