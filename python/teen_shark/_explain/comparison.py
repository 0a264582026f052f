"""From a recording to the first fault in it."""

from dataclasses import replace

from .._core import Board, State
from .._trace import trace
from .branches import bad_start, illegal_meals, missing_branch, stopped
from .faults import Fault, displaced
from .misreading import as_misreading, crash_while_reading, misreading
from .recording import Recording
from .rounds import wrong_direction, wrong_move
from .sightings import Reader, Sighting, fish_of
from .timeline import Timeline


def first_fault(recording: Recording, board: Board, answer: int | None) -> Fault | None:
    """`None` if the program's board could not be followed."""
    fault = _first_fault(recording, board, answer)
    # What is wrong with a branch is best looked for where branches are made.
    if fault and recording.branch_place and _is_about_a_branch(fault):
        return replace(fault, place=recording.branch_place)
    return fault


def _is_about_a_branch(fault: Fault) -> bool:
    is_uneaten = (fault.kind, fault.cause) == ("shark_move", "ghost")
    return is_uneaten or fault.cause in ("leftovers", "illegal", "empty", "goes_on", "untried", "left_behind")


def _first_fault(recording: Recording, board: Board, answer: int | None) -> Fault | None:
    tree = trace(board).tree
    reading = Reader(recording, tree).read()
    sightings = (
        _from_the_start(reading.sightings, tree.steps[0].state) if recording.is_printed else reading.sightings
    )
    timeline = Timeline(recording, sightings, tree)
    if not timeline.root.entered and not recording.is_printed:
        return misreading(timeline, board)
    if fault := crash_while_reading(timeline):
        return fault

    seen = [
        *illegal_meals(timeline, answer),
        *(wrong_direction(timeline, visit) for visit in timeline.visits),
        *(wrong_move(timeline, visit) for visit in timeline.visits),
        bad_start(timeline),
    ]
    if faults := [fault for fault in seen if fault]:
        return as_misreading(min(faults, key=lambda fault: fault.time), timeline, reading)
    if recording.ending in ("crashed", "hung"):
        return stopped(timeline)
    if recording.ending == "cut" or answer is None or not timeline.root.entered:
        return None
    return missing_branch(timeline, answer)


def _from_the_start(sightings: list[Sighting], start: State) -> list[Sighting]:
    """A board that is printed after each move is never printed before the first."""
    if not sightings or not 0 < len(displaced(sightings[0], start)) <= 2:
        return sightings
    living = fish_of(start)
    places = tuple(1 << living[fish][0] if fish in living else 0 for fish in range(17))
    return [sightings[0]._replace(places=places, directions=None), *sightings]
