"""Writes the transcript of a script.

    python -P record.py SCRIPT

It loads `tracing` as a package of its own, as importing all of `teen_shark` would slow every run.
"""

import importlib
import os
import sys
from types import ModuleType

if __name__ == "__main__":
    package = sys.modules["teen_shark_tracing"] = ModuleType("teen_shark_tracing")
    package.__path__ = [os.path.join(os.path.dirname(__file__), "tracing")]
    importlib.import_module("teen_shark_tracing.script").main(*sys.argv[1:])
