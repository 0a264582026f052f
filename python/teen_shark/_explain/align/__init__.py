"""From a recording to the first fault in it.

`finder` picks the board out of the recording, and `timeline` marks when each true state was reached.
`reading`, `rounds`, `directions` and `branches` look for a wrong board, and `endings` speaks when there is
none. `kinds` says which part of the program a finding points to.
"""

from dataclasses import replace

from ..._core import Board, State
from ..._trace import trace
from ..model import (
    BadMeal,
    Finding,
    FishFault,
    MissedBranch,
    NotFollowed,
    Obstacle,
    Outcome,
    Stopped,
    WrongStep,
    living,
)
from ..observe.recording import Ending, Recording
from .branches import stray_round
from .directions import wrong_direction
from .endings import finished, holds_only_input, stopped, stopped_unfollowed
from .finder import BoardFinder
from .lapse import Lapse
from .layouts import Snapshot
from .reading import misread, with_misstoring
from .rounds import broken_rounds, overlong_round
from .stray import first_stray
from .timeline import Timeline


def align(recording: Recording, board: Board, outcome: Outcome) -> Finding:
    tree = trace(board).tree
    finder = BoardFinder(recording, tree)
    snapshots = finder.snapshots()
    if recording.is_printed:
        snapshots = _from_the_start(snapshots, tree.steps[0].state)
    timeline = Timeline(recording, snapshots, tree)
    finding = _first_fault(timeline, board, outcome)
    if not recording.is_printed and _is_in_the_first_round(finding):
        finding = misread(timeline, board, finding.place) or finding
        if isinstance(finding, FishFault):
            finding = with_misstoring(finding, timeline, finder, board)
    return replace(
        finding,
        is_printed=recording.is_printed,
        branch_place=recording.branch_place,
        moment=_moment(timeline, finding),
        followed=sum(len(visit.times) for visit in timeline.visits),
    )


def _moment(timeline: Timeline, finding: Finding) -> int:
    """The first at which the wrong board was held, or else the wrong line ran, after the last right step."""
    looks = timeline.recording.looks
    visit = next((each for each in timeline.visits if each.node is getattr(finding, "node", None)), None)
    if visit and isinstance(finding, WrongStep | MissedBranch):
        snapshots = timeline.snapshots[max(visit.times[: finding.index], default=0) :]
        held = (each.moment for each in snapshots if each.board == finding.yours)
        start = snapshots[0].moment if snapshots else 0
        passed = (moment for moment in range(start, len(looks)) if looks[moment].place == finding.place)
        return next(held, None) or next(passed, start)
    return len(looks)


def _first_fault(timeline: Timeline, board: Board, outcome: Outcome) -> Finding:
    recording, has_stopped = timeline.recording, outcome.has_crashed or outcome.was_stopped
    has_exited = recording.ending == Ending.EXITED and not has_stopped
    stray = first_stray(timeline)
    lapses = [
        *overlong_round(timeline),
        *(stray_round(timeline, stray) if stray else ()),
        *broken_rounds(timeline, has_exited),
    ]
    if lapses:
        return _or_earlier_direction(timeline, min(lapses, key=lambda each: each.time))
    root = timeline.root
    if has_stopped and (not root.is_entered or holds_only_input(timeline)):
        return stopped_unfollowed(timeline, outcome)
    if has_stopped:
        return _or_earlier_direction(timeline, stopped(timeline, outcome))
    if root.done is None and not (root.is_entered and root.faces_edge):
        return NotFollowed(obstacle=Obstacle.UNREADABLE_PRINT if recording.is_printed else Obstacle.NO_BOARD)
    lapse = finished(timeline, outcome.answer, has_strayed=bool(stray))
    return (
        _or_earlier_direction(timeline, lapse) if isinstance(lapse.finding, MissedBranch) else lapse.finding
    )


def _is_in_the_first_round(finding: Finding) -> bool:
    """Or before it. Then the input may be to blame."""
    if isinstance(finding, BadMeal) and finding.is_at_fork:
        return False
    if isinstance(finding, FishFault | BadMeal) or (isinstance(finding, Stopped) and finding.fish):
        return len(finding.node.path) == 1
    return isinstance(finding, NotFollowed)


def _or_earlier_direction(timeline: Timeline, lapse: Lapse) -> Finding:
    return (wrong_direction(timeline, lapse) or lapse).finding


def _from_the_start(snapshots: list[Snapshot], start: State) -> list[Snapshot]:
    """A board that is printed after each move is never printed before the first."""
    if not snapshots or not 0 < len(snapshots[0].board.displaced(start)) <= 2:
        return snapshots
    positions = tuple(1 << living(start)[fish].cell if fish in living(start) else 0 for fish in range(17))
    unprinted = snapshots[0].board._replace(positions=positions, directions=None, stored=None)
    return [snapshots[0]._replace(board=unprinted), *snapshots]
