"""Records a failing program on a few boards, and has the referee judge it."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace

from .._core import Board, solve
from .._judge.runners.run import RecordedRun, Run
from .._judge.runners.runner import Recorder, Runner
from .._judge.suite import SMALL_NODES, tree_size
from .._judge.trial import Grade, Trial
from .._languages.places import line_of
from .._languages.transcript import BUDGET, cut_short, was_cut_short
from .._process.workspace import cores
from .examination import Examination
from .findings import Findings, NotJudged, Recording, judge
from .lines import ProgramSource
from .printed import printed_transcript

# The simplest failing board may show one fault only, so these are recorded too. Each has eight rounds, and
# every mistake in `src/mistakes.rs` gives a wrong answer on it. The shark starts →, ↓ and ↘.
EXTRA_BOARDS = [
    Board.parse("7 7 11 2 6 8 2 4 / 3 5 13 7 8 1 16 4 / 9 2 12 5 10 2 14 7 / 4 7 1 5 5 7 15 2"),
    Board.parse("9 5 13 3 4 7 10 5 / 8 7 6 6 11 7 1 4 / 7 1 14 3 15 3 3 4 / 12 4 5 4 16 2 2 4"),
    Board.parse("5 6 12 4 1 7 11 5 / 15 1 16 6 13 1 8 4 / 2 8 9 7 4 7 14 3 / 6 4 3 4 7 6 10 6"),
]
# A program that gives up early, or soon damages its board, shows few forks on those. It gets these too,
# whose forks come early.
EARLY_FORK_BOARDS = [
    Board.parse("8 7 11 3 10 6 1 8 / 6 4 16 5 4 7 12 5 / 7 4 15 1 13 5 5 8 / 3 3 9 2 14 6 2 3"),
    Board.parse("8 5 9 2 7 8 12 7 / 4 6 11 5 10 4 5 4 / 2 1 14 3 6 4 1 8 / 13 1 15 1 16 6 3 2"),
    Board.parse("3 6 1 4 10 2 4 6 / 8 8 13 2 16 3 5 3 / 15 2 14 2 2 2 9 3 / 6 2 11 7 12 2 7 1"),
    Board.parse("7 7 10 8 8 4 1 6 / 5 2 13 6 4 6 3 3 / 6 3 11 2 14 8 2 6 / 9 5 15 7 12 7 16 5"),
]
_ENOUGH_OPTIONS = 12
# A wrong program may play a far longer game on them. Some thirty rounds of it are enough.
EXTRA_BUDGET = BUDGET._replace(events=35_000, bytes=2_000_000)
_EARLY_FORKS_BUDGET = EXTRA_BUDGET._replace(events=12_000)
_MORE_TIME = 3  # times the limit, to see whether a program is only slow
# In the message of a crash, or on its line.
_READS_INPUT = re.compile(r"EOFError|\binput\(|stdin|read[Ll]ine|readln|\.next(Int|Token|Line)\(")


def examine(trial: Trial, board: Board, *, may_run_others: bool, may_switch: bool) -> Examination:
    """Returns the referee's findings on a program that fails on `board`.

    If the first fault shows only on another board and it `may_switch`, that becomes the failing board.
    Without `may_run_others`, only boards that the trial has already run are recorded.
    """
    runner, run = trial.runner, trial.runs[board]
    source = ProgramSource(runner.program)
    if run.has_only_waited(runner.limits):
        return Examination(runner, board, Findings(not_judged=NotJudged.ONLY_WAITS))
    others = EXTRA_BOARDS if may_run_others else _smallest_failing_first(trial)
    others = [each for each in others if each != board][: len(EXTRA_BOARDS)]

    findings = _judge_recorded(trial, board, others, source, may_run_others)
    if not findings.rounds and findings.stages.get("fish_move") != "missing":
        findings = _or_printed(trial, [board, *others], findings)
    if _is_only_slow(trial, board, findings):
        return Examination(runner, board, Findings(not_judged=NotJudged.TOO_SLOW))
    better = findings.faults[0].recording.board if findings.faults else board
    if may_switch and better != board and trial.confirm(better) == Grade.WRONG:
        # It is examined anew, so that a replay of that board gives the very same report.
        again = examine(trial, better, may_run_others=may_run_others, may_switch=False)
        if [each.rule for each in again.findings.faults if each.kind] == [
            each.rule for each in findings.faults
        ]:
            return again
    if not (findings.rounds or findings.kind or findings.not_judged):
        is_running = run.was_stopped and findings.last_place
        findings = replace(findings, not_judged=NotJudged.STILL_RUNNING if is_running else NotJudged.NO_BOARD)
    return Examination(runner, board, source.improved(findings, run))


def _smallest_failing_first(trial: Trial) -> list[Board]:
    quick = (board for board, run in trial.runs.items() if not run.is_costly_failure)
    return sorted(quick, key=lambda board: (tree_size(board).nodes > SMALL_NODES, not trial.fails(board)))


def _judge_recorded(
    trial: Trial, board: Board, others: list[Board], source: ProgramSource, may_run_others: bool
) -> Findings:
    """Records the program on `board` and on the `others`, and returns the referee's findings."""
    with trial.runner.recorder() as record:
        if not record:
            has_recorder = trial.runner.program.language.build_recorded
            return Findings(not_judged=NotJudged.DOES_NOT_BUILD if has_recorder else NotJudged.NO_BOARD)
        if not (recordings := _recordings(trial, record, board, others)):
            return Findings(not_judged=NotJudged.BEHAVES_DIFFERENTLY)
        findings = judge(recordings, has_search=source.has_search)
        if may_run_others and findings.rounds and findings.options < _ENOUGH_OPTIONS and not findings.missing:
            more = (each for each in EARLY_FORK_BOARDS if each != board)
            recordings += _as_recordings(trial, record(dict.fromkeys(more, _EARLY_FORKS_BUDGET)))
            findings = judge(recordings, has_search=source.has_search)
    return findings


def _recordings(trial: Trial, record: Recorder, board: Board, others: list[Board]) -> list[Recording]:
    """Returns the recordings, or none if the recorded program is not the one that failed."""
    # The failing board goes first, with as many others as can run beside it. It may show that none is needed.
    beside, later = others[: cores() - 1], others[cores() - 1 :]
    recorded = record({board: BUDGET} | dict.fromkeys(beside, EXTRA_BUDGET))
    first, original, runner = recorded[board], trial.runs[board], trial.runner
    if not first.transcript:
        return []
    if not _is_faithful(runner, first.run, first.transcript, original):
        if runner.built and runner.built.fails_when_confined(board, original):
            # The copy ran as the program does, until it was refused a file.
            return [Recording(board, cut_short(first.transcript))]
        # In C and C++, only undefined behaviour makes the copy differ, and that is the program's own.
        if not runner.program.language.is_native:
            return []
    return _as_recordings(trial, recorded | record(dict.fromkeys(later, EXTRA_BUDGET)))


def _is_faithful(runner: Runner, recorded: Run, transcript: bytes, original: Run) -> bool:
    """Returns whether the recorded run ended as the original did. One that was cut short has no ending."""
    if was_cut_short(transcript):
        return True
    if recorded.status != original.status:
        return False
    if recorded.status == "OK":
        return recorded.answers.readings == original.answers.readings
    return _crash_of(runner, recorded) == _crash_of(runner, original)


def _crash_of(runner: Runner, run: Run) -> tuple[str, int, str] | None:
    """Returns the file, the line and the type of a run's exception. Its text may hold an address."""
    if not (crash := runner.read_crash(run)):
        return None
    return os.path.basename(crash.place.file), crash.place.line, crash.text.partition(":")[0]


def _as_recordings(trial: Trial, recorded: Mapping[Board, RecordedRun]) -> list[Recording]:
    """Returns the recordings, without any that ends in a crash which the program itself does not have."""
    runner, recordings = trial.runner, []
    for board, (run, transcript) in recorded.items():
        if not transcript:
            continue
        if run.status == "RE" and not (was_cut_short(transcript) or runner.program.language.is_native):
            original = trial.runs.get(board) or runner.run(board)
            if not _is_faithful(runner, run, transcript, original):
                continue
        recordings.append(recording_of(trial, board, run, transcript, is_printed=False))
    return recordings


def recording_of(trial: Trial, board: Board, run: Run, transcript: bytes, *, is_printed: bool) -> Recording:
    """Returns a run's transcript with its answer and its crash, as the referee reads them."""
    answer = solve(board) if solve(board) in run.answers.readings else trial.stated_answer(run)
    if answer is None and run.status == "OK" and (run.answers.readings[0] or 0) > 16:
        answer = run.answers.readings[0]  # a total on a line of its own, with a banner after it
    crash = trial.runner.read_crash(run)
    if crash:
        file, line = trial.runner.locate(crash.place)
        if _READS_INPUT.search(f"{crash.text} {line_of(file.text, line)}"):
            crash = crash._replace(topic="input")
    return Recording(board, transcript, is_printed, answer, run.status == "RE", crash)


def _or_printed(trial: Trial, boards: list[Board], findings: Findings) -> Findings:
    """Judges the boards that the program prints, and returns those findings if they show a round."""
    printed = []
    for board in boards:
        run = trial.runs.get(board)
        # A trial keeps only the ends of long output.
        if not run or ((run.stderr or not run.answers.is_bare) and not run.was_stopped):
            run = trial.runner.run(board)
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
    return findings if findings.kind else replace(findings, not_judged=NotJudged.UNREADABLE_PRINT)


def _is_only_slow(trial: Trial, board: Board, findings: Findings) -> bool:
    """Returns whether a program that ran out of time, and broke no other rule, is right when given more."""
    if trial.runs[board].status != "TLE" or any(fault.rule != "endless_loop" for fault in findings.faults):
        return False
    run = trial.runner.run(board, _MORE_TIME * trial.runner.limits.seconds)
    return run.is_right_on(board)
