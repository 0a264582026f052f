"""Times `teen-shark check` against one fresh process a board: `python -m benches.check_speed`.

Both sides include compiling, and use every core. The baseline runs a tenth of the boards, and is scaled up.
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import teen_shark

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
ROUNDS = 3
Command = list[str | Path]
# The file, the boards, how to compile it, and how to run it.
PROGRAMS: list[tuple[str, int, Command, Command]] = [
    ("plain_solver.py", 3000, [], [sys.executable, EXAMPLES / "plain_solver.py"]),
    ("plain_solver.cpp", 20_000, ["g++", "-O2", "-std=gnu++17", "-o", "a"], ["./a"]),
    ("PlainSolver.java", 3000, ["javac", "-d", "."], ["java", "-XX:+UseSerialGC", "PlainSolver"]),
    ("plain_solver.js", 3000, [], ["node", EXAMPLES / "plain_solver.js"]),
]


def fresh_processes(path: Path, count: int, compiler: Command, command: Command) -> float:
    with tempfile.TemporaryDirectory() as folder:
        boards = teen_shark.random_boards(count // 10, seed=1)
        for number, board in enumerate(boards):
            Path(folder, str(number)).write_text(f"{board}\n")

        def answer(number: int) -> int:
            with Path(folder, str(number)).open() as stdin:
                # With no variables, as some make a runtime slower to start.
                bare = {"PATH": os.environ["PATH"]}
                return int(subprocess.check_output(command, stdin=stdin, cwd=folder, env=bare))

        start = time.perf_counter()
        if compiler:
            subprocess.run([*compiler, path], cwd=folder, check=True)
        compiled = time.perf_counter()
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            assert list(threads.map(answer, range(len(boards)))) == teen_shark.solve_many(boards)
        return compiled - start + 10 * (time.perf_counter() - compiled)


def checking(path: Path, *options: str) -> float:
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "teen_shark", "check", path, *options], capture_output=True, check=True
    )
    return time.perf_counter() - start


def main() -> None:
    print("| Program | Boards | Fresh processes | `check` | Ratio | `check`, 2,000 boards |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, count, compiler, command in PROGRAMS:
        path = EXAMPLES / name
        rounds = [
            (
                fresh_processes(path, count, compiler, command),
                checking(path, f"--boards={count}"),
                checking(path),
            )
            for _ in range(ROUNDS)
        ]
        fresh, ours, default = map(min, zip(*rounds, strict=True))
        print(
            f"| `{name}` | {count:,} | {fresh:.1f} s | {ours:.1f} s",
            f"| **{fresh / ours:.1f}×** | {default:.1f} s |",
        )


if __name__ == "__main__":
    main()
