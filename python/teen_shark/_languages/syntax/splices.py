"""Changes to a text, each given by its offsets in the original."""

from collections.abc import Iterable
from typing import NamedTuple


class Splice(NamedTuple):
    """Replaces the text between two offsets."""

    start: int
    end: int
    text: str


class Change(NamedTuple):
    """The splices of one edit."""

    splices: tuple[Splice, ...]
    declares: bool = False  # whether it adds or moves a variable, so that its parts cannot stand apart


class Wrap(NamedTuple):
    """Adds text before and after the text between two offsets."""

    start: int
    end: int
    before: str
    after: str


def spliced(text: str, splices: Iterable[Splice]) -> str:
    """Returns the text with the splices made."""
    pieces, done = [], 0
    for start, end, new in sorted(splices, key=lambda each: each[:2]):
        pieces += [text[done:start], new]
        done = end
    return "".join(pieces) + text[done:]


def wrapped(text: str, wraps: Iterable[Wrap], splices: Iterable[Splice] = ()) -> str:
    """Returns the text with the wraps and the splices made.

    Of two wraps around the same text, the first is outside. A wrap that a splice cuts into is left out.
    """
    splices = list(splices)
    # At one offset: what closes, what is inserted, what opens, and what is replaced.
    ordered = [((each.start, 1 if each.start == each.end else 3, 0, 0), each) for each in splices]
    for index, (start, end, before, after) in enumerate(wraps):
        if any(each.start < start < each.end or each.start < end < each.end for each in splices):
            continue
        if start == end:
            ordered.append(((start, 1, 0, index), Splice(start, end, before + after)))
        else:
            ordered.append(((start, 2, -end, index), Splice(start, start, before)))
            ordered.append(((end, 0, -start, -index), Splice(end, end, after)))
    return spliced(text, (splice for _, splice in sorted(ordered)))
