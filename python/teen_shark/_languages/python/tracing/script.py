"""Runs a script under the tracer, and writes its transcript to a file."""

import atexit
import os
import runpy
import sys
import threading

from .tracer import Tracer


def main(script: str) -> None:
    def write() -> None:
        sys.settrace(None)
        with open(os.environ["TEEN_SHARK_TRANSCRIPT"], "wb") as file:
            file.write(tracer.transcript())

    def halt() -> None:
        write()
        os._exit(0)

    folder = os.path.dirname(os.environ["TEEN_SHARK_TRANSCRIPT"])
    budget = [int(word) for word in os.environ["TEEN_SHARK_BUDGET"].split()]
    tracer = Tracer(budget, lambda file: file.startswith(folder), halt)
    sys.argv = [script]
    if not os.environ.get("PYTHONSAFEPATH"):  # as in a run of its own
        sys.path.insert(0, os.getcwd())
    atexit.register(write)
    threading.settrace(tracer)
    sys.settrace(tracer)
    runpy.run_path(os.path.abspath(script), run_name="__main__")
