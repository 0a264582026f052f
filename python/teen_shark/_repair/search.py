"""Mends one fault after another, and goes back where an edit leads nowhere."""

import contextlib
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from .._diagnose.findings import BrokenRule
from .._judge.search import Progress
from .attempt import Attempt, Proposal
from .draft import AppliedEdit, Draft, Failing, Proof, check_text, prove
from .edits.edit import Edit
from .patch import without_change
from .progress import compare
from .suspects import suits

_MOST_STEPS = 6


class Effort(NamedTuple):
    """The budgets of a search, which are all counts."""

    edits: int  # that are run for their answers, where one more edit may be enough
    recorded: int  # edits that the referee judges for one fault
    choices: int  # edits for one fault that are followed up
    dead_ends: int  # faults for which no edit is found, before the search gives up
    boards: int | None  # in a proof: 0 for the suite alone, and `None` for those of an ordinary check


QUICK = Effort(edits=1200, recorded=24, choices=1, dead_ends=2, boards=0)
THOROUGH = Effort(edits=4800, recorded=40, choices=2, dead_ends=4, boards=None)
_MOST_PROOFS = 3  # of edits that pass the small boards, for one version of the program
_MOST_WIDE_SEARCHES = 2  # through all the edits: in the furthest draft, and in the original


class RepairSearch:
    """A depth-first search through the drafts of one program. It keeps their builds until it is closed."""

    def __init__(self, effort: Effort, is_out_of_time: Callable[[], bool], progress: Progress) -> None:
        self._effort, self._is_out_of_time, self._progress = effort, is_out_of_time, progress
        self.has_searched = False  # it does not for a program that is right as far as it is written
        self._stack = contextlib.ExitStack()
        self._dead_ends: list[str] = []  # the rule of each fault that no edit got past
        self._wide_searches = 0
        self._drafts: list[Draft] = []
        self._seen: set[str] = set()

    def close(self) -> None:
        self._stack.close()

    def run(self, failing: Failing) -> Draft:
        """Returns a draft that passes, or else the one in which the most faults are proven to be mended."""
        original = Draft(failing.built.program.text, (), failing)
        if mended := self._mend(original):
            return self._without_needless_steps(mended, failing)
        return max(filter(_is_proven, self._drafts), key=lambda each: len(each.steps))

    def _mend(self, draft: Draft) -> Draft | None:
        """Returns a draft that passes and has the edits of this one, if one is found."""
        failing = draft.result
        if isinstance(failing, Proof):
            return draft
        self._drafts.append(draft)
        self._progress(len(draft.steps), len(draft.steps) + max(len(failing.faults), 1))
        if len(draft.steps) == _MOST_STEPS or _only_lacks_a_part(failing):
            return None
        self.has_searched = True
        with contextlib.closing(Attempt(failing, self._effort.edits, self._is_out_of_time)) as attempt:
            for proposal in self._proposals(attempt, draft, failing):
                if (following := self._follow(draft, failing, proposal)) and (done := self._mend(following)):
                    return done
        return None

    def _proposals(self, attempt: Attempt, draft: Draft, failing: Failing) -> Iterator[Proposal]:
        """Yields the edits to follow up. It is resumed only after the last one has led nowhere."""
        yield from islice(attempt.likely_fixes(), _MOST_PROOFS)
        for fault in sorted(_to_screen(failing), key=lambda each: each.rule in self._dead_ends):
            if not self._may_go_on():
                break
            for proposal in islice(attempt.improvements(fault, self._effort.recorded), self._effort.choices):
                if self._may_go_on():
                    yield proposal
            self._dead_ends.append(fault.rule)
        if self._wide_searches < _MOST_WIDE_SEARCHES and _may_need_one_edit(draft, failing):
            self._wide_searches += 1
            yield from islice(attempt.other_fixes(), _MOST_PROOFS)

    def _without_needless_steps(self, draft: Draft, original: Failing) -> Draft:
        """Returns the draft without each earlier edit that a later one has made unnecessary."""
        for step, following in pairwise(draft.steps):
            versions = step.before.built.program.text, following.before.built.program.text
            if not (text := without_change(draft.text, *versions)):
                continue
            if proof := prove(original.built, text, self._effort.boards, step.before.examination.board):
                draft = Draft(text, tuple(each for each in draft.steps if each is not step), proof)
        return draft

    def _may_go_on(self) -> bool:
        return len(self._dead_ends) < self._effort.dead_ends and not self._is_out_of_time()

    def _follow(self, draft: Draft, failing: Failing, proposal: Proposal) -> Draft | None:
        """Checks the edited program, and returns it as a draft if it passes or has got further."""
        edit, text, target, suspect = proposal
        if text in self._seen or self._is_out_of_time():
            return None
        self._seen.add(text)
        result = check_text(failing.built, text, self._effort.boards, self._stack, suspect=suspect)
        if result is None:
            return None
        faults = failing.faults
        if isinstance(result, Failing):
            before, after = failing.examination.findings, result.examination.findings
            faults = [
                each
                for each in ([target] if target else faults)
                if compare(each, before, after, before).is_promising
            ]
            if not faults:
                return None
        return Draft(text, (*draft.steps, AppliedEdit(edit, failing, _best_suited(edit, faults))), result)


def _to_screen(failing: Failing) -> list[BrokenRule]:
    """Returns the faults whose edits the referee can judge. A total says little while a route is wrong."""
    if failing.examination.findings.is_printed:
        return []
    return [fault for fault in failing.faults if fault.rule != "wrong_total"] or failing.faults


def _only_lacks_a_part(failing: Failing) -> bool:
    """Returns whether the program is right as far as it is written. The rest is for the learner to write."""
    return not failing.faults and failing.examination.findings.missing in ("shark_move", "score")


def _may_need_one_edit(draft: Draft, failing: Failing) -> bool:
    """Returns whether one more edit could make the answers right. It cannot with two stages at fault."""
    stages = {fault.kind for fault in failing.faults}
    return len(stages) <= 1 and not failing.examination.findings.missing and _is_proven(draft)


def _is_proven(draft: Draft) -> bool:
    """Returns whether the fault of every edit is gone from the draft, which has no new one."""
    if isinstance(draft.result, Proof):
        return True
    for step in draft.steps:
        before = step.before.examination.findings
        if not (
            step.fault and compare(step.fault, before, draft.result.examination.findings, before).is_clean
        ):
            return False
    return True


def _best_suited(edit: Edit, faults: list[BrokenRule]) -> BrokenRule | None:
    """Returns the first of the faults that such an edit usually mends, or else the first of all."""
    return next((fault for fault in faults if suits(edit.kind, fault.rule)), next(iter(faults), None))
