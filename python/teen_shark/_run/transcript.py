"""What a watched program writes, in every language, and how much of it.

Before each statement it looks at the variables in scope, and adds a line of JSON to the file named by
`TEEN_SHARK_TRANSCRIPT` if any has changed:

    [[site of each call, …, site that has just run, site about to run], variable, value, …]

Sites and variables are indexes into a `Legend`; the site before a function's first is -1. A value is a
number, `null`, a list, an object of fields, or `{"=": [[key, value], …]}` for a map. What is too small
to be a board or a total is written as `null`, so that loop counters cost nothing.

Once a count in `Budget` is spent, it writes every look with every value, `tail` times, and exits. Its
last line is `{"end": how, "looks": count, "stack": [site, …]}`, where `how` is "exit", or the count
that ran out. Python adds its `legend` there, as it learns that only by running.
"""

from dataclasses import dataclass, field
from typing import NamedTuple


class Budget(NamedTuple):
    idle: int = 30_000  # looks with no change to a board: a round that scans for each fish takes 1,000
    looks: int = 150_000  # enough for a search of 100 nodes
    bytes: int = 6_000_000  # well within the limit on output
    depth: int = 80  # calls: the search is 16 deep, through up to four functions a meal
    tail: int = 600  # several passes of any loop that is stuck
    # And what is worth writing:
    items: int = 18  # of a long list: a table has 17, and the rest is the slack that learners allow
    flat: int = 40  # a list up to this long is kept whole, as it may be the 32 numbers of the input
    commas: int = 8  # with fewer in its JSON, a value is no board
    total: int = 18  # a smaller number could as well be a fish, a direction or the shark's mark


BUDGET = Budget()


def watching_environment(file: str, budget: Budget) -> dict[str, str]:
    return {"TEEN_SHARK_TRANSCRIPT": file, "TEEN_SHARK_BUDGET": " ".join(map(str, budget))}


class Site(NamedTuple):
    """A statement of the program."""

    file: str
    function: str  # empty outside any. One inside another is "outer.inner"
    line: int
    in_helper: bool = False  # a function with no branch, such as `swap`, for which its caller answers


class Variable(NamedTuple):
    function: str  # empty for a global
    name: str


@dataclass
class Legend:
    sites: list[Site] = field(default_factory=list)
    variables: list[Variable] = field(default_factory=list)
