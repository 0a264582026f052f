"""Finds the first step at which a program leaves the rules.

`observe` records what a program does on a board, and `align` lays that beside the true search tree to get
a finding from `model`. `answers` guesses from the answers alone, and `repair` tries a cure. `explain` puts
these in order, and `wording` makes a `Diagnosis` of the result.
"""
