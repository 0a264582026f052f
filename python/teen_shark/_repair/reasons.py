"""Says why a line is a cause: which rule was broken at which step, and then what is wrong with the line."""

from .._core import solve
from .._diagnose import sentences
from .._diagnose.findings import BrokenRule
from .._messages import catalogue, say
from .._run.editing.syntax import Form, Node
from .draft import Failing, Step
from .edits.edit import GENERAL, Edit, Reason
from .progress import STOPS
from .suspects import suits

_LONGEST_CODE = 60
# Such an edit is proposed only where the source shows what its clause says.
_SEEN_IN_THE_SOURCE = (
    Reason.HIDDEN_GLOBAL,
    Reason.COPY_UNUSED,
    Reason.ONE_ROW,
    Reason.CHAINED,
    Reason.ADDRESS,
)


def reason_for(step: Step, line: int) -> str:
    """Returns one sentence about an edit that has been proven. `line` is its place in the learner's file."""
    effect = effect_of(step.fault) if step.fault else _effect_on_answer(step.before)
    return say("reasons.sentence", effect=effect, cause=_cause(step, line))


def effect_of(fault: BrokenRule) -> str:
    """Returns what went wrong at the fault's example, or else the words of the checklist."""
    fields = sentences.fields_of(fault)
    key = f"{fault.rule}_{fault.variant}".rstrip("_")
    if fault.rule == "option_missed":
        fields["route"] = [*fields["eaten"], fields["fish"]]
        key = "option_missed_best" if fields["best"] else "option_missed"
    if f"effect_{key}" in catalogue("reasons"):
        return say(f"reasons.effect_{key}", **fields)
    what = sentences.what_happens(fault)
    return say("reasons.effect_other", what=what[0].upper() + what[1:])


def _effect_on_answer(failing: Failing) -> str:
    answer = _answer_of(failing)
    key = "effect_no_answer" if answer is None else "effect_answer"
    return say(f"reasons.{key}", answer=answer, best=solve(failing.case.board))


def _answer_of(failing: Failing) -> int | None:
    return failing.trial.stated_answer(failing.trial.runs[failing.case.board])


def _explains(step: Step) -> bool:
    """Returns whether the edit's own clause is a true account of the fault that it has removed."""
    reason, fault = step.edit.reason, step.fault
    if reason in GENERAL or reason in _SEEN_IN_THE_SOURCE or (fault and suits(reason, fault.rule)):
        return True
    if reason is Reason.SKIPS_A_ROUTE:
        answer = _answer_of(step.before)
        return not fault and answer is not None and answer < solve(step.before.case.board)
    # Any slip may lead to a crash, which so rules out no reason.
    return not fault or fault.rule in STOPS


def _cause(step: Step, line: int) -> str:
    """Returns the edit's own clause, or else one that only points to the code."""
    edit = step.edit
    if _explains(step):
        return say(f"reasons.{edit.reason}", code=_quoted(edit), line=line)
    if all(splice.start == splice.end for splice in edit.splices):
        return say("reasons.something_missing", code=_as_code(edit.node.text))
    return say("reasons.this_code", code=_as_code(edit.node.text))


def _quoted(edit: Edit) -> str:
    """Returns the code that the edit is about. A lone number or name comes with the code around it."""
    node = edit.node
    if edit.subject or node.form not in (Form.NAME, Form.NUMBER, Form.LITERAL) or edit.reason not in GENERAL:
        return _as_code(edit.subject or node.text)
    return say("reasons.part_of", part=_as_code(node.text), whole=_as_code(_surrounding(node).text))


def _surrounding(node: Node) -> Node:
    wholes = (each for each in node.ancestors() if each.form not in (Form.ARGUMENTS, Form.GROUP))
    return next(wholes, node)


def _as_code(text: str) -> str:
    code = " ".join(text.partition("\n")[0].split()).removesuffix("{").rstrip(";: ") or text
    return f"`{code}`" if len(code) <= _LONGEST_CODE else f"`{code[:_LONGEST_CODE]}…`"
