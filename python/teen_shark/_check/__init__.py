"""Runs a solution against the solver. Everything here returns plain data and prints nothing."""
