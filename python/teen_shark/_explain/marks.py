"""How a program marks the shark and the eaten fish. A fish that obeys a wrong mark is not at fault."""

from collections.abc import Iterator

from .._core import State
from .._grid import cell_index
from .recording import Channel
from .sightings import Sighting, fish_of
from .timeline import Timeline, each_time


def is_marked_eaten(sighting: Sighting, state: State, meal: int) -> bool:
    """Whether some table by fish has an entry for `meal` that no living fish could have."""
    return any(
        _is_a_mark(column[meal - shift], {column[fish - shift] for fish in fish_of(state)})
        for channel, column in sighting.in_view.items()
        if channel.indexing == "key" and channel.function in ("", sighting.channel.function)
        for shift in (0, 1)
    )


def _is_a_mark(entry: int | None, living: set[int | None]) -> bool:
    if entry in living or None in living:
        return False
    is_flag = len(living) == 1
    is_direction_zero = entry == 0 and 8 in living and len(living) <= 8
    return is_flag or is_direction_zero or entry not in range(17)


def is_left_as_shark(timeline: Timeline, sighting: Sighting, state: State, cell: int) -> bool:
    """Whether the empty `cell` has the shark's mark, in a program that has another for empty cells."""
    if sighting.channel.indexing != "cell":
        return False
    shark = sighting.stored_at(cell_index(state.shark))
    return sighting.stored_at(cell) == shark and any(
        mark != shark for mark in _empty_marks(timeline, sighting.channel)
    )


def _empty_marks(timeline: Timeline, channel: Channel) -> Iterator[int | None]:
    """What the grid holds in the empty cells of right boards, once their fish have begun to move."""
    for visit in (each for each in timeline.visits if each.is_telling):
        for step, times in zip(visit.node.steps[1:], visit.own[1:], strict=True):
            taken = {cell_index(step.state.shark), *(cell for cell, _ in fish_of(step.state).values())}
            for sighting in (timeline.sightings[time] for time in each_time(times)):
                if sighting.channel == channel:
                    yield from (sighting.stored_at(cell) for cell in range(16) if cell not in taken)
