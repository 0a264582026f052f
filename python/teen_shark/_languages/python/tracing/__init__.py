"""Records a Python program, which runs unedited, as `transcript` describes.

The `tracer` collects events. It reads the program's `values`, and learns from its `bytecode` when they may
have changed. `thread_order` has threads run one after another, and `script` runs a file under the tracer.
These modules are also loaded into the program's own process, so they import nothing else of this package.
"""
