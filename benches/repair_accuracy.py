"""Counts how often `check` proves the lines of written bugs, and how often `--fix` mends them.

python -m benches.repair_accuracy [--faults N] [--every N] [--only default|fix] [FILE...]
python -m benches.repair_accuracy --as-they-are FILE...

With `--faults`, so many bugs of different stages are put into a program together. With `--as-they-are`, the
files are wrong programs. Each reason and each diff is printed, since only a reader can tell if it is true.
"""

import argparse
import random
import re
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager
from itertools import combinations
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import teen_shark
from teen_shark._repair.draft import Draft, Failing
from teen_shark._repair.search import RepairSearch
from teen_shark._report.diagnosis import Diagnosis
from tests.helpers.mutation import Mutant, written_bugs

UNSEEN = sorted((Path(__file__).resolve().parents[1] / "tests" / "data" / "learners" / "unseen").glob("*.*"))
_ANNOTATION = re.compile(r"(?m)^[ \t]*(#|//) bug .*$")
_OTHER_SEED = 2
_MIXES = 3  # of several bugs, for each program


class Result(NamedTuple):
    suffix: str
    is_proven: bool  # some cause is
    is_fixed: bool
    is_misfixed: bool
    seconds: float


def counting_yield(counts: Counter[str]) -> AbstractContextManager[object]:
    """Returns a context in which each edit that a search keeps is counted, by the function that made it."""
    run = RepairSearch.run

    def run_and_count(search: RepairSearch, failing: Failing) -> Draft:
        draft = run(search, failing)
        counts.update(step.edit.made_by for step in draft.steps)
        return draft

    return patch.object(RepairSearch, "run", run_and_count)


def holds_up(program: Path, patch_file: bytes) -> bool:
    """Applies a fix as a user would, and tries it on boards that its proof did not have."""
    subprocess.run(["patch", "--silent", "--binary", "-p1"], input=patch_file, cwd=program.parent, check=True)
    return teen_shark.check(program, seed=_OTHER_SEED, boards=1000).ok


def measure(program: Path, *, fix: bool) -> Result:
    started = time.monotonic()
    report = teen_shark.check(program, seed=1, fix=fix)
    seconds, diagnosis = time.monotonic() - started, report.diagnosis or Diagnosis()
    repair = diagnosis.fix or diagnosis.partial or diagnosis.hidden_repair
    print(f"  {report.verdict}, {type(repair).__name__}, {seconds:.1f} s")
    for cause in diagnosis.causes:
        print(f"  line {cause.line}: {cause.reason or 'a guess'}")
    for line in repair.diff.splitlines()[2:] if repair else ():
        if line[:1] in ("+", "-"):
            print(f"    {line[0]} {line[1:].strip()}", flush=True)
    is_proven = any(cause.proven for cause in diagnosis.causes)
    is_misfixed = diagnosis.fix is not None and not holds_up(program, diagnosis.fix.patch)
    return Result(program.suffix, is_proven, diagnosis.fix is not None, is_misfixed, seconds)


def with_bugs(path: Path, count: int) -> Iterator[tuple[str, str]]:
    """Yields a description and a source for each bug, or for a few seeded mixes of `count` bugs."""
    source = path.read_text("utf-8")
    mixes = [mix for mix in combinations(written_bugs(source), count) if _are_apart(mix)]
    for mix in mixes if count == 1 else random.Random(path.name).sample(mixes, min(_MIXES, len(mixes))):
        lines = source.splitlines()
        for _, bug in sorted(mix, key=lambda each: -each[1].line):
            new_lines = bug.source.splitlines()[bug.line - 1 :][: 1 + bug.change.count("\\n")]
            lines[bug.line - 1 : bug.line] = new_lines
        described = "; ".join(f"{bug.line} {bug.change}" for _, bug in mix)
        yield f"{path.name}: {described}", _ANNOTATION.sub("", "\n".join([*lines, ""]))


def _are_apart(mix: tuple[tuple[list[str], Mutant], ...]) -> bool:
    return len({kinds[0] for kinds, _ in mix}) == len({bug.line for _, bug in mix}) == len(mix)


def print_table(title: str, results: list[Result]) -> None:
    print(f"\n| {title} | Programs | Proven | Fixed | Wrong fix | Median and worst seconds |")
    print("|---|--:|--:|--:|--:|--:|")
    for suffix in (*sorted(Counter(result.suffix for result in results)), "All"):
        rows = [each for each in results if suffix in (each.suffix, "All")]
        counts = " | ".join(str(sum(column)) for column in zip(*(each[1:4] for each in rows), strict=True))
        seconds = [each.seconds for each in rows]
        print(f"| {suffix} | {len(rows)} | {counts} | {statistics.median(seconds):.1f}, {max(seconds):.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=UNSEEN)
    parser.add_argument("--faults", type=int, default=1)
    parser.add_argument("--as-they-are", action="store_true")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth program")
    parser.add_argument("--only", choices=["default", "fix"])
    options = parser.parse_args()
    if options.as_they_are:
        programs = [(path, str(path), "") for path in options.files]
    else:
        programs = [(path, *each) for path in options.files for each in with_bugs(path, options.faults)]

    results: dict[str, list[Result]] = {
        mode: [] for mode in ("default", "fix") if options.only in (None, mode)
    }
    kept = Counter[str]()
    for path, description, source in programs[:: options.every]:
        print(description, flush=True)
        with tempfile.TemporaryDirectory() as folder, counting_yield(kept):
            program = Path(shutil.copy(path, folder))
            if source:
                program.write_text(source, "utf-8")
            for mode, found in results.items():
                found.append(measure(program, fix=mode == "fix"))
    for mode, found in results.items():
        print_table(mode, found)
    print("Edits kept:", *(f"{name} {count}," for name, count in kept.most_common()))
    print(f"Most memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
