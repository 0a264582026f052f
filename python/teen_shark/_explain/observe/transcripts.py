"""From what a watched program wrote, as `_run.transcript` describes it, to a recording."""

import json
from collections import Counter

from ..._run.transcript import BUDGET, Legend, Site, Variable
from .recording import Channel, Ending, Look, Recording, Total
from .shapes import shapes_in

_ENDINGS = {"exit": Ending.EXITED, "idle": Ending.IDLE, "depth": Ending.RUNAWAY}
_LAST_LAP = BUDGET.tail // 3  # looks: twice the length of a loop through eight directions


def read_transcript(transcript: bytes, legend: Legend | None) -> Recording | None:
    """`None` if the program did not get as far as its last line."""
    *lines, end_line = transcript.splitlines() or [b""]
    if not (end_line.startswith(b'{"end"') and end_line.endswith(b"}")):
        return None
    end = json.loads(end_line)
    if not legend:
        sites, variables = end["legend"]
        legend = Legend([Site(*each) for each in sites], [Variable(*each) for each in variables])
    recording = _read_looks(lines, legend)
    recording.ending, recording.statements = _ENDINGS.get(end["end"], Ending.CUT), end["looks"]
    recording.last = Look(stack=_stack(end["stack"], legend))
    recording.branch = _branch(recording.looks)
    if recording.ending in (Ending.IDLE, Ending.CUT) and lines:
        recording.last = min(recording.looks[-_LAST_LAP:], key=_outermost_first)
        if set(lines[-_LAST_LAP:]) <= set(lines[-BUDGET.tail : -_LAST_LAP]):
            recording.ending = Ending.CIRCLING
    return recording


def _read_looks(lines: list[bytes], legend: Legend) -> Recording:
    recording, totals = Recording(), set[tuple[int, int]]()
    for line in lines:
        (*calls, next_site), *changes = json.loads(line)
        recording.looks.append(Look(legend.sites[next_site].function, _stack(calls, legend)))
        for variable, value in zip(changes[::2], changes[1::2], strict=True):
            function, name = legend.variables[variable]
            for path, field, indexing, column in shapes_in(value):
                recording.note(Channel(function, name + path, field, indexing), column)
            number = value if type(value) is int else None
            recording.numbers.append((len(recording.looks) - 1, legend.variables[variable], number))
            if type(value) is int and value >= BUDGET.total and (variable, value) not in totals:
                totals.add((variable, value))
                recording.totals.append(Total(value, len(recording.looks) - 1))
    return recording


def _stack(sites: list[int], legend: Legend) -> tuple[Site, ...]:
    return tuple(legend.sites[site] for site in sites if site >= 0)


def _outermost_first(look: Look) -> tuple[int, int]:
    return len(look.stack), look.stack[-1].line if look.stack else 0


def _branch(looks: list[Look]) -> Site | None:
    """The outermost call that leads back into its own function."""
    calls = Counter(
        (depth, site)
        for stack in dict.fromkeys(look.stack for look in looks)
        for depth, site in enumerate(stack)
        if site.function and any(inner.function == site.function for inner in stack[depth + 1 :])
    )
    return min(calls, key=lambda call: (call[0], -calls[call]))[1] if calls else None
