"""A package for each language: how to find its tools, build it, batch it, watch it, and read its crashes.

A new one gives a `Language`, and is listed in `loading`.
"""
