"""Makes a `Report` of a check's `Facts`. The sentences themselves are in `_messages`.

`report` is the entry point, and `diagnosis` words the explanation. That has the sentences about `faults`, and
the `reasons` why a line is a cause.
"""
