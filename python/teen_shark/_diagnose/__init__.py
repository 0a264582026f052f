"""Finds every fault of a program that has failed, and the cause.

`observe` records what the program does on a board. `examine` chooses the boards, and has the referee in
`src/referee` judge the recordings; `findings` is what comes back. `lines` improves a fault's line by reading
the source. `wording` and `sentences` make a `Diagnosis` of it, with the learner's own `places`.

That much is reported at once. Then `explain` adds what `answers` guesses from the answers alone, and the
causes that `_repair` proves. `source` reads the program's text, for `lines` and for the edits of a repair.
"""
