"""Runs many edited programs on a few small boards, for their answers. What passes here is still unproven."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from .._core import Board, solve
from .._judge.suite import measure
from .._run.editing.dialect import Dialect
from .._run.program import Entry
from .._run.runner import ProcessRunner
from .edits.edit import Edit

# In turns of loops. A round that scans the grid for each fish takes about 600.
_FUEL_TO_START, _FUEL_FOR_A_NODE = 2000, 2000
# For edits that need a build to themselves: how many there may be, and the ranks that go before all others.
_EDITS_FOR_A_BUILD, _LIKELY = 1500, 5


class Output(NamedTuple):
    """What a run came to."""

    has_ended: bool
    is_right: bool  # by any reading of what it printed
    checksum: int  # of what it printed


@dataclass(eq=False)
class Variant:
    """An edit that has been built."""

    edit: Edit
    runner: ProcessRunner
    entry: Entry
    outputs: dict[Board, Output] = field(default_factory=dict)


class Sieve:
    def __init__(self, runner: ProcessRunner, dialect: Dialect, is_due: Callable[[], bool]) -> None:
        self._runner, self._dialect, self._is_due = runner, dialect, is_due
        self._built: list[ProcessRunner] = []

    def close(self) -> None:
        for each in self._built:
            each.discard()

    def waves(self, edits: Sequence[Edit]) -> Iterator[list[Variant]]:
        """Yields the variants of a few builds at a time, in the edits' order. Some may not compile."""
        builds, at_once = self._plan(edits), self._dialect.BUILDS_AT_ONCE
        for start in range(0, len(builds), at_once):
            groups = builds[start : start + at_once]
            changes = ([edits[rank].change for rank in group] for group in groups)
            runners = self._runner.rebuilt(*(partial(self._dialect.build, each) for each in changes))
            variants = {}
            for group, runner in zip(groups, runners, strict=True):
                if runner:
                    self._built.append(runner)
                    for rank, entry in zip(group, runner.build.variants, strict=True):
                        if entry:
                            variants[rank] = Variant(edits[rank], runner, entry)
            yield [variants[rank] for rank in sorted(variants)]

    def run(self, variants: Sequence[Variant], boards: Sequence[Board]) -> None:
        """Fills in each variant's outputs for these boards."""
        for runner in dict.fromkeys(each.runner for each in variants):
            own = (each for each in variants if each.runner is runner)
            jobs = [(each, board) for each in own for board in boards if board not in each.outputs]
            entries = [(board, self._fuel(board), each.entry) for each, board in jobs]
            runs = runner.run_variants(entries, self._is_due)
            for index, (each, board) in enumerate(jobs):
                if (run := runs.get(index)) and run.status == "OK":
                    each.outputs[board] = Output(True, solve(board) in run.answers.readings, hash(run.stdout))
                else:
                    each.outputs[board] = Output(False, False, 0)

    def passing(self, variants: Sequence[Variant], boards: Sequence[Board]) -> list[Variant]:
        """Returns the variants that are right on all of these boards."""
        self.run(variants, boards)
        return [each for each in variants if all(each.outputs[board].is_right for board in boards)]

    def _plan(self, edits: Sequence[Edit]) -> list[list[int]]:
        """Returns the ranks of the edits in each build, in the order of building."""
        dialect, at_once = self._dialect, self._dialect.BUILDS_AT_ONCE
        changes = [edit.change for edit in edits]
        cheap = [rank for rank, change in enumerate(changes) if dialect.is_cheap(change)]
        shared = [[cheap[index] for index in each] for each in dialect.builds([changes[i] for i in cheap])]
        own = [[rank] for rank, change in enumerate(changes) if not dialect.is_cheap(change)]
        del own[2 + len(changes) // _EDITS_FOR_A_BUILD :]
        likely = sum(rank < _LIKELY for (rank,) in own)
        return [*own[:likely], *shared[:2], *own[likely:][:at_once], *shared[2:], *own[likely:][at_once:]]

    def _fuel(self, board: Board) -> int:
        return self._dialect.FUEL * (_FUEL_TO_START + _FUEL_FOR_A_NODE * measure(board).nodes)
