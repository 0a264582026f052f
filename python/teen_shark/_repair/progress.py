"""Compares the referee's findings before and after an edit.

It is easy to stop breaking one rule by breaking another, or by playing less of the game. So a fault counts as
removed only if the program is no worse at any sort of step up to that fault's stage.
"""

import math
from typing import NamedTuple

from .._diagnose.findings import Breach, BrokenRule, Findings
from .._diagnose.stages import KINDS, Kind

_LEAST_NOISE, _NOISE_OF_ONE_STEP = 0.06, 0.7  # in a share of legal steps
_CLEARLY_FURTHER = 8  # legal steps before the first that is not
_MOST = 0.7  # of the steps of a sort
_TRACE = 0.12  # of the rate at which a rule was broken, which other faults may still cause
_RARER = 0.6  # of the rate at which a rule was broken
# One mistake breaks now one of these rules and now another.
_WRONG_MOVES = {"wrong_cell", "skipped"}
STOPS = {"crash", "endless_loop", "endless_recursion"}
# Each step is legal while these are broken, so mending them changes only which game is played.
_CHANGE_THE_GAME = {"option_missed", "wrong_order"}
# For a fault in each stage: the sorts of step that must not get worse. The last is the stage's own.
_STEPS: dict[Kind, tuple[str, ...]] = {
    "setup": ("moves",),
    "fish_move": ("moves",),
    "shark_move": ("moves", "options"),
    "restore": ("moves", "meals"),
    "score": ("moves", "options", "meals"),
}


class Comparison(NamedTuple):
    """What an edit has done to one fault."""

    is_gone: bool = False
    is_lessened: bool = False  # it is rarer or comes later, as when two mistakes break one rule
    has_new_fault: bool = False  # which the edit may have added, or only have brought to light
    steps_gained: int = 0  # that are legal, before the first that is not
    legality: float = 0  # the shares of legal steps, added up

    @property
    def is_clean(self) -> bool:
        """Whether the fault is gone, and there is no new one."""
        return self.is_gone and not self.has_new_fault

    @property
    def is_promising(self) -> bool:
        return self.is_gone or (self.is_lessened and not self.has_new_fault)

    @property
    def is_convincing(self) -> bool:
        """Whether there is no need to look for a better edit."""
        return not self.has_new_fault and (self.is_gone or self.steps_gained >= 2 * _CLEARLY_FURTHER)

    @property
    def merit(self) -> tuple[bool, int, float]:
        """A key by which the better of two edits is the greater."""
        return self.is_clean, self.steps_gained, round(self.legality, 1)


def compare(fault: BrokenRule, before: Findings, after: Findings, known: Findings) -> Comparison:
    """Returns what has become of a fault that shows in `before`.

    `known` is all that is known of the unedited program, which may be more than `before` shows.
    """
    boards = before.legal_steps.keys() & after.legal_steps.keys()
    gained = sum(after.legal_steps[board] - before.legal_steps[board] for board in boards)
    old, new = _rate_of(fault, before), _rate_of(fault, after)
    if fault.rule in _CHANGE_THE_GAME:
        gained = 0
    if not old or gained < 0 or _is_worse(fault, before, after):
        return Comparison()
    is_better = _trend(_STEPS[fault.kind or "setup"][-1], before, after) > 0
    if not is_better and _has_spoilt_an_earlier_stage(fault, known, after):
        return Comparison()
    # `_is_worse` has made sure that such an option is taken now.
    takes_a_new_option = fault.rule == "option_missed" and fault.shared not in (None, *before.traits_of_meals)
    return Comparison(
        is_gone=not new or (new <= _TRACE * old and not _is_listed(fault, after)),
        is_lessened=gained >= _CLEARLY_FURTHER or takes_a_new_option or (is_better and new <= _RARER * old),
        has_new_fault=any(
            _is_new(each, fault, before) and _is_new(each, fault, known) for each in after.faults
        ),
        steps_gained=gained,
        legality=sum(share.ratio for share in after.shares.values()),
    )


def breaches_of(fault: BrokenRule, findings: Findings) -> list[Breach]:
    """Returns the counts that these findings have of the fault's rule."""
    return [each for each in findings.breaches if _is_of(fault, each)]


def _rate_of(fault: BrokenRule, findings: Findings) -> float:
    return sum(each.times / max(each.chances, 1) for each in breaches_of(fault, findings))


def _is_listed(fault: BrokenRule, findings: Findings) -> bool:
    """Returns whether the referee holds the fault's rule to be broken by a fault of its own."""
    return any(_is_of(fault, each) for each in findings.faults)


def _is_of(fault: BrokenRule, breach: Breach | BrokenRule) -> bool:
    if {fault.rule, breach.rule} <= STOPS:
        return True
    if {fault.rule, breach.rule} == _WRONG_MOVES:
        return breach.shared == fault.shared
    if fault.rule == breach.rule == "option_missed" and fault.shared:  # a search can give up for two reasons
        return breach.shared in (fault.shared, None)
    return fault.rule == breach.rule


def _is_worse(fault: BrokenRule, before: Findings, after: Findings) -> bool:
    """Returns whether the program plays less of the game, or plays it worse, up to the fault's stage."""
    if not (fault.kind and after.shares) or after.missing not in (None, before.missing):
        return True
    if not after.shares["moves"].legal or (before.shares["meals"].total and not after.shares["meals"].total):
        return True
    return not _keeps_the_rule(fault, after) or any(
        _trend(measure, before, after) < 0 for measure in _STEPS[fault.kind]
    )


def _keeps_the_rule(fault: BrokenRule, after: Findings) -> bool:
    """Returns whether the program is seen to keep the rule, and has not just stopped reaching that step."""
    match fault.rule:
        case "turn_not_kept":
            return after.shares["turns"].ratio > _MOST
        case "branch_not_restored":
            return after.shares["returns"].legal > 0
        case "option_missed" if fault.shared:
            return fault.shared in after.traits_of_meals
        case "option_missed":
            return after.shares["options"].legal > 0
    return True


def _trend(measure: str, before: Findings, after: Findings) -> int:
    """Returns 1 if clearly more of such steps are legal, -1 if clearly fewer are, and else 0."""
    old, new = before.shares[measure], after.shares[measure]
    if not new.total:
        return 0
    # An edit changes the game that is played, so with few steps the share moves by chance.
    noise = max(_LEAST_NOISE, _NOISE_OF_ONE_STEP / math.sqrt(max(1, min(old.total, new.total))))
    if abs(new.ratio - old.ratio) <= noise:
        return 0
    return 1 if new.ratio > old.ratio else -1


def _has_spoilt_an_earlier_stage(fault: BrokenRule, known: Findings, after: Findings) -> bool:
    earlier = KINDS[: KINDS.index(fault.kind)] if fault.kind and fault.rule not in STOPS else ()
    return any(known.stages[kind] == "right" and after.stages[kind] == "wrong" for kind in earlier)


def _is_new(fault: BrokenRule, mended: BrokenRule, before: Findings) -> bool:
    """Returns whether `fault` is one that would have shown in `before`, had it been there, and did not."""
    if not (fault.kind and mended.kind):
        return False
    if fault.count == 1 and fault.recording.board not in before.legal_steps:
        return False  # it shows on a board that was not recorded before
    rules = _WRONG_MOVES if fault.rule in _WRONG_MOVES and mended.rule not in _WRONG_MOVES else {fault.rule}
    if any(breach.rule in rules for breach in before.breaches):
        return False
    return before.stages[fault.kind] == "right" or KINDS.index(fault.kind) <= KINDS.index(mended.kind)
