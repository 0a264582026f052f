"""Runs a program on boards. Nothing here reaches a verdict.

`runner` is the interface, and `run` its result. There are two runners: `function` calls a Python function in
this process, and `process` starts a `built` program. Before that, `input_files` and `case_count` find out how
the program wants its input. `answers` finds the answer in its output.
"""
