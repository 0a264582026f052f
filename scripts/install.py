"""Builds the package into `.venv`, then solves a board and cross-checks it: `python3 scripts/install.py`.

Arguments go to pip in place of `.`. It needs nothing of Python's but the standard library, as Debian and
Ubuntu ship Python without pip. Its syntax is that of Python 3.6, so that an old Python gets as far as
saying that it is too old.
"""

import hashlib
import importlib.util
import os
import platform
import re
import subprocess
import sys
import tempfile
import urllib.parse
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
# One release that is known to run on Python 3.11, as the newest may not.
PIP_WHEEL = "pip-25.3-py3-none-any.whl"
PIP_SHA256 = "9655943313a94722b7774661c21049070f6bbb0a1516bf02f7c8d5d9201514cd"


def install(*requirement: str) -> int:
    """Installs into `.venv`, which is made first if need be, and returns pip's exit code."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"teen_shark needs Python 3.11 or later, and this is {platform.python_version()}. "
            f"Run this script with a newer one, as in `python3.12 {sys.argv[0]}`."
        )
    if not _is_venv_usable():
        has_ensurepip = importlib.util.find_spec("ensurepip") is not None
        # Without `clear`, the link to an older Python would stay.
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=has_ensurepip)
        if not has_ensurepip:
            _fetch_pip()
    quietly = ["--quiet", "--disable-pip-version-check"]
    return subprocess.call([PYTHON, "-m", "pip", "install", *quietly, *requirement], cwd=ROOT)


def _is_venv_usable() -> bool:
    """Returns whether `.venv` has pip and a new enough Python. An earlier attempt may have left neither."""
    probe = f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    return PYTHON.exists() and subprocess.run([PYTHON, "-c", probe], capture_output=True).returncode == 0


def _fetch_pip() -> None:
    """Takes a wheel of pip from the package index, checks its hash, and has it install itself."""
    page = os.environ.get("PIP_INDEX_URL", "https://pypi.org/simple").rstrip("/") + "/pip/"
    advice = "Run `sudo apt install python3-venv`, and try again."
    try:
        with urllib.request.urlopen(page, timeout=60) as listing:
            link = re.findall(f'href="([^"#]*{re.escape(PIP_WHEEL)})', listing.read().decode())[0]
        with urllib.request.urlopen(urllib.parse.urljoin(page, link), timeout=60) as download:
            content = download.read()
    except (OSError, IndexError) as error:
        sys.exit(f"Cannot get pip from {page} ({error}). {advice}")
    if hashlib.sha256(content).hexdigest() != PIP_SHA256:
        sys.exit(f"The {PIP_WHEEL} from {page} has the wrong SHA-256 hash, so it was not run. {advice}")
    with tempfile.TemporaryDirectory() as folder:
        wheel = Path(folder, PIP_WHEEL)
        wheel.write_bytes(content)
        subprocess.check_call([PYTHON, wheel / "pip", "install", "--quiet", "--no-index", wheel])


def _solve_and_cross_check() -> int:
    """Shows two commands at work, and returns the exit code of the first that fails, or 0."""
    for command in ("solve examples/sample1.txt", "check examples/plain_solver.py"):
        print(f"\n$ teen-shark {command}", flush=True)
        status = subprocess.call([PYTHON, "-m", "teen_shark", *command.split()], cwd=ROOT)
        if status:
            return status
    return 0


def main() -> int:
    status = install(*sys.argv[1:] or ["."])
    if status:
        return status
    activate = r".venv\Scripts\activate" if os.name == "nt" else ". .venv/bin/activate"
    print(f"Installed in {VENV}. To use it, run: {activate}")
    return _solve_and_cross_check()


if __name__ == "__main__":
    sys.exit(main())
