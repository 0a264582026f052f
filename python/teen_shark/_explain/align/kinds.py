"""Which part of a program a finding points to, and how firmly. Nothing else decides a kind."""

from enum import IntEnum
from typing import NamedTuple

from ..answers import MISTAKES
from ..diagnosis import Evidence, Kind
from ..model import (
    BadMeal,
    CrashWhileReading,
    ExtraMove,
    ExtraRound,
    Finding,
    FishFault,
    GhostMove,
    IllegalMeal,
    InGame,
    LostMoves,
    Mark,
    Misread,
    MissedBranch,
    NotFollowed,
    Phase,
    SharkLeftBehind,
    StaleBranch,
    Stop,
    Stopped,
    TooSlow,
    WrongRound,
    WrongStep,
    WrongTotal,
)


class Strength(IntEnum):
    """One board often fits two stories. Of several boards, the one with the strongest finding is shown."""

    NOTHING = 0
    NO_KIND = 1
    BY_ELIMINATION = 2  # the boards were right, so it is the total
    ABSENCE = 3  # something never happened, which any hidden fault could cause
    SUSPECT = 4  # a wrong step that hidden state from another branch could have caused
    STALE = 5  # such state, in plain view
    CERTAIN = 6  # no other board is needed


class Decision(NamedTuple):
    kind: Kind | None = None
    evidence: Evidence | None = None
    mistakes: tuple[str, ...] = ()


def decide(finding: Finding, mistakes: tuple[str, ...] = (), *, is_cured_by_copy: bool = False) -> Decision:
    """A cure outweighs what was seen, and that outweighs the `mistakes` that give the same answers."""
    kind = "restore" if is_cured_by_copy else _kind_of(finding)
    is_seen = isinstance(finding, InGame | CrashWhileReading)
    evidence: Evidence | None = ("printed" if finding.is_printed else "traced") if is_seen else None
    if is_cured_by_copy:
        evidence = evidence or "answers"
    if any(kind in MISTAKES[name] for name in mistakes):
        return Decision(kind, evidence, mistakes)
    if is_cured_by_copy or strength_of(finding) >= Strength.STALE or not mistakes:
        return Decision(kind, evidence)
    kinds = {MISTAKES[name][0] for name in mistakes}
    return (
        Decision(kinds.pop(), "answers", mistakes) if len(kinds) == 1 else Decision(None, evidence, mistakes)
    )


def _kind_of(finding: Finding) -> Kind | None:
    match finding:
        case CrashWhileReading() | Misread():
            return "setup"
        case IllegalMeal() | MissedBranch():
            return "shark_move"
        case WrongTotal():
            return "score"
        case Stopped():
            return _of_a_stop(finding)
        case StaleBranch() | GhostMove(mark=Mark.LOST) | WrongStep(is_after_backtrack=True):
            return "restore"
        case FishFault(misstored=misstored) if misstored:
            return "setup"
        case FishFault() | WrongRound() | ExtraMove() | LostMoves() | GhostMove(mark=Mark.SET):
            return "fish_move"
        case BadMeal(is_at_fork=True):
            return "shark_move"
        case GhostMove(node=node) | BadMeal(node=node):
            return "shark_move" if len(node.path) > 1 else "setup"
        case SharkLeftBehind() | ExtraRound():
            return "shark_move"
    return None


def _of_a_stop(stop: Stopped) -> Kind | None:
    topic = stop.crash.topic if stop.crash else "index"
    if stop.how == Stop.BUSY or stop.phase == Phase.UNKNOWN or topic == "module":
        return None
    if stop.phase == Phase.ROUND:
        return "restore" if stop.is_after_backtrack else "fish_move"
    is_in_totals = stop.phase == Phase.END and stop.how == Stop.CRASH and topic != "index"
    return None if topic == "name" else "score" if is_in_totals else "shark_move"


def strength_of(finding: Finding) -> Strength:
    if isinstance(finding, TooSlow):
        return Strength.CERTAIN
    if not (kind := _kind_of(finding)):
        return Strength.NOTHING if isinstance(finding, NotFollowed) else Strength.NO_KIND
    if kind == "score":
        return Strength.BY_ELIMINATION
    # Before the first move, a stop could as well be in the first meal.
    is_unplaced = isinstance(finding, Stopped) and (finding.phase != Phase.ROUND or finding.index <= 1)
    if isinstance(finding, MissedBranch) or is_unplaced:
        return Strength.ABSENCE
    if isinstance(finding, InGame) and finding.is_after_backtrack:
        return Strength.STALE if isinstance(finding, StaleBranch) else Strength.SUSPECT
    return Strength.CERTAIN
