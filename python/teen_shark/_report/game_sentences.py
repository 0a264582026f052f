"""Puts the shark's choices and routes into words."""

from .._core import State
from .._messages import say
from .._text import arrow


def describe_choice(fork: State) -> str:
    """Returns the sentence that lists the options of the shark, or says that it has none."""
    heading = arrow(fork.shark_direction)
    if options := fork.options():
        each = [say("trace.option", fish=fish, best=best) for fish, best in options.items()]
        return say("trace.choice", arrow=heading, options=each)
    return say("trace.home", arrow=heading, total=fork.score)


def describe_route(eaten: list[int]) -> str:
    """Returns a route as a sum, such as `7 + 15 = 22`."""
    return f"{' + '.join(map(str, eaten))} = {sum(eaten)}" if len(eaten) > 1 else str(eaten[0])
