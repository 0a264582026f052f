"""Counts the right programs whose board is followed to the end, with no fault found.

python -m benches.following FILE...
"""

import sys
from collections import Counter
from pathlib import Path

from teen_shark import random_boards
from teen_shark._judge.suite import samples
from tests.helpers.following import false_alarms

BOARDS = [*samples(), *random_boards(3, seed=4), *random_boards(1, seed=3, live=False)]


def main() -> None:
    programs, followed = Counter[str](), Counter[str]()
    for path in map(Path, sys.argv[1:]):
        programs[path.suffix] += 1
        if alarms := false_alarms(path, BOARDS):
            print(f"{path}: {len(alarms)} of {len(BOARDS)} boards, as {alarms[0]!r:.200}", flush=True)
        followed[path.suffix] += not alarms
    for suffix, count in sorted(programs.items()):
        print(f"{suffix}: {followed[suffix]} of {count}")


if __name__ == "__main__":
    main()
