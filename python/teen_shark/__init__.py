"""Solve and cross-check the puzzle 청소년 상어 (teenage shark, 19236).

    solve(board)         the answer, for 16 (number, direction) pairs or the puzzle's input text
    solve_many(boards)   the answers for many boards, on every core
    run(program, board)  what your program, or a blog's, answers on a board
    check(program)       its verdict on 2,000 boards and, if it is wrong, the faulty line
    trace(board)         the best route, move by move

>>> board = "7 6 2 3 15 6 9 8 / 3 1 1 8 14 7 10 1 / 6 1 13 6 4 3 11 4 / 16 1 8 7 5 2 12 2"
>>> solve(board), run("examples/plain_solver.py", board)
(33, 33)
>>> trace(board).eaten
[7, 15, 11]

The same from a terminal: `teen-shark --help`.

The package is also a pytest plugin, and pytest warns about a plugin that a script has already imported,
unless its docstring has this word: PYTEST_DONT_REWRITE.
"""

from ._boards import random_boards, read_boards
from ._core import VERSION as _VERSION
from ._core import Board, State, solve, solve_many
from ._errors import BoardError, ProgramError, UsageError
from ._pickles import register_old_modules as _register_old_modules

TYPE_CHECKING = False  # importing `typing` would double the package's import time
if TYPE_CHECKING:
    from ._check import check
    from ._grid import Piece
    from ._report.diagnosis import Cause, Diagnosis, Fault, Fix, Partial
    from ._report.report import Report
    from ._report.result import Failure, Note, Usage
    from ._run import run
    from ._trace import Node, Step, Trace, trace

__version__: str = _VERSION
__all__ = [
    "Board",
    "BoardError",
    "Cause",
    "Diagnosis",
    "Failure",
    "Fault",
    "Fix",
    "Node",
    "Note",
    "Partial",
    "Piece",
    "ProgramError",
    "Report",
    "State",
    "Step",
    "Trace",
    "Usage",
    "UsageError",
    "check",
    "random_boards",
    "read_boards",
    "run",
    "solve",
    "solve_many",
    "trace",
]

# These need heavier imports, so they load on first use.
_LAZY = {
    "check": "_check",
    "run": "_run",
    **dict.fromkeys(["Failure", "Note", "Report", "Usage"], "_report"),
    **dict.fromkeys(["Cause", "Diagnosis", "Fault", "Fix", "Partial"], "_report.diagnosis"),
    "Piece": "_grid",
    **dict.fromkeys(["Node", "Step", "Trace", "trace"], "_trace"),
}


def _draw(position: Board | State) -> str:
    from ._svg import draw

    return draw(position)


_register_old_modules()

if not TYPE_CHECKING:
    # A notebook shows an object by this method. It is added here, so that the binding needs no renderer.
    Board._repr_svg_ = State._repr_svg_ = _draw

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'teen_shark' has no attribute {name!r}")
        return getattr(__import__(_LAZY[name], globals(), level=1, fromlist=[name]), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
