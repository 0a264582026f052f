"""Faults in how a program reads and writes. They fail every board and have nothing to do with the game."""

from .._core import Board, solve
from .._run.runner import ProcessRunner
from .suite import samples
from .trial import Trial


def habit(trial: Trial) -> str | None:
    """The id of the note that names it."""
    finished = {board: run for board, run in trial.runs.items() if run.status == "OK"}
    outputs = {run.stdout.strip() for run in finished.values()}
    if isinstance(trial.runner, ProcessRunner) and _wants_a_count(trial, trial.runner):
        return "wants_count"
    if outputs == {""}:
        return "no_output"
    # Different first fish rule out a coincidence among simple boards.
    if len(outputs) == 1 and len({board.pairs[0][0] for board in finished}) >= 4:
        return "same_output"
    return None


def _wants_a_count(trial: Trial, runner: ProcessRunner) -> bool:
    if not all(map(trial.fails, trial.runs.keys() & set(samples()))):
        return False

    def is_cured(board: Board) -> bool:
        run = runner.try_input(f"1\n{board}\n")
        return run.status == "OK" and (always_crashes or solve(board) in run.answers.readings)

    crashes = [run.status == "RE" and not run.stdout for run in trial.runs.values()]
    always_crashes = len(crashes) > 1 and all(crashes)
    return all(map(is_cured, samples()))
