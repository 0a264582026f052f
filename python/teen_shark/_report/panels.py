"""Chooses the boards that a report draws."""

from .._grid import SHARK, Grid, Panel, grid_of
from .._messages import say
from .._trace import trace
from .diagnosis import Diagnosis, Fault
from .result import Failure


def fault_panels(fault: Fault) -> list[Panel]:
    """Returns the program's board before the step, what the rules make of that, and what the program made."""
    if not (expected := fault.expected):
        return []
    named = [cell for cell, piece in enumerate(expected) if piece.number == fault.fish]
    marked = (fault.yours and _differences(expected, fault.yours)) or named
    shown = [Panel(say("explain.before"), fault.before)] if fault.before else []
    shown.append(Panel(say("explain.expected"), expected, marked))
    if fault.yours:
        shown.append(Panel(say("explain.yours"), fault.yours, marked))
    return shown


def true_game_panels(failure: Failure, diagnosis: Diagnosis) -> list[Panel]:
    """Returns the true board before the wrong step if that is a fish's, and after it, and the program's."""
    if not (diagnosis.eaten and (diagnosis.yours or diagnosis.kind in ("fish_move", "shark_move"))):
        return []
    steps = trace(failure.board, diagnosis.eaten).steps
    meal = max(index for index, step in enumerate(steps) if step.actor == "shark")
    index, shown = meal + (diagnosis.step or 0), []
    if diagnosis.step and diagnosis.kind != "shark_move" and (diagnosis.fish or diagnosis.kind != "restore"):
        before = grid_of(steps[index - 1 if diagnosis.fish else meal].state)
        shown.append(Panel(say("explain.before"), before))
    expected = grid_of(steps[index].state)
    named = [cell for cell, piece in enumerate(expected) if piece.number == diagnosis.fish]
    marked = _differences(expected, diagnosis.yours) if diagnosis.yours else named
    shown.append(Panel(say("explain.expected"), expected, marked))
    return shown + ([Panel(say("explain.yours"), diagnosis.yours, marked)] if diagnosis.yours else [])


def _differences(expected: Grid, yours: Grid) -> list[int]:
    """Returns the cells in which the program's board is known to be wrong."""
    return [
        cell
        for cell, (right, seen) in enumerate(zip(expected, yours, strict=True))
        # Many programs do not mark the shark.
        if (right.number, seen.number) != (SHARK, 0)
        and (right.number != seen.number or seen.direction not in (0, right.direction))
    ]
