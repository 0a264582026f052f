"""Starts, limits, confines and stops processes. Nothing here knows the puzzle or any language.

A `Workspace` is a scratch folder, and every process starts in one. `posix` or `windows` has the system hold
the process to its `limits`, while a `monitor` stops it closer to them. On POSIX, a `supervisor` process
starts it, and cleans up even if the check is killed. Runs that go side by side each have a `worker_folder`.
A copy that we have edited is confined to that folder, once the `confinement_probe` has shown that this works.

`threads` does the same job for a Python function, which runs inside this process. To be recorded, it is
called in a fork: see `forking`.
"""
