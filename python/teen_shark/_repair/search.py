"""The search for one edit that mends a program, and else for those that come nearest."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from .._core import Board
from .._diagnose.answers import known_answers
from .._diagnose.diagnosis import Kind
from .._diagnose.source.listing import Listing
from .._judge.backstop import Backstop
from .._judge.search import Progress, find_failure
from .._judge.suite import SMALL_NODES, complexity, fixed_boards, measure
from .._judge.trial import Grade, Trial
from .._run.editing.splices import spliced
from .._run.program import CompileError
from .._run.runner import ProcessRunner
from .candidates import candidates
from .edits.edit import Edit
from .patch import redirected_lines
from .sieve import Sieve, Variant
from .suspects import Suspects


class Effort(NamedTuple):
    edits: int  # on a board of usual size
    proofs: int
    boards: int | None  # in a proof: `None` for those of an ordinary check


QUICK, THOROUGH = Effort(2400, 2, 200), Effort(7200, 4, None)
_USUAL_NODES = 10  # starting a run costs as much as so many nodes do in Python
# A wrong program is right on a small board about one time in five, so few are left after each.
_STAGES = (slice(0, 1), slice(1, 3), slice(3, 12))
_FEW = 3  # that go straight on to the suite, as each stage starts a process
_ENTRANTS = 1200
_HEATS = ((3, 200), (12, 30), (36, 30))  # boards so far, and the variants that go on
_CLEARLY_BETTER = 4  # more of those boards
PROOF_SEED = 19236  # not the check's own, so that a replay gives the same repair


class Proof(NamedTuple):
    grade: Grade
    boards: int


class Repair(NamedTuple):
    edit: Edit
    text: str
    proof: Proof


class NearMiss(NamedTuple):
    edit: Edit
    text: str
    right: int  # boards, of those `tried`
    right_before: int
    tried: int


def prove(runner: ProcessRunner, text: str, boards: int | None) -> Proof:
    """Checks `text` as any program is checked."""
    try:
        with runner.edited(text) as edited:
            trial = Trial(edited)
            board, count = find_failure(trial, boards, PROOF_SEED, lambda done, total: None)
            return Proof(trial.grade(board) if board else Grade.RIGHT, count)
    except CompileError:
        return Proof(Grade.WRONG, 0)


class Search:
    def __init__(
        self,
        runner: ProcessRunner,
        survey: Trial,
        board: Board,
        lines: list[int],
        kind: Kind | None,
        backstop: Backstop,
    ) -> None:
        """The program fails on `board`, in a way that shows at `lines`."""
        self._runner, self._backstop = runner, backstop
        self._listing = listing = Listing(runner.program.language.read_source(runner.program.text))
        self._edits = candidates(listing, Suspects(listing, lines, kind), redirected_lines(runner.program))
        if not runner.can_confine:
            self._edits = _still_harmless(self._edits, listing)
        self._sieve, self._boards = (
            Sieve(runner, listing.dialect, backstop.is_due),
            _telling_boards(survey, board),
        )
        self._variants: list[Variant] = []

    def close(self) -> None:
        self._sieve.close()

    def repair(self, effort: Effort, progress: Progress) -> Repair | None:
        dialect = self._listing.dialect
        work = measure(self._boards[0]).nodes / dialect.SPEED
        share = min(dialect.SHARE, 2 * _USUAL_NODES / (_USUAL_NODES + work))
        edits = list(islice(self._edits, int(effort.edits * share)))
        proofs = effort.proofs
        progress(0, len(edits))
        for wave in self._sieve.waves(edits):
            self._variants += wave
            for variant in islice(self._survivors(wave), proofs):
                text, proofs = self._text(variant), proofs - 1
                if (proof := prove(self._runner, text, effort.boards)).grade != Grade.WRONG:
                    return Repair(variant.edit, text, proof)
            progress(len(self._variants), len(edits))
            if not proofs or self._backstop.is_due():
                break
        return None

    def near_miss(self, *, is_thorough: bool) -> NearMiss | None:
        """Of the edits tried, the one that brings the answers clearly nearer to a game that is known.

        That is the true game, or one with a known mistake: while a second fault spoils every answer,
        only the mistake's model can tell that the first is gone.
        """
        field = [
            each for each in self._variants[:_ENTRANTS] if is_thorough or _agreement(each, each.answers)[0]
        ]
        for count, places in _HEATS:
            boards = self._boards[:count]
            self._sieve.run(field := field if is_thorough else field[:places], boards)
            scores = {each: _agreement(each, boards) for each in field}
            field = sorted(field, key=scores.__getitem__, reverse=True)[:places]
        if not (field and (control := self._sieve.control)):
            return None
        self._sieve.run([control], boards)
        (agreed, right), (agreed_before, right_before) = scores[field[0]], _agreement(control, boards)
        # Among so many edits and models, a partial agreement is chance.
        gain = max(right - right_before, (agreed - agreed_before) * (agreed == len(boards)))
        miss = NearMiss(field[0].edit, self._text(field[0]), right, right_before, len(boards))
        return miss if gain >= _CLEARLY_BETTER else None

    def _survivors(self, variants: list[Variant]) -> Iterator[Variant]:
        """Those that pass the suite, one at a time, as the first is usually enough."""
        for stage in _STAGES:
            if len(variants) > _FEW or stage is _STAGES[0]:
                variants = self._sieve.passing(variants, self._boards[stage])
        suite = sorted(fixed_boards().values(), key=complexity)
        while variants:
            first, *variants = variants
            small = [board for board in suite if measure(board).nodes <= SMALL_NODES]
            if self._sieve.passing([first], small):
                yield first
            else:  # what one fails on, its like will too
                variants = self._sieve.passing(
                    variants, [board for board in small if not first.is_right(board)][:2]
                )

    def _text(self, variant: Variant) -> str:
        return spliced(self._listing.source.text, variant.edit.splices)


def _still_harmless(edits: Iterator[Edit], listing: Listing) -> Iterator[Edit]:
    """Leaves out the edits that would turn a harmless use of a name such as `open` into another."""
    count, text = listing.dialect.ALLOWLIST.count_guarded_uses, listing.source.text
    before = count(text)
    return (edit for edit in edits if count(spliced(text, edit.splices)) == before)


def _agreement(variant: Variant, boards: Iterable[Board]) -> tuple[int, int]:
    """On how many boards its answers are those of one known game, and on how many those of the true one."""
    hits = ([known in variant.answers[board] for known in known_answers(board)] for board in boards)
    counts = [sum(column) for column in zip(*hits, strict=True)] or [0]
    return max(counts), counts[0]


def _telling_boards(survey: Trial, board: Board) -> list[Board]:
    """Small ones: first some that the program fails on, and then others."""
    failing = sorted({board, *survey.failing_promptly()}, key=lambda each: (complexity(each), each.pairs))
    # Where the shark cannot move, nearly any program is right.
    failing.sort(key=lambda each: measure(each).nodes == 1)
    small = [each for each in fixed_boards().values() if 1 < measure(each).nodes <= SMALL_NODES]
    small.sort(key=complexity)
    if measure(failing[0]).nodes > 1:
        failing = failing[:1] + [each for each in failing[1:] if measure(each).nodes <= SMALL_NODES]
    # A hang was not narrowed down, and on a small board it ends sooner.
    first = small[:1] * survey.has_costly_failure()
    return list(dict.fromkeys([*first, *failing[:4], *small[::2]]))
