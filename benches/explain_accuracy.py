"""Injects bugs of known kind and place, and counts how `check` explains them.

python -m benches.explain_accuracy [--each N] [--seed S] [FILE...]
"""

import argparse
import ast
import random
import re
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import teen_shark
from teen_shark._languages.registry import BY_EXTENSION
from teen_shark._report.diagnosis import Diagnosis
from tests.helpers.mutation import Mutant, mutants, written_bugs

SOLUTIONS = sorted((Path(__file__).resolve().parents[1] / "tests" / "data" / "solutions").glob("*.py"))
# A program that stops on one of these is not playing the game wrongly, and its traceback says why.
BROKEN = re.compile(
    r"^(NameError|UnboundLocalError|TypeError|AttributeError|ValueError: not enough)", re.MULTILINE
)


class Result(NamedTuple):
    path: Path
    mutant: Mutant
    injected: str
    diagnosis: Diagnosis
    seconds: float

    @property
    def grade(self) -> str:
        if self.diagnosis.kind == self.injected:
            return "right" if self.diagnosis.line else "no line"
        return "wrong" if self.diagnosis.kind else "no kind"


def kinds_by_line(source: str) -> Iterator[str]:
    kind = "none"
    for line in source.splitlines():
        kind = marker[1] if (marker := re.search(r"# \[(\w+)\]", line)) else kind
        yield kind


def injected(source: str, seed: int) -> Iterator[tuple[list[str], Mutant]]:
    """Yields mechanical changes in a seeded order, each with the kind of its line."""
    kinds, candidates = list(kinds_by_line(source)), list(mutants(source))
    random.Random(seed).shuffle(candidates)
    for mutant in candidates:
        kind = kinds[mutant.line - 1]
        # A table of directions serves the shark as well as the fish, so its bugs have no one kind.
        if kind != "none" and (kind != "fish_move" or function_at(source, mutant.line)):
            yield [kind], mutant


def function_at(source: str, line: int) -> range | None:
    functions = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
    spans = (range(node.lineno, (node.end_lineno or 0) + 1) for node in functions)
    return next((span for span in spans if line in span), None)


def measure(path: Path, each: int, seed: int) -> list[Result]:
    """Tries all of the file's written bugs; or else injects until `each` of every kind have failed."""
    # Endless loops would otherwise take most of the time.
    python = BY_EXTENSION[".py"]
    BY_EXTENSION[".py"] = replace(python, limits=python.limits._replace(seconds=0.7))
    source = path.read_text("utf-8")
    written = list(written_bugs(source))
    results: list[Result] = []
    with tempfile.TemporaryDirectory() as folder:
        for kinds, mutant in written or injected(source, seed):
            if not written and sum(result.injected in kinds for result in results) >= each:
                continue
            (program := Path(folder) / path.name).write_text(mutant.source, "utf-8")
            started, report = time.monotonic(), teen_shark.check(program, boards=0, seed=1)
            if report.failure and (
                written or (report.diagnosis and not BROKEN.search(report.failure.stderr))
            ):
                diagnosis = report.diagnosis or Diagnosis()
                kind = diagnosis.kind if diagnosis.kind and diagnosis.kind in kinds else kinds[0]
                results.append(Result(path, mutant, kind, diagnosis, time.monotonic() - started))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=SOLUTIONS)
    parser.add_argument("--each", type=int, default=8, help="bugs of each kind in each solution")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    results = []
    for path in options.files:
        for result in measure(path, options.each, options.seed):
            results.append(result)
            if result.grade != "right":
                place = f"{path.name}:{result.mutant.line}"
                print(
                    f"{place} {result.injected}, found {result.diagnosis.kind}: {result.mutant.change}",
                    flush=True,
                )

    print("\n| | Bugs | Right kind and a line | No line | No kind | Wrong kind | Median time |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for suffix in (*sorted({result.path.suffix for result in results}), "All"):
        rows = [each for each in results if suffix in (each.path.suffix, "All")]
        tally = Counter(each.grade for each in rows)
        cells = (
            f"{tally[name]} ({tally[name] / len(rows):.1%})"
            for name in ("right", "no line", "no kind", "wrong")
        )
        seconds = statistics.median(each.seconds for each in rows)
        print(f"| {suffix} | {len(rows)} | {' | '.join(cells)} | {seconds:.1f} s |")


if __name__ == "__main__":
    main()
