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
_SHARED_BUILDS, _OWN_BUILDS = 2, 3  # in a wave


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
        """In order, as many as are built side by side. Those that do not compile are left out."""
        changes = [Change(edit.splices, edit.declares) for edit in edits]
        shared, own = list[list[int]](), list[list[int]]()
        for group in self._dialect.builds(changes):
            (shared if self._dialect.is_cheap(changes[group[0]]) else own).append(group)
            if len(shared) == _SHARED_BUILDS:
                yield self._build(edits, changes, shared + own[:_OWN_BUILDS])
                shared, own = [], own[_OWN_BUILDS:]
        if shared or own:
            yield self._build(edits, changes, shared + own[:_OWN_BUILDS])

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
        return self._dialect.SPEED * (_FUEL_TO_START + _FUEL_FOR_A_NODE * measure(board).nodes)

    def _build(self, edits: Sequence[Edit], changes: list[Change], groups: list[list[int]]) -> list[Variant]:
        builders = (partial(self._dialect.build, [changes[index] for index in group]) for group in groups)
        variants = []
        for group, runner in zip(groups, self._runner.rebuilt(*builders), strict=True):
            if runner:
                self._built.append(runner)
                entries = zip(group, runner.build.variants, strict=True)
                variants += [
                    Variant(edits[rank], rank, runner, entry) for rank, entry in entries if entry is not None
                ]
        return sorted(variants, key=lambda each: each.rank)
