"""The transcript that a recorded program writes, which has one format in every language.

Before each statement, the program adds an *event* to the file named by `TEEN_SHARK_TRANSCRIPT`. An event is
a line of JSON, with those variables in scope that have changed:

    [depth of calls, statement that has just run, statement about to run, variable, value, …]

Statements and variables are indexes into a `SymbolTable`. The statement before a function's first is -1. A
value is a number, `null`, a list, an object of fields, or `{"=": [[key, value], …]}` for a map. A container
that is too small to be a board is written as `null`.

Once a count in `Budget` is spent, the program writes `tail` more events, with small containers too, and
exits. Its last line is `{"end": how}`, where `how` is "exit", "signal", or the count that ran out. The
referee needs the `symbols` on that line too: Python writes them, and `with_symbols` adds them for the others.
"""

import json
from typing import NamedTuple

from .places import Place


class Budget(NamedTuple):
    """The counts at which a recorded run ends."""

    idle: int = 30_000  # events with no change to a board: a round that scans for each fish takes 1,000
    events: int = 150_000  # enough for a search of 100 nodes
    bytes: int = 6_000_000  # well within the limit on output
    depth: int = 80  # calls: the search is 16 deep, through up to four functions a meal
    tail: int = 600  # several passes of any loop that is stuck
    # The rest say which values are worth writing.
    items: int = 18  # of a long list: a table has 17, and the rest is the slack that learners allow
    flat: int = 40  # a list up to this long is kept whole, as it may be the 32 numbers of the input
    commas: int = 8  # with fewer in its JSON, a value is no board


BUDGET = Budget()
# A recorded run ends by its counts long before this, unless it sleeps or is stuck inside a library.
RECORDING_SECONDS = 15


def recording_environment(file: str, budget: Budget, variant: str) -> dict[str, str]:
    """Returns the variables for a recorded run. `variant` holds the choices of a `CombinedBuild`."""
    return {
        "TEEN_SHARK_TRANSCRIPT": file,
        "TEEN_SHARK_BUDGET": " ".join(map(str, budget)),
        "TEEN_SHARK_CHOICES": variant,
    }


class SymbolTable:
    """Numbers the statements and the variables of a program."""

    def __init__(self) -> None:
        self._statements: dict[tuple[str, str, int, bool], int] = {}
        self._variables: dict[tuple[str, str], int] = {}

    def statement(self, place: Place, function: str, *, in_helper: bool) -> int:
        """Returns the number of the statements that one function has on one line.

        `function` is empty outside any, and "outer.inner" for one inside another. A helper is a function
        with no branch, such as `swap`. What goes wrong in one is blamed on the line that calls it.
        """
        key = place.file, function, place.line, in_helper
        return self._statements.setdefault(key, len(self._statements))

    def variable(self, function: str, name: str) -> int:
        """Returns the number of a variable. `function` is empty for a global."""
        return self._variables.setdefault((function, name), len(self._variables))

    def as_json(self) -> list[list[object]]:
        """Returns the table as the last line of a transcript has it."""
        return [list(self._statements), list(self._variables)]


def with_symbols(transcript: bytes, symbols: SymbolTable | None) -> bytes | None:
    """Returns the transcript as the referee reads it, or `None` if its last line was never written."""
    last_line = _split(transcript)[1]
    if not (last_line.startswith(b'{"end"') and last_line.endswith(b"}")):
        return None
    return _with_last_line(transcript, symbols=symbols.as_json()) if symbols else transcript


def cut_short(transcript: bytes) -> bytes:
    """Returns the transcript as if the budget had ended it, so that its ending is not judged."""
    return _with_last_line(transcript, end="events")


def was_cut_short(transcript: bytes) -> bool:
    """Returns whether the budget ended the run, and not the program."""
    return json.loads(_split(transcript)[1])["end"] not in ("exit", "signal")


def _split(transcript: bytes) -> tuple[bytes, bytes]:
    start = transcript.rfind(b"\n", 0, -2) + 1
    return transcript[:start], transcript[start:].rstrip()


def _with_last_line(transcript: bytes, **fields: object) -> bytes:
    events, last_line = _split(transcript)
    return events + json.dumps(json.loads(last_line) | fields).encode()
