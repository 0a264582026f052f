"""Runs many edited programs on a few small boards. What passes here is still unproven."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from ..._core import Board
from ..._judge.suite import measure
from ..._run.editing.dialect import Dialect
from ..._run.editing.splices import Change
from ..._run.inputs import is_right
from ..._run.runner import ProcessRunner
from .edits.edit import Edit

# In turns of loops. A round that scans the grid for each fish takes about 600.
_FUEL_TO_START, _FUEL_FOR_A_NODE = 5000, 2500
# For edits that need a build to themselves: how many there may be, and the ranks that go before all others.
_EDITS_FOR_A_BUILD, _LIKELY = 600, 5


@dataclass(eq=False)
class Variant:
    edit: Edit
    rank: int
    runner: ProcessRunner
    entry: str  # for its batch
    results: dict[Board, bool] = field(default_factory=dict)

    @property
    def score(self) -> int:
        return sum(self.results.values())


class Sieve:
    def __init__(self, runner: ProcessRunner, dialect: Dialect) -> None:
        self._runner, self._dialect = runner, dialect
        self._built: list[ProcessRunner] = []

    def close(self) -> None:
        for each in self._built:
            each.discard()

    def waves(self, edits: Sequence[Edit]) -> Iterator[list[Variant]]:
        """Those of each build in turn. Any that do not compile are left out."""
        changes = [Change(edit.splices, edit.declares) for edit in edits]
        cheap = [rank for rank, change in enumerate(changes) if self._dialect.is_cheap(change)]
        shared = [
            [cheap[index] for index in each] for each in self._dialect.builds([changes[i] for i in cheap])
        ]
        own = [
            [rank] for rank in sorted({*range(len(changes))} - {*cheap})[: len(edits) // _EDITS_FOR_A_BUILD]
        ]
        at_once = self._dialect.BUILDS_AT_ONCE
        likely = sum(group[0] < _LIKELY for group in own)
        builds = [*own[:likely], *shared[:2], *own[likely:][:at_once], *shared[2:], *own[likely:][at_once:]]
        for start in range(0, len(builds), at_once):
            yield from self._build(edits, changes, builds[start : start + at_once])

    def run(self, variants: Sequence[Variant], boards: Sequence[Board]) -> None:
        for runner in dict.fromkeys(each.runner for each in variants):
            own = (each for each in variants if each.runner is runner)
            jobs = [(each, board) for each in own for board in boards if board not in each.results]
            runs = runner.run_variants(
                [(board, f"{self._fuel(board)}\n{each.entry}") for each, board in jobs]
            )
            for (each, board), run in zip(jobs, runs, strict=True):
                each.results[board] = is_right(run, board)

    def passing(self, variants: Sequence[Variant], boards: Sequence[Board]) -> list[Variant]:
        self.run(variants, boards)
        return [each for each in variants if all(each.results[board] for board in boards)]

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
