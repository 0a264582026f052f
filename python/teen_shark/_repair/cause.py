"""Finds the line that causes each fault, by searching for a repair."""

import contextlib
from dataclasses import replace

from .._core import solve
from .._diagnose.examination import Examination
from .._diagnose.findings import BrokenRule
from .._diagnose.source.analysis import SourceAnalysis
from .._judge.deadline import Deadline
from .._judge.runners.built import BuiltProgram
from .._judge.search import Progress
from .._judge.trial import Grade, Trial
from .._languages.places import Place
from .._languages.remark import Remark
from .as_source import as_source
from .draft import AppliedEdit, Draft, Failing, Proof, prove
from .editable import NotEditable
from .edits.edit import GENERAL, EditKind
from .patch import diff_for, encoded_diff, line_before_edits, may_not_apply
from .prints import without_prints
from .progress import STOPS
from .repair import Patch, ProvenEdit, Repair
from .search import QUICK, THOROUGH, RepairSearch
from .suspects import suits

# Several times what a usual program needs.
_SECONDS, _SECONDS_FOR_A_FIX = 60, 300
# An edit of these kinds is proposed only where the source shows the mistake that it is named for.
_SEEN_IN_THE_SOURCE = (
    EditKind.HIDDEN_GLOBAL,
    EditKind.COPY_UNUSED,
    EditKind.ONE_ROW,
    EditKind.CHAINED,
    EditKind.ADDRESS,
)


def find_cause(
    examination: Examination, trial: Trial, surveyed: Trial, *, fix: bool, progress: Progress
) -> Repair:
    """Searches for a repair. With `fix` it searches longer, and takes out debug output too."""
    try:
        with as_source(examination, trial, surveyed) as failing:
            if failing:
                return _search(failing, fix, progress)
    except NotEditable as error:
        return Repair(obstacle=error.remark)
    return Repair(remarks=(Remark("needs_a_file"),)) if fix else Repair()


def _search(failing: Failing, fix: bool, progress: Progress) -> Repair:
    deadline = Deadline(_SECONDS_FOR_A_FIX if fix else _SECONDS)
    search = RepairSearch(THOROUGH if fix else QUICK, deadline.is_out_of_time, progress)
    try:
        with contextlib.closing(search), deadline.running():
            draft = search.run(failing)
            repair = _repair_of(failing, draft, fix) if draft.steps else Repair()
    except Exception as error:  # the rest of the diagnosis stands without a repair
        repair = Repair(remarks=(Remark("broke", {"error": f"{type(error).__name__}: {error}"}),))
    remarks = list(repair.remarks)
    if fix and not repair.patch:
        remarks.append(Remark("no_fix"))
    elif search.has_searched and not (repair.patch or repair.remarks):  # an error has its own remark
        remarks.append(Remark("no_cause"))
    elif fix and repair.patch and may_not_apply(failing.built.program, repair.patch.diff):
        remarks.append(Remark("encoding"))
    if deadline.has_passed:
        remarks.append(Remark("deadline", {"seconds": deadline.seconds}))
    return replace(repair, remarks=tuple(remarks))


def _repair_of(original: Failing, draft: Draft, fix: bool) -> Repair:
    edits = tuple(_proven(original, step) for step in draft.steps)
    if isinstance(draft.result, Proof):
        remarks = [Remark("proof" if len(edits) == 1 else "proof_of_all", {"boards": draft.result.boards})]
    else:
        remarks = [Remark("proof_by_steps" if len(edits) == 1 else "proof_of_all_by_steps")]
    if fix and (quiet := _without_debug_output(original.built, draft)):
        draft = quiet
        remarks.append(Remark("prints"))
    return Repair(edits, _patch_of(original.built, draft), tuple(remarks))


def _proven(original: Failing, step: AppliedEdit) -> ProvenEdit:
    program, trial, board = original.built.program, step.before.trial, step.before.examination.board
    line = line_before_edits(program.text, step.before.built.program.text, step.edit.node.line)
    file, line = original.trial.runner.locate(Place(program.path.name, line))
    answer = trial.stated_answer(trial.runs[board])
    is_too_low = answer is not None and answer < solve(board)
    explains_fault = _explains(step.edit.kind, step.fault, is_too_low)
    return ProvenEdit(step.edit, file, line, step.fault, board, answer, explains_fault)


def _explains(kind: EditKind, fault: BrokenRule | None, is_too_low: bool) -> bool:
    """Returns whether the mistake that an edit is named for is a true account of the fault it has removed."""
    if kind in GENERAL or kind in _SEEN_IN_THE_SOURCE or (fault and suits(kind, fault.rule)):
        return True
    if kind is EditKind.SKIPS_A_ROUTE:
        return not fault and is_too_low
    # Any mistake may lead to a crash, so a crash rules out no kind of edit.
    return not fault or fault.rule in STOPS


def _patch_of(built: BuiltProgram, draft: Draft) -> Patch:
    diff, result = diff_for(built.program, draft.text), draft.result
    patch = Patch(diff, encoded_diff(built.program, diff))
    if isinstance(result, Failing):
        shortfall = Remark("mends", {"count": len(draft.steps)})
        return replace(patch, shortfall=shortfall, remaining=result.examination)
    if result.grade == Grade.RIGHT:
        return replace(patch, boards=result.boards)
    shortfall = Remark("only_count" if built.wants_count else "only_form", {"boards": result.boards})
    return replace(patch, shortfall=shortfall)


def _without_debug_output(built: BuiltProgram, draft: Draft) -> Draft | None:
    """Returns the draft without its debug output, if that is all that keeps it from passing."""
    if isinstance(draft.result, Proof) and draft.result.grade != Grade.RIGHT:
        for quiet in without_prints(SourceAnalysis(built.program.with_edit(draft.text).parse())):
            proof = prove(built, quiet, None, draft.steps[0].before.examination.board)
            if proof and proof.grade == Grade.RIGHT:
                return Draft(quiet, draft.steps, proof)
    return None
