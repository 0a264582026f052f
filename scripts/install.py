"""Builds the package into `.venv`: `python3 scripts/install.py`. Arguments go to pip in place of `.`.

It needs nothing of Python's but the standard library: Debian and Ubuntu ship it without pip.
"""

import importlib.util
import os
import re
import subprocess
import sys
import tempfile
import urllib.parse
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(*requirement: str) -> int:
    # An earlier attempt may have left the folder half made, so pip is looked for, not the folder.
    if not (
        PYTHON.exists() and subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0
    ):
        has_ensurepip = importlib.util.find_spec("ensurepip") is not None
        venv.create(PYTHON.parents[1], symlinks=os.name != "nt", with_pip=has_ensurepip)
        if not has_ensurepip:
            _fetch_pip()
    quietly = ["--quiet", "--disable-pip-version-check"]
    return subprocess.call([PYTHON, "-m", "pip", "install", *quietly, *requirement], cwd=ROOT)


def _fetch_pip() -> None:
    """Takes a wheel of pip from the package index, and has it install itself."""
    page = os.environ.get("PIP_INDEX_URL", "https://pypi.org/simple").rstrip("/") + "/pip/"
    with tempfile.TemporaryDirectory() as folder:
        try:
            with urllib.request.urlopen(page, timeout=60) as listing:
                # One release that is known to run on Python 3.11, as the newest may not.
                link = re.findall(r'href="([^"#]*pip-25\.3-py3-none-any\.whl)', listing.read().decode())[0]
            wheel = Path(folder, link.rpartition("/")[2])
            urllib.request.urlretrieve(urllib.parse.urljoin(page, link), wheel)
        except (OSError, IndexError) as error:
            sys.exit(
                f"Cannot get pip from {page} ({error}). Run `sudo apt install python3-venv`, and try again."
            )
        subprocess.check_call([PYTHON, wheel / "pip", "install", "--quiet", "--no-index", wheel])


if __name__ == "__main__":
    if (status := install(*sys.argv[1:] or ["."])) == 0:
        print(f"Installed in {PYTHON.parents[1]}")
    sys.exit(status)
