"""Reads the source for what a recording cannot show, such as a copy that is too shallow or a wrong table."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from .._judge.runners.run import Run
from .._languages.places import Place
from .._languages.program import Program
from .._languages.syntax.tree import Form, SyntaxNode
from .findings import BrokenRule, Findings
from .source.analysis import SourceAnalysis
from .source.copies import shallow_copies
from .source.tables import wrong_table_entries

# One list that is made and then repeated, as in `[[0] * 4] * 4` and `Array(4).fill([])`.
_REPEATED_LIST = re.compile(r"\]\s*\*\s*\w+\s*\]\s*\*|\[\[[^]]*\]\]\s*\*|\.fill\(\s*(new )?(Array|\[)")
_KEEPS_THE_BEST = re.compile(r"\bmax\(")


def may_have_search(program: Program, analysis: SourceAnalysis) -> bool:
    """Returns whether the program has a recursive call, or a helper file in which there may be one."""
    return bool(analysis.recursive_calls or program.helpers)


class ProgramSource:
    """The program's own file. A function or an executable has none, and its findings stay as they are."""

    def __init__(self, program: Program) -> None:
        self._program = program

    @cached_property
    def _analysis(self) -> SourceAnalysis | None:
        return SourceAnalysis(self._program.parse()) if self._program.language.dialect else None

    @property
    def has_search(self) -> bool:
        """Whether the program may have a recursive call."""
        return not self._analysis or may_have_search(self._program, self._analysis)

    def improved(self, findings: Findings, run: Run) -> Findings:
        """Returns the findings with the best line for each fault, and with debug output as one more."""
        if not (self._analysis and findings.faults) or findings.is_printed:
            return findings
        lines = _Lines(self._program, self._analysis, findings)
        faults = [lines.with_best_line(fault) for fault in findings.faults]
        # An unfinished program prints its board on purpose.
        has_extra_output = run.status == "OK" and len(run.stdout.strip().splitlines()) > 1
        if has_extra_output and not findings.missing and (prints := lines.extra_prints()):
            place, count, facts = Place(self._program.path.name, prints[0]), len(prints), {"lines": prints}
            recording = faults[0].recording
            faults.append(BrokenRule("debug_output", "", None, place, count, count, recording, facts=facts))
        return replace(findings, faults=tuple(faults))


class _Lines:
    """Chooses among the lines of a source, by what the recordings show of them."""

    def __init__(self, program: Program, analysis: SourceAnalysis, findings: Findings) -> None:
        self._program, self._analysis = program, analysis
        self._executed = self._own(findings.lines)
        self._outside_rounds = set(self._executed) - set(self._own(findings.lines_in_rounds))

    def with_best_line(self, fault: BrokenRule) -> BrokenRule:
        """Returns the fault at the likeliest line that the source suggests, if there is one."""
        if not (fault.place and self._own([fault.place]) and (node := next(self._suspects(fault), None))):
            return fault
        return replace(fault, place=fault.place._replace(line=node.line), values=())

    def extra_prints(self) -> list[int]:
        """Returns the lines that printed, but for the last to run, which prints the answer."""
        prints = {
            each.line
            for each in self._analysis.statements
            if re.match(self._analysis.dialect.PRINT, each.text) and "stderr" not in each.text
        }
        return sorted([line for line in self._executed if line in prints][:-1])

    def _own(self, places: Iterable[Place]) -> list[int]:
        """Returns the lines of those places that are in the program's own file."""
        return [each.line for each in places if os.path.basename(each.file) == self._program.path.name]

    def _suspects(self, fault: BrokenRule) -> Iterator[SyntaxNode]:
        """Yields the code that is a likelier place for the fault than the referee's line, the best first."""
        trait = fault.shared and fault.shared[0]
        match fault.rule, fault.variant:
            case "misread", "cells":
                yield from self._statements_like(_REPEATED_LIST)
            case "wrong_cell" | "skipped", "" if trait in (None, "faces", "goes"):
                yield from wrong_table_entries(self._analysis)
            case "illegal_meal", "empty":
                yield from self._tests_after(self._sharks_table_reads())
                yield from self._sharks_table_reads()
            case "illegal_meal", _:
                yield from self._sharks_table_reads()
            case "option_missed", _ if trait == "distance":
                yield from (step.inside(Form.LOOP) or step for step in self._sharks_table_reads())
            case "option_missed", _ if trait not in ("not_first_option", "not_biggest"):
                if not fault.facts["is_at_a_condition"]:
                    yield from self._sharks_table_reads()
            case "branch_not_restored", variant if variant != "old_board":
                # C and C++ copy a struct or a vector whole.
                if not self._program.language.is_native:
                    copies = shallow_copies(self._analysis, fault.facts.get("leaking"))
                    yield from (each for each in copies if each.statement.line in self._outside_rounds)
            case "wrong_total", "without_last" | "lesser_route" if not fault.facts["is_held_there"]:
                yield from self._statements_like(_KEEPS_THE_BEST)

    def _statements_like(self, pattern: re.Pattern[str]) -> Iterator[SyntaxNode]:
        plain = (each for each in self._analysis.statements if each.form not in (Form.IF, Form.LOOP))
        return (each for each in plain if each.line in self._outside_rounds and pattern.search(each.text))

    def _sharks_table_reads(self) -> list[SyntaxNode]:
        """Returns where a table of directions is read while no fish moves, those in a loop first."""
        steps = filter(self._analysis.reads_direction_table, self._analysis.tree.all(Form.INDEX))
        own = [step for step in steps if step.statement.line in self._outside_rounds]
        return sorted(own, key=lambda step: (step.inside(Form.LOOP) is None, step.start))

    def _tests_after(self, steps: list[SyntaxNode]) -> Iterator[SyntaxNode]:
        """Yields the tests in the loop around each step, the last first."""
        for loop in filter(None, (step.inside(Form.LOOP) for step in steps)):
            yield from (node for node in reversed(list(loop.walk())) if node.form is Form.IF)
