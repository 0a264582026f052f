"""Reads from a function's bytecode what the tracer needs to know of it."""

import dis
from collections import Counter
from functools import cache
from types import CodeType

# A line with none of these can give a name another value, but cannot change the value itself.
_MUTATING = ("STORE_SUBSCR", "STORE_SLICE", "STORE_ATTR", "DELETE_")
_HARMLESS_FUNCTIONS = ("range", "len")  # a call of any other may change a value too


@cache
def names_in(code: CodeType) -> set[str]:
    """Returns the globals and attributes that the code names, with those of the functions inside it."""
    inner = (names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


@cache
def is_straight(code: CodeType) -> bool:
    """Returns whether the code is a helper function: one that has no branch."""
    is_function = code.co_name not in ("<module>", "main")
    return is_function and not any("JUMP" in instruction.opname for instruction in dis.get_instructions(code))


@cache
def jumps_to_themselves(code: CodeType) -> set[int]:
    """Returns the offsets of jumps as in `while True: pass`, for which Python 3.11 reports no line."""
    jumps = (each for each in dis.get_instructions(code) if "JUMP" in each.opname)
    return {jump.offset for jump in jumps if jump.argval == jump.offset}


@cache
def mutating_lines(code: CodeType) -> set[int | None]:
    """Returns the lines that may change a container."""
    lines, other_calls = set[int | None](), Counter[int | None]()
    for instruction in dis.get_instructions(code):
        line = instruction.positions and instruction.positions.lineno
        if instruction.opname.startswith(_MUTATING) or instruction.argrepr.endswith("="):  # as in `+=`
            lines.add(line)
        elif instruction.opname.startswith("CALL"):
            other_calls[line] += 1
        elif instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME") and instruction.argval in _HARMLESS_FUNCTIONS:
            other_calls[line] -= 1
    return lines | {line for line, count in other_calls.items() if count > 0}
