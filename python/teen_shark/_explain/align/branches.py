"""Faults between rounds: in the shark's choice, in its meal, and in going back to a fork."""

from collections.abc import Iterator

from ..._core import force_meal, reach
from ..model import (
    FISH,
    BadMeal,
    ExtraRound,
    GhostMove,
    IllegalMeal,
    StaleBranch,
    WrongRound,
    living,
)
from .finder import is_telling
from .layouts import is_part_of_a_move
from .rounds import Lapse, departure
from .stray import Stray
from .timeline import Timeline, Visit
from .times import before, each_time, first, includes, last, since


def stray_round(timeline: Timeline, stray: Stray) -> Iterator[Lapse]:
    """What the program did in place of a true round. The earliest is the best account."""
    latest = timeline.latest_begun(stray.moving)
    forks = _possible_forks(timeline, latest, stray) if latest else []
    yield from _illegal_meals(timeline, forks, stray)
    if timeline.recording.is_printed:
        yield from _printed_round(timeline, latest, forks, stray.start)
    elif latest and latest.done is not None:
        if latest.done > stray.moving and 1 < len(latest.times) <= latest.last_index:
            # A round can go wrong and still end right, as when a stale copy of a fish is overwritten.
            yield from filter(None, [departure(timeline, latest, len(latest.times), latest.times[-1], True)])
        elif forks:
            yield _from_true_board(timeline, forks, stray.start) or _from_false_board(
                timeline, forks, stray.start
            )


def _possible_forks(timeline: Timeline, latest: Visit, stray: Stray) -> list[Visit]:
    """Those that the round could follow from, nearest first. In a recursion, the depth of calls tells."""
    forks = [each for each in latest.lineage() if each.done is not None and each.done <= stray.moving]
    depth = len(timeline.look(stray.moving).stack)
    above = [each for each in forks if len(timeline.look(each.began or 0).stack) < depth]
    return above[:1] if above and timeline.recording.branch_place else forks


def _illegal_meals(timeline: Timeline, forks: list[Visit], stray: Stray) -> Iterator[Lapse]:
    """Rounds that would be right, had the shark been allowed to go where it went."""
    for fork in filter(lambda each: is_telling(each.node), forks):
        state, afterwards = fork.node.steps[-1].state, timeline.unexplained & since(fork.done or 0)
        occupants = {cell: fish for fish, (cell, _) in living(state).items()}
        # Fish that are out of reach, and empty cells that are within it.
        for cell in sorted(occupants.keys() ^ set(reach(state))):
            meal, fish = force_meal(state, cell), occupants.get(cell)
            eaten = timeline.seen(meal) & timeline.absent(fish) & afterwards if fish else 0
            played = first(timeline.seen(meal.move_all()) & afterwards & since(stray.moving))
            is_plausible = eaten or not (fish and timeline.removes_meals) or timeline.recording.is_printed
            if not (includes(eaten, stray.start) or (played is not None and is_plausible)):
                continue
            time = last(timeline.seen(meal) & before((played or stray.start) + 1)) or stray.start
            time = min(time, stray.start) if includes(timeline.seen(meal), stray.start) else time
            yours = timeline.board(time)
            # With no copy of the board, the next option of an earlier fork is eaten on this one.
            waiting = (each for other in forks if other is not fork for each in other.waiting(stray.moving))
            if fish and (
                resumed := next(
                    (each for each in waiting if each.node.steps[0].target == divmod(cell, 4)), None
                )
            ):
                assert resumed.parent
                yield _stale(timeline, resumed.parent, time)
            else:
                place, leaked = (
                    timeline.recording.branch_place or timeline.look(time).place,
                    timeline.may_have_leaked(fork, time),
                )
                yield Lapse(
                    time,
                    fork,
                    IllegalMeal(
                        node=fork.node,
                        index=fork.last_index,
                        fish=fish,
                        cell=cell,
                        yours=yours,
                        place=place,
                        is_after_backtrack=leaked,
                    ),
                )


def _from_true_board(timeline: Timeline, forks: list[Visit], time: int) -> Lapse | None:
    """A branch that went wrong before it could be told from its siblings, or a round with no meal."""
    yours = timeline.board(time)
    fitting = [
        (index, option)
        for fork in forks
        for option in fork.waiting(time)
        for index in range(option.last_index)
        if includes(option.matches[index], time)
    ]
    for index, option in sorted(
        fitting, key=lambda each: (bool(yours.positions[each[1].node.fish]), -each[0])
    ):
        lapse = departure(timeline, option, index + 1, time, True)
        is_uneaten = timeline.removes_meals and yours.positions[option.node.fish]
        if lapse and (not is_uneaten or isinstance(lapse.finding, GhostMove)):
            return lapse
    for fork in forks:
        if (fitting and fitting[0][1].parent is fork) or includes(fork.matches[-1], time):
            place, leaked = timeline.recording.branch_place, timeline.may_have_leaked(fork, time)
            leaked |= any(other.waiting(time) for other in forks if other is not fork)
            return Lapse(
                time,
                fork,
                ExtraRound(
                    node=fork.node,
                    index=fork.last_index,
                    yours=yours,
                    place=place or timeline.look(time).place,
                    is_after_backtrack=leaked,
                ),
            )
    return None


def _from_false_board(timeline: Timeline, forks: list[Visit], time: int) -> Lapse:
    """Whether the board was spoiled by its own meal, or was never the one at the fork."""
    yours = timeline.board(time)

    def misplaced(option: Visit) -> int:
        return len(yours.displaced(option.node.steps[0].state)) + bool(yours.positions[option.node.fish])

    options = [option for fork in forks for option in fork.waiting(time)]
    nearest = min(options, key=misplaced, default=None)
    # A meal touches the cell that the shark leaves, and the one that it enters.
    if nearest and nearest.parent and misplaced(nearest) <= 2:
        if (spoiled := _spoiled_since_fork(timeline, nearest.parent, time)) is not None:
            meal = BadMeal(node=nearest.node, index=0, yours=yours, place=timeline.look(spoiled).place)
            return Lapse(time, nearest, meal)
        return _stale(timeline, nearest.parent, time)
    return _stale(timeline, next((fork for fork in forks[1:] if fork.waiting(time)), forks[0]), time)


def _spoiled_since_fork(timeline: Timeline, fork: Visit, time: int) -> int | None:
    """When the board at `time` first showed, if its variable had held the fork's since the last branch."""
    positions = timeline.board(time).positions
    left = last(timeline.elsewhere(fork) & before(time))
    recent = since(max(left or 0, fork.done or 0)) & before(time + 1)
    alike = [each for each in each_time(recent) if timeline.board(each).positions == positions]
    whole = {timeline.board(each).variable for each in each_time(recent & fork.matches[-1])}
    return alike[0] if any(timeline.board(each).variable in whole for each in alike) else None


def _stale(timeline: Timeline, fork: Visit, time: int) -> Lapse:
    backtracked = timeline.has_backtracked(fork, time)
    place = timeline.recording.branch_place or timeline.look(time).place
    finding = StaleBranch(
        node=fork.node,
        index=fork.last_index,
        is_at_fork=True,
        yours=timeline.board(time),
        place=place,
        is_after_backtrack=backtracked,
    )
    return Lapse(time, fork, finding)


def _printed_round(
    timeline: Timeline, latest: Visit | None, forks: list[Visit], time: int
) -> Iterator[Lapse]:
    """A print that is not one move from the last says only which fish are left."""
    yours = timeline.board(time)
    if time and is_part_of_a_move(timeline.board(time - 1).positions, yours.positions):
        return
    present = {fish for fish in FISH if yours.positions[fish]}
    options = [option for fork in forks for option in fork.waiting(time)]
    unfinished = [visit for visit in (latest or timeline.root,) if visit.done is None]
    for visit in unfinished + options:
        if present - {visit.node.fish} == living(visit.node.steps[0].state).keys():
            leaked = timeline.may_have_leaked(visit, time)
            yield Lapse(
                time,
                visit,
                WrongRound(node=visit.node, index=visit.last_index, yours=yours, is_after_backtrack=leaked),
            )
            return
    resumed = (fork for fork in forks if fork.waiting(time) and timeline.has_backtracked(fork, time))
    if fork := next(resumed, None):
        yield _stale(timeline, fork, time)
