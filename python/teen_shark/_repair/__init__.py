"""Mends a program's faults one after another, which proves the line of each.

`edits` proposes small changes, `suspects` says which suit a fault, and `candidates` puts them in order. The
`sieve` runs hundreds of them for their answers. `screening` records a `shortlist` of them for the referee,
and `progress` says whether one has removed a fault. That is one `attempt`, and `search` makes one for each
`draft` of the program in turn.

`cause` reports the result, with `reasons` for each edit, without debug `prints`, and as a `patch`. Before
that, `as_source` turns a function into a script, and `editable` decides whether edited copies may run.
"""
