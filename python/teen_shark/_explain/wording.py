"""Makes a `Diagnosis` of all that was found."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .._core import Board
from .._grid import SHARK, Grid, Piece, cell_index
from .._messages import say
from .._run.documents import Location
from .._run.languages.python import PYTHON
from .._run.program import Complaint
from .._run.runner import ProcessRunner
from .._run.runs import Runner
from .align.kinds import Decision
from .diagnosis import Cause, Diagnosis, Fix, Partial
from .examine import Examiner
from .model import (
    FISH,
    ExtraRound,
    Finding,
    GhostMove,
    IllegalMeal,
    InGame,
    Misread,
    NotFollowed,
    Obstacle,
    Place,
    SharkLeftBehind,
    WrongStep,
    living,
)
from .places import locate
from .sentences import advice, observations

_MOST_WARNINGS = 3


@dataclass(frozen=True)
class Blame:
    cause: Cause | None = None
    why: tuple[str, ...] = ()
    is_a_leak: bool = False  # proven to be, of one branch's state into another
    lacks_a_copy: bool = False
    fix: Fix | None = None
    partial: Partial | None = None
    withheld: Fix | Partial | None = None


@dataclass(frozen=True)
class Case:
    runner: Runner
    finding: Finding
    decision: Decision = field(default_factory=Decision)
    crash: Complaint | None = None
    undefined: Complaint | None = None
    warnings: tuple[Complaint, ...] = ()
    blame: Blame = field(default_factory=Blame)
    traits: tuple[str, ...] = ()  # that set the failing boards apart
    answered: int = 0  # boards whose answers were compared with known mistakes

    @classmethod
    def of(cls, examiner: Examiner, board: Board, finding: Finding, decision: Decision) -> "Case":
        inspector, trial = examiner.inspector, examiner.trial
        crash, undefined = inspector.crash(board, trial.runs[board]), inspector.undefined_behaviour(board)
        return cls(trial.runner, finding, decision, crash, undefined, inspector.warnings)


def diagnose(case: Case) -> Diagnosis:
    finding, (kind, evidence, mistakes), shows = case.finding, case.decision, _shows_at(case)
    in_game = finding if isinstance(finding, InGame) else None
    return Diagnosis(
        kind=kind,
        evidence=evidence,
        mistake="+".join(mistakes) or None,
        eaten=in_game.node.path if in_game else None,
        step=in_game.index if in_game else None,
        fish=in_game.fish if in_game else None,
        file=shows and shows.document.name,
        line=shows and shows.line,
        source=(shows and shows.source) or None,
        yours=_picture(finding)
        if isinstance(finding, WrongStep) and not isinstance(finding, ExtraRound | IllegalMeal)
        else None,
        observed=(*observations(finding), *_other_observations(case)),
        guesses=tuple(_guesses(case)),
        snippet=_snippet(case),
        cause=case.blame.cause,
        why=case.blame.why,
        fix=case.blame.fix,
        partial=case.blame.partial,
        _document=shows and shows.document,
        _followed=finding.followed,
        _withheld=case.blame.withheld,
    )


def _shows_at(case: Case) -> Location | None:
    cause = case.blame.cause
    if cause and cause._document and case.blame.lacks_a_copy and case.decision.kind == "restore":
        return Location(cause._document, cause.line)
    place = place_of(case)
    return place and locate(case.runner, *place)


def place_of(case: Case) -> Place | None:
    finding, complaint = case.finding, next(filter(None, (case.undefined, *case.warnings)), None)
    # What is wrong with a branch is best looked for where branches are made.
    is_leak = case.decision.kind == "restore" and isinstance(finding, WrongStep)
    if (is_leak or isinstance(finding, ExtraRound | IllegalMeal)) and finding.branch_place:
        return finding.branch_place
    return finding.place or (complaint and Place(complaint.file, complaint.line))


def _other_observations(case: Case) -> Iterator[str]:
    if case.undefined:
        yield _complaint(case, "undefined", case.undefined)
    if case.crash and case.crash != case.undefined:
        yield _complaint(case, "crash_at", case.crash)
    yield from (_complaint(case, "warning", each) for each in case.warnings[:_MOST_WARNINGS])
    yield from (say(f"mistakes.{name}") for name in case.traits)


def _complaint(case: Case, key: str, complaint: Complaint) -> str:
    place = str(locate(case.runner, complaint.file, complaint.line))
    return say(f"explain.{key}", place=place, text=complaint.text)


def _guesses(case: Case) -> Iterator[str]:
    if mistakes := case.decision.mistakes:
        causes = " ".join(say(f"mistakes.{name}") for name in mistakes)
        yield say("explain.same_answers", boards=case.answered, causes=causes)
    elif case.crash and case.crash.topic == "module":
        yield say("explain.cure_module")
    elif case.decision.kind and not (case.blame.cause and case.blame.cause.proven):
        yield from advice(case.finding, case.decision.kind)


def _snippet(case: Case) -> str | None:
    """Only for one who has nothing else to go on, and prints no grid yet."""
    finding = case.finding
    is_wanted = isinstance(finding, NotFollowed) and finding.obstacle not in (
        Obstacle.UNREADABLE_PRINT,
        Obstacle.ONLY_WAITS,
    )
    if not is_wanted or place_of(case) or (case.blame.cause and case.blame.cause.proven):
        return None
    language = case.runner.program.language if isinstance(case.runner, ProcessRunner) else PYTHON
    return language.print_board


def _picture(finding: WrongStep) -> Grid:
    """Only what was seen: no shark, unless the program's grid has a mark for it."""
    yours, step = finding.yours, finding.step
    alive, shark = living(step.state), cell_index(step.state.shark)
    grid = [Piece(0, 0)] * 16
    # A table keeps the last cell of an eaten fish, and a grid may too.
    ghosts = [finding.fish] if isinstance(finding, GhostMove) and finding.fish else []
    for fish in FISH if isinstance(finding, Misread) else [*ghosts, *alive]:
        for cell in range(16):
            if yours.has_at(fish, cell):
                grid[cell] = Piece(fish, (yours.directions and yours.directions[fish]) or 0)
    mark = yours.mark_at(shark)
    marked = [cell for cell in range(16) if mark is not None and yours.mark_at(cell) == mark]
    # A mark that empty cells have too is no shark.
    if len(marked) == 1 or isinstance(finding, SharkLeftBehind):
        for cell in marked:
            grid[cell] = Piece(SHARK, 0)
    return tuple(grid)
