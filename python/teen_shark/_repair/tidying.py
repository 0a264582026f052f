"""The repair of a source that a web page has left something in."""

import contextlib

from .._diagnose.diagnosis import Diagnosis, Fix, Partial
from .._diagnose.places import document_of
from .._judge.search import find_failure
from .._judge.trial import Trial
from .._messages import say
from .._run.pasted import tidy
from .._run.program import CompileError, Program
from .._run.runner import ProcessRunner
from .._run.workspace import Workspace
from .draft import PROOF_SEED
from .editable import NotEditable, require_harmless
from .patch import diff_for, may_not_apply, patch_for


def repair_by_tidying(program: Program) -> Diagnosis:
    """Returns the diff that removes the leftovers: as a fix if the program then passes, else as partial."""
    saved = document_of(program, program.path.name).text
    diff = diff_for(program.with_edit(saved), tidy(saved, program.language).text)
    patch = patch_for(program, diff)
    why = (say("cause.encoding"),) if may_not_apply(program, diff) else ()
    tidied = program.with_edit(tidy(program.text, program.language).text)
    with contextlib.closing(Workspace()) as workspace:
        try:
            if not workspace.can_confine:
                require_harmless(tidied)
            runner = ProcessRunner.ready(tidied, workspace, is_changed=True)
        except NotEditable as reason:
            return Diagnosis(why=(str(reason),))
        except CompileError:
            return Diagnosis(
                why=why, partial=Partial(diff, say("cause.tidied_does_not_compile"), None, patch)
            )
        failing, count = find_failure(Trial(runner), None, PROOF_SEED, lambda done, total: None)
    if failing:
        return Diagnosis(why=why, partial=Partial(diff, say("cause.tidied_fails"), None, patch))
    return Diagnosis(why=why, fix=Fix(diff, count, patch))
