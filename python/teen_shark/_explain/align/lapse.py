"""A finding, with where in the timeline it was made."""

from typing import Any, NamedTuple

from ..model import InGame, WrongStep
from .timeline import Timeline, Visit


class Lapse(NamedTuple):
    time: int  # of several, the earliest is the fault
    visit: Visit
    finding: InGame


def wrong_step(
    kind: type[WrongStep], timeline: Timeline, visit: Visit, index: int, time: int, **details: Any
) -> Lapse:
    """With the board and the line of `time`, unless `details` says otherwise."""
    seen: dict[str, Any] = {
        "yours": timeline.board(time),
        "place": timeline.look(time).place,
        "is_after_backtrack": timeline.may_have_leaked(visit, time),
    }
    return Lapse(time, visit, kind(node=visit.node, index=index, **seen | details))
