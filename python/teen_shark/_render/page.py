"""The viewer: one self-contained HTML file. Its script only shows frames that are worked out here."""

import json
from html import escape
from itertools import pairwise
from string import Template
from typing import Any, NamedTuple

from .._core import State, reach
from .._grid import SHARK, Grid, cell_index, grid_of
from .._messages import catalogue, say
from .._text import arrow
from .._trace import Node, Trace, trace
from .document import asset, document
from .grid import Panel
from .sentences import describe, describe_choice, describe_route
from .svg import draw_grid


class Comparison(NamedTuple):
    """The frame of the route's last meal at which a program goes wrong, and its board there."""

    frame: int
    yours: Panel | None


class Story(NamedTuple):
    """What makes the viewer a failure's page."""

    title: str
    heading: str  # HTML, like the next two
    lead: str
    rest: str
    comparison: Comparison | None


def page(route: Trace, story: Story | None = None) -> str:
    best, title = trace(route.board), say("viewer.title")
    title, heading, lead, rest, comparison = story or Story(title, escape(title), "", "", None)
    data = {
        "start": _frame(say("viewer.start"), grid_of(route.board), 0),
        "finish": say("viewer.finish", route=describe_route(best.eaten)),
        "tree": _node(route.tree),
        "best": best.eaten,
        "route": route.eaten,
        "finding": comparison and comparison.frame,
    }
    yours = comparison and comparison.yours
    body = Template(asset("viewer.html")).substitute(
        {name: escape(say(f"viewer.{name}")) for name in catalogue("viewer") if name.startswith("ui_")},
        heading=heading,
        layout="failure" if story else "game",
        lead=lead,
        rest=rest,
        answer=best.score,
        board=draw_grid(grid_of(route.board), spare_shark=True),
        yours=draw_grid(yours.grid, yours.marked) if yours else "",
        script=asset("viewer.js"),
        # With no "<" in it, no text can end the script element.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return document(title, body, "viewer.css", *["story.css"] * bool(story))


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
    lines = [say(f"viewer.{name}", fish=fish) for name, fish in changes.items() if fish]
    lines.append(
        say("viewer.shark_back", cell=fork.shark, arrow=arrow(fork.shark_direction), total=fork.score)
    )
    changed = [cell for cell in range(16) if wanted[cell] != stale[cell]]
    text = say("viewer.back", done=done.fish, following=following.fish)
    return _frame(text, wanted, fork.score, changed=changed) | {"lines": lines}
