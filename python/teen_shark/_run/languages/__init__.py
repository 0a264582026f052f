"""A module for each language: how to find its tools, build it, run a batch of it, and read its crashes.

A new one gives a `Language`, and is listed in `loading`.
"""
