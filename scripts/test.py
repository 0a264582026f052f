"""Builds the package into `.venv` and runs the Rust and Python tests: `python3 scripts/test.py`.

`--all` adds the slow tests, those in browsers, and those on other toolchains. Other arguments go to pytest.
"""

import os
import subprocess
import sys

from install import PYTHON, ROOT, install


def main() -> int:
    wants_all = "--all" in sys.argv
    status = install("--editable", ".[dev]" if wants_all else ".[test]")
    if status:
        return status

    pytest = [str(PYTHON), "-m", "pytest", "--numprocesses", "auto", "--dist", "worksteal"]
    if not wants_all:
        pytest += ["-m", "not slow", "--ignore", "tests/browser"]
    pytest += [argument for argument in sys.argv[1:] if argument != "--all"]
    commands = [["cargo", "test", "--", "--nocapture"], pytest]
    if wants_all and sys.platform == "linux":
        commands.append(["scripts/test_toolchains.sh"])

    # The tests start Python hundreds of times, and each would otherwise compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for command in commands:
        status = subprocess.call(command, cwd=ROOT)
        if status:
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
