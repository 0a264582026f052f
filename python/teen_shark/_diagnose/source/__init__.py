"""Reads a program's source, for the diagnosis and for the edits of a repair.

A `listing` knows the program's `variables` and their `sorts`. `copies` finds the copies that are too shallow,
and `tables` the wrong entries in a table of directions.
"""
