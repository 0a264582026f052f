"""Faults in reading the board."""

import re
from collections.abc import Iterator
from dataclasses import replace

from .._core import Board
from .faults import Fault
from .recording import Recording
from .sightings import Layout, Reading, Sighting, from_grid
from .timeline import Timeline, each_time

_READING_LINES = 300  # more than it takes to read a board
_READER = re.compile(r"<module>|main|input|read|init", re.IGNORECASE)


def misreading(timeline: Timeline, board: Board) -> Fault | None:
    """For a program that was never seen to hold the board that it was given."""
    recording, tree = timeline.recording, timeline.root.node
    right, yours = max(_likenesses(recording, board), key=lambda each: each[0], default=(0, None))
    if yours and right < 15:
        return Fault("setup", "misread", tree, 0, 0, yours, yours.place, is_sure=True)
    if recording.ending in ("crashed", "hung"):
        return crash_while_reading(timeline) or Fault(
            None, f"{recording.ending}_early", tree, 0, 0, place=recording.last_place
        )
    return None


def _likenesses(recording: Recording, board: Board) -> Iterator[tuple[int, Sighting]]:
    """Each grid that is too like the input for chance, with how many of its cells are right."""
    for event in recording.events:
        for channel, column in event.changes:
            is_grid = channel.indexing == "cell" and channel.field.startswith(("grid", "flat"))
            for shift in (0, 1) if is_grid else ():
                held = [0 if value is None else value + shift for value in column]
                right = sum(value == number for value, (number, _) in zip(held, board.pairs, strict=True))
                # A fish above 9 cannot be a direction.
                is_full = all(1 <= value <= 16 for value in held[1:]) and max(held) > 9
                if right >= (4 if is_full else 8):
                    layout = Layout(shift=shift)
                    yield right, Sighting(from_grid(column, layout), None, channel, event.place, layout, {})


def crash_while_reading(timeline: Timeline) -> Fault | None:
    recording, root = timeline.recording, timeline.root
    place = recording.last_place
    if recording.ending != "crashed" or not place or len(root.times) > 1 or recording.lines > _READING_LINES:
        return None
    filled_at = timeline.sightings[root.times[0]].place if root.times else None
    is_in_the_loop = (
        filled_at and filled_at.function == place.function and abs(filled_at.line - place.line) <= 3
    )
    if (
        recording.exception == "EOFError"
        or is_in_the_loop
        or (not filled_at and _READER.search(place.function))
    ):
        return Fault("setup", "reading_early", root.node, 0, 0, place=place, is_sure=True)
    return None


def as_misreading(fault: Fault, timeline: Timeline, reading: Reading) -> Fault:
    """A wrong move in the first round, blamed on the input if that was stored oddly.

    By itself an odd way of storing is no fault: the rest of the program may allow for it.
    """
    if fault.kind != "fish_move" or fault.node is not timeline.root.node or not timeline.root.times:
        return fault
    starts = (timeline.sightings[time] for time in each_time(timeline.root.matches[0]))
    filled = min(starts, key=lambda each: each.channel.is_interleaved)  # the board, rather than the input
    if reading.oddity and fault.step <= 3 and not timeline.recording.is_printed:
        return replace(fault, kind="setup", is_unverified=False, oddity=reading.oddity, place=filled.place)
    return fault
