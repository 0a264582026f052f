"""Finds every fault of a program that has failed, and the cause.

`observe` records what the program does on a board. `examine` chooses the boards, and has the referee in
`src/referee` judge the recordings; `findings` is what comes back. `lines` improves a fault's line by reading
the source. `wording` and `sentences` make a `Diagnosis` of it, with the learner's own `places`.

That much is reported at once. Then `answers` guesses from the answers alone, and `cause` has `repair` search
for a change that proves a line, once `as_source` has turned a function into a script and `editable` has
allowed edits. `explain` puts these in order.
"""
