"""Prints the checklist of each wrong program, and how long it took to come. It stops there, as Ctrl-C does.

python -m benches.checklists FILE...
"""

import resource
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

from teen_shark import Report
from teen_shark._checker import Checker
from teen_shark._report import checklist


class HasChecklist(BaseException):
    def __init__(self, report: Report) -> None:
        self.report = report


def stop(report: Report) -> None:
    raise HasChecklist(report)


def main() -> None:
    seconds = defaultdict[str, list[float]](list)
    for path in map(Path, sys.argv[1:]):
        started = time.monotonic()
        try:
            report = Checker(path, None, None, 1, on_checklist=stop).run()
        except HasChecklist as stopped:
            report = stopped.report
        seconds[path.suffix].append(time.monotonic() - started)
        print(f"{path} {report.verdict} {checklist.marks(report.diagnosis)} {seconds[path.suffix][-1]:.1f} s")
        for fault in report.diagnosis.faults if report.diagnosis else ():
            print(f"    {fault.kind} {fault.rule}, line {fault.line}: {fault.summary}", flush=True)
    for suffix, times in sorted(seconds.items()):
        median, worst = statistics.median(times), max(times)
        print(f"{suffix}: {len(times)} programs, median {median:.1f} s, worst {worst:.1f} s")
    print(f"Most memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
