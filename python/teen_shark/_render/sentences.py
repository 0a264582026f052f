"""What happens in a game, a sentence at a time."""

from .._core import State
from .._messages import say
from .._text import arrow
from .._trace import Step


def describe(step: Step) -> str:
    heading = arrow(step.direction_after)
    if step.actor == "shark":
        return say("trace.meal", fish=step.fish, cell=step.target, arrow=heading, total=step.state.score)
    if step.swapped_with:
        outcome = say("trace.swaps", other=step.swapped_with)
    else:
        outcome = say("trace.enters", cell=step.target)
    if not step.turns:
        return say("trace.straight", fish=step.fish, arrow=heading, outcome=outcome)
    obstacle = say(f"trace.{'_'.join(sorted(set(step.turns)))}")
    return say("trace.turns", fish=step.fish, obstacle=obstacle, arrow=heading, outcome=outcome)


def describe_choice(fork: State) -> str:
    heading = arrow(fork.shark_direction)
    if options := fork.options():
        each = [say("trace.option", fish=fish, best=best) for fish, best in options.items()]
        return say("trace.choice", arrow=heading, options=each)
    return say("trace.home", arrow=heading, total=fork.score)


def describe_route(eaten: list[int]) -> str:
    return f"{' + '.join(map(str, eaten))} = {sum(eaten)}" if len(eaten) > 1 else str(eaten[0])
