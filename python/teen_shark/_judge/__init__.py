"""Chooses the boards, and reaches a verdict that a judge would share.

A `Trial` keeps the runs, and knows which of them convict. `search` looks for the simplest failure among
the `suite` and random boards, and `habits` names the faults that have nothing to do with the game.
`backstop` is the clock on the boards that are run after a failure.
"""
