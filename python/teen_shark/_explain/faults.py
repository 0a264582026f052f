"""A difference between a program's boards and the true game."""

from dataclasses import dataclass

from .._core import State
from .._trace import Node
from .diagnosis import Kind
from .recording import Place
from .sightings import Sighting, fish_of


@dataclass(frozen=True)
class Fault:
    kind: Kind | None
    cause: str  # names the sentences that describe it
    node: Node
    step: int  # of the node: the one that went wrong, or its last
    time: int
    yours: Sighting | None = None
    place: Place | None = None
    fish: int | None = None
    cell: int | None = None  # where the shark went
    # Whether this board alone settles the kind. If not, other boards are asked.
    is_sure: bool = False
    # A wrong fish move after a backtrack may come from stale state that could not be seen.
    after_backtrack: bool = False
    # With no right move seen, and the board only as it came in, the fault may be in reading it.
    is_unverified: bool = False
    oddity: str | None = None  # in how the input was stored


def last_step(node: Node) -> int:
    return len(node.steps) - 1


def displaced(sighting: Sighting, state: State) -> list[int]:
    """The living fish that are not in their cell, and only there."""
    return sorted(fish for fish, (cell, _) in fish_of(state).items() if sighting.places[fish] != 1 << cell)


def turned(sighting: Sighting, state: State) -> list[int]:
    """The living fish that are known to face the wrong way."""
    seen = sighting.directions or [None] * 17
    return sorted(
        fish for fish, (_, direction) in fish_of(state).items() if seen[fish] not in (None, direction)
    )
