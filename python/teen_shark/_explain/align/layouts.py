"""The ways in which columns can say where the fish are, and which way they face."""

from functools import lru_cache
from typing import NamedTuple

from ..model import FISH, Positions, SeenBoard
from ..observe.recording import Channel, Column, Recording


class Grid(NamedTuple):
    """Fish `n` is stored in its cell as `(n - shift) * divisor + something`."""

    channel: Channel
    divisor: int = 1
    shift: int = 0
    is_transposed: bool = False

    @property
    def channels(self) -> tuple[Channel, ...]:
        return (self.channel,)

    def positions(self, columns: tuple[Column, ...]) -> Positions:
        return _from_grid(self.in_rows(columns[0]), self.divisor, self.shift)

    def in_rows(self, column: Column) -> Column:
        return column[::4] + column[1::4] + column[2::4] + column[3::4] if self.is_transposed else column


class Table(NamedTuple):
    """Under the key `n - shift` is the cell of fish `n`; or its row, with its column in a second channel."""

    channels: tuple[Channel, ...]
    shift: int
    origin: int  # of rows and columns

    @property
    def channel(self) -> Channel:
        return self.channels[0]

    def positions(self, columns: tuple[Column, ...]) -> Positions:
        return 0, *(self._bit([column[fish - self.shift] for column in columns]) for fish in FISH)

    def in_rows(self, column: Column) -> Column:
        return column

    def _bit(self, stored: list[int | None]) -> int:
        numbers = [-1 if each is None else each - self.origin for each in stored]
        row, column = numbers if len(numbers) == 2 else divmod(numbers[0], 4)
        return 1 << 4 * row + column if 0 <= row < 4 and 0 <= column < 4 else 0


Layout = Grid | Table


class Compass(NamedTuple):
    """The column that holds a board's directions."""

    channel: Channel
    shift: int = 0  # of a table's keys
    up: int = 0  # what ↑ is stored as

    def read(self, layout: Layout, positions: Positions, column: Column) -> tuple[int | None, ...]:
        if self.channel.indexing == "key":
            stored = [column[fish - self.shift] for fish in FISH]
        else:
            cells = layout.in_rows(column)
            stored = [cells[positions[fish].bit_length() - 1] if positions[fish] else None for fish in FISH]
        if isinstance(layout, Grid) and self.channel == layout.channel:  # packed with the number
            stored = [value and value % layout.divisor for value in stored]
        return None, *(None if value is None else (value - self.up) % 8 + 1 for value in stored)


class Snapshot(NamedTuple):
    moment: int
    layout: Layout
    board: SeenBoard


def snapshots_of(recording: Recording, layout: Layout, compass: Compass | None = None) -> list[Snapshot]:
    """The board after each change to it, or to its directions."""
    histories = [recording.histories[channel] for channel in layout.channels]
    facing = compass and recording.histories[compass.channel]
    moments = {moment for history in filter(None, [*histories, facing]) for moment in history.moments}
    snapshots = []
    for moment in sorted(moments):
        columns = tuple(column for history in histories if (column := history.at(moment)))
        if len(columns) == len(histories) and layout.channel.is_visible_in(recording.looks[moment].function):
            positions, stored = layout.positions(columns), facing and facing.at(moment)
            directions = compass.read(layout, positions, stored) if compass and stored else None
            cells = layout.in_rows(columns[0]) if isinstance(layout, Grid) else None
            snapshots.append(
                Snapshot(
                    moment, layout, SeenBoard(layout.channel.variable or None, positions, directions, cells)
                )
            )
    return snapshots


def changed(before: Positions, after: Positions) -> set[int]:
    return {fish for fish in FISH if before[fish] != after[fish]}


def is_part_of_a_move(before: Positions, after: Positions) -> bool:
    """One move concerns at most two fish, and takes one of them to a new cell."""
    fish = changed(before, after)
    return len(fish) <= 2 and any(after[each] & ~before[each] for each in fish)


@lru_cache(maxsize=50_000)
def _from_grid(column: Column, divisor: int, shift: int) -> Positions:
    positions = [0] * 17
    for cell, value in enumerate(column):
        if value is not None and 1 <= (fish := value // divisor + shift) <= 16:
            positions[fish] |= 1 << cell
    return tuple(positions)
