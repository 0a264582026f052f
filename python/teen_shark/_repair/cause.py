"""From where a fault shows to the line that causes it: by a repair if one is found, and else by a guess."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from .._core import Board
from .._diagnose.diagnosis import Cause, Fix, Partial
from .._diagnose.examine import examine
from .._diagnose.findings import Place
from .._diagnose.observe.inspection import inspect_run
from .._diagnose.places import locate
from .._diagnose.source.listing import Listing
from .._diagnose.wording import Blame, Case, diagnose
from .._judge.backstop import Backstop
from .._judge.search import Progress, find_failure, survey
from .._judge.trial import Grade, Trial
from .._messages import say
from .._run.documents import Location
from .._run.program import CompileError
from .._run.runner import ProcessRunner
from .as_source import as_source
from .candidates import MOST_PLACES
from .editable import NotEditable
from .edits.edit import LEAKS, Edit
from .patch import diff_for, may_not_apply, places
from .prints import without_prints
from .search import QUICK, THOROUGH, Effort, NearMiss, Repair, Search, prove

_SECONDS = {False: 60, True: 300}  # without and with `fix`: several times what a usual program needs
_LONGEST_SUBJECT = 60


class Request(NamedTuple):
    fix: bool = False
    progress: Progress = lambda done, total: None


def find_cause(case: Case, trial: Trial, surveyed: Trial, request: Request) -> Blame:
    if case.inspection.crash and case.inspection.crash.topic == "module":
        return Blame()
    try:
        with as_source(case, trial, surveyed) as source:
            if source:
                return _by_repair(*source, request)
    except NotEditable as reason:
        blame = _guess(case, None)
        return replace(blame, why=(str(reason), *blame.why))  # first, as a small screen shows only that
    blame = _guess(case, None)
    return replace(blame, why=(*blame.why, *[say("cause.needs_a_file")] * request.fix))


def _by_repair(case: Case, surveyed: Trial, request: Request) -> Blame:
    runner = case.runner
    assert isinstance(runner, ProcessRunner)
    mender = _Mender(runner, request)
    try:
        with mender.backstop.running():
            blame, remarks = mender.blame(case, surveyed), []
    except Exception as error:  # the rest of the diagnosis stands without a repair
        blame = _guess(case, None)
        remarks = [say("cause.broke", error=f"{type(error).__name__}: {error}")]
    if not (shown := blame.fix or blame.partial):
        remarks += [say("cause.no_fix")] * request.fix
    elif may_not_apply(runner.program, shown.diff):
        remarks.append(say("cause.encoding"))
    remarks += [say("cause.backstop", seconds=_SECONDS[request.fix])] * mender.backstop.has_fired
    return replace(blame, why=(*blame.why, *remarks))


class _Mender:
    def __init__(self, runner: ProcessRunner, request: Request) -> None:
        self._runner, self._request = runner, request
        self.backstop = Backstop(_SECONDS[request.fix])

    def blame(self, case: Case, surveyed: Trial) -> Blame:
        repair, near = self._search(case, surveyed, THOROUGH if self._request.fix else QUICK)
        if repair:
            return self._proven(repair)
        guess = _guess(case, near and near.edit)
        return self._go_further(guess, case, near) if near and self._request.fix else guess

    def _search(self, case: Case, surveyed: Trial, effort: Effort) -> tuple[Repair | None, NearMiss | None]:
        assert isinstance(case.runner, ProcessRunner)
        crash, undefined, warnings = case.inspection
        places_of_faults = [fault.place for fault in case.findings.faults if fault.kind]
        shown = [case.place, *places_of_faults, crash, undefined, *warnings]
        lines = [
            each.line
            for each in shown
            if each and os.path.basename(each.file) == case.runner.program.path.name
        ]
        with contextlib.closing(
            Search(case.runner, surveyed, case.board, lines, case.kind, self.backstop)
        ) as search:
            if (repair := search.repair(effort, self._request.progress)) or self.backstop.has_fired:
                return repair, None
            return None, search.near_miss(is_thorough=self._request.fix)

    def _proven(self, repair: Repair) -> Blame:
        edit = repair.edit
        why = _why(edit), say("cause.proof", boards=repair.proof.boards)
        blame = Blame(_cause(_place(self._runner, edit), proven=True), why, edit.reason in LEAKS)
        if self._request.fix:
            return self._with_fix(blame, repair)
        return replace(blame, withheld=self._as_it_is(repair))

    def _go_further(self, blame: Blame, case: Case, near: NearMiss) -> Blame:
        """Takes the edit that comes nearest, and looks for the next fault's."""
        first, edits, partial = near, [near.edit], None
        for faults in range(2, MOST_PLACES + 1):
            with self._after(near.text, case.board) as found:
                if not found or places(self._runner.program.text, near.text) > MOST_PLACES:
                    break
                next_case, surveyed, steps = found
                if progress := _progress(case, steps, near._replace(right_before=first.right_before)):
                    partial = Partial(
                        diff_for(self._runner.program, near.text), progress, diagnose(next_case)
                    )
                repair, next_near = self._search(next_case, surveyed, QUICK._replace(boards=None))
            if repair and places(self._runner.program.text, repair.text) <= MOST_PLACES:
                whys = (f"{_place(self._runner, each)}: {_why(each)}" for each in (*edits, repair.edit))
                why = say("cause.several", faults=faults), *whys
                return self._with_fix(
                    Blame(_cause(_place(self._runner, first.edit), proven=False), why), repair
                )
            if not next_near:
                break
            near = next_near
            edits.append(near.edit)
        return replace(blame, partial=partial)

    @contextlib.contextmanager
    def _after(self, text: str, board: Board) -> Iterator[tuple[Case, Trial, int] | None]:
        """Yields what is wrong with `text`, its survey, and how many legal steps it makes on `board`."""
        with contextlib.ExitStack() as stack:
            try:
                trial = Trial(stack.enter_context(self._runner.edited(text)))
                failing, _ = find_failure(trial, 0, 0, lambda done, total: None)
            except CompileError:
                failing = None
            if not (failing and trial.fails(failing)):
                yield None
                return
            failing, findings = examine(trial, failing, may_run_others=True, may_switch=False)
            trial.confirm(board)
            on_board = findings
            if failing != board:
                _, on_board = examine(
                    Trial(trial.runner, {board: trial.runs[board]}),
                    board,
                    may_run_others=False,
                    may_switch=False,
                )
            case = Case(
                trial.runner, failing, findings, inspect_run(trial.runner, failing, trial.runs[failing])
            )
            yield case, survey(trial, failing), on_board.legal_steps

    def _with_fix(self, blame: Blame, repair: Repair) -> Blame:
        program, shown = self._runner.program, self._as_it_is(repair)
        if isinstance(shown, Fix):
            return replace(blame, fix=shown)
        for quiet in without_prints(Listing(program.language.read_source(repair.text))):
            if (
                places(program.text, quiet) <= MOST_PLACES
                and prove(self._runner, quiet, None).grade == Grade.RIGHT
            ):
                why = *blame.why, say("cause.prints")
                return replace(blame, why=why, fix=Fix(diff_for(program, quiet), repair.proof.boards))
        return replace(blame, partial=shown)

    def _as_it_is(self, repair: Repair) -> Fix | Partial:
        diff, (grade, boards) = diff_for(self._runner.program, repair.text), repair.proof
        if grade == Grade.RIGHT:
            return Fix(diff, boards)
        remaining = "cause.only_count" if self._runner.wants_count else "cause.only_form"
        return Partial(diff, say(remaining, boards=boards), None)


def _place(runner: ProcessRunner, edit: Edit) -> Location:
    return locate(runner, runner.program.path.name, edit.node.line)


def _cause(at: Location, *, proven: bool) -> Cause:
    return Cause(at.document.name, at.line, at.source, proven, at.document)


def _progress(case: Case, steps: int, near: NearMiss) -> str:
    """What shows that a change gets the program further, if anything does."""
    before, sentences = case.findings.legal_steps, []
    if near.right > near.right_before:
        sentences.append(
            say("cause.more_boards", right=near.right, tried=near.tried, before=near.right_before)
        )
    if steps > before:
        sentences.append(say("cause.more_steps", before=before, steps=steps))
    # A wrong total is mended without one more step being right.
    is_further = steps > before or (steps == before and case.kind == "score")
    return " ".join(sentences) if is_further else ""


def _why(edit: Edit) -> str:
    subject = " ".join((edit.subject or edit.node.text.partition("\n")[0]).split())
    subject = subject if len(subject) <= _LONGEST_SUBJECT else subject[:_LONGEST_SUBJECT] + "…"
    return say(f"cause.{edit.reason}", code=f"`{subject}`")


def _guess(case: Case, nearest: Edit | None) -> Blame:
    """Blames the line whose change came nearest, or else that of the first fault."""
    place = case.place
    faults = sum(fault.kind is not None for fault in case.findings.faults)
    # The answers say little of one line while another is wrong too, or a part is missing.
    is_nearest = (
        nearest and isinstance(case.runner, ProcessRunner) and faults <= 1 and not case.findings.missing
    )
    if is_nearest and nearest and isinstance(case.runner, ProcessRunner):
        place = Place(case.runner.program.path.name, nearest.node.line)
    if not (place and place.line):
        return Blame()
    why = say("cause.nearest" if is_nearest else "cause.shows_here")
    return Blame(_cause(locate(case.runner, *place), proven=False), (why,))
