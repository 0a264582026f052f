"""Faults within a round of fish moves."""

from collections.abc import Iterator
from typing import NamedTuple

from ..._core import State
from ..._grid import cell_index
from ..model import (
    BadMeal,
    GhostMove,
    InGame,
    Place,
    SeenBoard,
    SharkLeftBehind,
    StaleBranch,
    WrongMove,
    WrongStep,
    living,
)
from .finder import is_telling
from .layouts import Layout, changed, is_part_of_a_move
from .timeline import Timeline, Visit
from .times import before, includes, last


class Lapse(NamedTuple):
    time: int
    visit: Visit
    finding: InGame


def broken_rounds(timeline: Timeline, has_exited: bool) -> Iterator[Lapse]:
    """Rounds that were begun and never finished."""
    for visit in timeline.visits:
        if visit.done is None and visit.times and is_telling(visit.node):
            lapse = departure(timeline, visit, len(visit.times), visit.times[-1], has_exited)
            if lapse and (any(visit.own[1 : len(visit.times)]) or _has_begun(timeline, visit, lapse.finding)):
                yield lapse


def _has_begun(timeline: Timeline, visit: Visit, finding: InGame) -> bool:
    """With not one right move, the program may have skipped the round, and rightly."""
    assert finding.yours
    meal, first_move = visit.node.steps[:2]
    moved = [fish for fish in finding.yours.displaced(meal.state) if finding.yours.positions[fish]]
    if visit.parent:
        return bool(visit.own[0]) and not visit.faces_edge and first_move.fish in moved
    # A board on which nothing at all happens may be only a copy of the input.
    has_eaten = visit.matches[0] & timeline.absent(meal.fish) and not timeline.recording.is_printed
    return bool(moved or (has_eaten and not visit.faces_edge))


def departure(timeline: Timeline, visit: Visit, index: int, last_good: int, has_exited: bool) -> Lapse | None:
    """What the program did in place of step `index`, from the right board seen at `last_good`."""
    node, step, state = visit.node, visit.node.steps[index], visit.node.steps[index - 1].state
    start, *change = _next_change(timeline, visit.matches[index - 1], last_good)
    good = timeline.board(start)
    if change and index == 1 and _only_loses(good, timeline.board(change[0]), step.fish):
        meal = BadMeal(
            node=node, index=0, yours=timeline.board(change[0]), place=timeline.look(change[0]).place
        )
        return Lapse(start, visit, meal) if not timeline.has_backtracked(visit, start) else None
    # A run that ends here was stopped before it could finish the move.
    is_cut = not has_exited and not (change and _is_whole(timeline.board(change[-1]), state))
    if is_cut and not timeline.unexplained >> max([start, *change]) + 1:
        return None

    is_move = change and is_part_of_a_move(good.positions, timeline.board(change[-1]).positions)
    is_about_mover = change and step.fish in timeline.board(change[-1]).displaced(state)
    time = change[-1] if is_move or is_about_mover else start if index > 1 else last_good
    yours, place = (
        timeline.board(time if time in change else start),
        timeline.look(time if time in change else last_good).place,
    )
    leaked = timeline.may_have_leaked(visit, start)
    finding: WrongStep
    if leaked and all(set(timeline.board(each).turned(state)) - {step.fish} for each in (last_good, start)):
        finding = StaleBranch(
            node=node, index=index - 1, yours=good, place=timeline.look(start).place, is_after_backtrack=True
        )
    elif ghost := _moving_ghost(visit, index, good, yours):
        was_marked = ghost != node.fish or _is_marked_eaten(timeline, start, visit)
        place = place if was_marked else meal_place(timeline, visit) or place
        finding = GhostMove(
            node=node,
            index=index - 1,
            fish=ghost,
            yours=yours,
            place=place,
            is_after_backtrack=leaked,
            was_marked=was_marked,
        )
    elif _avoids_a_mark(visit, index, good, yours):
        place = meal_place(timeline, visit) or place
        finding = SharkLeftBehind(
            node=node, index=index, fish=step.fish, yours=yours, place=place, is_after_backtrack=leaked
        )
    else:
        finding = WrongMove(
            node=node, index=index, fish=step.fish, yours=yours, place=place, is_after_backtrack=leaked
        )
    return Lapse(start, visit, finding)


def meal_place(timeline: Timeline, visit: Visit) -> Place | None:
    return timeline.first_place(visit.own[0] & timeline.absent(visit.node.fish)) or (
        timeline.recording.branch_place if visit.parent else None
    )


def _next_change(timeline: Timeline, right: int, last_good: int) -> list[int]:
    """The time of a right board, then those of the first small false change to it, until that is over."""
    latest: dict[Layout, int] = {}
    for time, (_, layout, board) in enumerate(timeline.snapshots):
        earlier, latest[layout] = latest.get(layout), time
        if (
            time > last_good
            and earlier is not None
            and includes(right, earlier)
            and not includes(right, time)
        ):
            if not includes(timeline.unexplained, time):
                continue
            if len(changed(timeline.board(earlier).positions, board.positions)) <= 2:
                return [earlier, *_until_settled(timeline, earlier, time)]
    return [last(right & before(_next_false(timeline, last_good))) or last_good]


def _next_false(timeline: Timeline, time: int) -> int:
    return next(
        (each for each in range(time, timeline.end) if includes(timeline.unexplained, each)), timeline.end
    )


def _until_settled(timeline: Timeline, start: int, first_change: int) -> list[int]:
    """A move is over when its two fish have a cell each; or when a line runs again, or a third fish moves."""
    layout, old = timeline.snapshots[start].layout, timeline.board(start).positions
    times: list[int] = []
    for time in range(first_change, timeline.end):
        new = timeline.board(time).positions
        if timeline.snapshots[time].layout != layout:
            continue
        stack, fish = timeline.look(time).stack, changed(old, new)
        if times and (len(fish) > 2 or any(stack == timeline.look(each).stack for each in times[:-1])):
            break
        was_settled = times and _have_a_cell_each(old, timeline.board(times[-1]).positions)
        if was_settled and new != timeline.board(times[-1]).positions:
            break
        times.append(time)
    return times


def _have_a_cell_each(old: tuple[int, ...], new: tuple[int, ...]) -> bool:
    """Of the fish that have moved."""
    cells = [new[fish] for fish in changed(old, new)]
    return all(each.bit_count() == 1 and new.count(each) == 1 for each in cells)


def _is_whole(board: SeenBoard, state: State) -> bool:
    cells = [board.positions[fish] for fish in living(state)]
    return len(set(cells)) == len(cells) and all(each.bit_count() == 1 for each in cells)


def _only_loses(good: SeenBoard, yours: SeenBoard, mover: int) -> bool:
    lost = changed(good.positions, yours.positions)
    return mover not in lost and not any(yours.positions[fish] for fish in lost)


def _moving_ghost(visit: Visit, index: int, good: SeenBoard, yours: SeenBoard) -> int | None:
    """An eaten fish that took a turn, where its number comes between the last mover's and the next's."""
    step, state = visit.node.steps[index], visit.node.steps[index - 1].state
    previous = visit.node.steps[index - 1].fish if index > 1 else 0
    for meal in visit.lineage():
        ghost, grave = meal.node.fish, cell_index(meal.node.steps[0].target)
        # A fish that swims into the shark's cell displaces the last meal, if that was left there.
        was_pushed = yours.positions[step.fish] == good.positions[ghost] and "shark" in step.turns
        has_moved = yours.positions[ghost] not in (0, good.positions[ghost]) and not was_pushed
        # A ghost that is not on the grid shows by the fish that it swaps with.
        has_pulled = step.fish not in (moved := yours.displaced(state)) and any(
            yours.has_at(fish, grave) for fish in moved
        )
        if previous < ghost < step.fish and (has_moved or has_pulled):
            return ghost
    return None


def _is_marked_eaten(timeline: Timeline, time: int, visit: Visit) -> bool:
    """Whether a table by fish has an entry for the last meal that no living fish could have."""
    (moment, _, board), meal = timeline.snapshots[time], visit.node.fish
    if timeline.recording.is_printed:  # its tables cannot be seen
        return not board.positions[meal]
    for channel, history in timeline.recording.histories.items():
        is_in_view = channel.indexing == "key" and channel.is_visible_in(timeline.look(time).function)
        for shift in (0, 1) if is_in_view and (column := history.at(moment)) else ():
            assert column
            entry, others = (
                column[meal - shift],
                {column[fish - shift] for fish in living(visit.node.steps[0].state)},
            )
            is_flag, is_direction_zero = (
                len(others) == 1,
                entry == 0 and max(others, key=lambda each: each or 0) == 8,
            )
            if (
                entry not in others
                and None not in others
                and (is_flag or is_direction_zero or entry not in range(17))
            ):
                return True
    return False


def _avoids_a_mark(visit: Visit, index: int, good: SeenBoard, yours: SeenBoard) -> bool:
    step = visit.node.steps[index]
    target = cell_index(step.target)
    is_marked = good.mark_at(target) is not None and good.mark_at(target) == good.mark_at(
        cell_index(step.state.shark)
    )
    return is_marked and not yours.has_at(step.fish, target)
