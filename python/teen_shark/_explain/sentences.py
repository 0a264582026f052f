"""A finding in words: what was observed, and what to look at."""

from collections.abc import Iterator

from .._core import reach
from .._grid import cell_index
from .._messages import say
from .._text import arrow
from . import model
from .diagnosis import Kind
from .model import Finding, InGame, Obstacle, Stop, WrongStep, living


def observations(finding: Finding) -> list[str]:
    match finding:
        case InGame():
            return list(_in_game(finding))
        case model.NotFollowed(obstacle=Obstacle.NO_BOARD):
            return [say("explain.not_followed")]
        case model.NotFollowed(obstacle=obstacle):
            return [say(f"explain.{obstacle.name.lower()}")]
        case model.CrashWhileReading():
            return [say("explain.crash_reading")]
        case model.TooSlow():
            return [say("explain.too_slow")]
    return []


def advice(finding: Finding, kind: Kind) -> Iterator[str]:
    topic: str = kind
    match finding:
        case model.StaleBranch(is_after_backtrack=False) | model.LostMoves():
            topic = "old_board"
        case model.StaleBranch() | model.GhostMove(mark=model.Mark.LOST):
            pass
        case InGame() if kind == "restore":
            yield say("explain.only_after_backtrack")
        case model.WrongMove(step=step, yours=yours) if kind == "fish_move" and not step.swapped_with:
            topic = kind if yours.has_at(step.fish, cell_index(step.target)) else "empty_cell"
        case model.WrongDirection(misstored=None):
            topic = "direction"
        case model.GhostMove():
            topic = "ghost"
        case model.MissedBranch():
            topic = "untried"
        case model.Stopped(how=Stop.STUCK) if kind == "fish_move":
            topic = "hung"
    yield say(f"explain.cure_{topic}")


def needed(finding: Finding) -> Iterator[str]:
    """The values that the rules give at its step."""
    if isinstance(finding, model.WrongTotal):
        yield say("cause.needs_total", total=finding.node.best)
    elif isinstance(finding, InGame):
        step, state = finding.step, finding.step.state
        is_move = (
            step.actor == "fish" and finding.fish == step.fish and not isinstance(finding, model.MissedBranch)
        )
        direction = step.direction_after if is_move else state.shark_direction
        facing = {"arrow": arrow(direction), "direction": direction, "index": direction - 1}
        if is_move:
            yield say("cause.needs_move", fish=step.fish, origin=step.origin, target=step.target, **facing)
        else:
            yield say("cause.needs_meal", cell=state.shark, total=state.score, **facing)


def _in_game(finding: InGame) -> Iterator[str]:
    def tell(key: str, **more: object) -> str:
        fields = {
            "eaten": list(node.path),
            "meal": node.fish,
            "fish": finding.fish,
            "board": _name(finding),
        }
        return say(f"explain.{key}", **fields, **more)

    node, state = finding.node, finding.step.state
    match finding:
        case model.FishFault():
            yield _should(finding)
            yield (
                _where_instead(finding) if isinstance(finding, model.WrongMove) else _facing_instead(finding)
            )
            if finding.misstored:
                yield tell(f"stored_{finding.misstored.name.lower()}")
        case model.ExtraMove():
            yield tell("extra_move")
        case model.LostMoves():
            yield tell("lost_moves")
        case model.SharkLeftBehind():
            yield from (_should(finding), tell("left_behind", cell=finding.step.target))
        case model.GhostMove():
            yield tell("ghost")
        case model.WrongRound():
            yield tell("round")
        case model.Misread():
            yield from (tell("misread"), *_differences(finding))
        case model.BadMeal(is_at_fork=True):
            yield from (_fork(finding), tell("bad_fork"), *_differences(finding))
        case model.BadMeal():
            yield from (tell("bad_meal"), *_differences(finding))
        case model.StaleBranch():
            yield from (tell("stale_fork" if finding.is_at_fork else "stale_branch"), *_differences(finding))
        case model.IllegalMeal():
            yield from (
                _fork(finding),
                tell("illegal" if finding.fish else "empty", cell=divmod(finding.cell, 4)),
            )
        case model.ExtraRound():
            yield from (_fork(finding), tell("goes_on"))
        case model.MissedBranch():
            option = next(child for child in node.children if child.fish == finding.fish)
            distance = reach(state).index(living(state)[option.fish].cell) + 1
            yield from (_fork(finding), tell("untried", distance=distance, best=option.best))
        case model.WrongTotal():
            yield tell("score", total=node.best, answer=finding.answer)
            if finding.is_held_there and finding.place:
                yield tell("total_at", answer=finding.answer)
        case model.Stopped(how=how) if finding.fish and how != Stop.BUSY:
            yield from (_should(finding), tell(f"{how.name.lower()}_in_move"))
        case model.Stopped(how=how):
            yield f"{tell('right_until')} {tell(how.name.lower())}"
        case model.NoFaultFound():
            yield tell("no_fault" if finding.is_complete else "agrees")


def _name(finding: InGame) -> str:
    variable = finding.yours and finding.yours.variable
    return say("explain.your_variable", name=variable) if variable else say("explain.your_print")


def _fork(finding: InGame) -> str:
    node, state = finding.node, finding.step.state
    options, heading = [child.fish for child in node.children], arrow(state.shark_direction)
    key = "explain.fork" if options else "explain.dead_end"
    return say(key, eaten=list(node.path), shark=state.shark, arrow=heading, options=options)


def _differences(finding: WrongStep) -> Iterator[str]:
    yours, state = finding.yours, finding.step.state
    for key, fish in ("out_of_place", yours.displaced(state)), ("turned", yours.turned(state)):
        if fish:
            yield say(f"explain.{key}", fish=fish)


def _should(finding: InGame) -> str:
    step = finding.step
    assert step.direction_before
    ahead, heading = step.turns[0] if step.turns else "free", arrow(step.direction_before)
    eaten = list(finding.node.path)
    facing = say(f"explain.faces_{ahead}", eaten=eaten, fish=step.fish, cell=step.origin, arrow=heading)
    outcome = say(
        "explain.swap" if step.swapped_with else "explain.enter", other=step.swapped_with, cell=step.target
    )
    action = "turn_past" if "shark" in step.turns[1:] else "turn" if step.turns else "go"
    return f"{facing} {say(f'explain.should_{action}', arrow=arrow(step.direction_after), outcome=outcome)}"


def _facing_instead(finding: WrongStep) -> str:
    step, yours = finding.step, finding.yours
    turned = yours.turned(step.state)
    fish = step.fish if step.fish in turned else turned[0]
    assert yours.directions
    heading, right = arrow(yours.directions[fish] or 1), arrow(living(step.state)[fish].direction)
    return say("explain.has_direction", board=_name(finding), fish=fish, arrow=heading, right=right)


def _where_instead(finding: WrongStep) -> str:
    step, yours = finding.step, finding.yours
    cells = [divmod(cell, 4) for cell in range(16) if yours.has_at(step.fish, cell)]
    if cells == [step.target]:
        return say("explain.has_others", board=_name(finding), fish=yours.displaced(step.state))
    key = {0: "has_lost", 1: "has_left" if cells == [step.origin] else "has_at"}.get(len(cells), "has_twice")
    return say(f"explain.{key}", board=_name(finding), cells=cells)
