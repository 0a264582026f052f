"""Finds the faults of a program that has failed. The result is an `Examination`, which holds only facts.

`examine` chooses the boards, records the program on them, and has the referee in `src/referee` judge the
recordings. `findings` is what comes back. A program that cannot be recorded may still have `printed` its
boards. `lines` improves the line of a fault by reading the `source`, which a repair reads too.

That much is reported at once. Slower evidence follows: what the `answers` alone suggest, and an `inspection`
with warnings and sanitizers. `output_format` explains the verdict PE.
"""
