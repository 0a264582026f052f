"""Compares `solve()` with solutions of the puzzle: `python examples/cross_check.py PROGRAM...`

With no PROGRAM, it compares a function. `teen-shark check` tries more boards, and explains a failure.
"""

import argparse
import statistics
import sys
import time
import timeit

import teen_shark
from plain_solver import solve as my_solve
from teen_shark import Board, ProgramError


def some_boards(count: int) -> list[Board]:
    """One in six is of any kind, so that boards on which the shark cannot start come up too."""
    live = teen_shark.random_boards(count - count // 6, seed=1)
    return live + teen_shark.random_boards(count // 6, seed=2, live=False)


def compare_function(boards: list[Board]) -> None:
    for board, expected in zip(boards, teen_shark.solve_many(boards), strict=True):
        if (answer := my_solve(list(board))) != expected:
            sys.exit(f"{board}\nexpected {expected}, got {answer}")
    print(f"All {len(boards)} boards agree.")


def compare_program(program: str, boards: list[Board]) -> tuple[list[float], list[str]]:
    """The seconds that each board took, and a description of each disagreement."""
    seconds, disagreements = [], []
    for board in boards:
        start = time.perf_counter()
        try:
            answer: int | str = teen_shark.run(program, board)
        except ProgramError as error:
            answer = "no answer" if error.verdict == "WA" else error.verdict
        seconds.append(time.perf_counter() - start)
        if answer != (expected := teen_shark.solve(board)):
            disagreements.append(f"{board}\nexpected {expected}, got {answer}")
        if answer in ("CE", "TLE", "MLE", "OLE"):  # more of the same would only be slow
            break
    return seconds, disagreements


def compare_programs(programs: list[str], boards: list[Board]) -> None:
    lists = [list(board) for board in boards]
    solving = min(timeit.repeat(lambda: list(map(teen_shark.solve, lists)), number=1)) / len(lists)
    width = max(map(len, ["Program", *programs]))
    print(f"{'Program':{width}}  Boards  Disagreements  ms a run  Against solve()")
    differences = []
    for program in programs:
        seconds, disagreements = compare_program(program, boards)
        # The median leaves out compiling. It includes starting a process, which solve() is spared.
        usual = statistics.median(seconds)
        counts = f"{len(seconds):6}  {len(disagreements):13}"
        print(f"{program:{width}}  {counts}  {usual * 1000:8.1f}  {usual / solving:14,.0f}x", flush=True)
        differences += [
            f"\nThe first board on which {program} differs:\n{each}" for each in disagreements[:1]
        ]
    if differences:
        print(*differences, sep="\n")
        sys.exit(1)


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="*", metavar="PROGRAM", help="whatever `teen-shark check` takes")
    parser.add_argument("--boards", type=int, metavar="N", help="default: 300, or 600 with no PROGRAM")
    options = parser.parse_args(arguments)
    if options.boards is not None and not 1 <= options.boards <= 1_000_000:
        parser.error("--boards must be from 1 to 1,000,000")
    try:
        if options.programs:
            compare_programs(options.programs, some_boards(options.boards or 300))
        else:
            compare_function(some_boards(options.boards or 600))
    except (teen_shark.UsageError, OSError) as error:
        parser.exit(2, f"{parser.prog}: {error}\n")


# Run from another script, as by `runpy`, the arguments are not meant for this one.
main(sys.argv[1:] if __name__ == "__main__" else [])
