"""A game as steps, and the search as a tree. Every move comes from the rules in Rust."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from ._core import Board, State, moves, solve
from ._errors import UsageError
from ._messages import say
from ._pickles import public
from ._svg import draw_meals
from ._text import arrow

if TYPE_CHECKING:
    from ._core import _BoardLike

JSON_VERSION = 1


@public
@dataclass(frozen=True)
class Step:
    """One move: `fish` swims from `origin` to `target`, or the shark does and eats `fish`.

    `turns` has the reason for each 45° turn. `state` is the board afterwards. The shark's first step
    has no `origin` and no `direction_before`.

    >>> step = trace(read_boards("examples/sample1.txt")[0]).steps[2]
    >>> step.fish, step.turns, step.swapped_with
    (2, ('shark',), 3)
    """

    actor: Literal["fish", "shark"]
    fish: int
    origin: tuple[int, int] | None
    target: tuple[int, int]
    direction_before: int | None
    direction_after: int
    turns: tuple[Literal["edge", "shark"], ...]
    swapped_with: int | None
    state: State = field(repr=False)

    def __str__(self) -> str:
        heading = arrow(self.direction_after)
        if self.actor == "shark":
            return say("trace.meal", fish=self.fish, cell=self.target, arrow=heading, total=self.state.score)
        if self.swapped_with:
            outcome = say("trace.swaps", other=self.swapped_with)
        else:
            outcome = say("trace.enters", cell=self.target)
        if not self.turns:
            return say("trace.straight", fish=self.fish, arrow=heading, outcome=outcome)
        obstacle = say(f"trace.{'_'.join(sorted(set(self.turns)))}")
        return say("trace.turns", fish=self.fish, obstacle=obstacle, arrow=heading, outcome=outcome)

    def to_dict(self) -> dict[str, Any]:
        """Returns plain lists and numbers, as in `trace --json`."""
        plain = {
            name: list(value) if isinstance(value, tuple) else value for name, value in vars(self).items()
        }
        del plain["state"]
        return plain | {"score": self.state.score, "grid": self.state.to_list()}


@public
@dataclass(frozen=True, repr=False)
class Node:
    """One meal in the search tree.

    `path` is the fish eaten so far. `steps` is this meal and the round of fish moves after it.
    `children` are the shark's options then, nearest first, and `best` is the best total among them.

    >>> [node.path for node in trace(read_boards("examples/sample1.txt")[0]).tree.children]
    [(7, 12), (7, 15), (7, 8)]
    """

    path: tuple[int, ...]
    steps: tuple[Step, ...]
    children: tuple["Node", ...]
    best: int

    @property
    def fish(self) -> int:
        return self.path[-1]

    @property
    def score(self) -> int:
        return sum(self.path)

    def walk(self) -> Iterator["Node"]:
        """Yields this node and all below it, depth first."""
        yield self
        for child in self.children:
            yield from child.walk()

    def to_dict(self) -> dict[str, Any]:
        """Returns plain lists and numbers, as in `trace --json --tree`."""
        children = [child.to_dict() for child in self.children]
        return {"fish": self.fish, "score": self.score, "best": self.best, "children": children}

    def __repr__(self) -> str:
        options = [child.fish for child in self.children]
        return f"<Node path={list(self.path)} best={self.best} options={options}>"


@public
@dataclass(frozen=True, repr=False)
class Trace:
    """One route through a game, made by `trace`.

    >>> trace(read_boards("examples/sample1.txt")[0])
    <Trace eaten=[7, 15, 11] score=33>
    """

    board: Board
    steps: tuple[Step, ...]

    @property
    def eaten(self) -> list[int]:
        return [step.fish for step in self.steps if step.actor == "shark"]

    @property
    def score(self) -> int:
        return self.steps[-1].state.score

    @property
    def tree(self) -> Node:
        """The board's whole search tree."""
        return _subtree((), _first_meal(self.board))

    def to_dict(self) -> dict[str, Any]:
        """Returns plain lists and numbers, as in `trace --json`."""
        return {
            "version": JSON_VERSION,
            "board": [list(pair) for pair in self.board.pairs],
            "answer": solve(self.board),
            "score": self.score,
            "eaten": self.eaten,
            "steps": [step.to_dict() for step in self.steps],
        }

    def __repr__(self) -> str:
        return f"<Trace eaten={self.eaten} score={self.score}>"

    def _repr_svg_(self) -> str:
        forks = [step.state for step in self.steps if step.state.next_fish is None]
        return draw_meals(self.eaten, forks, repr(self))


@public
def trace(board: "_BoardLike", path: Iterable[int] | None = None) -> Trace:
    """Returns the best route, step by step. Of equally good options, the shark takes the nearest.

    With `path`, the shark eats exactly those fish, the one at (0, 0) first, and the trace ends after
    the round that follows the last. An illegal path raises a `ValueError` that names the options.

    >>> trace(read_boards("examples/sample1.txt")[0], path=[7, 12]).score
    19
    """
    board = Board(board)
    steps = _with_round(_first_meal(board))
    if path is None:
        while options := steps[-1].state.options():
            steps += _with_round(_meal(steps[-1].state, max(options, key=options.__getitem__)))
        return Trace(board, steps)

    wanted = iter(path)
    if next(wanted, None) != steps[0].fish:
        raise UsageError(say("input.path_start", fish=steps[0].fish))
    for fish in wanted:
        try:
            steps += _with_round(_meal(steps[-1].state, fish))
        except UsageError as problem:
            so_far = ", ".join(map(str, Trace(board, steps).eaten))
            raise UsageError(say("input.path_after", path=so_far, problem=problem)) from None
    return Trace(board, steps)


def _first_meal(board: Board) -> Step:
    state = State(board)
    return Step("shark", state.score, None, state.shark, None, state.shark_direction, (), None, state)


def _meal(before: State, fish: int) -> Step:
    after = before.eat(fish)
    directions = before.shark_direction, after.shark_direction
    return Step("shark", int(fish), before.shark, after.shark, *directions, (), None, after)


def _with_round(meal: Step) -> tuple[Step, ...]:
    """Returns the meal, followed by the moves of the fish after it."""
    return meal, *(
        Step("fish", fish, origin, target, before, after, tuple(turns), other, state)
        for fish, origin, target, before, after, turns, other, state in moves(meal.state)
    )


def _subtree(path: tuple[int, ...], meal: Step) -> Node:
    path, steps = (*path, meal.fish), _with_round(meal)
    fork = steps[-1].state
    options = fork.options()
    children = tuple(_subtree(path, _meal(fork, fish)) for fish in options)
    return Node(path, steps, children, max(options.values(), default=fork.score))
