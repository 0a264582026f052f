"""The public function `run`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ._core import Board, solve
from ._errors import ProgramError
from ._judge.advice import on_failed_build, on_failed_run, on_function_runs, on_number_form
from ._judge.runners.answers import final_answer
from ._judge.runners.function import FunctionRunner, name_of, refuse_command_for_function
from ._judge.runners.kept_builds import run_with_kept_build
from ._languages.build import CompileError
from ._languages.loading import load_program
from ._languages.python.script import Solution
from ._messages import say
from ._pickles import public
from ._process.crashes import describe_crash
from ._process.output import abridge
from ._report.wording.notes import note_text
from ._text import one_line, printable

if TYPE_CHECKING:
    from ._core import _BoardLike


@public
def run(
    program: str | os.PathLike[str] | Solution, board: "_BoardLike", *, command: str | None = None
) -> int:
    """Returns what `program` answers on `board`, in a fresh process under the limits of `check`.

    `program` and `command` are as for `check`, and `board` as for `solve`. A file is compiled once, and
    again only after it changes. If there is no answer, it raises `ProgramError`.

    >>> board = read_boards("examples/sample1.txt")[0]
    >>> run("examples/plain_solver.py", board), solve(board)
    (33, 33)
    """
    refuse_command_for_function(program, command)
    board, name = Board(board), name_of(program)
    if callable(program):
        loaded, result = None, FunctionRunner(program).run(board)
    else:
        loaded = load_program(Path(program), command)
        try:
            result = run_with_kept_build(loaded, command, board)
        except CompileError as error:
            remarks = (*error.notes, *on_failed_build(loaded))
            lines = [f"{name}: CE {say('check.CE')}", str(error).rstrip(), *map(note_text, remarks)]
            raise ProgramError(printable("\n".join(lines)), "CE", str(error)) from None
    if result.status == "OK" and (answer := final_answer(result.stdout)) is not None:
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
    message = printable("\n".join(filter(None, [heading, *shown, *map(note_text, advice)])))
    raise ProgramError(message, verdict, result.stdout, result.stderr, result.exit_code)
