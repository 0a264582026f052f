"""Works out, from their contents alone, which recorded columns are the board and how to read them.

Every way of reading a column is tried against the true game, and the one that fits best is kept.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from .._core import State
from .._trace import Node
from .recording import Channel, Column, Place, Recording

FISH = range(1, 17)
TELLING = 5  # with fewer fish than this left, two boards can match by chance
_SAMPLE = 60  # columns of a channel that are enough to tell how it is read

# By fish number: a bit for each cell that the fish is in. A buggy board can have it in none, or two.
Places = tuple[int, ...]
# In how the input is stored.
Oddity = Literal["transposed", "turned", "no_directions", "strange_grid"]


class Layout(NamedTuple):
    """Fish `n` is stored as `(n - shift) * divisor + something`, in rows or in columns."""

    divisor: int = 1
    shift: int = 0
    transposed: bool = False


class Sighting(NamedTuple):
    places: Places
    directions: Column | None  # by fish number
    channel: Channel
    place: Place | None
    layout: Layout
    in_view: dict[Channel, Column]  # the latest of every column

    def has_at(self, fish: int, cell: int) -> bool:
        return bool(self.places[fish] >> cell & 1)

    def stored_at(self, cell: int) -> int | None:
        return self.in_view[self.channel][_turn(cell, self.layout)]


class Reading(NamedTuple):
    sightings: list[Sighting]
    oddity: Oddity | None


class Source(NamedTuple):
    """A grid of numbers; or a table of each fish's cell, or of its row and (`second`) its column."""

    channel: Channel
    layout: Layout
    second: Channel | None = None
    origin: int = 0  # of a table's coordinates


_BASES = (0, 1, 2, -1)  # what ↑ is stored as
_LAYOUTS = [Layout(*each) for each in product((1, 10, 8, 16, 100), (0, 1), (False, True))]


@lru_cache(maxsize=10_000)
def fish_of(state: State) -> dict[int, tuple[int, int]]:
    """The cell index and the direction of each living fish."""
    pairs = (pair for row in state.to_list() for pair in row)
    return {number: (cell, direction) for cell, (number, direction) in enumerate(pairs) if number > 0}


class Truth:
    """Tells which true states a board is. Eaten fish are ignored: programs keep them in many ways."""

    def __init__(self, tree: Node) -> None:
        self.states = [
            step.state for node in tree.walk() for step in node.steps if len(node.path) <= 16 - TELLING
        ]
        self._eaten, self._at = [0] * 17, defaultdict[tuple[int, int], int](int)
        for index, state in enumerate(self.states):
            living = fish_of(state)
            for fish in FISH:
                if fish in living:
                    self._at[fish, 1 << living[fish][0]] |= 1 << index
                else:
                    self._eaten[fish] |= 1 << index

    def matching(self, places: Places) -> int:
        """A bit for each of `states`."""
        found = -1
        for fish in FISH:
            if not (found := found & (self._at.get((fish, places[fish]), 0) | self._eaten[fish])):
                break
        return found


class Reader:
    def __init__(self, recording: Recording, tree: Node) -> None:
        self._recording, self._truth = recording, Truth(tree)
        self._columns: dict[Channel, dict[Column, None]] = defaultdict(dict)
        for event in recording.events:
            for channel, column in event.changes:
                self._columns[channel][column] = None

    def read(self) -> Reading:
        sources = self._grids()
        # A program may keep only a table up to date, beside the grid that it read.
        if (variety := self._variety(sources)) < 10 and self._variety(tables := self._tables()) > 2 * variety:
            sources = tables
        partners = self._direction_partners(sources)
        return Reading(self._follow(sources, partners), self._oddity(sources, partners))

    def _oddity(self, sources: list[Source], partners: dict[Source, "Partner"]) -> Oddity | None:
        played = [source for source in sources if not source.channel.is_interleaved] or sources
        if all(source.layout.transposed for source in played):
            return "transposed"
        bases = {partners[source].base for source in played if source in partners}
        if not bases:
            variables = {source.channel.variable for source in played}
            beside = (each for channel, each in self._columns.items() if channel.variable in variables)
            as_steps = any(set(column) - {None} == {-1, 0, 1} for each in beside for column in each)
            return None if as_steps else "no_directions"
        if not bases <= {0, 1}:
            return "turned"
        if played[0].channel.indexing == "key":
            known = {each.channel.variable for each in partners.values()}
            known |= {each.channel.variable for each in self._grids()}
            others = (
                each
                for channel, each in self._columns.items()
                if "grid" in channel.field and channel.variable not in known
            )
            if any(len(set(column)) > TELLING for each in others for column in each):
                return "strange_grid"
        return None

    def _variety(self, sources: list[Source]) -> int:
        """How many arrangements the sources go through in the first rounds."""
        return len({each.places for each in self._follow(sources, {}) if sum(map(bool, each.places)) >= 14})

    def _grids(self) -> list[Source]:
        fits: dict[Channel, tuple[int, Layout]] = {}
        for channel, columns in self._columns.items():
            if channel.indexing == "cell" and (
                sample := [each for each in columns if len(set(each)) > TELLING][:_SAMPLE]
            ):
                highest = max(value or 0 for column in sample for value in column)
                layouts = [
                    layout for layout in _LAYOUTS if layout.divisor == 1 or highest > 8 * layout.divisor
                ]
                fits[channel] = max(
                    ((self._fit(sample, layout), layout) for layout in layouts), key=lambda fit: fit[0]
                )
        best = {
            _family(channel): layout
            for channel, (fit, layout) in sorted(fits.items(), key=lambda each: each[1][0])
            if fit
        }
        # A variable that only ever holds wrong boards is read like its namesakes.
        return [Source(channel, best[_family(channel)]) for channel in fits if _family(channel) in best]

    def _fit(self, columns: list[Column], layout: Layout) -> int:
        matched, whole = 0, False
        for column in columns:
            places = from_grid(column, layout)
            matched |= self._truth.matching(places)
            whole |= all(places[fish] > 1 for fish in fish_of(self._truth.states[0]))
        # What is printed after a wrong first round matches nothing, but still has all the fish.
        return 2 * matched.bit_count() + (whole and self._recording.is_printed)

    def _tables(self) -> list[Source]:
        keyed = [channel for channel in self._columns if channel.indexing == "key"]
        sources = []
        for shift, origin in product((0, 1), (0, 1)):
            layout = Layout(shift=shift)
            roles = {channel: self._role(channel, shift, origin) for channel in keyed}
            sources += [
                Source(channel, layout, None, origin) for channel in keyed if roles[channel] == "cell"
            ]
            for rows in (channel for channel in keyed if roles[channel] == "row"):
                beside = [
                    each for each in keyed if roles[each] == "column" and each.function == rows.function
                ]
                if beside:
                    sources.append(
                        Source(rows, layout, max(beside, key=lambda each: _kinship(rows, each)), origin)
                    )
        return sources

    def _role(self, channel: Channel, shift: int, origin: int) -> str | None:
        held = {column[1 - shift : 17 - shift] for column in list(self._columns[channel])[:_SAMPLE]}
        held = {column for column in held if len(set(column)) >= 4 and column.count(None) <= 3}
        for state in (
            self._truth.states[:1] + [each for each in self._truth.states if each.next_fish is None][:4]
        ):
            cells = {fish - 1: cell for fish, (cell, _) in fish_of(state).items()}
            for role, divisor, modulus in ("cell", 1, 16), ("row", 4, 4), ("column", 1, 4):
                for column in held:
                    if all(column[key] == cell // divisor % modulus + origin for key, cell in cells.items()):
                        return role
        return None

    def _follow(self, sources: list[Source], partners: dict[Source, "Partner"]) -> list[Sighting]:
        watchers = defaultdict(list)
        for source in sources:
            for channel in {
                source.channel,
                source.second,
                partners[source].channel if source in partners else None,
            }:
                watchers[channel].append(source)
        latest: dict[Channel, Column] = {}
        followed = []
        for event in self._recording.events:
            latest = latest | dict(event.changes)
            for source in dict.fromkeys(
                each for channel, _ in event.changes for each in watchers.get(channel, ())
            ):
                if source.channel.function in ("", event.scope) and source.channel in latest:
                    places = _places(source, latest)
                    directions = (
                        partners[source].read(places, source.layout, latest) if source in partners else None
                    )
                    followed.append(
                        Sighting(places, directions, source.channel, event.place, source.layout, latest)
                    )
        return followed

    def _direction_partners(self, sources: list[Source]) -> dict[Source, "Partner"]:
        """For each source, the column most like the true directions when its fish are in place."""
        moments = defaultdict(list)
        for sighting in self._follow(sources, {}):
            if matched := self._truth.matching(sighting.places):
                moments[sighting.channel].append(Moment(sighting, matched))
        partners = {}
        for source in sources:
            sample = moments[source.channel][:_SAMPLE]
            scores: dict[Partner, tuple[int, int]] = {}
            for partner in self._candidates(source, sample) if sample else ():
                # The directions may be filled in a moment after the numbers.
                if any(self._agreement(partner, moment) >= 0.7 for moment in sample[:3]):
                    # Each state counts once: a program that keeps starting over would favour a stale copy.
                    best = defaultdict[int, float](float)
                    for moment in sample:
                        best[moment.matched] = max(best[moment.matched], self._agreement(partner, moment))
                    # Until a fish turns, a stale copy fits as well as the column that changes most.
                    changes = len(self._columns[partner.channel])
                    kinship = _kinship(source.channel, partner.channel)
                    scores[partner] = round(1000 * sum(best.values())) + kinship, changes
            if scores:
                partners[source] = max(scores, key=scores.__getitem__)
        return partners

    def _candidates(self, source: Source, moments: list["Moment"]) -> Iterator["Partner"]:
        first, last = moments[0].sighting.in_view, moments[-1].sighting.in_view
        for channel in last:
            is_input = channel.is_interleaved and channel.variable != source.channel.variable
            if is_input or channel.function not in ("", source.channel.function):
                continue
            # A grid that stands still while the fish move is only a copy of the input.
            is_copy = channel.variable != source.channel.variable and first.get(channel) == last[channel]
            if channel == source.channel and source.layout.divisor > 1:
                yield from (Partner(channel, base, 0, source.layout.divisor) for base in (0, 1))
            elif channel.indexing == "key":
                yield from (Partner(channel, base, shift) for base in _BASES for shift in (0, 1))
            elif not is_copy or moments[0].matched == moments[-1].matched:
                yield from (Partner(channel, base, 0) for base in _BASES)

    def _agreement(self, partner: "Partner", moment: "Moment") -> float:
        sighting, matched = moment
        directions = partner.read(sighting.places, sighting.layout, sighting.in_view)
        living = fish_of(self._truth.states[(matched & -matched).bit_length() - 1])
        return (
            sum(directions[fish] == direction for fish, (_, direction) in living.items()) / len(living)
            if directions
            else 0
        )


class Moment(NamedTuple):
    """A time when a source's fish were where they are in the true states `matched`."""

    sighting: Sighting
    matched: int


class Partner(NamedTuple):
    """The column that holds a source's directions, counted from `base`."""

    channel: Channel
    base: int
    shift: int
    modulus: int = 1 << 30

    def read(self, places: Places, layout: Layout, in_view: dict[Channel, Column]) -> Column | None:
        if not (column := in_view.get(self.channel)):
            return None
        if self.channel.indexing == "key":
            stored = [column[fish - self.shift] for fish in FISH]
        else:
            stored = [
                column[_turn(places[fish].bit_length() - 1, layout)] if places[fish] else None
                for fish in FISH
            ]
        return None, *(
            None if value is None else (value % self.modulus - self.base) % 8 + 1 for value in stored
        )


def _turn(cell: int, layout: Layout) -> int:
    return cell % 4 * 4 + cell // 4 if layout.transposed else cell


@lru_cache(maxsize=50_000)
def from_grid(column: Column, layout: Layout) -> Places:
    places = [0] * 17
    for cell, value in enumerate(column):
        if value is not None and 1 <= (fish := value // layout.divisor + layout.shift) <= 16:
            places[fish] |= 1 << _turn(cell, layout)
    return tuple(places)


def _places(source: Source, in_view: dict[Channel, Column]) -> Places:
    first = in_view[source.channel]
    if source.channel.indexing == "cell":
        return from_grid(first, source.layout)
    second = in_view.get(source.second, (None,) * 17) if source.second else None

    def bit(key: int) -> int:
        one, other = first[key], second[key] if second else 0
        if one is None or other is None:
            return 0
        row, column = (
            (one - source.origin, other - source.origin) if second else divmod(one - source.origin, 4)
        )
        return 1 << 4 * row + column if 0 <= row < 4 and 0 <= column < 4 else 0

    return 0, *(bit(fish - source.layout.shift) for fish in FISH)


def _family(channel: Channel) -> tuple[str, str]:
    return re.sub(
        r"^(\w+)\[\d+\]$", r"\1", channel.variable
    ) if "grid" in channel.field else channel.variable, channel.field


def _kinship(one: Channel, other: Channel) -> int:
    """Breaks ties in favour of columns from the same variable, or one with a like name."""
    return (
        3 * (one.variable == other.variable)
        + 2 * (one.function == other.function)
        + (one.variable[:3] == other.variable[:3])
        + (one.variable[-3:] == other.variable[-3:])
    )
