"""Uses an installed teen_shark as a learner would. It needs nothing else, so it runs on any platform."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import teen_shark

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"


def run(*arguments: str | Path, status: int = 0) -> bytes:
    result = subprocess.run([sys.executable, "-m", "teen_shark", *arguments], input=b"", capture_output=True)
    assert result.returncode == status, result
    assert b"Traceback" not in result.stderr, result
    return result.stdout


def main() -> None:
    sample = EXAMPLES / "sample1.txt"
    print(run("--version").decode().strip(), "on", sys.platform, sys.version.split()[0])
    boards = teen_shark.random_boards(20_000, seed=1)
    assert teen_shark.solve_many(boards) == [teen_shark.solve(board) for board in boards]
    assert teen_shark.solve_many(boards[:3]) == [74, 64, 30]
    assert run("solve", sample).split() == [b"33"]
    assert b"7 + 15 + 11 = 33" in run("trace", sample, "--lang", "ko")

    with tempfile.TemporaryDirectory(prefix="청소년 상어 ") as folder:
        sources = {
            "AC": (EXAMPLES / "plain_solver.py").read_bytes(),
            "WA": (EXAMPLES / "wrong_solution.py").read_bytes(),
            "TLE": b"while True: pass",
        }
        for verdict, source in sources.items():
            (program := Path(folder) / f"내 풀이 {verdict}.py").write_bytes(source)
            report = json.loads(run("check", program, "--json", status=int(verdict != "AC")))
            assert report["verdict"] == verdict, report
            if verdict == "WA":
                assert (report["diagnosis"]["kind"], report["diagnosis"]["line"]) == ("fish_move", 28), report
                assert b"WA" in run(
                    "check", program, "--lang", "ko", "--html", Path(folder) / "반례.html", status=1
                )
            print(verdict, "as expected")


if __name__ == "__main__":
    main()
