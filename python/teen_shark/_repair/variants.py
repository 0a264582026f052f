"""Runs many edited programs on a few small boards, for their answers. What passes here is still unproven."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .._core import Board
from .._judge.runners.built import BuiltProgram
from .._judge.suite import tree_size
from .._languages.build import Selector
from .._languages.program import builder_of_variants
from .._languages.syntax.variants import VariantBuilder
from .._process.limits import MB
from .._process.workspace import MOST_WORKERS, cores
from .edits.edit import Edit

# Fuel is counted in turns of loops. A round that scans the grid for each fish takes about 600.
_FUEL_TO_START, _FUEL_FOR_A_NODE = 2000, 2000
_JOBS_WORTH_A_WORKER = 40
# The most variants in one batch, and their size. Each may be a whole source, and takes time to make.
_MOST_VARIANTS, _ROOM_FOR_VARIANTS = 600, 4 * MB
# For edits that need a build to themselves: how many there may be, and the ranks that go before all others.
_EDITS_FOR_A_BUILD, _LIKELY = 1500, 5


class Output(NamedTuple):
    """What a variant did on one board."""

    has_ended: bool
    is_right: bool  # by any reading of what it printed
    checksum: int  # of what it printed


_NO_OUTPUT = Output(False, False, 0)


@dataclass(eq=False)
class Variant:
    """An edit that has been built."""

    edit: Edit
    built: BuiltProgram
    selector: Selector
    outputs: dict[Board, Output] = field(default_factory=dict)


class VariantRunner:
    """Builds the edits of one program, and runs them."""

    def __init__(
        self, built: BuiltProgram, builder: VariantBuilder, is_out_of_time: Callable[[], bool]
    ) -> None:
        self._original, self._builder, self._is_out_of_time = built, builder, is_out_of_time
        self._built: list[BuiltProgram] = []

    def close(self) -> None:
        for each in self._built:
            each.discard()

    def waves(self, edits: Sequence[Edit]) -> Iterator[list[Variant]]:
        """Yields the variants of a few builds at a time, in the edits' order. Some may not compile."""
        builds, at_once = self._plan(edits), self._builder.BUILDS_AT_ONCE
        for start in range(0, len(builds), at_once):
            groups = builds[start : start + at_once]
            changes = ([edits[rank].change for rank in group] for group in groups)
            builders = (builder_of_variants(self._builder, each, is_recorded=False) for each in changes)
            variants = {}
            for group, built in zip(groups, self._original.rebuilt(*builders), strict=True):
                if built:
                    self._built.append(built)
                    for rank, selector in zip(group, built.build.variants, strict=True):
                        if selector:
                            variants[rank] = Variant(edits[rank], built, selector)
            yield [variants[rank] for rank in sorted(variants)]

    def run(self, variants: Sequence[Variant], boards: Sequence[Board]) -> None:
        """Fills in each variant's outputs for these boards."""
        for built in dict.fromkeys(each.built for each in variants):
            own = (each for each in variants if each.built is built)
            jobs = [(each, board) for each in own for board in boards if board not in each.outputs]
            for variant, board in jobs:
                variant.outputs[board] = _NO_OUTPUT  # unless it is run in time, and ends normally
            workers = min(cores(), MOST_WORKERS, 1 + len(jobs) // _JOBS_WORTH_A_WORKER)
            built.workspace.map(self._run_share, [jobs[first::workers] for first in range(workers)])

    def passing(self, variants: Sequence[Variant], boards: Sequence[Board]) -> list[Variant]:
        """Returns the variants that are right on all of these boards."""
        self.run(variants, boards)
        return [each for each in variants if all(each.outputs[board].is_right for board in boards)]

    def _run_share(self, jobs: list[tuple[Variant, Board]], worker: int) -> None:
        """Runs variants of one build, each on its board and with its own fuel, as `batch` describes."""
        entries: list[str] = []  # for the first of the jobs
        while jobs and not self._is_out_of_time():
            built = jobs[0][0].built
            at_once = max(1, min(_MOST_VARIANTS, _ROOM_FOR_VARIANTS // len(built.program.text)))
            entries += (
                f"{self._fuel(board)}\n{each.selector()}" for each, board in jobs[len(entries) : at_once]
            )
            boards = [board for _, board in jobs[:at_once]]
            if built.build.batch_command:
                runs = built.run_batch(boards, worker, entries)
            else:
                runs = [
                    built.run_quickly(built.input_for(boards[0]), worker, {"TEEN_SHARK_VARIANT": entries[0]})
                ]
            for (variant, board), run in zip(jobs, runs, strict=False):
                if run.status == "OK":
                    variant.outputs[board] = Output(True, run.is_right_on(board), hash(run.stdout))
            del jobs[: len(runs)], entries[: len(runs)]

    def _plan(self, edits: Sequence[Edit]) -> list[list[int]]:
        """Returns the ranks of the edits in each build, in the order of building."""
        builder, at_once = self._builder, self._builder.BUILDS_AT_ONCE
        changes = [edit.change for edit in edits]
        cheap = [rank for rank, change in enumerate(changes) if builder.can_share_a_build(change)]
        shared = [[cheap[index] for index in each] for each in builder.groups([changes[i] for i in cheap])]
        own = [[rank] for rank, change in enumerate(changes) if not builder.can_share_a_build(change)]
        del own[2 + len(changes) // _EDITS_FOR_A_BUILD :]
        likely = sum(rank < _LIKELY for (rank,) in own)
        return [*own[:likely], *shared[:2], *own[likely:][:at_once], *shared[2:], *own[likely:][at_once:]]

    def _fuel(self, board: Board) -> int:
        return self._builder.FUEL * (_FUEL_TO_START + _FUEL_FOR_A_NODE * tree_size(board).nodes)
