"""The steps of one check: build the program, judge it, explain its failure, and report."""

import contextlib
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ._core import Board, solve
from ._diagnose.examination import Examination, examine_unrepeatable
from ._diagnose.examine import examine
from ._diagnose.findings import NotJudged
from ._diagnose.output_format import on_output_format
from ._judge.advice import (
    is_pasted,
    on_constant_output,
    on_failed_build,
    on_failed_run,
    on_function_runs,
    on_input,
)
from ._judge.runners.function import FunctionRunner, name_of
from ._judge.runners.process import ProcessRunner
from ._judge.search import Progress, find_failure, survey
from ._judge.trial import Trial
from ._languages.build import CompileError
from ._languages.loading import load_program
from ._languages.locating import own_source_file
from ._languages.program import MOST_CHARACTERS, MOST_CODE, Program
from ._languages.python.script import Solution
from ._languages.remark import Remark
from ._process.workspace import Workspace
from ._repair.cause import find_cause
from ._repair.tidying import repair_by_tidying
from ._report.facts import Facts, FailedRun
from ._report.report import Report
from ._report.result import Usage
from ._report.wording.report import make_report, not_explained
from ._text import one_line

# A count; exactly these; or one to replay, whose explanation may run others as the first report's did.
Boards = int | list[Board] | Board | None


@dataclass
class Checker:
    """Checks one program, once."""

    program: str | os.PathLike[str] | Solution | None  # `None` if there is only a command
    command: str | None
    boards: Boards
    seed: int
    fix: bool = False
    on_boards: Progress = lambda done, total: None
    on_repairs: Progress = lambda done, total: None
    # It is given the report so far, before the search for a cause begins.
    on_checklist: Callable[[Report], None] = lambda report: None

    def __post_init__(self) -> None:
        name = str(self.command) if self.program is None else name_of(self.program)
        self._facts = Facts(name, self.seed, self.fix)

    def run(self) -> Report:
        """Returns the report."""
        if callable(self.program):
            self._judge(Trial(FunctionRunner(self.program)))
        else:
            program = load_program(None if self.program is None else Path(self.program), self.command)
            with contextlib.closing(Workspace()) as workspace:
                if runner := self._build(program, workspace):
                    self._judge(Trial(runner))
        return make_report(self._facts)

    def _build(self, program: Program, workspace: Workspace) -> ProcessRunner | None:
        """Returns a runner for the program, or notes why it does not compile."""
        facts, given = self._facts, self._given_boards()
        try:
            runner = ProcessRunner.prepare(
                program, workspace, given[0] if given else None, avoids_other_boards=self._is_exact
            )
        except CompileError as error:
            facts.verdict, facts.compiler_output, facts.source = "CE", str(error), own_source_file(program)
            facts.remarks += [*error.notes, *on_failed_build(program)]
            if self.fix and is_pasted(facts.remarks):
                facts.repair = repair_by_tidying(program)
            return None
        facts.remarks += [*runner.built.build.notes, *on_input(runner.built)]
        return runner

    def _judge(self, trial: Trial) -> None:
        facts = self._facts
        boards = self.boards if isinstance(self.boards, int) else self._given_boards()
        board, facts.boards = find_failure(trial, boards, self.seed, self.on_boards)
        if board:
            facts.source, surveyed = trial.runner.source_file(), trial
            if trial.fails(board):
                facts.boards = len(trial.runs) + trial.forgotten
            else:
                facts.remarks += on_output_format(trial, board)
            if not trial.is_repeatable(board):
                facts.remarks.append(Remark("unrepeatable", {"board": one_line(board)}))
                with self._keeping_the_verdict():
                    facts.examination = examine_unrepeatable(trial, board)
            elif trial.fails(board):
                board, surveyed = self._explain(trial, board)
            if trial.deadline.has_passed:
                facts.remarks.append(Remark("backstop", {"seconds": trial.deadline.seconds}))
            self._note_failure(trial, board, surveyed)
        facts.usage = _usage(trial)

    def _explain(self, trial: Trial, board: Board) -> tuple[Board, Trial]:
        """Finds out why the program fails. Returns the failing board to show, and the runs of the survey."""
        facts, program = self._facts, trial.runner.program
        advice = on_failed_run(program, trial.runs[board])
        facts.remarks += advice
        if is_pasted(advice):
            facts.repair = repair_by_tidying(program) if self.fix else None
        elif program.is_too_large:
            facts.remarks.append(Remark("too_large", {"characters": MOST_CHARACTERS, "code": MOST_CODE}))
        elif not advice:  # otherwise the solution never runs, and the advice says all
            with self._keeping_the_verdict():
                may_switch = self._given_boards() is None
                facts.examination = examine(
                    trial, board, may_run_others=not self._is_exact, may_switch=may_switch
                )
        if facts.examination:
            board = facts.examination.board
            if facts.examination.findings.has_checklist:
                self._note_failure(trial, board, trial)
                self.on_checklist(make_report(facts))

        surveyed = trial if self._is_exact else survey(trial, board)
        on_every_board = [] if advice else _on_every_board(trial, surveyed)
        facts.remarks += on_every_board
        if facts.examination:
            with self._keeping_the_verdict():
                self._find_cause(facts.examination, trial, surveyed)
            if program.can_be_parsed and (lines := program.parse().tree.unparsed_lines):
                facts.remarks.append(Remark("unparsed", {"line": min(lines)}))
            if on_every_board and not _has_found_a_fault(facts) and trial.runs[board].status == "OK":
                facts.examination = facts.repair = None  # the remark says it better
        return board, surveyed

    def _find_cause(self, examination: Examination, trial: Trial, surveyed: Trial) -> None:
        """Adds the slower evidence to the referee's findings, and searches for a repair."""
        if examination.findings.not_judged in (NotJudged.ONLY_WAITS, NotJudged.TOO_SLOW):
            return
        examination, repair = examination.with_slow_evidence(trial, surveyed), None
        if not examination.lacks_a_module:
            repair = find_cause(examination, trial, surveyed, fix=self.fix, progress=self.on_repairs)
        if repair and repair.is_a_leak:
            examination = replace(examination, is_a_leak=True)
        self._facts.examination, self._facts.repair = examination.with_traits(surveyed), repair

    def _note_failure(self, trial: Trial, board: Board, surveyed: Trial) -> None:
        facts, run = self._facts, trial.runs[board]
        if run.status != "OK":
            facts.verdict = run.status
        else:
            facts.verdict = "WA" if trial.fails(board) else "PE"
        answer = solve(board) if facts.verdict == "PE" else surveyed.stated_answer(run)
        facts.failed = FailedRun(board, trial.runner.with_lost_output(board, run), answer)

    @contextlib.contextmanager
    def _keeping_the_verdict(self) -> Iterator[None]:
        """Turns an error of our own into a remark, as the verdict stands without an explanation."""
        try:
            yield
        except Exception as error:
            self._facts.remarks.append(not_explained(error))

    @property
    def _is_exact(self) -> bool:
        """Whether no board may run but those that were given."""
        return isinstance(self.boards, list)

    def _given_boards(self) -> list[Board] | None:
        """Returns the boards that the user has chosen, or `None` if the check chooses them."""
        if isinstance(self.boards, Board):
            return [self.boards]
        return self.boards if isinstance(self.boards, list) else None


def _on_every_board(trial: Trial, surveyed: Trial) -> list[Remark]:
    """Returns the remarks on what the program does on every board, whatever the game."""
    if not trial.runner.built and (remarks := on_function_runs(surveyed.runs.values())):
        return remarks
    return [] if surveyed is trial else on_constant_output(surveyed.runs)


def _has_found_a_fault(facts: Facts) -> bool:
    examination = facts.examination
    is_followed = examination is not None and (examination.findings.has_checklist or examination.kind)
    return bool(is_followed or (facts.repair and facts.repair.edits))


def _usage(trial: Trial) -> Usage:
    runs, limits = trial.reliable_runs(), trial.runner.limits
    slowest = max(runs, key=lambda board: runs[board].seconds)
    memory = max(run.memory for run in runs.values())
    return Usage(round(runs[slowest].seconds, 4), memory, slowest, limits.seconds, limits.memory)
