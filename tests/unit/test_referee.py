"""The referee, on stored recordings. `src/referee/rules` has a file for each rule that is tested here."""

import random
import re

import pytest

from recordings import CHANGES, source_of, stored
from support import ROOT
from teen_shark._diagnose.findings import judge
from teen_shark._messages import InLanguage
from teen_shark._report.wording import faults as wording

# The rule; its stage; a piece of the line that is blamed; and a piece of what is said.
RULES = [
    ("misread", "setup", "numbers[2 * j + 1] % 8", "every direction is off by one"),
    ("first_meal", "setup", "= SHARK", "Only the fish at (0, 0) is eaten"),
    ("wrong_cell", "fish_move", "0 < c < 4", "only when the target is in column 0"),
    ("skipped", "fish_move", "range(1, 16)", "fish 16 never moves (18 of 18 rounds)"),
    ("turn_not_kept", "fish_move", "= other, number", "leaves it facing ↓, not →"),
    ("moved_twice", "fish_move", "= other, number", "fish 8 should move once"),
    ("wrong_order", "fish_move", "key=str", "fish 10 moves before fish 2"),
    ("bad_swap", "fish_move", "other or number", "only when the target is empty"),
    ("stale_table", "fish_move", "fishes[other] = (row, c,", "`fishes` then does not have fish 5 at (3, 1)"),
    ("eaten_fish_moves", "shark_move", "= SHARK", "the turn of fish 6"),
    ("extra_round", "fish_move", "move_fish(grid, fishes); grid", "with the shark where it was"),
    ("round_lost", "fish_move", "return grid", "stays inside the function"),
    ("illegal_meal", "shark_move", "search(grid", "takes it to (0, 2), which is not among them"),
    ("option_missed", "shark_move", "<= EMPTY", "only behind an empty cell"),
    ("cell_not_emptied", "shark_move", "= SHARK", "has the shark's mark in (0, 0)"),
    ("bad_meal", "shark_move", "= SHARK", "Fish that face the wrong way: 16."),
    ("branch_not_restored", "restore", "search(grid", "The branch 7, 11 must start from the board"),
    ("wrong_total", "score", "best = total", "adds up to 30, but it answers 25"),
    ("crash", "fish_move", "DOWN[way]", "crashes before that move is done"),
    ("endless_loop", "fish_move", "while True", "gets stuck before that move is done"),
    ("endless_recursion", "shark_move", "total and search", "calls itself without end"),
]


def findings_of(name):
    return judge(stored(name), has_search=name != "one_round")


def told(fault):
    return " ".join([wording.summary(fault), *wording.observations(fault), wording.hint(fault) or ""])


@pytest.mark.parametrize(("rule", "kind", "code", "phrase"), RULES, ids=[each[0] for each in RULES])
def test_a_broken_rule_is_the_only_fault(rule, kind, code, phrase):
    findings = findings_of(rule)
    assert [(fault.rule, fault.kind) for fault in findings.faults] == [(rule, kind)]
    assert [stage for stage, status in findings.stages.items() if status == "wrong"] == [kind]
    (fault,) = findings.faults
    assert code in source_of(rule).splitlines()[fault.place.line - 1]
    assert phrase in told(fault)
    assert 0 < fault.count <= fault.chances
    with InLanguage("ko"):
        assert not re.search("[a-z]{3}", re.sub("`.*?`", "", told(fault)))


def test_every_rule_has_a_test():
    files = {path.stem for path in (ROOT / "src" / "referee" / "rules").glob("*.rs")}
    assert files - {rule for rule, *_ in RULES} == {"mod", "consequences", "leaks", "stopped"}


@pytest.mark.parametrize("name", ["right", "pruning"])
def test_a_right_program_has_five_right_stages(name):
    findings = findings_of(name)
    assert (findings.faults, set(findings.stages.values()), findings.untested) == ((), {"right"}, ())


def test_pruning_leaves_out_rounds():
    assert findings_of("pruning").rounds < findings_of("right").rounds


def test_faults_do_not_hide_each_other():
    findings = findings_of("three_faults")
    assert [(fault.rule, fault.shared) for fault in findings.faults] == [
        ("turn_not_kept", None),
        ("skipped", ("fish", 16)),
        ("option_missed", ("distance", 3)),
    ]
    assert list(findings.stages.values()) == ["right", "wrong", "wrong", "right", "right"]


@pytest.mark.parametrize(
    ("name", "statuses", "untested", "next_step"),
    [
        ("only_reads", "right missing missing unseen missing", "first_meal", "eat the fish at (0, 0)"),
        ("one_round", "right right missing unseen missing", "empty_cell", "Try each fish"),
    ],
)
def test_an_unfinished_program(name, statuses, untested, next_step):
    findings = findings_of(name)
    assert (findings.faults, list(findings.stages.values())) == ((), statuses.split())
    assert findings.untested == (untested,)
    assert next_step in wording.next_step(findings)


def test_values_are_those_of_the_failing_turn():
    (fault,) = findings_of("bad_swap").faults
    values = {name: value for name, value, _ in fault.values}
    assert values["number"] == fault.facts["fish"]
    assert [values["row"], values["column"]] == fault.facts["origin"]
    assert [values["r"], values["c"]] == fault.facts["target"]


@pytest.mark.parametrize("name", CHANGES)
def test_a_damaged_recording_is_refused_or_judged_and_never_a_panic(name):
    shuffler, recording = random.Random(name), stored(name)[0]
    *lines, last = recording.transcript.splitlines()
    for _ in range(4):
        start = shuffler.randrange(len(lines))
        damaged = [*lines[:start], *lines[start + shuffler.choice([1, 30, len(lines)]) :]]
        assert judge([recording._replace(transcript=b"\n".join([*damaged, last]))], has_search=True).stages
    for unreadable in b"", last[:-5], b"[1,2]\n" + last, b"[1,-1,9999]\n" + last:
        with pytest.raises(ValueError, match="unreadable"):
            judge([recording._replace(transcript=unreadable)], has_search=True)
