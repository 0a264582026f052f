"""Faults in reading and storing the input."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product, takewhile

from ..._core import Board
from ..._trace import Step, trace
from ..model import FishFault, Misread, Misstored, Place, SeenBoard, living
from .finder import BoardFinder
from .layouts import Grid
from .timeline import Timeline
from .times import each_time, first, since, union

# Cells that agree with the input, of a grid that is meant to be it: if it is full of fish, and if not.
_ALIKE_IF_FULL, _ALIKE = 4, 8
_CONVINCING_MOVES = 3  # in a row. One agrees by chance about one time in four


def misread(timeline: Timeline, board: Board, move: Place | None) -> Misread | None:
    """A grid that is meant to be the board, and never is. `move` is where a wrong move was stored."""
    likenesses = sorted(_likenesses(timeline, board, _mover(timeline, move)), key=lambda each: each[:2])
    if not likenesses:
        return None
    _, moment, yours = likenesses[-1]
    return Misread(
        node=timeline.root.node, index=0, yours=yours, place=timeline.recording.looks[moment].place
    )


def _mover(timeline: Timeline, move: Place | None) -> str | None:
    """The function there, if it was handed the right board. Its other grids are its work, not the input."""
    if not (move and (given := first(timeline.root.matches[0])) is not None):
        return None
    function = next((look.function for look in timeline.recording.looks if look.place == move), None)
    return function if function and function != timeline.look(given).function else None


def _likenesses(timeline: Timeline, board: Board, mover: str | None) -> Iterator[tuple[int, int, SeenBoard]]:
    """Each grid that is too like the input for chance: how many of its cells are right, and when."""
    right_ones = {timeline.board(time).variable for time in each_time(timeline.root.matches[0])}
    moved = timeline.unexplained | union(timeline.root.own[1:])
    played = first(moved & since(first(timeline.root.matches[0]) or 0)) if right_ones else None
    end = len(timeline.recording.looks) if played is None else timeline.snapshots[played].moment
    for channel, history in timeline.recording.histories.items():
        is_grid = (
            channel.indexing == "cell" and not channel.is_like_input and channel.variable not in right_ones
        ) and channel.function != mover
        for (moment, column), shift in product(zip(*history, strict=True), (0, 1)) if is_grid else ():
            held = [0 if value is None else value + shift for value in column]
            right = sum(value == number for value, (number, _) in zip(held, board.pairs, strict=True))
            is_full = all(1 <= value <= 16 for value in held[1:]) and max(held) > 9  # not of directions
            is_shuffled = is_full and len(set(held)) == 16 and channel.field.startswith("grid")
            if moment < end and (is_shuffled or right >= (_ALIKE_IF_FULL if is_full else _ALIKE)):
                yield (
                    right,
                    moment,
                    SeenBoard(channel.variable, Grid(channel, shift=shift).positions((column,))),
                )


def with_misstoring(move: FishFault, timeline: Timeline, finder: BoardFinder, board: Board) -> FishFault:
    """Of a move in the first round. Odd storing is no fault by itself: the rest may allow for it."""
    start = list(each_time(timeline.root.matches[0]))
    # The board, rather than the input that it was filled from.
    filled = min(start, key=lambda time: timeline.snapshots[time].layout.channel.is_like_input)
    layout = timeline.snapshots[filled].layout
    if isinstance(layout, Grid) and layout.is_transposed and _plays_transposed(timeline, board, move.index):
        misstored = Misstored.TRANSPOSED
    elif any(_plays_turned(timeline, board, move.index, turn) for turn in (1, -1)):
        misstored = Misstored.TURNED
    elif not any(
        board.directions for _, layout, board in timeline.snapshots if board.variable == move.yours.variable
    ):
        misstored = Misstored.NO_DIRECTIONS
    elif finder.has_half_positions():
        misstored = Misstored.HALF_POSITIONS
    else:
        return move
    return replace(move, misstored=misstored, place=timeline.look(filled).place)


def _plays_transposed(timeline: Timeline, board: Board, wrong_index: int) -> bool:
    def is_seen(step: Step) -> int:
        return timeline.seen_in({fish: _transposed(cell) for fish, (cell, _) in living(step.state).items()})

    steps = _first_round(Board(board.pairs[_transposed(cell)] for cell in range(16)))
    return len(list(takewhile(is_seen, steps))) >= max(_CONVINCING_MOVES, wrong_index)


def _plays_turned(timeline: Timeline, board: Board, wrong_index: int, turn: int) -> bool:
    """A mover that turns once too often makes the same moves, but it also stores the turn."""

    def is_seen(step: Step) -> bool:
        earlier = {
            fish: (way - 1 - turn) % 8 + 1
            for fish, (_, way) in living(step.state).items()
            if fish < step.fish
        }
        stored = (timeline.board(time).directions for time in each_time(timeline.seen(step.state)))
        return any(
            not ways or all(ways[fish] in (None, way) for fish, way in earlier.items()) for ways in stored
        )

    steps = _first_round(Board((number, (way - 1 + turn) % 8 + 1) for number, way in board.pairs))
    return len(list(takewhile(is_seen, steps))) >= max(_CONVINCING_MOVES, wrong_index)


def _first_round(board: Board) -> tuple[Step, ...]:
    return trace(board, [board.pairs[0][0]]).steps[1:]


def _transposed(cell: int) -> int:
    return cell % 4 * 4 + cell // 4
