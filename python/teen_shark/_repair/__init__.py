"""Finds a small change that makes a program pass, which proves where its fault is.

A `listing` knows the program's `variables` and their `sorts`. `edits` proposes changes to it, `suspects`
says which lines to try first, and `candidates` ranks the result. A `sieve` runs thousands of them on a few
boards, and `search` puts what is left through a whole check. `patch` writes the diff.
"""
