"""Boards, routes and trees as styled text. Nothing here is parsed as markup."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text

from .._core import reach, solve
from .._grid import SHARK, Panel, cell_index, grid_of, label
from .._messages import say
from .._trace import Node, Trace, trace
from .game_sentences import describe_choice, describe_route

GAP = 3


class Screen(NamedTuple):
    """What a terminal can show. The defaults are for output that goes elsewhere."""

    columns: int = 96
    has_arrows: bool = True
    has_marks: bool = True  # those of the checklist


def side_by_side(panels: list[Panel], *, arrows: bool) -> Iterator[Text]:
    """Yields the lines of several boards beside each other."""
    columns = [[Text(f" {panel.title}", "dim"), *_rows(panel, arrows)] for panel in panels]
    widths = [max(line.cell_len for line in column) + GAP for column in columns]
    if not panels[0].title:
        columns = [column[1:] for column in columns]
    for parts in zip(*columns, strict=True):
        line = Text(" ")
        for part, width in zip(parts, widths, strict=True):
            line.append(part).append(" " * (width - part.cell_len))
        line.rstrip()
        yield line


def _rows(panel: Panel, arrows: bool) -> list[Text]:
    rows = [Text() for _ in range(4)]
    for cell, piece in enumerate(panel.grid):
        text = label(piece, arrows=arrows)
        if cell in panel.marked:
            rows[cell // 4].append(f"[{text}]", "bold yellow")
        else:
            rows[cell // 4].append(f" {text} ", "bold cyan" if piece.number == SHARK else "")
    return rows


def route_lines(route: Trace, *, every_fish: bool, arrows: bool) -> Iterator[Text]:
    """Yields the lines that `trace` prints for a route."""
    yield from side_by_side([Panel(say("trace.start"), grid_of(route.board))], arrows=arrows)
    for step in route.steps:
        state = step.state
        if step.actor == "shark" or every_fish:
            yield Text()
            yield Text(str(step), "bold" if step.actor == "shark" else "")
        if step.actor == "shark":
            meal = Panel(say("trace.after_meal"), grid_of(state))
        if every_fish:
            moved = [cell_index(cell) for cell in (step.origin, step.target) if cell]
            yield from side_by_side([Panel("", grid_of(state), moved)], arrows=arrows)
        if state.next_fish is None:
            if not every_fish:
                grid = grid_of(state)
                options = [cell for cell in reach(state) if grid[cell].number]
                yield from side_by_side([meal, Panel(say("trace.after_round"), grid, options)], arrows=arrows)
            yield Text(describe_choice(state))
    yield Text()
    answer = solve(route.board)
    key = "trace.best_route" if route.score == answer else "trace.other_route"
    yield Text(say(key, route=describe_route(route.eaten), answer=answer), "bold green")


def tree_lines(route: Trace) -> Iterator[Text]:
    """Yields the lines that `trace --tree` prints."""
    best = trace(route.board).eaten

    def branch(node: Node, lead: str, indent: str) -> Iterator[Text]:
        text = say("trace.node", fish=node.fish, total=node.score, best=node.best)
        on_best = list(node.path) == best[: len(node.path)]
        yield Text.assemble((lead, "dim"), (f"{text} ★", "bold green") if on_best else text)
        for child in node.children:
            last = child is node.children[-1]
            yield from branch(child, indent + ("└─ " if last else "├─ "), indent + ("   " if last else "│  "))

    yield from branch(route.tree, "", "")
    yield Text("★ " + say("trace.best_route", route=describe_route(best)))
