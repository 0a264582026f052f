"""Says why a line is a cause: which rule was broken at which step, and then what is wrong with the line."""

from ..._core import solve
from ..._diagnose.findings import BrokenRule
from ..._languages.syntax.tree import Form, SyntaxNode
from ..._messages import has_message, say
from ..._repair.edits.edit import GENERAL, Edit
from ..._repair.repair import ProvenEdit
from . import faults

_LONGEST_CODE = 60


def reason_for(proven: ProvenEdit) -> str:
    """Returns one sentence about an edit that has been proven."""
    if proven.fault:
        effect = effect_of(proven.fault)
    else:
        key = "reasons.effect_no_answer" if proven.answer is None else "reasons.effect_answer"
        effect = say(key, answer=proven.answer, best=solve(proven.board))
    return say("reasons.sentence", effect=effect, cause=_cause(proven))


def effect_of(fault: BrokenRule) -> str:
    """Returns what went wrong at the fault's example, or else the words of the checklist."""
    fields = faults.fields_of(fault)
    key = f"{fault.rule}_{fault.variant}".rstrip("_")
    if fault.rule == "option_missed":
        fields["route"] = [*fields["eaten"], fields["fish"]]
        key = "option_missed_best" if fields["best"] else "option_missed"
    if has_message(f"reasons.effect_{key}"):
        return say(f"reasons.effect_{key}", **fields)
    what = faults.what_happens(fault)
    return say("reasons.effect_other", what=what[0].upper() + what[1:])


def _cause(proven: ProvenEdit) -> str:
    """Returns the clause for the edit's kind, or else one that only points to the code."""
    edit = proven.edit
    if proven.explains_fault:
        return say(f"reasons.{edit.kind}", code=_quoted(edit), line=proven.line)
    if all(splice.start == splice.end for splice in edit.splices):
        return say("reasons.something_missing", code=_as_code(edit.node.text))
    return say("reasons.this_code", code=_as_code(edit.node.text))


def _quoted(edit: Edit) -> str:
    """Returns the code that the edit is about. A lone number or name comes with the code around it."""
    node = edit.node
    if edit.subject or node.form not in (Form.NAME, Form.NUMBER, Form.LITERAL) or edit.kind not in GENERAL:
        return _as_code(edit.subject or node.text)
    return say("reasons.part_of", part=_as_code(node.text), whole=_as_code(_surrounding(node).text))


def _surrounding(node: SyntaxNode) -> SyntaxNode:
    wholes = (each for each in node.ancestors() if each.form not in (Form.ARGUMENTS, Form.GROUP))
    return next(wholes, node)


def _as_code(text: str) -> str:
    code = " ".join(text.partition("\n")[0].split()).removesuffix("{").rstrip(";: ") or text
    return f"`{code}`" if len(code) <= _LONGEST_CODE else f"`{code[:_LONGEST_CODE]}…`"
