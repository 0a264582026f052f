"""Finds the first step at which a program leaves the rules. Plain data in, plain data out.

`recorder` (a traced Python program) and `printed` (any program's output) both give a `Recording`
of anything shaped like a board. `sightings` works out which of those really are the board,
`timeline` lays them beside the true search tree, and `faults` names the first difference.
`mistakes` guesses from the answers alone, and `copying` tries a cure. `explainer` weighs it all, and
`wording` says it.
"""
