"""A wrong direction does no harm until a later step, and is then the earlier fault."""

from itertools import islice

from ..._core import State
from ..model import BadMeal, Misread, StaleBranch, WrongDirection
from .finder import is_telling
from .lapse import Lapse, wrong_step
from .timeline import Timeline, Visit
from .times import each_time, since

_CHANGES_IN_A_STEP = 8  # while the fish stay in place: one may be turned a step at a time


def wrong_direction(timeline: Timeline, later: Lapse) -> Lapse | None:
    """The first on the way to a later fault."""
    lapses = (_in_round(timeline, visit) for visit in reversed(list(later.visit.lineage())))
    return next((lapse for lapse in lapses if lapse and lapse.time <= later.time), None)


def _in_round(timeline: Timeline, visit: Visit) -> Lapse | None:
    """A state that was reached with the fish in place, but never with them facing the right way."""

    def is_wrong(times: int, state: State) -> bool:
        times &= timeline.with_directions
        return bool(times) and not times & timeline.facing_right(state)

    steps = visit.node.steps
    # A program may store directions late. If they are right when the round ends, they are right.
    if not is_telling(visit.node) or (
        visit.done is not None and not is_wrong(visit.matches[-1], steps[-1].state)
    ):
        return None
    seen = dict(enumerate(visit.times)) | ({} if visit.done is None else {visit.last_index: visit.done})
    for index, start in seen.items():
        times, state = (visit.matches if index else visit.own)[index] & since(start), steps[index].state
        if is_wrong(times, state):
            candidates = islice(each_time(times & timeline.with_directions), _CHANGES_IN_A_STEP)
            time = min(candidates, key=lambda time: len(timeline.board(time).turned(state)))
            if timeline.board(time).turned(state):  # rather than merely not known
                return _blame(timeline, visit, index, time)._replace(time=start)
    return None


def _blame(timeline: Timeline, visit: Visit, index: int, time: int) -> Lapse:
    step = visit.node.steps[index]
    turned = set(timeline.board(time).turned(step.state))
    if index and turned <= {step.fish, step.swapped_with}:
        return wrong_step(WrongDirection, timeline, visit, index, time, fish=step.fish)
    # A meal touches no more than two cells, so more than two turned fish came with the copy.
    has_backtracked = timeline.has_backtracked(visit, time)
    if has_backtracked or (visit.parent and len(turned) > 2):
        return wrong_step(StaleBranch, timeline, visit, index, time, is_after_backtrack=has_backtracked)
    if index:
        return wrong_step(WrongDirection, timeline, visit, index, time, fish=step.fish)
    return wrong_step(BadMeal if visit.parent else Misread, timeline, visit, 0, time)
