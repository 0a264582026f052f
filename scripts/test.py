"""Builds the package into `.venv` and runs the Rust and Python tests: `python scripts/test.py`.

Arguments go to pytest.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main() -> int:
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True)
    commands: list[list[str | Path]] = [
        [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", ".[dev]"],
        ["cargo", "test", "--", "--nocapture"],
        [PYTHON, "-m", "pytest", "--numprocesses", "auto", "--dist", "worksteal", *sys.argv[1:]],
    ]
    return next((status for command in commands if (status := subprocess.call(command, cwd=ROOT))), 0)


if __name__ == "__main__":
    sys.exit(main())
