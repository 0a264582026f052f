"""Eaten fish that take a turn."""

from ..._grid import cell_index
from ..model import Mark, SeenBoard, living
from ..observe.recording import Column
from .timeline import Timeline, Visit


def moving_ghost(visit: Visit, index: int, good: SeenBoard, yours: SeenBoard) -> Visit | None:
    """The meal of a fish that moved after step `index`, where its number comes before the next mover's."""
    steps = visit.node.steps
    following = steps[index + 1] if index < visit.last_index else None
    turn = range(steps[index].fish + 1 if index else 1, following.fish if following else 17)
    moved = yours.displaced(steps[index].state)
    for meal in (each for each in visit.lineage() if each.node.fish in turn):
        ghost, grave = meal.node.fish, cell_index(meal.node.steps[0].target)
        # A fish that swims into the shark's cell displaces the last meal, if that was left there.
        if (
            following
            and following.fish in moved
            and "shark" in following.turns
            and yours.has_at(following.fish, grave)
        ):
            continue
        # A ghost that is not on the grid shows by the fish that it swaps with.
        has_pulled = not (following and following.fish in moved) and any(
            yours.has_at(fish, grave) for fish in moved
        )
        if has_pulled or yours.positions[ghost] not in (0, good.positions[ghost]):
            return meal
    return None


def mark_of(timeline: Timeline, meal: Visit, visit: Visit, time: int) -> Mark:
    """Of the fish of `meal`, which takes a turn at `time` in the round of `visit`."""
    if meal is visit:
        return Mark.SET if _is_marked(timeline, meal, visit, time) else Mark.NEVER_SET
    assert visit.parent
    was_marked = _is_marked(timeline, meal, visit.parent, visit.parent.done or 0)
    round_start = min([time, *visit.times[1:2]])
    return Mark.LOST if was_marked and not _is_marked(timeline, meal, visit, round_start) else Mark.SET


def _is_marked(timeline: Timeline, meal: Visit, visit: Visit, time: int) -> bool:
    """Whether a table by fish has an entry for the meal that no living fish could have."""
    (moment, layout, board), fish = timeline.snapshots[time], meal.node.fish
    if timeline.recording.is_printed:  # its tables cannot be seen
        return not board.positions[fish]
    keys = [each - layout.shift for each in living(visit.node.steps[0].state)]
    return any(
        _stands_out(column, fish - layout.shift, keys)
        for channel, history in timeline.recording.histories.items()
        if channel.indexing == "key" and channel.is_visible_in(timeline.look(time).function)
        if (column := history.at(moment))
    )


def _stands_out(column: Column, key: int, living_keys: list[int]) -> bool:
    entry, others = column[key], {column[each] for each in living_keys}
    if entry in others or None in others:
        return False
    is_flag, is_direction_zero = len(others) == 1, entry == 0 and 8 in others and len(others) <= 8
    return is_flag or is_direction_zero or entry not in range(17)
