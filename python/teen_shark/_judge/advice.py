"""Remarks on a program that fails for how it was copied, called or printed, and not for how it plays."""

import re
from collections.abc import Collection, Iterable, Mapping

from .._core import Board
from .._languages.input_paths import REDIRECTED, STDIN_FILE
from .._languages.pasted import tidy
from .._languages.program import Program
from .._languages.remark import Remark
from .._languages.uncalled import uncalled_solution
from .runners.answers import answers_in, without_case_label
from .runners.built import BuiltProgram
from .runners.run import Run

# What a function raises when its argument has another shape than it expects.
_WRONG_SHAPE = re.compile(r"^(Type|Value|Index|Key|Attribute)Error\b", re.MULTILINE)


def on_failed_build(program: Program) -> list[Remark]:
    """Returns the remarks on a program that does not compile."""
    if not program.can_be_parsed:
        return []
    remarks = tidy(program.text, program.language).remarks
    if program.language.calls_main and not re.search(r"\bmain\b", program.text):
        remarks += _on_uncalled_function(program)
    return remarks


def on_failed_run(program: Program, run: Run) -> list[Remark]:
    """Returns the remarks on a program that compiles, and gave no right answer in `run`."""
    if not program.can_be_parsed:
        return []
    if run.status == "RE":
        # JavaScript takes a code fence for a string, and Python may take a credit for an annotation.
        remarks = tidy(program.text, program.language).remarks
        return [each for each in remarks if each.id in ("pasted_fence", "pasted_credit")]
    return _on_uncalled_function(program) if run.is_silent else []


def on_function_runs(runs: Collection[Run]) -> list[Remark]:
    """Returns the remarks on a function that gave no answer in any of `runs`."""
    if all(run.status == "RE" and _WRONG_SHAPE.search(run.stderr) for run in runs):
        return [Remark("argument")]
    if all(run.status == "OK" and run.stdout == "None\n" for run in runs):
        # What a function prints is kept as its error output.
        return [Remark("prints_instead" if any(run.stderr.strip() for run in runs) else "returns_none")]
    return []


def on_constant_output(runs: Mapping[Board, Run]) -> list[Remark]:
    """Returns a remark if the program prints nothing, or the same, whatever the board."""
    finished = {board: run for board, run in runs.items() if run.status == "OK"}
    outputs = {run.stdout.strip() for run in finished.values()}
    if outputs == {""}:
        return [Remark("no_output")]
    # Different first fish rule out a coincidence among simple boards.
    if len(outputs) == 1 and len({board.pairs[0][0] for board in finished}) >= 4:
        return [Remark("same_output")]
    return []


def on_input(built: BuiltProgram) -> list[Remark]:
    """Returns the remarks on a program that wants its input in another way than a judge gives it."""
    remarks = []
    if files := [name.removeprefix(REDIRECTED) for name in built.input_files if name != STDIN_FILE]:
        remarks.append(Remark("reads_file", {"files": files}))
    if built.wants_count:
        remarks.append(Remark("wants_count"))
    return remarks


def on_number_form(run: Run) -> list[Remark]:
    """Returns a remark if the run printed its right answer in a form such as `6.0` or `006`."""
    printed = without_case_label(run.stdout).strip()
    if not run.answers.is_alone or answers_in(printed).is_bare:
        return []
    return [Remark("number_form", {"printed": printed, "number": run.answers.readings[0]})]


def is_pasted(remarks: Iterable[Remark]) -> bool:
    """Returns whether any of the remarks is about what a web page left in the source."""
    return any(each.id.startswith("pasted_") for each in remarks)


def _on_uncalled_function(program: Program) -> list[Remark]:
    """Returns a remark if the program defines its solution as a function, and never calls it."""
    if not (name := uncalled_solution(program)):
        return []
    is_checkable = program.language.name == "python" and name.text != "main"
    details = (Remark("check_function", {"name": name.text}),) if is_checkable else ()
    return [Remark("never_called", {"name": name.text, "line": name.line}, details)]
