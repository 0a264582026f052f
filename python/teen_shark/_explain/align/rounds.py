"""Faults within a round of fish moves."""

from collections.abc import Iterator
from itertools import pairwise

from ..._core import reach
from ..._grid import cell_index
from ..._trace import Step
from ..model import (
    BadMeal,
    ExtraMove,
    GhostMove,
    Mark,
    Place,
    SeenBoard,
    SharkLeftBehind,
    StaleBranch,
    WrongMove,
    living,
)
from .finder import is_telling
from .ghosts import mark_of, moving_ghost
from .lapse import Lapse, wrong_step
from .layouts import changed, is_part_of_a_move
from .moves import FalseMove, is_settled, next_false_move
from .stray import moving_sites
from .timeline import Timeline, Visit
from .times import before, first, includes, since


def broken_rounds(timeline: Timeline, has_exited: bool) -> Iterator[Lapse]:
    """Rounds that were begun and never finished."""
    for visit in timeline.visits:
        if visit.done is None and visit.times and is_telling(visit.node):
            index = len(visit.times)
            move = next_false_move(timeline, visit.matches[index - 1], visit.times[-1])
            if (has_exited or _went_on(timeline, move)) and _has_begun(timeline, visit, move):
                yield _departure(timeline, visit, index, move)


def departure(timeline: Timeline, visit: Visit, index: int, last_good: int) -> Lapse:
    """What the program did in place of step `index`, from the right board seen at `last_good`."""
    return _departure(timeline, visit, index, next_false_move(timeline, visit.matches[index - 1], last_good))


def overlong_round(timeline: Timeline) -> Iterator[Lapse]:
    """A first round that goes on after its last fish, as when the shark is taken for one more."""
    root = timeline.root
    if root.done is None or timeline.recording.is_printed:
        return
    start, changes = next_false_move(timeline, root.matches[-1], root.done)
    is_same_round = changes and timeline.depth(changes[0]) == timeline.depth(root.done)
    if is_same_round and timeline.look(changes[0]).site in moving_sites(timeline):
        state, yours = root.node.steps[-1].state, timeline.board(changes[-1])
        if any(yours.has_at(fish, cell_index(state.shark)) for fish in living(state)):
            ghost = _ghost(timeline, root, root.last_index, start, changes[-1])
            yield (ghost or wrong_step(ExtraMove, timeline, root, root.last_index, changes[-1]))._replace(
                time=start
            )


def risen_fish(timeline: Timeline, visit: Visit) -> Iterator[Lapse]:
    """A meal that swims back onto the board. Into an empty cell, it leaves the round looking right."""
    for index, (start, end) in enumerate(pairwise([*visit.times, (visit.done or 0) + 1])):
        for fish in (fish for fish in visit.node.path if includes(timeline.absent(fish), start)):
            time = first(visit.matches[index] & since(start) & before(end) & ~timeline.absent(fish))
            is_same_board = time and timeline.board(time).variable == timeline.board(start).variable
            if time and is_same_board and (ghost := _ghost(timeline, visit, index, start, time)):
                yield ghost


def _went_on(timeline: Timeline, move: FalseMove) -> bool:
    """Otherwise the run was stopped before it could finish the move."""
    end = max([move.start, *move.changes])
    is_over = move.changes and is_settled(timeline.board(move.start).positions, timeline.board(end).positions)
    return bool(is_over or timeline.unexplained & since(end + 1))


def _has_begun(timeline: Timeline, visit: Visit, move: FalseMove) -> bool:
    """With not one right move, the program may have skipped the round, and rightly."""
    if any(visit.own[1 : len(visit.times)]):
        return True
    meal, first_move = visit.node.steps[:2]
    yours = timeline.board(max([move.start, *move.changes]))
    moved = [fish for fish in yours.displaced(meal.state) if yours.positions[fish]]
    if visit.parent:
        return bool(visit.own[0]) and not visit.faces_edge and first_move.fish in moved
    # A board on which nothing at all happens may be only a copy of the input.
    has_eaten = visit.matches[0] & timeline.absent(meal.fish) and not timeline.recording.is_printed
    return bool(moved or (move.changes and not has_eaten) or (has_eaten and not visit.faces_edge))


def _departure(timeline: Timeline, visit: Visit, index: int, move: FalseMove) -> Lapse:
    step, state, start = visit.node.steps[index], visit.node.steps[index - 1].state, move.start
    good, time = timeline.board(start), max([start, *move.changes])
    if index == 1 and move.changes and _takes_another(visit, good, timeline.board(move.changes[0])):
        return wrong_step(BadMeal, timeline, visit, 0, move.changes[0])
    yours = timeline.board(time)
    if not (is_part_of_a_move(good.positions, yours.positions) or step.fish in yours.displaced(state)):
        time, yours = start, good  # the round is over, and that change was the next meal

    # At one moment alone, it may be only a direction that is stored late.
    moments = (*visit.times[index - 1 : index], start)
    others_turned = all(set(timeline.board(each).turned(state)) - {step.fish} for each in moments)
    if others_turned and timeline.may_have_leaked(visit, start):
        return wrong_step(StaleBranch, timeline, visit, index - 1, start)
    if ghost := _ghost(timeline, visit, index - 1, start, time):
        return ghost._replace(time=start)
    if _avoids_the_sharks_mark(step, good, yours):
        place = _meal_place(timeline, visit, time)
        lapse = wrong_step(SharkLeftBehind, timeline, visit, index, time, fish=step.fish, place=place)
    else:
        # The line that last moved a fish, rather than one that then turned the next.
        moved = next(
            (each for each in move.changes if timeline.board(each).positions == yours.positions), time
        )
        lapse = wrong_step(
            WrongMove, timeline, visit, index, time, fish=step.fish, place=timeline.look(moved).place
        )
    return lapse._replace(time=start)


def _takes_another(visit: Visit, good: SeenBoard, yours: SeenBoard) -> bool:
    """Whether a fish vanishes before the round, and is not simply the next meal."""
    meal, first_move = visit.node.steps[:2]
    lost = changed(good.positions, yours.positions) & living(meal.state).keys()
    is_next_meal = any(living(meal.state)[fish].cell in reach(meal.state) for fish in lost)
    return (
        not is_next_meal and first_move.fish not in lost and not any(yours.positions[fish] for fish in lost)
    )


def _ghost(timeline: Timeline, visit: Visit, index: int, start: int, time: int) -> Lapse | None:
    if not (meal := moving_ghost(visit, index, timeline.board(start), timeline.board(time))):
        return None
    mark = mark_of(timeline, meal, visit, start)
    place = _meal_place(timeline, visit, time) if mark == Mark.NEVER_SET else timeline.look(time).place
    return wrong_step(GhostMove, timeline, visit, index, time, fish=meal.node.fish, mark=mark, place=place)


def _meal_place(timeline: Timeline, visit: Visit, time: int) -> Place | None:
    branch = timeline.recording.branch_place if visit.parent else None
    removed = timeline.first_place(visit.own[0] & timeline.absent(visit.node.fish))
    return removed or branch or timeline.look(time).place


def _avoids_the_sharks_mark(step: Step, good: SeenBoard, yours: SeenBoard) -> bool:
    target = cell_index(step.target)
    mark = good.mark_at(target)
    return (
        mark is not None
        and mark == good.mark_at(cell_index(step.state.shark))
        and not yours.has_at(step.fish, target)
    )
