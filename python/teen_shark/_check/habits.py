"""Faults in how a program reads and writes. They fail every board and have nothing to do with the game."""

from .._core import Board, solve
from .._messages import say
from .program import SUSPICIOUS_SECONDS
from .report import Note
from .suite import samples
from .trial import Trial


def habit(trial: Trial) -> Note | None:
    finished = {board: run for board, run in trial.runs.items() if run.status == "OK"}
    outputs = {run.stdout.strip() for run in finished.values()}
    if trial.runner.reads_stdin and _wants_a_count(trial):
        return Note("wants_count", say("check.wants_count"))
    if outputs == {""}:
        return Note("no_output", say("check.no_output"))
    # Different first fish rule out a coincidence among simple boards.
    if len(outputs) == 1 and len({board.pairs[0][0] for board in finished}) >= 4:
        return Note("same_output", say("check.same_output"))
    return None


def _wants_a_count(trial: Trial) -> bool:
    if not all(map(trial.fails, trial.runs.keys() & set(samples()))):
        return False

    def is_cured(board: Board) -> bool:
        run = trial.runner.run_alone(board, seconds=SUSPICIOUS_SECONDS, prefix="1\n")
        return run.status == "OK" and (always_crashes or solve(board) in run.readings)

    always_crashes = all(run.status == "RE" and not run.stdout for run in trial.runs.values())
    return all(map(is_cured, samples()))
