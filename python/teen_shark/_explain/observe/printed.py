"""Finds the 4×4 grids in a program's debug output."""

import re
from collections.abc import Iterator
from itertools import groupby

from ..._text import ARROWS
from .recording import Channel, Column, Ending, Look, Recording

_MOST_LINES = 30_000  # a board after every move, in a search of 400 nodes
_LONGEST_LINE = 500  # a whole grid of triples takes 200 characters

_ATOM = rf"-?\d{{1,4}}|[{ARROWS}]|None|null|undefined|[Ss]hark|상어|(?<!\w)[SsXx_](?!\w)|[.*@#·🦈-]"
_PAIR = (
    rf"[\[({{]\s*(?:(?:{_ATOM})(?:[\s,]+(?:{_ATOM})){{0,2}})?\s*[\])}}]"  # [7, 6] or []
    rf"|(?:{_ATOM})\s*(?:[{ARROWS}]|[(\[]\s*(?:{_ATOM})\s*[)\]])"  # 7↘ or 7(6)
    rf"|(?:{_ATOM})[:/,]\s?(?:{_ATOM})(?=\s|$|\|)"  # 7:6
)
_LABEL = re.compile(r"^[^\[(]*[^\W\d][^\[(]*?[:=]|^\s*[^\W\d]{2,}\s+(?=[\[(])")
_PUNCTUATION = re.compile(r"[\s,|;:/'\[\](){}]*")

Row = list[tuple[int | None, ...]]  # the values in each cell


def read_printed(text: str) -> Recording:
    lines, awaits_directions = text.splitlines(), False
    recording = Recording(ending=Ending.CUT if len(lines) > _MOST_LINES else Ending.EXITED, is_printed=True)
    for cells in _grids([_row(line) if len(line) < _LONGEST_LINE else [] for line in lines[:_MOST_LINES]]):
        fields = [tuple(cell[index] if index < len(cell) else None for cell in cells) for index in range(3)]
        if awaits_directions and _is_directions(fields[0]) and not any(fields[1]):
            # A grid of directions belongs to the grid of numbers above it.
            recording.note(Channel("", "", "below", "cell"), fields[0])
            awaits_directions = False
        else:
            recording.looks.append(Look())
            for index, column in enumerate(fields):
                recording.note(Channel("", "", str(index), "cell"), column)
            awaits_directions = True
    return recording


def _value(atom: str) -> int | None:
    return ARROWS.index(atom) + 1 if atom in ARROWS else int(atom) if atom[-1].isdigit() else None


def _row(line: str) -> Row:
    """Four cells, sixteen if a whole grid is on the line, or none."""
    line = _LABEL.sub("", re.sub(r"\x1b\[[\d;]*m", "", line))
    if not _PUNCTUATION.fullmatch(re.sub(_ATOM, "", line)):
        return []
    for pattern in (_ATOM if re.search(r"\d, ?-?\d+, ?-?\d+, ?-?\d", line) else f"{_PAIR}|{_ATOM}", _ATOM):
        cells = [tuple(map(_value, re.findall(_ATOM, cell))) for cell in re.findall(pattern, line)]
        if not any(any(value is not None for value in cell) for cell in cells) and len(cells) != 4:
            return []
        if len(cells) in (4, 5, 6, 16):
            return cells
        if len(cells) in (8, 32) and all(len(cell) == 1 for cell in cells):
            return [number + direction for number, direction in zip(cells[::2], cells[1::2], strict=True)]
    return []


def _grids(rows: list[Row]) -> Iterator[Row]:
    for width, group in groupby(rows, len):
        run = list(group)
        if width == 16:
            yield from run
        elif width in (5, 6):  # counted from 1, or with a border
            for top in range(0, len(run) - width + 1, width):
                yield [cell for row in run[top + 1 : top + 5] for cell in row[1:5]]
        elif width == 4:
            yield from _stacked(run)


def _stacked(run: list[Row]) -> Iterator[Row]:
    """Grids with nothing between them, perhaps among other lines of four numbers."""

    def window(top: int) -> Row:
        return [cell for row in run[top : top + 4] for cell in row]

    def repeats(top: int) -> int:
        return _repeats(tuple(cell[0] if cell else None for cell in window(top)))

    # A swap that is half done repeats one fish.
    fit_exactly = len(run) % 4 == 0 and all(repeats(top) <= 1 for top in range(0, len(run), 4))
    top = 0
    while top + 4 <= len(run):
        if not fit_exactly and (len(run) % 4 or len(run) % 5 == 0):
            top += top + 5 <= len(run) and repeats(top + 1) == 0 < repeats(top)
        yield window(top)
        top += 4


def _repeats(column: Column) -> int:
    fish = [value for value in column if value and 1 <= value <= 16]
    return len(fish) - len(set(fish))


def _is_directions(column: Column) -> bool:
    return _repeats(column) >= 3 and all(value is None or value <= 8 for value in column)
