"""Puts the referee's findings into words."""

import re
from collections.abc import Iterator
from typing import Any

from ..._diagnose.findings import BrokenRule, Findings
from ..._diagnose.stages import KINDS, Kind, StageStatus
from ..._messages import has_message, say
from ..._text import arrow

# What each rule counts. The rest count moves.
_UNITS = {
    "runs": ("misread", "first_meal", "wrong_total", "crash", "endless_loop", "endless_recursion"),
    "rounds": ("wrong_order", "extra_round", "round_lost"),
    "meals": ("illegal_meal", "bad_meal"),
    "options": ("option_missed",),
    "branches": ("branch_not_restored",),
    "chances": ("eaten_fish_moves",),
}
# Rules whose sentences say enough without what the fish should have done.
_SELF_EXPLANATORY = ("moved_twice", "wrong_order", "eaten_fish_moves")
_IS_NULL = re.compile(r"\bnull\b|NoneType")  # in the message of a crash


def checklist(findings: Findings) -> Iterator[tuple[Kind, StageStatus, str]]:
    """Yields each stage, with a remark unless its faults or its status say all."""
    has_faults = any(fault.kind for fault in findings.faults)
    for kind in KINDS if findings.stages else ():
        status, remark = findings.stages[kind], ""
        if status == "right":
            untested = {"setup": "first_meal", "fish_move": "empty_cell"}.get(kind)
            remark = say(f"checklist.untested_{untested}") if untested in findings.untested else ""
        elif status == "missing":
            remark = say(f"checklist.missing_{kind}")
        elif status == "unseen" and findings.missing:
            remark = say("checklist.unseen_yet")
        elif status == "unseen":
            remark = say("checklist.unseen_until_mended" if has_faults else "checklist.unseen_at_all")
        yield kind, status, remark


def next_step(findings: Findings) -> str | None:
    """Returns what an unfinished program should do next."""
    if not findings.missing:
        return None
    needs_first_meal = findings.missing == "fish_move" and "first_meal" in findings.untested
    return say(f"checklist.next_{'first_meal' if needs_first_meal else findings.missing}")


def without_a_fault(findings: Findings) -> list[str]:
    """Returns what was observed of a program in which no rule was seen to be broken."""
    if findings.not_judged:
        return [say(f"explain.{findings.not_judged.name.lower()}")]
    if findings.missing:
        return [say(f"checklist.observed_missing_{findings.missing}")]
    return [say("explain.no_fault")] if findings.rounds else []


def summary(fault: BrokenRule) -> str:
    """Returns the fault's line in the checklist: what happens, when, and how often."""
    if fault.rule == "debug_output":
        return what_happens(fault)
    unit = next((unit for unit, rules in _UNITS.items() if fault.rule in rules), "moves")
    if fault.variant == "round" or _is_about_one_fish(fault):
        unit = "rounds"
    return f"{what_happens(fault)} {say(f'checklist.of_{unit}', count=fault.count, chances=fault.chances)}"


def what_happens(fault: BrokenRule) -> str:
    """Returns what the fault does, and what its steps have in common."""
    trait, value = fault.shared or (None, None)
    if _is_about_one_fish(fault):
        return say(
            "checklist.fish_never_moves" if fault.count == fault.chances else "checklist.fish_stays",
            fish=value,
        )
    what = _for_rule("checklist", fault, prefix="summary_")
    if not trait:
        return what
    return say(
        "checklist.only_when", what=what, condition=say(f"checklist.when_{trait}", **_trait_fields(fault))
    )


def _is_about_one_fish(fault: BrokenRule) -> bool:
    return fault.rule == "skipped" and fault.shared is not None and fault.shared[0] == "fish"


def hint(fault: BrokenRule) -> str | None:
    """Returns what to look at: by what the failing steps share, or else by the rule alone."""
    crash = fault.recording.crash
    if fault.rule == "crash" and fault.kind != "setup" and crash and _IS_NULL.search(crash.text):
        return say("hints.crash_on_null")
    trait = fault.shared and fault.shared[0]
    group = "move" if fault.rule in ("wrong_cell", "skipped") else fault.rule
    if has_message(f"hints.{group}_{trait}"):
        return say(f"hints.{group}_{trait}", **_trait_fields(fault))
    return _for_rule("hints", fault) if has_message(f"hints.{fault.rule}") else None


def observations(fault: BrokenRule) -> Iterator[str]:
    """Yields the sentences that tell the fault's example."""
    facts = fault.facts
    if "origin" in facts and fault.rule not in _SELF_EXPLANATORY:
        yield _should(facts)
    if "options" in facts and facts["direction"]:
        yield say("faults.fork" if facts["options"] else "faults.dead_end", **fields_of(fault))
    if fault.rule in ("wrong_cell", "skipped", "bad_swap") and not fault.variant:
        yield _where_instead(fault)
    elif fault.rule in ("crash", "endless_loop", "endless_recursion"):
        yield say(f"faults.{fault.rule}_{_moment_of_stop(fault)}", **fields_of(fault))
    else:
        yield _for_rule("faults", fault)
    if facts.get("best"):
        yield say("faults.leads_to", best=facts["best"])
    if fault.rule in ("misread", "first_meal", "bad_meal", "branch_not_restored") and "origin" not in facts:
        for key in "displaced", "turned":
            if facts.get(key) and fault.variant not in ("turned", "revived"):
                yield say(f"faults.{key}", fish=facts[key])


def _moment_of_stop(fault: BrokenRule) -> str:
    if fault.rule == "crash" and fault.kind == "setup":
        return "reading"
    if "origin" in fault.facts:
        return "in_move"
    return "after_round" if "eaten" in fault.facts else "early"


def _for_rule(part: str, fault: BrokenRule, prefix: str = "") -> str:
    """Returns the sentence for the fault's variant, or else that for its rule."""
    general = f"{part}.{prefix}{fault.rule}"
    special = f"{general}_{fault.variant}"
    return say(special if has_message(special) else general, **fields_of(fault))


def _trait_fields(fault: BrokenRule) -> dict[str, object]:
    trait, value = fault.shared or (None, None)
    return {"value": value, "arrow": arrow(value) if value and trait in ("goes", "faces") else ""}


def fields_of(fault: BrokenRule) -> dict[str, Any]:
    """Returns the facts of the fault's example, in the form that sentences take them."""
    fields = dict(fault.facts)
    for name in {"cell", "shark", "origin", "target"} & fields.keys():
        fields[name] = tuple(fields[name])
    for name in {"cells", "visited"} & fields.keys():
        fields[name] = [tuple(cell) for cell in fields[name]]
    for name in {"faced", "direction", "stored"} & fields.keys():
        fields[name] = arrow(fields[name]) if fields[name] else "?"
    variable = fields.get("variable")
    fields["board"] = say("faults.your_variable", name=variable) if variable else say("faults.your_print")
    return fields


def _should(facts: Any) -> str:
    """Returns the sentences that say what a fish faced, and what it should have done."""
    obstacles, origin, target = facts["obstacles"], tuple(facts["origin"]), tuple(facts["target"])
    facing = say(
        f"faults.faces_{obstacles[0] if obstacles else 'free'}",
        eaten=facts["eaten"],
        fish=facts["fish"],
        cell=origin,
        arrow=arrow(facts["faced"]),
    )
    outcome = say("faults.swap" if facts["other"] else "faults.enter", other=facts["other"], cell=target)
    action = "turn" if obstacles else "go"
    if "shark" in obstacles[1:]:
        action = "turn_past"
    return f"{facing} {say(f'faults.should_{action}', arrow=arrow(facts['direction']), outcome=outcome)}"


def _where_instead(fault: BrokenRule) -> str:
    """Returns the sentence that says where the program's board has the fish."""
    fields = fields_of(fault)
    if fields["cells"] == [fields["target"]]:
        key = "has_others"
    elif fields["cells"] == [fields["origin"]]:
        key = "has_left"
    else:
        key = {0: "has_lost", 1: "has_at"}.get(len(fields["cells"]), "has_twice")
    return say(f"faults.{key}", **fields)
