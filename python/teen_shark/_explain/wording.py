"""A fault, in sentences."""

import linecache
import os

from .._core import State, reach
from .._grid import SHARK, Grid, Piece, cell_index
from .._messages import say
from .._text import arrow, listed
from .._trace import Step
from .diagnosis import Diagnosis
from .faults import Fault, displaced, turned
from .sightings import FISH, Sighting, fish_of


def diagnose(fault: Fault, answer: int | None, *, is_printed: bool) -> Diagnosis:
    place, state = fault.place, fault.node.steps[fault.step].state
    observed = _observed(fault, answer, is_printed)
    guesses = (
        [say("explain.only_after_backtrack")] if fault.kind == "restore" and fault.after_backtrack else []
    )
    if fault.oddity:
        observed.append(say(f"explain.stored_{fault.oddity}"))
    if fault.kind:
        guesses.append(say(f"explain.cure_{_cure(fault)}"))
    if place:
        linecache.checkcache(place.file)  # a helper may have been edited since the last check
    followed = not fault.cause.endswith("_early")
    return Diagnosis(
        kind=fault.kind,
        evidence="printed" if is_printed else "traced",
        eaten=fault.node.path if followed else None,
        step=fault.step if followed else None,
        fish=fault.fish,
        file=place and os.path.basename(place.file),
        line=place and place.line,
        source=place and (linecache.getline(place.file, place.line).strip() or None),
        yours=fault.yours and _grid(fault.yours, state, fault),
        observed=tuple(observed),
        guesses=tuple(guesses),
    )


def _cure(fault: Fault) -> str | None:
    if fault.kind == "restore":
        return fault.kind
    step = fault.node.steps[fault.step]
    if fault.cause == "move" and fault.yours and not step.swapped_with:
        return fault.kind if fault.yours.has_at(step.fish, cell_index(step.target)) else "empty_cell"
    return fault.cause if fault.cause in ("direction", "ghost", "untried", "hung") else fault.kind


def _observed(fault: Fault, answer: int | None, is_printed: bool) -> list[str]:
    step, yours = fault.node.steps[fault.step], fault.yours
    state = step.state
    fields: dict[str, object] = {
        "eaten": listed(fault.node.path),
        "meal": fault.node.fish,
        "fish": fault.fish,
        "arrow": arrow(state.shark_direction),
        "shark": state.shark,
        "options": listed(child.fish for child in fault.node.children) or say("explain.none"),
        "board": say("explain.your_print")
        if is_printed or not yours
        else say("explain.your_variable", name=yours.channel.variable),
        "line": fault.place and fault.place.line,
    }
    match fault.cause:
        case "move" | "direction" | "crashed" | "hung":
            return [_should(step, fault.node.path), _did(fault, step, fields)]
        case "left_behind":
            return [_should(step, fault.node.path), say("explain.left_behind", cell=step.target, **fields)]
        case "leftovers" | "bad_meal" | "misread" | "round":
            assert yours
            differences = [
                say(f"explain.{name}", fish=listed(fish))
                for name, fish in (
                    ("out_of_place", displaced(yours, state)),
                    ("turned", turned(yours, state)),
                )
                if fish
            ]
            return [say(f"explain.{fault.cause}", **fields), *differences]
        case "illegal" | "empty":
            assert fault.cell is not None
            return [
                say("explain.fork", **fields),
                say(f"explain.{fault.cause}", cell=divmod(fault.cell, 4), **fields),
            ]
        case "goes_on":
            return [say("explain.fork", **fields), say("explain.goes_on")]
        case "untried":
            cell = fish_of(state)[fault.fish or 0][0]
            best = next(child.best for child in fault.node.children if child.fish == fault.fish)
            distance = reach(state).index(cell) + 1
            return [
                say("explain.fork", **fields),
                say("explain.untried", distance=distance, best=best, **fields),
            ]
        case "score":
            seen = [say("explain.total_at", answer=answer, **fields)] if fault.place else []
            return [say("explain.score", total=fault.node.best, answer=answer, **fields), *seen]
        case _:
            return [say(f"explain.{fault.cause}", **fields)]


def _should(step: Step, eaten: tuple[int, ...]) -> str:
    assert step.direction_before
    ahead = step.turns[0] if step.turns else "free"
    heading = arrow(step.direction_before)
    facing = say(
        f"explain.faces_{ahead}", eaten=listed(eaten), fish=step.fish, cell=step.origin, arrow=heading
    )
    outcome = say(
        "explain.swap" if step.swapped_with else "explain.enter", other=step.swapped_with, cell=step.target
    )
    action = "turn_past" if "shark" in step.turns[1:] else "turn" if step.turns else "go"
    return f"{facing} {say(f'explain.should_{action}', arrow=arrow(step.direction_after), outcome=outcome)}"


def _did(fault: Fault, step: Step, fields: dict[str, object]) -> str:
    yours = fault.yours
    if not yours:
        return say(f"explain.{fault.cause}", **fields)
    if fault.cause == "direction" and yours.directions:
        fish = step.fish if step.fish in turned(yours, step.state) else turned(yours, step.state)[0]
        heading, right = arrow(yours.directions[fish] or 1), arrow(fish_of(step.state)[fish][1])
        return say("explain.has_direction", board=fields["board"], fish=fish, arrow=heading, right=right)
    assert step.origin
    cells = [cell for cell in range(16) if yours.has_at(step.fish, cell)]
    if cells == [cell_index(step.target)]:
        return say("explain.has_others", board=fields["board"], fish=listed(displaced(yours, step.state)))
    key = (
        "has_lost"
        if not cells
        else "has_twice"
        if len(cells) > 1
        else "has_left"
        if cells == [cell_index(step.origin)]
        else "has_at"
    )
    return say(f"explain.{key}", board=fields["board"], cells=listed(divmod(cell, 4) for cell in cells))


def _grid(sighting: Sighting, state: State, fault: Fault) -> Grid:
    """The shark is drawn where it should be, unless a fish is there: programs often do not mark it."""
    grid = [Piece(0, 0)] * 16
    living = fish_of(state)
    # A table keeps the last cell of an eaten fish, and a grid often keeps the last meal as the shark.
    hidden = set(FISH) - living.keys() if sighting.channel.indexing == "key" else set()
    for fish in sorted(set(FISH) - hidden, key=living.__contains__):
        for cell in range(16):
            if sighting.has_at(fish, cell) and (fish, cell) != (fault.node.fish, cell_index(state.shark)):
                grid[cell] = Piece(fish, (sighting.directions and sighting.directions[fish]) or 0)
    if not grid[cell_index(state.shark)].number:
        grid[cell_index(state.shark)] = Piece(SHARK, state.shark_direction)
    if fault.cause == "left_behind":
        grid[cell_index(fault.node.steps[fault.step].target)] = Piece(SHARK, 0)
    return tuple(grid)
