"""The facts that the referee finds in a program's recordings."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from .._core import Board, judge_runs
from .._grid import Grid, Piece
from .._languages.build import CompilerMessage
from .._languages.places import Place
from .stages import Kind, StageStatus


class Recording(NamedTuple):
    """One run of the program, as the referee reads it."""

    board: Board
    transcript: bytes
    is_printed: bool = False
    answer: int | None = None
    has_crashed: bool = False
    crash: CompilerMessage | None = None  # what its traceback says


class NotJudged(Enum):
    """Why a program's steps could not be judged."""

    NO_BOARD = auto()
    UNREADABLE_PRINT = auto()  # it prints grids, and none is the board
    DOES_NOT_BUILD = auto()
    BEHAVES_DIFFERENTLY = auto()
    STILL_RUNNING = auto()  # at a known line, with no game seen
    ONLY_WAITS = auto()
    TOO_SLOW = auto()  # given more time, it answers rightly


@dataclass(frozen=True)
class BrokenRule:
    """A rule that the program breaks, with one step as an example. `src/referee/rules` has the rules."""

    rule: str
    variant: str
    kind: Kind | None
    place: Place | None
    count: int
    chances: int
    recording: Recording  # that the example is from
    shared: tuple[str, int | None] | None = None  # a trait of all the failing steps, and its value
    facts: Mapping[str, Any] = field(default_factory=dict)
    pictures: Mapping[str, Grid] = field(default_factory=dict)  # "before", "expected" and "yours"
    # The integers at its line in that step: each one's name and value, and whether that step set it.
    values: Sequence[tuple[str, int, bool]] = ()


class Breach(NamedTuple):
    """How often a rule was broken, whether by a fault of its own or as a result of another."""

    rule: str
    variant: str
    shared: tuple[str, int | None] | None
    times: int
    chances: int


class Share(NamedTuple):
    """How many steps of one type were legal, and how many there were."""

    legal: int
    total: int

    @property
    def ratio(self) -> float:
        return self.legal / self.total if self.total else 0


@dataclass(frozen=True)
class Findings:
    """All that the referee says of one program. `src/referee/findings.rs` describes the fields."""

    stages: Mapping[Kind, StageStatus] = field(default_factory=dict)
    faults: tuple[BrokenRule, ...] = ()
    breaches: tuple[Breach, ...] = ()
    shares: Mapping[str, Share] = field(default_factory=dict)  # see `src/referee/progress.rs`
    traits_of_meals: tuple[tuple[str, int | None], ...] = ()  # of the options that the shark took
    untested: tuple[str, ...] = ()  # what has not happened yet in a stage that is right so far
    rounds: int = 0  # that were seen, in all the recordings
    options: int = 0  # of the shark, that could be judged
    legal_steps: Mapping[Board, int] = field(default_factory=dict)  # before any that was not
    lines: tuple[Place, ...] = ()  # that ran, the latest last
    lines_in_rounds: tuple[Place, ...] = ()  # that ran while the fish moved
    last_place: Place | None = None  # where the first recording ends
    is_printed: bool = False
    not_judged: NotJudged | None = None

    @property
    def missing(self) -> Kind | None:
        """The first stage that has not been written."""
        return next((kind for kind, status in self.stages.items() if status == "missing"), None)

    @property
    def has_checklist(self) -> bool:
        """Whether anything is known of any stage."""
        return any(status != "unseen" for status in self.stages.values())

    @property
    def kind(self) -> Kind | None:
        """The stage of the first fault, or else the first that is missing."""
        return next((fault.kind for fault in self.faults if fault.kind), self.missing)


def judge(recordings: Sequence[Recording], *, has_search: bool) -> Findings:
    """Has the referee judge the recordings together. Raises `ValueError` if one cannot be read."""
    runs = [(each.board, each.transcript, each.is_printed, each.answer, _topic(each)) for each in recordings]
    found = json.loads(judge_runs(runs, has_search))
    return Findings(
        stages=dict(found["stages"]),
        faults=tuple(_broken_rule(fault, recordings[fault["run"]]) for fault in found["faults"]),
        breaches=tuple(
            Breach(rule, variant, shared and tuple(shared), times, chances)
            for rule, variant, shared, times, chances in found["breaches"]
        ),
        shares={name: Share(*counts) for name, counts in found["shares"].items()},
        traits_of_meals=tuple(map(tuple, found["traits_of_meals"])),
        untested=tuple(found["untested"]),
        rounds=found["rounds"],
        options=found["options"],
        legal_steps={each.board: steps for each, steps in zip(recordings, found["legal_steps"], strict=True)},
        lines=tuple(Place(*each) for each in found["lines"]),
        lines_in_rounds=tuple(Place(*each) for each in found["lines_in_rounds"]),
        last_place=found["last_place"] and Place(*found["last_place"]),
        is_printed=recordings[0].is_printed,
    )


def _topic(recording: Recording) -> str | None:
    """Returns what a run's crash is about, or `None` if it did not crash."""
    if not recording.has_crashed:
        return None
    # A native program that crashes without a message has most often gone out of bounds.
    return recording.crash.topic if recording.crash else "index"


def _broken_rule(fault: dict[str, Any], recording: Recording) -> BrokenRule:
    place = fault["place"] and Place(*fault["place"])
    if fault["rule"] == "crash" and recording.crash:
        place = recording.crash.place
    return BrokenRule(
        rule=fault["rule"],
        variant=fault["variant"],
        kind=fault["kind"],
        place=place,
        count=fault["count"],
        chances=fault["chances"],
        recording=recording,
        shared=fault["shared"] and tuple(fault["shared"]),
        facts=fault["facts"],
        pictures={
            name: tuple(Piece(*piece) for piece in grid) for name, grid in fault["pictures"].items() if grid
        },
        values=[tuple(each) for each in fault["values"] or ()],
    )
