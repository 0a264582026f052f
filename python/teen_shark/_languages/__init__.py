"""What is known of each programming language: how to build, batch, record and edit its programs.

Each language is one folder, whose `__init__.py` lists its `Language` values in `LANGUAGES`. The `registry`
finds those folders. The other modules here are shared by all languages:

- `loading` reads a file and its `helpers` into a `Program`, and `compiling` makes a `Build` of that.
- `batch` describes how many boards run in one process, and `transcript` what a recorded program writes.
- `syntax` is the one layer that parses source code, for recording it and for editing it.
- `pasted` and `uncalled` recognise programs that fail for how they were copied.
"""
