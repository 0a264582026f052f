"""Draws boards as SVG, for notebooks and for pages.

There are no ids and no style sheets, so pictures on one page cannot affect each other. The classes
are for the viewer, which recolours and moves the same drawing.
"""

import math
from collections.abc import Collection
from html import escape

from ._core import Board, State, reach
from ._grid import SHARK, Grid, Piece, grid_of, label
from ._messages import say

CELL = 100
MARGIN = 24  # for the row and column numbers
SIZE = 4 * CELL + MARGIN + 6
SHOWN_SIZE = 240
PER_ROW = 4

_FISH = (
    '<path class="fin" d="M0 18L-12 38Q0 32 12 38Z" fill="#f0b26b"/>'
    '<circle class="body" r="24" fill="#ffe3b8" stroke="#b4590f" stroke-width="2"/>'
    '<path class="nose" d="M0 -45L13 -27Q0 -31 -13 -27Z" fill="#b4590f"/>'
)
_SHARK = (
    '<path class="body" fill="#17415f" d="M0 -48Q19 -32 20 -10L38 12L18 7Q14 22 6 31L17 47L0 39'
    'L-17 47L-6 31Q-14 22 -18 7L-38 12L-20 -10Q-19 -32 0 -48Z"/>'
    '<g class="eyes" fill="#fff"><circle cx="-7" cy="-29" r="2.4"/><circle cx="7" cy="-29" r="2.4"/></g>'
)


def draw(position: Board | State) -> str:
    """Returns a picture of a board or a state. On the shark's turn, the cells in its reach are marked."""
    if isinstance(position, State) and position.next_fish is None:
        return draw_grid(grid_of(position), reach(position))
    return draw_grid(grid_of(position))


def draw_grid(grid: Grid, marked: Collection[int] = (), *, spare_shark: bool = False) -> str:
    """Returns a picture of a grid. A `spare_shark` is added for the viewer to move onto it later."""
    spare = _piece(0, Piece(SHARK, 1)) if spare_shark else ""
    description = " ".join(label(piece).strip() for piece in grid)
    return _document(1, 1, SIZE, description, _board(grid, marked) + spare)


def draw_meals(eaten: list[int], forks: list[State], description: str) -> str:
    """Returns one board for each meal, as it stands when the shark next chooses."""
    height, panels = SIZE + 44, []
    for index, (fish, fork) in enumerate(zip(eaten, forks, strict=True)):
        caption = escape(say("trace.caption", order=index + 1, fish=fish, total=fork.score))
        panels.append(
            f'<g transform="translate({index % PER_ROW * SIZE} {index // PER_ROW * height})">'
            f'{_board(grid_of(fork), reach(fork))}<text x="{MARGIN + 2 * CELL}" y="{SIZE + 24}" '
            f'font-size="24" fill="#1c2b36">{caption}</text></g>'
        )
    columns, rows = min(len(forks), PER_ROW), math.ceil(len(forks) / PER_ROW)
    return _document(columns, rows, height, description, "".join(panels))


def _document(columns: int, rows: int, row_height: int, description: str, body: str) -> str:
    width, height = columns * SIZE, rows * row_height
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        f'width="{width * SHOWN_SIZE // SIZE}" height="{height * SHOWN_SIZE // SIZE}" '
        f'aria-label="{escape(description)}" font-family="system-ui, sans-serif" text-anchor="middle">'
        f'<rect class="paper" width="{width}" height="{height}" rx="10" fill="#fff"/>{body}</svg>'
    )


def _centre(cell: int) -> tuple[int, int]:
    return MARGIN + cell % 4 * CELL + CELL // 2, MARGIN + cell // 4 * CELL + CELL // 2


def _board(grid: Grid, marked: Collection[int]) -> str:
    parts = ['<g class="axes" font-size="15" fill="#5b6f7d">']
    for index in range(4):
        along = _centre(index)[0]
        parts.append(f'<text x="{along}" y="17">{index}</text><text x="12" y="{along + 5}">{index}</text>')
    parts.append("</g>")
    for cell in range(16):
        x, y = _centre(cell)
        classes = "cell changed" if cell in marked else "cell"
        outline = ' stroke="#17415f" stroke-width="3" stroke-dasharray="8 6"' if cell in marked else ""
        parts.append(
            f'<rect class="{classes}" x="{x - 48}" y="{y - 48}" width="96" '
            f'height="96" rx="12" fill="#e2f0f7"{outline}/>'
        )
    parts.append('<path class="ray" fill="none"/>')
    return "".join(parts + [_piece(cell, piece) for cell, piece in enumerate(grid) if piece.number])


def _piece(cell: int, piece: Piece) -> str:
    x, y = _centre(cell)
    is_shark = piece.number == SHARK
    shape = (
        _SHARK if is_shark else _FISH if piece.direction else '<circle class="body" r="24" fill="#ffe3b8"/>'
    )
    return (
        f'<g class="{"shark" if is_shark else "fish"}" data-number="{piece.number}" '
        f'transform="translate({x} {y})">'
        f'<g class="heading" transform="rotate({-45 * (piece.direction - 1)})">{shape}</g>'
        f'<text y="9" font-size="25" font-weight="700" fill="{"#fff" if is_shark else "#3d2205"}">'
        f"{'S' if is_shark else piece.number}</text></g>"
    )
