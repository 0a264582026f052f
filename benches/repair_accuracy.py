"""Counts how often `check` names the faulty line of a written bug, and how often `--fix` mends it.

python -m benches.repair_accuracy [--every N] [--without-fix] [FILE...]
"""

import argparse
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import teen_shark
from teen_shark._diagnose.diagnosis import Diagnosis
from tests.helpers.mutation import Mutant, written_bugs

UNSEEN = sorted((Path(__file__).resolve().parents[1] / "tests" / "data" / "learners" / "unseen").glob("*.*"))
_ANNOTATION = re.compile(r"(?m)^[ \t]*(#|//) bug .*$")
_OTHER_SEED = 2


class Result(NamedTuple):
    suffix: str
    is_placed: bool  # the cause is proven, or is the bug's own line
    is_proven: bool
    is_fixed: bool
    is_misfixed: bool
    seconds: tuple[float, ...]  # without and with `fix`


def timed(program: Path, *, fix: bool) -> tuple[Diagnosis, float]:
    started, report = time.monotonic(), teen_shark.check(program, seed=1, fix=fix)
    if not report.failure:
        print(f"This counts as a miss, though its verdict is {report.verdict}:")
    return report.diagnosis or Diagnosis(), time.monotonic() - started


def holds_up(program: Path, diff: str) -> bool:
    """Applied as a user would apply it, and tried on boards that its proof did not have."""
    subprocess.run(["patch", "--silent", "-p1"], input=diff.encode(), cwd=program.parent, check=True)
    return teen_shark.check(program, seed=_OTHER_SEED, boards=1000).ok


def measure(path: Path, bug: Mutant, *, with_fix: bool) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        (program := Path(folder) / path.name).write_text(_ANNOTATION.sub("", bug.source), "utf-8")
        runs = [timed(program, fix=fix) for fix in (False, True)[: 1 + with_fix]]
        cause, fix = runs[0][0].cause, runs[-1][0].fix
        is_misfixed = fix is not None and not holds_up(program, fix.diff)
    is_proven = cause is not None and cause.proven
    is_placed = is_proven or (cause is not None and 0 <= cause.line - bug.line <= bug.change.count("\\n"))
    seconds = tuple(each for _, each in runs)
    print(f"{path.name}:{bug.line} {bug.change}\n  {cause},", end=" ")
    print(*(f"{each:.1f} s" for each in seconds), flush=True)
    print(*(line for line in (fix.diff if fix else "").splitlines(True)[2:] if line[0] in "+-"), sep="")
    return Result(path.suffix, is_placed, is_proven, fix is not None, is_misfixed, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=UNSEEN)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth bug")
    parser.add_argument("--without-fix", action="store_true")
    options = parser.parse_args()
    bugs = [(path, bug) for path in options.files for _, bug in written_bugs(path.read_text("utf-8"))]
    results = [measure(*each, with_fix=not options.without_fix) for each in bugs[:: options.every]]

    print("\n| | Bugs | Right cause | Proven | Fixed | Wrong fix | Median and worst seconds |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for suffix in (*sorted({result.suffix for result in results}), "All"):
        rows = [each for each in results if suffix in (each.suffix, "All")]
        counts = (str(sum(column)) for column in zip(*(each[1:5] for each in rows), strict=True))
        columns = zip(*(each.seconds for each in rows), strict=True)
        times = "; ".join(f"{statistics.median(each):.1f}, {max(each):.1f}" for each in columns)
        print(f"| {suffix} | {len(rows)} | {' | '.join(counts)} | {times} |")


if __name__ == "__main__":
    main()
