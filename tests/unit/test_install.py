"""`scripts/install.py`, on a machine that is not ready for it."""

import ast
import runpy
import shutil
import sys

import pytest

from programs import write
from support import ROOT


@pytest.fixture
def script(tmp_path):
    """The names of the script, in a checkout that has nothing else."""
    (tmp_path / "scripts").mkdir()
    return runpy.run_path(shutil.copy(ROOT / "scripts" / "install.py", tmp_path / "scripts"))


@pytest.mark.parametrize("name", ["install.py", "test.py"])
def test_an_old_python_can_read_the_script(name):
    assert ast.parse((ROOT / "scripts" / name).read_text("utf-8"), feature_version=(3, 6)).body


def test_an_old_python_is_refused_before_anything_is_made(script, monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 12))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
        script["install"](".")
    assert not script["VENV"].exists()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_an_environment_with_a_python_that_will_not_do_is_made_anew(script):
    write(script["PYTHON"].parent, "python", "#!/bin/sh\nexit 1\n").chmod(0o755)
    assert script["install"]("--no-index", "pip") == 0
    assert script["_is_venv_usable"]()


def test_a_pip_with_another_hash_is_not_run(script, tmp_path, monkeypatch):
    wheel = write(tmp_path, script["PIP_WHEEL"], "not pip")
    listing = write(tmp_path, "listing.html", f'<a href="{wheel.as_uri()}#sha256=0">pip</a>')
    # What follows `#` is no part of a file's name, so the page for pip is the listing itself.
    monkeypatch.setenv("PIP_INDEX_URL", f"{listing.as_uri()}#")
    with pytest.raises(SystemExit, match="wrong SHA-256 hash"):
        script["_fetch_pip"]()
