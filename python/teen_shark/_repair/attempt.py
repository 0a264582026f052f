"""Finds the edits that are worth a check, for one version of the program."""

import contextlib
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from .._core import Board
from .._diagnose.examine import EXTRA_BOARDS
from .._diagnose.findings import BrokenRule
from .._diagnose.lines import may_have_search
from .._diagnose.source.analysis import SourceAnalysis
from .._judge.suite import SMALL_NODES, complexity, fixed_boards, tree_size
from .._languages.syntax.splices import Splice, spliced
from .candidates import candidates, removals_first, still_harmless
from .draft import Failing
from .edits.edit import Edit, EditKind
from .patch import redirected_lines
from .screening import Screening
from .shortlist import Shortlist
from .suspects import Suspects
from .variants import Variant, VariantRunner

_LIKELY, _PLAUSIBLE = 280, 700  # edits, among which most repairs are, and nearly all
_USUAL_NODES = 10  # starting a run costs as much as so many nodes do in Python
# A wrong program is right on a small board about one time in five, so few are left after each of these.
_BOARD_RANGES = (slice(0, 1), slice(1, 3), slice(3, 12))
_FEW = 3  # edits that go straight on to the suite, as each range starts a process
_LIGHT, _HEAVY = 3, 6  # the weights of an edit that changes a word, and of one that adds a line or two
_LATER_FAULT, _OTHER_LINE = 0.5, 1.0  # in the units of an edit's cost


class Proposal(NamedTuple):
    """An edit that is worth a check, and the program that it gives."""

    edit: Edit
    text: str
    fault: BrokenRule | None = None  # that it was seen to lessen; `None` if it made all the answers right
    suspect: Board | None = None  # a board on which it was seen to be still wrong


class Attempt:
    """The edits for one version of the program, which are built and run only as they are needed."""

    def __init__(self, failing: Failing, most_edits: int, is_out_of_time: Callable[[], bool]) -> None:
        self._failing, self._is_out_of_time = failing, is_out_of_time
        program = failing.built.program
        self._analysis = analysis = SourceAnalysis(program.parse())
        self._suspects = [Suspects.of(analysis, failing.examination, fault) for fault in failing.faults]
        self._suspects = self._suspects or [Suspects.of(analysis, failing.examination, None)]
        self._boards = _revealing_boards(failing)
        edits = candidates(analysis, self._cost, redirected_lines(program))
        if not failing.built.workspace.can_confine:
            edits = still_harmless(edits, analysis)
        work = tree_size(self._boards[0]).nodes / analysis.dialect.variants.SPEED
        share = min(analysis.dialect.variants.SHARE, 2 * _USUAL_NODES / (_USUAL_NODES + work))
        self._edits = list(islice(edits, max(_LIKELY, int(most_edits * share))))
        self._variant_runner = VariantRunner(failing.built, analysis.dialect.variants, is_out_of_time)
        self._waves = self._variant_runner.waves(self._edits)
        self._variants: list[Variant] = []

    def close(self) -> None:
        self._variant_runner.close()

    def likely_fixes(self) -> Iterator[Proposal]:
        """Returns those of the likeliest edits that make every answer on the small boards right."""
        survivors: list[Variant] = []
        for wave in self._waves:
            survivors += self._survivors(wave)
            if len(self._variants) >= _edits_to_try(survivors) or self._is_out_of_time():
                break
        return self._fixes_among(survivors)

    def other_fixes(self) -> Iterator[Proposal]:
        """Yields those of the remaining edits that make every answer on the small boards right."""
        while not self._is_out_of_time() and (wave := next(self._waves, None)) is not None:
            yield from self._fixes_among(self._survivors(wave))

    def improvements(self, fault: BrokenRule, most_recorded: int) -> Iterator[Proposal]:
        """Yields the edits with which the referee sees less of a fault, the best first."""
        boards = list(dict.fromkeys([self._boards[0], *EXTRA_BOARDS]))[: len(EXTRA_BOARDS)]
        faults = self._failing.faults
        suspects = self._suspects[faults.index(fault)]
        chosen = Shortlist(self._variant_runner, self._variants, boards).for_fault(fault, faults, suspects)
        shortlist = {each.edit: each for each in chosen[:most_recorded]}
        if not (unchanged := self._unchanged()):
            return
        has_search = may_have_search(self._failing.built.program, self._analysis)
        screening = Screening(self._failing, self._analysis.dialect.variants, fault, has_search)
        with contextlib.closing(screening):
            promising = screening.promising(unchanged, list(shortlist), self._is_out_of_time)
        for edit in promising:
            outputs = shortlist[edit].outputs
            wrong = (board for board in outputs if not outputs[board].is_right)
            yield Proposal(edit, self._text(edit), fault, next(wrong, None))

    def _cost(self, edit: Edit) -> float:
        return min(each.cost(edit) + _LATER_FAULT * index for index, each in enumerate(self._suspects))

    def _weight(self, edit: Edit) -> float:
        """Returns a key by which the plainest of the edits that work comes first."""
        # Other edits can disable a memo, as by giving each branch its own. To delete it is plainer.
        if edit.kind in (EditKind.SKIPS_A_ROUTE, EditKind.ENDS_TOO_SOON):
            return edit.weight - _HEAVY
        is_at_a_fault = any(each.is_at_its_line(edit) for each in self._suspects)
        return edit.weight if is_at_a_fault else edit.weight + _OTHER_LINE

    def _text(self, edit: Edit) -> str:
        return spliced(self._analysis.tree.text, edit.splices)

    def _survivors(self, variants: list[Variant]) -> list[Variant]:
        """Returns those of some new variants that are right on the first few boards."""
        self._variants += variants
        for boards in _BOARD_RANGES:
            if len(variants) > _FEW or boards is _BOARD_RANGES[0]:
                variants = self._variant_runner.passing(variants, self._boards[boards])
        return variants

    def _fixes_among(self, variants: list[Variant]) -> Iterator[Proposal]:
        """Yields those that are right on all the small boards of the suite, the plainest first."""
        by_edit = {each.edit: each for each in variants}
        plainest_first = removals_first(sorted(by_edit, key=self._weight))
        variants, small = [by_edit[edit] for edit in dict.fromkeys(plainest_first)], _small_boards()
        while variants:
            first, *variants = variants
            if self._variant_runner.passing([first], small):
                yield Proposal(first.edit, self._text(first.edit))
            else:  # similar edits will fail on the same boards
                wrong = [board for board in small if not first.outputs[board].is_right]
                variants = self._variant_runner.passing(variants, wrong[:2])

    def _unchanged(self) -> Edit | None:
        """Returns an edit that puts back the text that is there, to be built beside the others."""
        for edit in self._edits:
            start, end, _ = edit.splices[0]
            same = edit._replace(splices=(Splice(start, end, self._analysis.tree.text[start:end]),))
            if not same.declares and self._analysis.dialect.variants.can_share_a_build(same.change):
                return same
        return None


def _edits_to_try(survivors: list[Variant]) -> int:
    """Returns how many edits are worth running, now that these seem to work.

    A backup of everything mends many a fault that a far smaller edit mends too.
    """
    if not survivors:
        return _LIKELY
    lightest = min(each.edit.weight for each in survivors)
    return 0 if lightest <= _LIGHT else _LIKELY if lightest <= _HEAVY else _PLAUSIBLE


def _small_boards() -> list[Board]:
    return sorted(
        (each for each in fixed_boards().values() if tree_size(each).nodes <= SMALL_NODES), key=complexity
    )


def _revealing_boards(failing: Failing) -> list[Board]:
    """Returns the board that the program fails on, and others on which most wrong programs do."""
    board, small = failing.examination.board, [each for each in _small_boards() if tree_size(each).nodes > 1]
    # A hang was not narrowed down, and on a small board it ends sooner.
    first = [small[0], board] if failing.trial.runs[board].is_costly_failure else [board]
    return list(dict.fromkeys([*first, *EXTRA_BOARDS, *small[::2]]))
