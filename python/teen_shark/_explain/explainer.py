"""Weighs the evidence from several failing boards into one diagnosis."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from .._boards import random_boards
from .._core import Board
from .._judge.search import widen
from .._judge.suite import fixed_boards, measure
from .._judge.trial import Grade, Trial
from .._messages import say
from .comparison import first_fault
from .copying import Cure, missing_copy
from .diagnosis import Diagnosis
from .faults import Fault
from .mistakes import MISTAKES, matching_mistakes, patterns
from .snippets import SNIPPETS
from .totals import TRACEABLE
from .watching import recordings
from .weighing import weigh
from .wording import diagnose

SECONDS = 1.8  # after which no further board is traced
_SPREAD = 6
_ENDINGS = {"OK": "finished", "RE": "crashed"}


class Finding(NamedTuple):
    board: Board
    fault: Fault
    is_printed: bool


def explain(trial: Trial, board: Board, *, survey: bool = True) -> tuple[Board, Diagnosis]:
    """The diagnosis, and the board that it is about: `board`, unless another shows the fault better."""
    if survey and not trial.has_costly_failure():
        _survey(trial)
    diagnosis = Diagnosis(
        observed=(say("explain.not_followed"),), snippet=SNIPPETS.get(trial.runner.language)
    )
    if findings := list(_findings(trial, board)):
        index, fault = weigh([finding.fault for finding in findings])
        if trial.confirm(findings[index].board) == Grade.WRONG:
            board = findings[index].board
            diagnosis = diagnose(fault, trial.answer(board), is_printed=findings[index].is_printed)
    diagnosis = _with_guesses_from_answers(trial, diagnosis)
    # After the first round, a fish may go wrong by following shared state that could not be seen.
    may_be_shared = diagnosis.kind == "fish_move" and len(diagnosis.eaten or ()) > 1 and not diagnosis.mistake
    if (may_be_shared or diagnosis.kind in ("restore", None)) and (cure := missing_copy(trial)):
        diagnosis = _with_cure(diagnosis, cure)
    return board, diagnosis


def _survey(trial: Trial) -> None:
    """Gets answers on more boards, for the guesses."""
    dead_ends = random_boards(50, seed=0, live=False) if trial.runner.is_quick else []
    widen(trial, [*fixed_boards().values(), *dead_ends])


def _findings(trial: Trial, simplest: Board) -> Iterator[Finding]:
    deadline = time.monotonic() + SECONDS
    others = [board for board in trial.failing_promptly() if board != simplest and measure(board).nodes <= 40]
    # The next simplest, then a spread of sizes: a larger board shows what a small one only hints at.
    spread = others[2 :: max(1, len(others) // _SPREAD)][:_SPREAD]
    # A wrong total has a line only on such a board, so one must come before the time runs out.
    with_total = [board for board in (simplest, *others) if trial.answer(board) in TRACEABLE]
    misses = leftovers = 0
    for board in dict.fromkeys([simplest, *with_total[:1], *others[:2], *spread]):
        if finding := _examine(trial, board) if board in trial.runs else None:
            yield finding
            leftovers += finding.fault.cause == "leftovers"
        misses += not finding
        is_settled = (finding and finding.fault.is_sure) or leftovers == 3
        if is_settled or misses == 2 or time.monotonic() > deadline:
            return


def _examine(trial: Trial, board: Board) -> Finding | None:
    for recording in recordings(trial, board):
        # A crash or a hang counts only if the program has it without the tracer too.
        ending = _ENDINGS.get(trial.runs[board].status, "hung")
        if recording.ending != ending:
            recording = recording._replace(ending="cut")
        if fault := first_fault(recording, board, trial.answer(board)):
            return Finding(board, fault, recording.is_printed)
    return None


def _with_cure(diagnosis: Diagnosis, cure: Cure) -> Diagnosis:
    seen = say("explain.deep_copy", expression=cure.expression, line=cure.line, boards=cure.boards)
    return replace(
        diagnosis,
        kind="restore",
        evidence=diagnosis.evidence or "answers",
        file=cure.file,
        line=cure.line,
        source=cure.source,
        observed=(*diagnosis.observed, seen),
        guesses=(say("explain.cure_copy"),),
        snippet=None,
    )


def _with_guesses_from_answers(trial: Trial, diagnosis: Diagnosis) -> Diagnosis:
    answers = {board: trial.answer(board) for board in trial.runs}
    ids = matching_mistakes({board: answer for board, answer in answers.items() if answer is not None})
    if ids:
        causes = " ".join(say(f"mistakes.{name}") for name in ids)
        guess = say(
            "explain.same_answers", boards=sum(each is not None for each in answers.values()), causes=causes
        )
        diagnosis = replace(diagnosis, mistake="+".join(ids), guesses=(guess,))
        # The step that was seen may be only where the mistake shows, not where it is.
        kinds = {MISTAKES[name] for name in ids}
        if len(kinds) == 1 and diagnosis.kind not in kinds:
            diagnosis = replace(diagnosis, kind=kinds.pop(), evidence="answers")
    seen = tuple(say(f"mistakes.{name}") for name in patterns(answers, diagnosis.kind))
    return replace(diagnosis, observed=diagnosis.observed + seen)
