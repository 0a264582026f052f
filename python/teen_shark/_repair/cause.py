"""Finds the line that causes each fault: by a repair if one is found, and else by a guess."""

import contextlib
from dataclasses import replace
from typing import NamedTuple

from .._diagnose.diagnosis import Cause, Fix, Partial
from .._diagnose.places import locate
from .._diagnose.source.listing import Listing
from .._diagnose.wording import Blame, Case, diagnose
from .._judge.backstop import Backstop
from .._judge.search import Progress
from .._judge.trial import Grade, Trial
from .._messages import say
from .._run.runner import ProcessRunner
from .as_source import as_source
from .draft import Draft, Failing, Proof, Step, prove
from .editable import NotEditable
from .edits.edit import LEAKS
from .patch import diff_for, line_before_edits, may_not_apply, patch_for
from .prints import without_prints
from .reasons import reason_for
from .search import QUICK, THOROUGH, Search

_SECONDS = {False: 60, True: 300}  # without and with `fix`: several times what a usual program needs


class Request(NamedTuple):
    fix: bool = False
    progress: Progress = lambda done, total: None


def find_cause(case: Case, trial: Trial, surveyed: Trial, request: Request) -> Blame:
    """Returns the lines that cause the failure, with the repair that proves them if there is one."""
    if case.inspection.crash and case.inspection.crash.topic == "module":
        return Blame()
    try:
        with as_source(case, trial, surveyed) as failing:
            if failing:
                return _by_repair(failing, request)
    except NotEditable as reason:
        blame = _guess(case)
        return replace(blame, why=(str(reason), *blame.why))  # first, as it says more than the guess
    return _with_remarks(_guess(case), [say("cause.needs_a_file")] if request.fix else [])


def _by_repair(failing: Failing, request: Request) -> Blame:
    backstop, remarks = Backstop(_SECONDS[request.fix]), []
    search = Search(THOROUGH if request.fix else QUICK, backstop.is_due, request.progress)
    try:
        with contextlib.closing(search), backstop.running():
            draft = search.run(failing)
            blame = _proven(failing.runner, draft, request) if draft.steps else _guess(failing.case)
    except Exception as error:  # the rest of the diagnosis stands without a repair
        blame = _guess(failing.case)
        remarks.append(say("cause.broke", error=f"{type(error).__name__}: {error}"))
    shown = blame.fix or blame.partial
    if shown and may_not_apply(failing.runner.program, shown.diff):
        remarks.append(say("cause.encoding"))
    elif request.fix and not shown:
        remarks.append(say("cause.no_fix"))
    if backstop.has_fired:
        remarks.append(say("cause.backstop", seconds=_SECONDS[request.fix]))
    return _with_remarks(blame, remarks)


def _with_remarks(blame: Blame, remarks: list[str]) -> Blame:
    return replace(blame, why=(*blame.why, *remarks))


def _proven(runner: ProcessRunner, draft: Draft, request: Request) -> Blame:
    causes = tuple(_cause_of(runner, step) for step in draft.steps)
    if isinstance(draft.result, Proof):
        proof = say("cause.proof" if len(causes) == 1 else "cause.proof_of_all", boards=draft.result.boards)
    else:
        proof = say("cause.proof_by_steps" if len(causes) == 1 else "cause.proof_of_all_by_steps")
    why = (*(cause.reason for cause in causes), proof)
    blame = Blame(causes, why, is_a_leak=draft.steps[0].edit.reason in LEAKS)
    if not request.fix:
        return replace(blame, withheld=_repair_of(runner, draft))
    if quiet := _without_debug_output(runner, draft):
        draft, blame = quiet, _with_remarks(blame, [say("cause.prints")])
    repair = _repair_of(runner, draft)
    return replace(blame, fix=repair) if isinstance(repair, Fix) else replace(blame, partial=repair)


def _cause_of(runner: ProcessRunner, step: Step) -> Cause:
    program = runner.program
    line = line_before_edits(program.text, step.before.runner.program.text, step.edit.node.line)
    at = locate(runner, program.path.name, line)
    return Cause(at.document.name, at.line, at.source, True, at.document, reason_for(step, at.line))


def _repair_of(runner: ProcessRunner, draft: Draft) -> Fix | Partial:
    diff, result = diff_for(runner.program, draft.text), draft.result
    patch = patch_for(runner.program, diff)
    if isinstance(result, Failing):
        return Partial(diff, say("cause.mends", count=len(draft.steps)), diagnose(result.case), patch)
    if result.grade == Grade.RIGHT:
        return Fix(diff, result.boards, patch)
    remaining = "cause.only_count" if runner.wants_count else "cause.only_form"
    return Partial(diff, say(remaining, boards=result.boards), None, patch)


def _without_debug_output(runner: ProcessRunner, draft: Draft) -> Draft | None:
    """Returns the draft without its debug output, if that is all that keeps it from passing."""
    if isinstance(draft.result, Proof) and draft.result.grade != Grade.RIGHT:
        for quiet in without_prints(Listing(runner.program.language.read_source(draft.text))):
            proof = prove(runner, quiet, None, draft.steps[0].before.case.board)
            if proof and proof.grade == Grade.RIGHT:
                return Draft(quiet, draft.steps, proof)
    return None


def _guess(case: Case) -> Blame:
    """Blames the line at which the first fault shows."""
    if not (case.place and case.place.line):
        return Blame()
    at = locate(case.runner, *case.place)
    return Blame(
        (Cause(at.document.name, at.line, at.source, False, at.document),), (say("cause.shows_here"),)
    )
