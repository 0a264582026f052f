"""Finds the 4×4 grids in a program's debug output."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from ..._run.runs import Run
from ..._text import ARROWS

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
Row = list[tuple[int | None, ...]]  # the values in each cell


def printed_transcript(run: Run) -> bytes | None:
    """Returns the grids in the run's output or error output as a transcript, or `None` if there are none."""
    text = max(run.stdout, run.stderr, key=lambda stream: len(read_grids(stream)))
    if not (grids := read_grids(text)):
        return None
    grids = [grid for grid in grids if not _is_directions(grid)]
    looks = ([1, 0, 0, 0, [grid[start : start + 4] for start in range(0, 16, 4)]] for grid in grids)
    is_cut = run.was_stopped or text.count("\n") > _MOST_LINES
    ending = "looks" if is_cut else "signal" if run.status == "RE" else "exit"
    last_line = {"end": ending, "legend": [[["", "", 0, False]], [["", ""]]]}
    return "\n".join(map(json.dumps, [*looks, last_line])).encode()


def read_grids(text: str) -> list[Row]:
    """Returns the sixteen cells of each grid."""
    lines = text.splitlines()[:_MOST_LINES]
    return list(_grids([_row(line) if len(line) < _LONGEST_LINE else [] for line in lines]))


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


def _is_directions(grid: Row) -> bool:
    if any(len(cell) > 1 for cell in grid):
        return False
    column = tuple(cell[0] if cell else None for cell in grid)
    return _repeats(column) >= 3 and all(value is None or value <= 8 for value in column)
