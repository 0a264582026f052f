"""Explains the verdict PE: the answers are right, and the output is not as a judge wants it.

To find the lines that print too much, a copy of the program prints a mark before and after each statement
that prints. Whatever comes between two such marks was printed by that statement.
"""

import re
from collections.abc import Iterator

from .._core import Board, solve
from .._errors import UsageError
from .._judge.advice import on_number_form
from .._judge.runners.answers import uncoloured
from .._judge.runners.built import BuiltProgram
from .._judge.runners.process import running_edited
from .._judge.runners.runner import Runner
from .._judge.suite import samples
from .._judge.trial import Trial
from .._languages.build import CompileError
from .._languages.places import Place, line_of
from .._languages.remark import Remark
from .._languages.syntax.splices import wrapped

_MARK = re.compile(r"<teen_shark (\d+|end)>")
_MOST_PLACES = 8
_LONGEST_QUOTATION = 60


def on_output_format(trial: Trial, board: Board) -> list[Remark]:
    """Returns the remarks on a program whose answer on `board` is right, but not in the judge's format."""
    runner, run = trial.runner, trial.runs[board]
    if remarks := on_number_form(run):
        return remarks
    if runner.wants_count and run.answers.is_alone:
        return []  # the note on the count covers a `#1`
    details = []
    if uncoloured(run.stdout) != run.stdout:
        details.append(Remark("coloured"))
    # The simplest board may end before most of the program has run.
    boards = {board, *trial.runs.keys() & samples()[:1]}
    if runner.built and (lines := _lines_that_print_too_much(runner.built, boards)):
        quoted = [_quoted(runner, line) for line in lines[:_MOST_PLACES]]
        details.append(Remark("extra_lines", {"places": quoted}))
    return [Remark("extra_output", details=tuple(details))]


def _quoted(runner: Runner, line: int) -> str:
    """Returns a line of the program's own file as its place and its code."""
    file, line = runner.locate(Place(runner.program.path.name, line))
    return f"{Place(file.label, line)} (`{line_of(file.text, line)[:_LONGEST_QUOTATION]}`)"


def _lines_that_print_too_much(built: BuiltProgram, boards: set[Board]) -> list[int]:
    """Returns the lines that print anything but the answer on `boards`, or none if that cannot be seen."""
    program = built.program
    if not program.can_be_parsed:
        return []
    marks = program.parse().around_prints(lambda line: f"<teen_shark {line}>", "<teen_shark end>")
    lines: set[int] = set()
    try:
        with running_edited(built, wrapped(program.text, marks)) as marked:
            for each in boards:
                if (run := marked.run(each)).status == "OK":
                    lines |= _extra_lines(run.stdout, solve(each))
    except (CompileError, UsageError):
        return []
    return sorted(lines)


def _extra_lines(output: str, answer: int) -> set[int]:
    """Returns every line that printed something, but for the last printing of the bare answer."""
    pieces = list(_pieces(output))
    answers = [index for index, (_, text) in enumerate(pieces) if text == str(answer)]
    if answers:
        del pieces[answers[-1]]
    return {line for line, _ in pieces}


def _pieces(output: str) -> Iterator[tuple[int, str]]:
    """Yields each piece of the output that is not white space, with the line that printed it."""
    running: list[int] = []  # a statement that prints may call a function that prints
    _, *parts = _MARK.split(output)
    for mark, text in zip(parts[::2], parts[1::2], strict=True):
        running = running[:-1] if mark == "end" else [*running, int(mark)]
        if running and text.strip():
            yield running[-1], text.strip()
