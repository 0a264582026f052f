"""Reads a program's source, for the diagnosis and for the edits of a repair.

An `analysis` knows the program's `variables` and their inferred `types`. `copies` finds the copies that are
too shallow, and `tables` the wrong entries in a table of directions.
"""
