"""Faults in how a program reads and writes. They fail every board and have nothing to do with the game."""

from .trial import Trial


def habit(trial: Trial) -> str | None:
    """The id of the note that names it."""
    finished = {board: run for board, run in trial.runs.items() if run.status == "OK"}
    outputs = {run.stdout.strip() for run in finished.values()}
    if outputs == {""}:
        return "no_output"
    # Different first fish rule out a coincidence among simple boards.
    if len(outputs) == 1 and len({board.pairs[0][0] for board in finished}) >= 4:
        return "same_output"
    return None
