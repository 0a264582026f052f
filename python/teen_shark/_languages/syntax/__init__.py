"""The one layer that parses source code. Each language's folder fills in what is particular to it.

`tree` reads every language into one kind of syntax tree, and `splices` are changes to its text.

- An `instrumenter` inserts the code that records a program.
- A `dialect` spells edits in the program's language.
- `variants` builds many edited versions at little cost. With a compiler, that takes a `combined_build`.
- An `allowlist` says which programs may be edited on a system that cannot confine them.
"""
