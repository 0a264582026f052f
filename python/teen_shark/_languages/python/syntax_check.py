"""Prints the syntax error of a script, if it has one, and then exits with 1.

    python syntax_check.py SCRIPT

It is a process of its own, as compiling a huge source takes memory, and cannot be interrupted.
"""

import sys


def main(script: str) -> None:
    with open(script, encoding="utf-8", newline="") as file:
        try:
            compile(file.read(), script, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            import traceback

            sys.exit("".join(traceback.format_exception_only(error)).removesuffix("\n"))


if __name__ == "__main__":
    main(*sys.argv[1:])
