"""Chooses the few edits for a fault that are worth recording, which takes far longer than running them."""

from itertools import chain, zip_longest

from .._core import Board
from .._diagnose.findings import BrokenRule
from .edits.edit import Edit, EditKind
from .suspects import Suspects, suits
from .variants import Output, Variant, VariantRunner

_POOL = 120  # the edits whose answers are compared
# In the units of an edit's cost.
_FOR_A_RIGHT_ANSWER, _FOR_A_FAILED_RUN, _FOR_NO_NEW_ANSWERS = 1.0, 0.5, 2.5
_STAGES_OF_MOVING = ("setup", "fish_move")
_CHANGE_TOO_MUCH = (EditKind.NEEDLESS_TEST, EditKind.WRONG_BOARD)


class Shortlist:
    """Chooses among the variants that have been built, by what they print on some boards."""

    def __init__(self, variant_runner: VariantRunner, variants: list[Variant], boards: list[Board]) -> None:
        self._variant_runner, self._variants, self._boards = variant_runner, variants, boards

    def for_fault(self, fault: BrokenRule, faults: list[BrokenRule], suspects: Suspects) -> list[Variant]:
        """Returns the edits for one of the program's `faults`, in the order in which to record them."""
        pool = [each for each in self._variants if _can_be_judged(each.edit, fault, faults)]
        pool = self._by_answers(sorted(pool, key=lambda each: suspects.cost(each.edit))[:_POOL], suspects)
        suited = [each for each in pool if suits(each.edit.kind, fault.rule)]
        at_line = [each for each in pool if suspects.is_at_its_line(each.edit)]
        chosen: list[Variant] = []
        # The three take turns, as the edits of any one would crowd out the others.
        for variant in filter(None, chain.from_iterable(zip_longest(pool, suited, at_line))):
            chosen += [*self._removals_like(variant), variant]
        return list(dict.fromkeys(chosen))

    def _by_answers(self, pool: list[Variant], suspects: Suspects) -> list[Variant]:
        """Returns the edits in order of their cost, once that is corrected by what they print.

        A right answer speaks for an edit. Two edits that print the same most often have the same effect.
        """
        self._variant_runner.run(pool, self._boards)
        costs: dict[Variant, float] = {}
        seen: set[tuple[Output, ...]] = set()
        for variant in pool:
            outputs = self._outputs(variant)
            costs[variant] = suspects.cost(variant.edit)
            costs[variant] -= _FOR_A_RIGHT_ANSWER * sum(each.is_right for each in outputs)
            costs[variant] += _FOR_A_FAILED_RUN * sum(not each.has_ended for each in outputs)
            if outputs in seen and all(each.has_ended for each in outputs):
                costs[variant] += _FOR_NO_NEW_ANSWERS
            seen.add(outputs)
        return sorted(pool, key=costs.__getitem__)

    def _removals_like(self, variant: Variant) -> list[Variant]:
        """Returns the edits that delete the test which this one changes, and that print the same.

        They go first, so that no repair works by making a condition constant.
        """
        test = variant.edit.changed_test
        removals = [each for each in self._variants if test and each.edit.removed_test is test]
        self._variant_runner.run(removals, self._boards)
        return [each for each in removals if self._outputs(each) == self._outputs(variant)]

    def _outputs(self, variant: Variant) -> tuple[Output, ...]:
        return tuple(variant.outputs[board] for board in self._boards)


def _can_be_judged(edit: Edit, fault: BrokenRule, faults: list[BrokenRule]) -> bool:
    """Returns whether the referee could show that the edit mends this fault.

    While the fish move wrongly, any edit may change what follows by chance. So for a fault in a later stage,
    only an edit that is made for its rule counts.
    """
    if fault.kind in _STAGES_OF_MOVING or not any(each.kind in _STAGES_OF_MOVING for each in faults):
        return True
    return suits(edit.kind, fault.rule) and edit.kind not in _CHANGE_TOO_MUCH
