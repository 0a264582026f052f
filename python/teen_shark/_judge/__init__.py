"""Chooses the boards, runs a program on them, and reaches the verdict that a judge would.

`runners` run the program. A `Trial` keeps the runs and grades them. `search` looks for the simplest failing
board among the `suite` and random boards, and a `deadline` bounds the time that this takes after a failure.
`advice` recognises failures that have nothing to do with the game. `roster` finds the programs in a group's
folder.
"""
