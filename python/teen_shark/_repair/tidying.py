"""Repairs a source that a web page has left something in."""

import contextlib
from dataclasses import replace

from .._judge.runners.process import ProcessRunner
from .._judge.search import find_failure
from .._judge.trial import Trial
from .._languages.build import CompileError
from .._languages.locating import locate_in
from .._languages.pasted import tidy
from .._languages.places import Place
from .._languages.program import Program
from .._languages.remark import Remark
from .._process.workspace import Workspace
from .draft import PROOF_SEED
from .editable import NotEditable, require_harmless
from .patch import diff_for, encoded_diff, may_not_apply
from .repair import Patch, Repair


def repair_by_tidying(program: Program) -> Repair:
    """Returns the patch that removes the leftovers, and whether the program passes with it."""
    saved, _ = locate_in(program, Place(program.path.name, 1))
    diff = diff_for(program.with_edit(saved.text), tidy(saved.text, program.language).text)
    tidied = program.with_edit(tidy(program.text, program.language).text)
    try:
        patch = _checked(tidied, Patch(diff, encoded_diff(program, diff)))
    except NotEditable as error:
        return Repair(obstacle=error.remark)
    return Repair(patch=patch, remarks=(Remark("encoding"),) if may_not_apply(program, diff) else ())


def _checked(tidied: Program, patch: Patch) -> Patch:
    """Checks the tidied program, and returns the patch with the result."""
    with contextlib.closing(Workspace()) as workspace:
        if not workspace.can_confine:
            require_harmless(tidied)
        try:
            runner = ProcessRunner.prepare(tidied, workspace, is_changed=True)
        except CompileError:
            return replace(patch, shortfall=Remark("tidied_does_not_compile"))
        failing, count = find_failure(Trial(runner), None, PROOF_SEED, lambda done, total: None)
    return replace(patch, shortfall=Remark("tidied_fails")) if failing else replace(patch, boards=count)
