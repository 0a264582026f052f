"""What a watched program writes, in every language, and how much of it.

Before each statement it looks at the variables in scope, and adds a line of JSON to the file named by
`TEEN_SHARK_TRANSCRIPT`, with those that have changed:

    [depth of calls, site that has just run, site about to run, variable, value, …]

Sites and variables are indexes into a `Legend`; the site before a function's first is -1. A value is a
number, `null`, a list, an object of fields, or `{"=": [[key, value], …]}` for a map. A container that is
too small to be a board is written as `null`.

Once a count in `Budget` is spent, it writes small containers too, for `tail` more looks, and exits. Its
last line is `{"end": how}`, where `how` is "exit", "signal", or the count that ran out. The referee
needs the `legend` on that line too: Python writes it, and `with_legend` adds it for other languages.
"""

import json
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


BUDGET = Budget()
# A watched run ends by its counts long before this, unless it sleeps or is stuck inside a library.
WATCHING_SECONDS = 15


def watching_environment(file: str, budget: Budget, variant: str) -> dict[str, str]:
    """Returns the variables for a watched run. `variant` holds the choices of an `editing.switchboard`."""
    return {
        "TEEN_SHARK_TRANSCRIPT": file,
        "TEEN_SHARK_BUDGET": " ".join(map(str, budget)),
        "TEEN_SHARK_CHOICES": variant,
    }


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


def with_legend(transcript: bytes, legend: Legend | None) -> bytes | None:
    """Returns the transcript as the referee reads it, or `None` if its last line was never written."""
    last_line = _split(transcript)[1]
    if not (last_line.startswith(b'{"end"') and last_line.endswith(b"}")):
        return None
    return _with_last_line(transcript, legend=[legend.sites, legend.variables]) if legend else transcript


def cut_short(transcript: bytes) -> bytes:
    """Returns the transcript as if the budget had ended it, so that its ending is not judged."""
    return _with_last_line(transcript, end="looks")


def was_cut_short(transcript: bytes) -> bool:
    """Returns whether the budget ended the run, and not the program."""
    return json.loads(_split(transcript)[1])["end"] not in ("exit", "signal")


def _split(transcript: bytes) -> tuple[bytes, bytes]:
    start = transcript.rfind(b"\n", 0, -2) + 1
    return transcript[:start], transcript[start:].rstrip()


def _with_last_line(transcript: bytes, **fields: object) -> bytes:
    looks, last_line = _split(transcript)
    return looks + json.dumps(json.loads(last_line) | fields).encode()
