"""The public function `check`."""

import os
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from ._boards import choose_seed, require_whole
from ._checker import Checker
from ._core import Board, to_boards
from ._errors import UsageError
from ._judge.runners.function import refuse_command_for_function
from ._judge.search import MOST_BOARDS
from ._languages.python.script import Solution
from ._messages import LANGUAGES, InLanguage, say
from ._pickles import public
from ._report.report import Report

if TYPE_CHECKING:
    from ._core import _BoardLike


@public
def check(
    program: str | os.PathLike[str] | Solution,
    *,
    boards: "int | Iterable[_BoardLike] | None" = None,
    seed: int | None = None,
    command: str | None = None,
    lang: str | None = None,
    fix: bool = False,
) -> Report:
    """Runs a solution against the solver, and explains the simplest failure that it finds.

    `program` is a source file or an executable, or a function from a list of 16 `(number, direction)`
    pairs to an integer. It is run thousands of times, with your rights: this is no sandbox.

    The samples and a fixed suite always run. Random boards from `seed` then bring the total to
    `boards`; by default, to 2,000 (300 with `command`). If `boards` is an iterable or
    an array of boards, exactly those run instead.

    `command` runs a file in any other language, as in `command="ruby {}"`. `lang` is "en" or "ko", for
    the report's sentences; by default, the locale decides.

    `fix` searches longer for a repair, and puts it in `diagnosis.fix`. The file is never written.

    >>> check("examples/plain_solver.py", boards=300, seed=1)
    <Report AC, 300 boards, seed 1>
    """
    if lang not in (*LANGUAGES, None):
        raise UsageError(say("input.lang", value=repr(lang)))
    with InLanguage(lang):
        refuse_command_for_function(program, command)
        report = Checker(program, command, _count_or_boards(boards), choose_seed(seed), fix).run()
    return replace(report, lang=lang)


def _count_or_boards(boards: "int | Iterable[_BoardLike] | None") -> int | list[Board] | None:
    # A NumPy array of no dimensions looks iterable, and is a number.
    if isinstance(boards, Iterable) and getattr(boards, "ndim", None) != 0:
        if given := to_boards(boards):
            return given
        raise UsageError(say("input.no_boards"))
    return None if boards is None else require_whole("boards", cast(int, boards), MOST_BOARDS)
