"""Faults between rounds: in the shark's choice, in its meal, and in going back to a fork."""

from collections.abc import Iterator

from ..._core import force_meal, moves, reach
from ..model import (
    FISH,
    BadMeal,
    ExtraRound,
    GhostMove,
    IllegalMeal,
    LostMoves,
    Place,
    StaleBranch,
    WrongRound,
    living,
)
from ..observe.recording import place_of
from .finder import is_telling
from .lapse import Lapse, wrong_step
from .layouts import is_part_of_a_move
from .rounds import departure, risen_fish
from .stray import Stray
from .timeline import Timeline, Visit
from .times import before, each_time, includes, last, since, union

_TOUCHED_BY_A_MEAL = 3  # fish: the meal, and one by mistake at each end of the shark's move
_CONVINCING_MOVES = 3  # of a round that no true one has


def stray_round(timeline: Timeline, stray: Stray) -> Iterator[Lapse]:
    """What the program did in place of a true round. The earliest account is the best."""
    latest = timeline.latest_begun(stray.moving)
    forks = _possible_forks(timeline, latest, stray) if latest else []
    yield from _illegal_meals(timeline, forks, stray)
    for fork in forks:
        yield from risen_fish(timeline, fork)
    if timeline.recording.is_printed:
        yield from _printed_round(timeline, latest, forks, stray.start)
    elif latest and latest.done is not None:
        if latest.done > stray.moving and 1 < len(latest.times) <= latest.last_index:
            # A round can go wrong and still end right, as when a stale copy of a fish is overwritten.
            yield departure(timeline, latest, len(latest.times), latest.times[-1])
        elif forks:
            on_true_board = _from_true_board(timeline, forks, stray.start)
            yield on_true_board or _from_false_board(timeline, forks, stray.start)


def _possible_forks(timeline: Timeline, latest: Visit, stray: Stray) -> list[Visit]:
    """Those that the round could follow from, nearest first. In a recursion, the depth of calls tells."""
    forks = [each for each in latest.lineage() if each.done is not None and each.done <= stray.moving]
    above = [each for each in forks if timeline.depth(each.done or 0) < timeline.depth(stray.moving)]
    if timeline.recording.branch:
        return above[:1] or forks
    done = (each for each in timeline.visits if each.done is not None and each.done <= stray.moving)
    return forks + [each for each in done if each not in forks]


def _illegal_meals(timeline: Timeline, forks: list[Visit], stray: Stray) -> Iterator[Lapse]:
    for fork in (each for each in forks if is_telling(each.node)):
        state = fork.node.steps[-1].state
        occupants = {cell: fish for fish, (cell, _) in living(state).items()}
        # Fish that are out of reach, and empty cells that are within it.
        fits = {
            cell: _fit(timeline, fork, cell, stray) for cell in sorted(occupants.keys() ^ set(reach(state)))
        }
        if not any(fits.values()):
            continue
        cell = max(fits, key=fits.__getitem__)
        time = last(timeline.seen(force_meal(state, cell)) & since(fork.done or 0) & before(stray.start + 1))
        time, fish = time or stray.start, occupants.get(cell)
        if fish:
            time = _spoiled_since_fork(timeline, fork, time) or time
        # With no copy of the board, the next option of an earlier fork is eaten on this one.
        for other in [each for each in fork.lineage() if each in forks] if fish else ():
            if any(option.node.steps[0].target == divmod(cell, 4) for option in other.waiting(stray.moving)):
                yield _stale(timeline, other, time)
        yield wrong_step(IllegalMeal, timeline, fork, fork.last_index, time, fish=fish, cell=cell)


def _fit(timeline: Timeline, fork: Visit, cell: int, stray: Stray) -> int:
    """How much of the stray round would be right, had the shark been allowed to go to `cell`."""
    state, afterwards = fork.node.steps[-1].state, timeline.unexplained & since(stray.start)
    meal = force_meal(state, cell)
    for fish in living(state).keys() - living(meal).keys() if timeline.removes_meals else ():
        afterwards &= timeline.absent(fish)
    seen = [timeline.seen(move[-1]) & afterwards for move in moves(meal)]
    is_printed_once = timeline.recording.is_printed and includes(seen[-1], stray.start)
    is_eaten = meal.score > state.score and includes(timeline.seen(meal) & afterwards, stray.start)
    count = sum(map(bool, seen))
    return count + 1 if is_eaten or is_printed_once or count >= _CONVINCING_MOVES else 0


def _from_true_board(timeline: Timeline, forks: list[Visit], time: int) -> Lapse | None:
    """A branch that went wrong before it could be told from its siblings, or a round with no meal."""
    yours = timeline.board(time)
    fitting = [
        (bool(yours.positions[option.node.fish]), index, option)
        for fork in forks
        for option in fork.waiting(time)
        for index in range(option.last_index)
        if includes(option.matches[index], time)
    ]
    for is_uneaten, index, option in sorted(fitting, key=lambda each: (each[0], -each[1])):
        lapse = departure(timeline, option, index + 1, time)
        if not (is_uneaten and timeline.removes_meals) or isinstance(lapse.finding, GhostMove):
            return lapse
    for fork in forks:
        if includes(fork.matches[-1], time) or any(option.parent is fork for *_, option in fitting):
            # While an earlier fork has options left, this may be one of them, on a board not restored.
            is_suspect = any(other.waiting(time) for other in forks if other is not fork)
            is_suspect |= timeline.may_have_leaked(fork, time)
            return wrong_step(
                ExtraRound, timeline, fork, fork.last_index, time, is_after_backtrack=is_suspect
            )
    return None


def _from_false_board(timeline: Timeline, forks: list[Visit], time: int) -> Lapse:
    """Whether the board was spoiled by its own meal, or was never the one at the fork."""
    yours = timeline.board(time)
    nearest = min(forks, key=lambda fork: len(yours.displaced(fork.node.steps[-1].state)))
    if len(yours.displaced(nearest.node.steps[-1].state)) > _TOUCHED_BY_A_MEAL:
        return _stale(timeline, next((fork for fork in forks[1:] if fork.waiting(time)), forks[0]), time)
    if (spoiled := _spoiled_since_fork(timeline, nearest, time)) is None:
        return _stale(timeline, nearest, time)
    return wrong_step(
        BadMeal, timeline, nearest, nearest.last_index, spoiled, is_at_fork=True, is_after_backtrack=False
    )


def _spoiled_since_fork(timeline: Timeline, fork: Visit, time: int) -> int | None:
    """When the board at `time` first showed, if its variable had held the fork's since the last branch."""
    positions, left = timeline.board(time).positions, last(timeline.elsewhere(fork) & before(time))
    left = max(left or 0, last(union(option.own[0] for option in fork.children) & before(time)) or 0)
    recent = since(max(left, fork.done or 0)) & before(time + 1)
    alike = [each for each in each_time(recent) if timeline.board(each).positions == positions]
    whole = {timeline.board(each).variable for each in each_time(recent & fork.matches[-1])}
    return alike[0] if any(timeline.board(each).variable in whole for each in alike) else None


def _stale(timeline: Timeline, fork: Visit, time: int) -> Lapse:
    has_backtracked = timeline.has_backtracked(fork, time)
    if not has_backtracked and (call := _call_that_keeps_the_moves(timeline, fork)):
        return wrong_step(LostMoves, timeline, fork, fork.last_index, time, place=call)
    return wrong_step(
        StaleBranch,
        timeline,
        fork,
        fork.last_index,
        time,
        is_at_fork=True,
        is_after_backtrack=has_backtracked,
    )


def _call_that_keeps_the_moves(timeline: Timeline, fork: Visit) -> Place | None:
    """Where the mover is called, if only its own variables ever held the board after the round."""
    branch, calls = timeline.recording.branch, timeline.look(fork.done or 0).stack[:-1]
    holders = {timeline.snapshots[time].layout.channel for time in each_time(fork.matches[-1])}
    if not branch or any(channel.is_visible_in(branch.function) for channel in holders):
        return None
    return next((place_of(site) for site in reversed(calls) if site.function == branch.function), None)


def _printed_round(
    timeline: Timeline, latest: Visit | None, forks: list[Visit], time: int
) -> Iterator[Lapse]:
    """A print that is not one move from the last says only which fish are left."""
    yours = timeline.board(time)
    if time and is_part_of_a_move(timeline.board(time - 1).positions, yours.positions):
        return
    present = {fish for fish in FISH if yours.positions[fish]}
    unfinished = [visit for visit in [latest or timeline.root] if visit.done is None]
    for visit in unfinished + [option for fork in forks for option in fork.waiting(time)]:
        if present - {visit.node.fish} == living(visit.node.steps[0].state).keys():
            yield wrong_step(WrongRound, timeline, visit, visit.last_index, time)
    for fork in forks:
        if fork.waiting(time) and timeline.has_backtracked(fork, time):
            yield _stale(timeline, fork, time)
