"""Builds the package into `.venv` and runs the Rust and Python tests: `python3 scripts/test.py`.

Arguments go to pytest.
"""

import subprocess
import sys
from pathlib import Path

from install import PYTHON, ROOT, install


def main() -> int:
    if status := install("--editable", ".[dev]"):
        return status
    commands: list[list[str | Path]] = [
        ["cargo", "test", "--", "--nocapture"],
        [PYTHON, "-m", "pytest", "--numprocesses", "auto", "--dist", "worksteal", *sys.argv[1:]],
    ]
    return next((status for command in commands if (status := subprocess.call(command, cwd=ROOT))), 0)


if __name__ == "__main__":
    sys.exit(main())
