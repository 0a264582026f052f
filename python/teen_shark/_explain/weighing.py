"""Chooses among the faults found on several boards.

One board often fits two stories. A shark that strays looks like a board that was not restored, and a
fish that goes wrong after a backtrack may be following stale state that could not be seen.
"""

from collections import Counter
from dataclasses import replace

from .faults import Fault

# Causes that rest on what was not seen, rather than on something seen to go wrong.
_ABSENCES = ("untried", "score", "all_but_last", "crashed_between")


def weigh(faults: list[Fault]) -> tuple[int, Fault]:
    """The first fault of the best supported kind, and its index. The simplest board comes first."""
    if sure := next((fault for fault in faults if fault.is_sure), None):
        return next(
            each for each in enumerate(faults) if (each[1].kind, each[1].cause) == (sure.kind, sure.cause)
        )
    faults = [_in_light_of(faults, fault) for fault in faults]
    named = [fault for fault in faults if fault.kind]
    seen = [fault for fault in named if fault.cause not in _ABSENCES]
    # A wrong answer from boards that are all right is evidence too.
    voters = seen if len(seen) >= max(1, sum(fault.kind == "score" for fault in named)) else named
    undecided = [fault for fault in faults if fault.cause == "goes_on" and not fault.kind]
    if len(undecided) > len(voters):
        return faults.index(undecided[0]), undecided[0]
    if not voters:
        return 0, faults[0]
    kind = Counter(fault.kind for fault in voters).most_common(1)[0][0]
    fitting = (fault for fault in voters if fault.kind == kind)
    chosen = min(fitting, key=lambda fault: (fault.after_backtrack, not fault.place))
    return faults.index(chosen), chosen


def _in_light_of(faults: list[Fault], fault: Fault) -> Fault:
    if fault.after_backtrack:
        # On no board did a fish go wrong on the way down.
        suspects = sum(each.after_backtrack for each in faults)
        if suspects >= 3 or any(each.kind == "restore" for each in faults):
            return replace(fault, kind="restore")
    elif fault.is_unverified:
        if all(each.is_unverified or each.kind != "fish_move" for each in faults):
            return replace(fault, kind=None)
    elif fault.cause == "crashed_between":
        crashes = [each.kind for each in faults if each.cause == fault.cause]
        if 3 * crashes.count(None) > len(crashes):
            return replace(fault, kind=None)
    elif len(faults) >= 4 and all(each.cause in ("score", "all_but_last") for each in faults):
        # A habit of missing branches would have shown in one that is not a last meal.
        return replace(fault, kind="score")
    return fault
