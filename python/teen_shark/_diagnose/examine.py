"""Records a failing program on a few boards, and has the referee judge it."""

import re
from collections.abc import Mapping
from dataclasses import replace

from .._core import Board, solve
from .._judge.suite import SMALL_NODES, measure
from .._judge.trial import Grade, Trial
from .._run.runner import ProcessRunner
from .._run.runs import Run
from .._run.transcript import BUDGET, cut_short
from .._run.workspace import cores
from .findings import Findings, Obstacle, Recording, judge
from .lines import Source
from .observe import Watched, Watcher, is_faithful, watching
from .observe.inspection import read_crash
from .observe.printed import printed_transcript
from .places import locate

# The simplest failing board may show one fault only, so these are recorded too. Each has eight rounds, and
# every mistake in `src/mistakes.rs` gives a wrong answer on it. The shark starts →, ↓ and ↘.
PROBES = [
    Board.parse("7 7 11 2 6 8 2 4 / 3 5 13 7 8 1 16 4 / 9 2 12 5 10 2 14 7 / 4 7 1 5 5 7 15 2"),
    Board.parse("9 5 13 3 4 7 10 5 / 8 7 6 6 11 7 1 4 / 7 1 14 3 15 3 3 4 / 12 4 5 4 16 2 2 4"),
    Board.parse("5 6 12 4 1 7 11 5 / 15 1 16 6 13 1 8 4 / 2 8 9 7 4 7 14 3 / 6 4 3 4 7 6 10 6"),
]
# A program that gives up early, or soon damages its board, shows few forks on those. It gets these too,
# whose forks come early.
MORE_PROBES = [
    Board.parse("8 7 11 3 10 6 1 8 / 6 4 16 5 4 7 12 5 / 7 4 15 1 13 5 5 8 / 3 3 9 2 14 6 2 3"),
    Board.parse("8 5 9 2 7 8 12 7 / 4 6 11 5 10 4 5 4 / 2 1 14 3 6 4 1 8 / 13 1 15 1 16 6 3 2"),
    Board.parse("3 6 1 4 10 2 4 6 / 8 8 13 2 16 3 5 3 / 15 2 14 2 2 2 9 3 / 6 2 11 7 12 2 7 1"),
    Board.parse("7 7 10 8 8 4 1 6 / 5 2 13 6 4 6 3 3 / 6 3 11 2 14 8 2 6 / 9 5 15 7 12 7 16 5"),
]
_ENOUGH_OPTIONS = 12
# A wrong program may play a far longer game on them. Some thirty rounds of it are enough.
PROBE_BUDGET = BUDGET._replace(looks=35_000, bytes=2_000_000)
_EARLY_FORKS_BUDGET = PROBE_BUDGET._replace(looks=12_000)
_PATIENCE = 3  # times the limit, to see whether a program is only slow
# In the message of a crash, or on its line.
_READS_INPUT = re.compile(r"EOFError|\binput\(|stdin|read[Ll]ine|\.next(Int|Token|Line)\(")


def examine(trial: Trial, board: Board, *, may_run_others: bool, may_switch: bool) -> tuple[Board, Findings]:
    """Returns the findings, and the failing board that they begin with.

    That is `board`, unless the first fault shows only on another and `may_switch`. Without `may_run_others`,
    only boards that the trial has already run are recorded.
    """
    run = trial.runs[board]
    source = Source(trial.runner.program if isinstance(trial.runner, ProcessRunner) else None)
    if run.has_only_waited(trial.runner.limits):
        return board, Findings(obstacle=Obstacle.ONLY_WAITS)
    others = PROBES if may_run_others else _smallest_failing_first(trial)
    others = [each for each in others if each != board][: len(PROBES)]

    findings = _judge_watched(trial, board, others, source, may_run_others)
    if not findings.rounds and findings.stages.get("fish_move") != "missing":
        findings = _or_printed(trial, [board, *others], findings)
    if _is_only_slow(trial, board, findings):
        return board, Findings(obstacle=Obstacle.TOO_SLOW)
    better = findings.faults[0].recording.board if findings.faults else board
    if may_switch and better != board and trial.confirm(better) == Grade.WRONG:
        # It is examined anew, so that a replay of that board gives the very same report.
        _, again = examine(trial, better, may_run_others=may_run_others, may_switch=False)
        if [each.rule for each in again.faults if each.kind] == [each.rule for each in findings.faults]:
            return better, again
    if not (findings.rounds or findings.kind or findings.obstacle):
        is_running = run.was_stopped and findings.last_place
        findings = replace(findings, obstacle=Obstacle.STILL_RUNNING if is_running else Obstacle.NO_BOARD)
    return board, source.improved(findings, run)


def _smallest_failing_first(trial: Trial) -> list[Board]:
    prompt = (board for board, run in trial.runs.items() if not run.is_costly_failure)
    return sorted(prompt, key=lambda board: (measure(board).nodes > SMALL_NODES, not trial.fails(board)))


def _judge_watched(
    trial: Trial, board: Board, others: list[Board], source: Source, may_run_others: bool
) -> Findings:
    with watching(trial.runner) as watch:
        if isinstance(watch, Obstacle):
            return Findings(obstacle=watch)
        if not (recordings := _record(trial, watch, board, others)):
            return Findings(obstacle=Obstacle.BEHAVES_DIFFERENTLY)
        findings = judge(recordings, has_search=source.has_search)
        if may_run_others and findings.rounds and findings.options < _ENOUGH_OPTIONS and not findings.missing:
            more = (each for each in MORE_PROBES if each != board)
            recordings += _as_recordings(trial, watch(dict.fromkeys(more, _EARLY_FORKS_BUDGET)))
            findings = judge(recordings, has_search=source.has_search)
    return findings


def _record(trial: Trial, watch: Watcher, board: Board, others: list[Board]) -> list[Recording]:
    """Returns the recordings, or none if the watched program is not the one that failed."""
    # The failing board goes first, with as many others as can run beside it. It may show that none is needed.
    beside, later = others[: cores() - 1], others[cores() - 1 :]
    watched = watch({board: BUDGET} | dict.fromkeys(beside, PROBE_BUDGET))
    first, original, runner = watched[board], trial.runs[board], trial.runner
    if not first.transcript:
        return []
    if not is_faithful(first, original) and isinstance(runner, ProcessRunner):
        if runner.fails_when_confined(board, original):
            # The copy ran as the program does, until it was refused a file.
            return [Recording(board, cut_short(first.transcript))]
        # In C and C++, only undefined behaviour makes the copy differ, and that is the program's own.
        if not runner.program.language.is_native:
            return []
    elif not is_faithful(first, original):
        return []
    return _as_recordings(trial, watched | watch(dict.fromkeys(later, PROBE_BUDGET)))


def _as_recordings(trial: Trial, watched: Mapping[Board, Watched]) -> list[Recording]:
    return [
        recording_of(trial, board, each.run, each.transcript, is_printed=False)
        for board, each in watched.items()
        if each.transcript
    ]


def recording_of(trial: Trial, board: Board, run: Run, transcript: bytes, *, is_printed: bool) -> Recording:
    """Returns a run's transcript with its answer and its crash, as the referee reads them."""
    answer = solve(board) if solve(board) in run.answers.readings else trial.stated_answer(run)
    if answer is None and run.status == "OK" and (run.answers.readings[0] or 0) > 16:
        answer = run.answers.readings[0]  # a total on a line of its own, with a banner after it
    crash = read_crash(trial.runner, run)
    if crash and _READS_INPUT.search(f"{crash.text} {locate(trial.runner, crash.file, crash.line).source}"):
        crash = crash._replace(topic="input")
    return Recording(board, transcript, is_printed, answer, run.status == "RE", crash)


def _or_printed(trial: Trial, boards: list[Board], findings: Findings) -> Findings:
    """Judges the boards that the program prints, and returns those findings if they show a round."""
    printed = []
    for board in boards:
        run = trial.runs.get(board)
        # A trial keeps only the ends of long output.
        if not run or ((run.stderr or not run.answers.is_bare) and not run.was_stopped):
            run = trial.runner.run_alone(board)
        run = trial.runner.with_lost_output(board, run)
        if transcript := printed_transcript(run):
            printed.append(recording_of(trial, board, run, transcript, is_printed=True))
        if not transcript or run.is_costly_failure:
            break
    if not printed:
        return findings
    from_prints = judge(printed, has_search=True)
    if from_prints.rounds and (from_prints.faults or not findings.faults):
        return from_prints
    return findings if findings.kind else replace(findings, obstacle=Obstacle.UNREADABLE_PRINT)


def _is_only_slow(trial: Trial, board: Board, findings: Findings) -> bool:
    """Returns whether a program that ran out of time, and broke no other rule, is right when given more."""
    if trial.runs[board].status != "TLE" or any(fault.rule != "endless_loop" for fault in findings.faults):
        return False
    run = trial.runner.run_patiently(board, _PATIENCE * trial.runner.limits.seconds)
    return run.status == "OK" and solve(board) in run.answers.readings
