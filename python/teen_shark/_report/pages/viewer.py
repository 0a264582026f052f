"""The viewer. Its script only shows the frames that are worked out here."""

from itertools import pairwise
from typing import Any

from ..._core import State, reach
from ..._grid import SHARK, Grid, Panel, cell_index, grid_of
from ..._messages import say
from ..._svg import draw_grid
from ..._text import arrow
from ..._trace import Node, Trace, trace
from ..game_sentences import describe_choice, describe_route
from .templates import render


def game_page(route: Trace) -> str:
    """Returns the page for stepping through a game."""
    return render("viewer.html", **viewer_values(route))


def viewer_values(route: Trace, finding: int | None = None, yours: Panel | None = None) -> dict[str, object]:
    """Returns all that `viewer.html` uses.

    `finding` is the frame of the route's last meal at which a program goes wrong, and `yours` its board.
    """
    best = trace(route.board)
    data = {
        "start": _frame(say("viewer.start"), grid_of(route.board), 0),
        "finish": say("viewer.finish", route=describe_route(best.eaten)),
        "tree": _node(route.tree),
        "best": best.eaten,
        "route": route.eaten,
        "finding": finding,
    }
    return {
        "data": data,
        "answer": best.score,
        "board_picture": draw_grid(grid_of(route.board), spare_shark=True),
        "your_picture": draw_grid(yours.grid, yours.marked) if yours else "",
    }


def _frame(text: str, grid: Grid, total: int, **marks: list[int]) -> dict[str, Any]:
    """Returns one picture of the viewer, as `Frame` in `viewer.js` describes it."""
    # Two characters a cell: the number in base 36 (the shark is "s"), and the direction.
    cells = "".join("0123456789abcdefgs"[piece.number] + str(piece.direction) for piece in grid)
    return {"text": text, "cells": cells, "total": total, **marks}


def _node(node: Node) -> dict[str, Any]:
    """Returns a node of the search tree, as `Meal` in `viewer.js` describes it."""
    frames = [
        _frame(
            str(step),
            grid_of(step.state),
            node.score,
            moved=[cell_index(cell) for cell in (step.origin, step.target) if cell],
        )
        for step in node.steps
    ]
    fork = node.steps[-1].state
    frames.append(
        _frame(describe_choice(fork), grid_of(fork), node.score, ray=[cell_index(fork.shark), *reach(fork)])
    )
    return {
        "fish": node.fish,
        "best": node.best,
        "label": say("trace.node", fish=node.fish, total=node.score, best=node.best),
        "frames": frames,
        "returns": [_return_frame(fork, done, following) for done, following in pairwise(node.children)],
        "children": [_node(child) for child in node.children],
    }


def _return_frame(fork: State, done: Node, following: Node) -> dict[str, Any]:
    """Returns the frame back at `fork`, which lists what must be restored before the next branch."""
    left = list(done.walk())[-1].steps[-1].state
    wanted, stale = grid_of(fork), grid_of(left)
    then = {piece.number: (cell, piece.direction) for cell, piece in enumerate(wanted) if piece.number}
    now = {piece.number: (cell, piece.direction) for cell, piece in enumerate(stale) if piece.number}
    survivors = sorted(now.keys() - {SHARK})
    changes = {
        "revive": sorted(then.keys() - now.keys()),
        "move_back": [fish for fish in survivors if now[fish][0] != then[fish][0]],
        "turn_back": [fish for fish in survivors if now[fish][1] != then[fish][1]],
    }
    lines = [say(f"viewer.{name}", fish=fish) for name, fish in changes.items() if fish]
    lines.append(
        say("viewer.shark_back", cell=fork.shark, arrow=arrow(fork.shark_direction), total=fork.score)
    )
    changed = [cell for cell in range(16) if wanted[cell] != stale[cell]]
    text = say("viewer.back", done=done.fish, following=following.fish)
    return _frame(text, wanted, fork.score, changed=changed) | {"lines": lines}
