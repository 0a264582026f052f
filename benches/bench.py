"""Measures every speed that the docs claim, side by side: `python -m benches.bench`.

Needs Linux or macOS, NumPy and g++. Each time is the best of several runs, taken in turns so that
a noisy moment does not favour one side.
"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import teen_shark

HERE = Path(__file__).resolve().parent
# The two published blog solutions. They are other people's code, so they stay outside the project.
REFERENCE = HERE.parents[1] / "shared" / "reference"
COMMAND = str(Path(sys.executable).with_name("teen-shark"))
MILLION = 1_000_000
ROUNDS = 5

Trial = Callable[[], float]  # gives seconds a board


def timed(work: Callable[[], object], boards: int) -> Trial:
    def trial() -> float:
        start = time.perf_counter()
        work()
        return (time.perf_counter() - start) / boards

    return trial


def run(*command: str | Path, stdin: Path | None = None, backend: str = "") -> str:
    with open(stdin or os.devnull, "rb") as source:
        environment = os.environ | {"TEEN_SHARK_BACKEND": backend}
        return subprocess.check_output(
            command, stdin=source, env=environment, stderr=subprocess.PIPE
        ).decode()


def compare(
    baseline: tuple[str, Trial], rivals: list[tuple[str, Trial, float]], rounds: int = ROUNDS
) -> None:
    trials = [baseline[1], *(trial for _, trial, _ in rivals)]
    base, *times = np.min([[trial() for trial in trials] for _ in range(rounds)], axis=0)
    print(f"| {baseline[0]} | {base * 1e9:,.0f} | | |")
    for (name, _, floor), seconds in zip(rivals, times, strict=True):
        print(f"| {name} | {seconds * 1e9:,.0f} | **{base / seconds:,.2f}×** | {floor:.3g}× |", flush=True)


def time_array(path: Path, threads: int) -> float:
    array = np.load(path)
    return min(timed(partial(teen_shark.solve_many, array, threads=threads), len(array))() for _ in range(2))


def load(path: Path) -> Callable[[list[str]], int]:
    """Returns the program as a function from its four input lines to its answer, without a process."""
    code = compile(path.read_bytes(), str(path), "exec")

    def run(lines: list[str]) -> int:
        printed: list[int] = []
        exec(code, {"__name__": "__main__", "input": iter(lines).__next__, "print": printed.append})
        return printed[-1]

    return run


def against_python(blog: Path) -> None:
    boards = teen_shark.random_boards(100_000, seed=1)
    tuples = [list(board.pairs) for board in boards]
    lists = [[list(pair) for pair in pairs] for pairs in tuples]
    texts, solve = [str(board).splitlines() for board in boards[:3000]], load(blog)
    assert [solve(text) for text in texts] == teen_shark.solve_many(tuples[: len(texts)])
    many = partial(teen_shark.solve_many, threads=1)
    compare(
        (f"`{blog.name}`, in process", timed(lambda: [solve(text) for text in texts], len(texts))),
        [
            (
                "`solve(16 tuples)`",
                timed(lambda: [teen_shark.solve(each) for each in tuples], len(boards)),
                180,
            ),
            ("`solve_many(lists of tuples)`, one thread", timed(lambda: many(tuples), len(boards)), 250),
            ("`solve_many(lists of lists)`, one thread", timed(lambda: many(lists), len(boards)), 250),
        ],
    )


def against_cpp(folder: Path) -> None:
    textbook, text, saved = folder / "textbook", folder / "boards.txt", folder / "boards.npy"
    run("g++", "-O3", "-o", textbook, HERE / "textbook.cpp")
    text.write_text(run(COMMAND, "gen", "-n", str(MILLION), "--seed", "1"))
    np.save(saved, np.fromfile(text, np.uint8, sep=" ").reshape(-1, 16, 2))
    # Short runs, many times over, suffer least from a noisy machine.
    (tenth := folder / "tenth.txt").write_text(run(COMMAND, "gen", "-n", str(MILLION // 10), "--seed", "1"))
    assert run(textbook, stdin=text) == run(COMMAND, "solve", text)

    def forced(backend: str) -> float:
        return float(run(sys.executable, __file__, "--array", saved, backend=backend))

    floors = {"avx512": 100, "avx2": 45, "neon": 4, "scalar": 4}
    compare(
        (
            "Textbook C++, solving only",
            lambda: float(run(textbook, "--time", stdin=tenth).split()[0]) / (MILLION // 10),
        ),
        [
            (f"`solve_many(uint8 array)`, {name}, one thread", partial(forced, name), floor)
            for name, floor in floors.items()
            if runs_here(name)
        ],
        rounds=10,
    )
    compare(
        ("`solve_many(uint8 array)`, one thread", partial(time_array, saved, 1)),
        [("The same, two threads", partial(time_array, saved, 2), 1.7)],
        rounds=15,
    )
    compare(
        ("Textbook C++ with `scanf`, a million boards", timed(lambda: run(textbook, stdin=text), MILLION)),
        [("`teen-shark solve FILE`", timed(lambda: run(COMMAND, "solve", text), MILLION), 15)],
        rounds=3,
    )


def against_stress_loop(blog: Path) -> None:
    """Times `check` against a loop that starts three processes for each board, as stress testers do."""
    generator = (
        "import random; fish = random.sample(range(1, 17), 16)\n"
        "ways = [random.randint(5, 7)] + [random.randint(1, 8) for _ in range(15)]\n"
        "for row in range(0, 16, 4): print(*(f'{fish[n]} {ways[n]}' for n in range(row, row + 4)))"
    )

    def loop() -> None:
        for _ in range(20):
            board = subprocess.check_output([sys.executable, "-c", generator])
            programs = HERE.parent / "examples" / "plain_solver.py", blog
            assert (
                len({subprocess.check_output([sys.executable, each], input=board) for each in programs}) == 1
            )

    def check(boards: int) -> Trial:
        return timed(lambda: run(COMMAND, "check", blog, "--boards", str(boards)), boards)

    compare(
        ("Three Python processes a board", timed(loop, 20)),
        [
            (f"`teen-shark check --boards {boards}`, whole command", check(boards), 100)
            for boards in (2000, 20_000)
        ],
    )


def runs_here(backend: str) -> bool:
    try:
        return backend in run(COMMAND, "--version", backend=backend)
    except subprocess.CalledProcessError:
        return False


def start_up() -> None:
    sample = HERE.parent / "examples" / "sample1.txt"
    compare(
        ("`python -c pass`", timed(lambda: run(sys.executable, "-c", "pass"), 1)),
        [("`teen-shark solve`, one board", timed(lambda: run(COMMAND, "solve", sample), 1), 1 / 3)],
        rounds=40,
    )


def peak_megabytes(boards: int) -> float:
    """Returns the most memory that `teen-shark solve` uses on so many boards."""
    # A child's peak begins at its parent's, so a small Python process starts the command.
    script = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    with subprocess.Popen([COMMAND, "gen", "-n", str(boards)], stdout=subprocess.PIPE) as source:
        peak = subprocess.check_output([sys.executable, "-c", script, COMMAND, "solve"], stdin=source.stdout)
    return int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--blog", type=Path, default=REFERENCE / "position_table.py", help="the Python rival")
    parser.add_argument("--array", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.array:
        print(time_array(options.array, 1))
        return

    print(
        run(COMMAND, "--version").strip(),
        platform.machine(),
        f"{os.cpu_count()} cores",
        sys.version.split()[0],
    )
    print("\n| What | ns a board | Against the baseline above | Floor |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        against_cpp(Path(folder))
    start_up()
    if options.blog.exists():
        against_python(options.blog)
        against_stress_loop(options.blog)
    else:
        print(f"\nNo {options.blog.name}: name a Python solution with --blog to compare with it.")
    small, large = peak_megabytes(MILLION), peak_megabytes(10 * MILLION)
    print(
        f"\n`teen-shark solve` peaks at {small:.0f} MB on a million boards and {large:.0f} MB on ten million."
    )


if __name__ == "__main__":
    main()
