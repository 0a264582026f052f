"""Finds the 4×4 grids in a program's debug output."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from .._judge.runners.run import Run
from .._text import ARROWS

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

Column = tuple[int | None, ...]  # one value for each cell
Cells = list[tuple[int | None, ...]]  # the values in each cell


def printed_transcript(run: Run) -> bytes | None:
    """Returns the grids in the run's output or error output as a transcript, or `None` if there are none."""
    text = max(run.stdout, run.stderr, key=lambda stream: len(read_grids(stream)))
    if not (grids := read_grids(text)):
        return None
    grids = [grid for grid in grids if not _is_directions(grid)]
    events = ([1, 0, 0, 0, [grid[start : start + 4] for start in range(0, 16, 4)]] for grid in grids)
    is_cut = run.was_stopped or text.count("\n") > _MOST_LINES
    ending = "signal" if run.status == "RE" else "exit"
    last_line = {"end": "events" if is_cut else ending, "symbols": [[["", "", 0, False]], [["", ""]]]}
    return "\n".join(map(json.dumps, [*events, last_line])).encode()


def read_grids(text: str) -> list[Cells]:
    """Returns the sixteen cells of each grid."""
    lines = text.splitlines()[:_MOST_LINES]
    return list(_grids([_row(line) if len(line) < _LONGEST_LINE else [] for line in lines]))


def _value(atom: str) -> int | None:
    if atom in ARROWS:
        return ARROWS.index(atom) + 1
    return int(atom) if atom[-1].isdigit() else None


def _row(line: str) -> Cells:
    """Returns the cells on a line: those of one row, or of a whole grid, or none."""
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


def _grids(rows: list[Cells]) -> Iterator[Cells]:
    for width, group in groupby(rows, len):
        run = list(group)
        if width == 16:
            yield from run
        elif width in (5, 6):  # counted from 1, or with a border
            for top in range(0, len(run) - width + 1, width):
                yield [cell for row in run[top + 1 : top + 5] for cell in row[1:5]]
        elif width == 4:
            yield from _stacked(run)


def _stacked(run: list[Cells]) -> Iterator[Cells]:
    """Yields the grids in rows that have nothing between them, and skips other lines of four numbers."""

    def window(top: int) -> Cells:
        return [cell for row in run[top : top + 4] for cell in row]

    def repeats(top: int) -> int:
        return _repeats(tuple(cell[0] if cell else None for cell in window(top)))

    # A swap that is half done repeats one fish.
    fit_exactly = len(run) % 4 == 0 and all(repeats(top) <= 1 for top in range(0, len(run), 4))
    top = 0
    while top + 4 <= len(run):
        may_have_other_lines = not fit_exactly and (len(run) % 4 or len(run) % 5 == 0)
        if may_have_other_lines and top + 5 <= len(run) and repeats(top + 1) == 0 < repeats(top):
            top += 1
        yield window(top)
        top += 4


def _repeats(column: Column) -> int:
    """Returns how many of the values repeat the number of a fish."""
    fish = [value for value in column if value and 1 <= value <= 16]
    return len(fish) - len(set(fish))


def _is_directions(grid: Cells) -> bool:
    """Returns whether a grid holds only directions, and so is not the board."""
    if any(len(cell) > 1 for cell in grid):
        return False
    column = tuple(cell[0] if cell else None for cell in grid)
    return _repeats(column) >= 3 and all(value is None or value <= 8 for value in column)
