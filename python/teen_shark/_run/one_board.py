"""`run`: what a program answers on one board."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from .._core import Board, solve
from .._errors import ProgramError
from .._messages import say
from .._text import one_line, printable
from . import builds
from .advice import on_failed_build, on_failed_run, on_function_runs, on_number_form
from .crashes import describe_crash
from .function import FunctionRunner, Solution, name_of, refuse_command_for_function
from .loading import load_program
from .output import abridge, last_word
from .program import CompileError

if TYPE_CHECKING:
    from .._core import _BoardLike


def run(
    program: str | os.PathLike[str] | Solution, board: "_BoardLike", *, command: str | None = None
) -> int:
    """What `program` answers on `board`, in a fresh process under the limits of `check`.

    `program` and `command` are as for `check`, and `board` as for `solve`. A file is compiled once, and
    again only after it changes. If there is no answer, it raises `ProgramError`.

    >>> board = read_boards("examples/sample1.txt")[0]
    >>> run("examples/plain_solver.py", board), solve(board)
    (33, 33)
    """
    refuse_command_for_function(program, command)
    board, name = Board(board), name_of(program)
    if callable(program):
        loaded, result = None, FunctionRunner(program).run_alone(board)
    else:
        loaded = load_program(Path(program), command)
        try:
            result = builds.run_alone(loaded, command, board)
        except CompileError as error:
            remarks = (*error.notes, *on_failed_build(loaded))
            lines = [f"{name}: CE {say('check.CE')}", str(error).rstrip(), *(each.text for each in remarks)]
            raise ProgramError(printable("\n".join(lines)), "CE", str(error)) from None
    if result.status == "OK" and (answer := last_word(result.stdout)) is not None:
        return answer

    verdict = "WA" if result.status == "OK" else result.status
    problem = say("check.no_answer") if verdict == "WA" else f"{verdict} {say(f'check.{verdict}')}"
    if crash := describe_crash(result.exit_code):
        problem = f"{problem}, {crash}"
    heading = say("check.on_board", program=name, problem=problem, board=one_line(board))
    shown = [abridge(text, 500).strip() for text in (result.stdout, result.stderr)]
    if result.status == "OK" and result.answers.readings[0] == solve(board):
        advice = on_number_form(result)
    elif loaded:
        advice = on_failed_run(loaded, result)
    else:
        advice = on_function_runs([result])
    message = printable("\n".join(filter(None, [heading, *shown, *(each.text for each in advice)])))
    raise ProgramError(message, verdict, result.stdout, result.stderr, result.exit_code)
