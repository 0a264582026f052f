"""Counts the right programs in which the referee calls all five stages right, and those with a false fault.

python -m benches.following FILE...
"""

import sys
from collections import Counter
from pathlib import Path

from teen_shark._judge.suite import samples
from tests.helpers.following import findings_of


def main() -> None:
    tally = Counter[str]()
    for path in map(Path, sys.argv[1:]):
        findings = findings_of(path, samples()[2])
        if set(findings.stages.values()) == {"right"}:
            tally["all right"] += 1
        else:
            tally["false fault" if findings.faults else "not all seen"] += 1
            print(path, findings.stages, [fault.rule for fault in findings.faults], flush=True)
    print(dict(tally))


if __name__ == "__main__":
    main()
