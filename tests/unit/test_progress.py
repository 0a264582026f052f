"""Whether an edit has removed a fault, judged on the referee's stored recordings."""

import pytest

from recordings import CHANGES, stored
from teen_shark._diagnose.findings import judge
from teen_shark._messages import InLanguage, has_message
from teen_shark._repair.edits.edit import EditKind
from teen_shark._repair.progress import compare
from teen_shark._repair.suspects import suits
from teen_shark._report.wording.reasons import effect_of

RULES = [
    name for name in CHANGES if name not in ("right", "pruning", "one_round", "only_reads", "three_faults")
]


def findings_of(name):
    return judge(stored(name), has_search=name != "one_round")


def after_edit(before, after):
    findings = findings_of(before)
    return compare(findings.faults[0], findings, findings_of(after), findings)


@pytest.mark.parametrize("rule", RULES)
def test_only_the_right_program_is_without_the_fault(rule):
    assert after_edit(rule, "right").is_clean
    assert not after_edit(rule, rule).is_promising


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("wrong_cell", "skipped"),
        ("skipped", "bad_swap"),
        ("crash", "endless_loop"),
        ("branch_not_restored", "one_round"),
        ("option_missed", "wrong_cell"),
        ("turn_not_kept", "moved_twice"),
    ],
)
def test_trading_one_fault_for_another_mends_nothing(before, after):
    assert not after_edit(before, after).is_clean


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("rule", RULES)
def test_every_rule_has_an_effect_and_edits_that_suit_it(rule, language):
    with InLanguage(language):
        effect = effect_of(findings_of(rule).faults[0])
    assert effect
    assert not any(word in effect for word in ("None", "{", "["))
    assert any(suits(reason, rule) and has_message(f"reasons.{reason}") for reason in EditKind)
