"""The viewer: one self-contained HTML file. Its script only shows frames that are worked out here."""

import json
from collections.abc import Collection
from html import escape
from importlib.resources import files
from itertools import pairwise
from string import Template
from typing import Any, NamedTuple

from .._core import State, reach
from .._grid import SHARK, Grid, cell_index, grid_of
from .._messages import catalogue, language, say
from .._text import arrow, listed
from .._trace import Node, Trace, trace
from .sentences import describe, describe_choice, describe_route
from .svg import draw_grid

SIGNATURE = '<meta name="generator" content="teen-shark">'


class Comparison(NamedTuple):
    """The learner's board, shown beside step `step` of the route's last meal."""

    step: int
    sentences: list[str]
    grid: Grid | None
    marked: Collection[int]


def page(route: Trace, comparison: Comparison | None = None) -> str:
    best = trace(route.board)
    data = {
        "start": _frame(say("viewer.start"), grid_of(route.board), 0),
        "finish": say("viewer.finish", route=describe_route(best.eaten)),
        "tree": _node(route.tree),
        "best": best.eaten,
        "route": route.eaten,
        "comparison": comparison and {"step": comparison.step, "lines": comparison.sentences},
    }
    yours = draw_grid(comparison.grid, comparison.marked) if comparison and comparison.grid else ""
    assets = files(__package__) / "assets"
    return Template((assets / "viewer.html").read_text("utf-8")).substitute(
        {name: escape(say(f"viewer.{name}")) for name in catalogue("viewer") if name.startswith("ui_")},
        signature=SIGNATURE,
        language=language(),
        answer=best.score,
        board=draw_grid(grid_of(route.board), spare_shark=True),
        yours=yours,
        style=(assets / "viewer.css").read_text("utf-8"),
        script=(assets / "viewer.js").read_text("utf-8"),
        # With no "<" in it, no text can end the script element.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _frame(text: str, grid: Grid, total: int, **marks: list[int]) -> dict[str, Any]:
    # Two characters a cell: the number in base 36 (the shark is "s"), and the direction.
    cells = "".join("0123456789abcdefgs"[piece.number] + str(piece.direction) for piece in grid)
    return {"text": text, "cells": cells, "total": total, **marks}


def _node(node: Node) -> dict[str, Any]:
    frames = [
        _frame(
            describe(step),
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
    """Back at `fork`: what the finished branch changed, and must be put back before the next one."""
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
    lines = [say(f"viewer.{name}", fish=listed(fish)) for name, fish in changes.items() if fish]
    lines.append(
        say("viewer.shark_back", cell=fork.shark, arrow=arrow(fork.shark_direction), total=fork.score)
    )
    changed = [cell for cell in range(16) if wanted[cell] != stale[cell]]
    text = say("viewer.back", done=done.fish, following=following.fish)
    return _frame(text, wanted, fork.score, changed=changed) | {"lines": lines}
