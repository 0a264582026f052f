"""Records a few edited programs on one board, and has the referee say which of them remove a fault."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from .._core import Board
from .._diagnose.examine import EXTRA_BOARDS, EXTRA_BUDGET, recording_of
from .._diagnose.findings import BrokenRule, Findings, Recording, judge
from .._judge.runners.built import BuiltProgram
from .._languages.program import builder_of_variants
from .._languages.syntax.variants import VariantBuilder
from .draft import Failing
from .edits.edit import Edit
from .progress import STOPS, Comparison, breaches_of, compare

# How many statements to record, and on how many boards. The first that shows the fault well is taken.
_SIZES = ((5000, 1), (12_000, 1), (35_000, 1), (12_000, 4), (35_000, 4))
_ENOUGH_BREACHES = 3  # of the fault's rule, for its absence after an edit to mean something
_AT_ONCE = 8  # edits that are recorded, before it is asked whether one of them will do
_FINALISTS = 4


class _RecordedEdit(NamedTuple):
    """An edit in a recorded build."""

    edit: Edit
    built: BuiltProgram
    variant: str


class Screening:
    """Records edited programs for one fault, and compares each with the unchanged program."""

    def __init__(
        self, failing: Failing, builder: VariantBuilder, fault: BrokenRule, has_search: bool
    ) -> None:
        self._failing, self._builder, self._fault, self._has_search = failing, builder, fault, has_search
        self._budget = EXTRA_BUDGET
        self._boards = list(dict.fromkeys([fault.recording.board, *EXTRA_BOARDS]))
        self._built: list[BuiltProgram] = []

    def close(self) -> None:
        for each in self._built:
            each.discard()

    def promising(
        self, unchanged: Edit, edits: Sequence[Edit], is_out_of_time: Callable[[], bool]
    ) -> list[Edit]:
        """Returns the edits that remove the fault or make it rarer, the best first."""
        jobs = self._jobs([unchanged, *edits])
        control = next(jobs, None)
        if not (control and control.edit is unchanged and (baseline := self._baseline(control))):
            return []
        boards, before = baseline
        found: dict[_RecordedEdit, Comparison] = {}
        while not is_out_of_time() and (some := list(islice(jobs, _AT_ONCE))):
            found |= self._compared(some, boards, before)
            if any(each.is_convincing for each in found.values()):
                break
        finalists = _best_first(found)[:_FINALISTS]
        if len(finalists) > 1 and len(boards) == 1:  # one board says too little to choose between them
            boards = self._boards[: len(EXTRA_BOARDS)]
            before = self._judge(self._record(control, boards, 0))
            finalists = _best_first(self._compared(finalists, boards, before))
        return [job.edit for job in finalists]

    def _jobs(self, edits: list[Edit]) -> Iterator[_RecordedEdit]:
        """Yields each edit that compiles, and builds more only as they are needed."""
        groups = self._builder.recorded_groups([edit.change for edit in edits])
        while groups:
            # A build that many edits share is most often enough.
            count = 1 if len(groups[0]) > 1 else _AT_ONCE
            some, groups = groups[:count], groups[count:]
            changes = ([edits[index].change for index in group] for group in some)
            builders = (builder_of_variants(self._builder, each, is_recorded=True) for each in changes)
            builds = self._failing.built.rebuilt(*builders)
            self._built += filter(None, builds)
            for group, built in zip(some, builds, strict=True):
                for index, selector in zip(group, built.build.variants if built else (), strict=False):
                    if built and selector:
                        yield _RecordedEdit(edits[index], built, selector())

    def _baseline(self, control: _RecordedEdit) -> tuple[list[Board], Findings] | None:
        """Chooses the least budget that shows the fault, and returns the boards and the findings on them."""
        is_once_a_run = self._fault.rule in STOPS or self._fault.kind == "setup"
        enough = 1 if is_once_a_run else min(_ENOUGH_BREACHES, self._fault.count)
        for events, count in _SIZES:
            self._budget = EXTRA_BUDGET._replace(events=events)
            findings = self._judge(self._record(control, self._boards[:count], 0))
            if sum(each.times for each in breaches_of(self._fault, findings)) >= enough:
                break
        return (self._boards[:count], findings) if breaches_of(self._fault, findings) else None

    def _compared(
        self, jobs: list[_RecordedEdit], boards: list[Board], before: Findings
    ) -> dict[_RecordedEdit, Comparison]:
        recorded = self._failing.built.workspace.map(
            lambda job, worker: self._record(job, boards, worker), jobs
        )
        # The referee can take ten times the memory of its recordings, so it judges one edit at a time.
        return {
            job: compare(self._fault, before, self._judge(recordings), self._failing.examination.findings)
            for job, recordings in zip(jobs, recorded, strict=True)
        }

    def _record(self, job: _RecordedEdit, boards: list[Board], worker: int) -> list[Recording]:
        """Returns a recording for each board, or an empty list if any run left no transcript."""
        recordings = []
        for board in boards:
            run, transcript = job.built.record(board, self._budget, worker, job.variant)
            if not transcript:
                return []
            recordings.append(recording_of(self._failing.trial, board, run, transcript, is_printed=False))
        return recordings

    def _judge(self, recordings: list[Recording]) -> Findings:
        """Returns the referee's findings, which are empty if there is no recording that it can read."""
        if not recordings:
            return Findings()
        try:
            return judge(recordings, has_search=self._has_search)
        except (ValueError, RuntimeError):  # an edit that writes out of bounds can spoil the transcript
            return Findings()


def _best_first(found: dict[_RecordedEdit, Comparison]) -> list[_RecordedEdit]:
    promising = (job for job, comparison in found.items() if comparison.is_promising)
    return sorted(promising, key=lambda job: (found[job].merit, -job.edit.weight), reverse=True)
