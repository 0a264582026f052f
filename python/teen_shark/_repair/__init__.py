"""Mends a program's faults one after another, which proves the line of each. The result is a `Repair`.

`edits` proposes small changes, `suspects` says which suit a fault, and `candidates` puts them in order.
`variants` runs hundreds of them for their answers. `screening` records a `shortlist` of them for the referee,
and `progress` says whether one has removed a fault. That is one `attempt`, and `search` makes one for each
`draft` of the program in turn.

`cause` is the entry point. It has `as_source` turn a function into a script, and `editable` decide whether
edited copies may run. Afterwards it takes out debug `prints`, and makes the `patch`.
"""
