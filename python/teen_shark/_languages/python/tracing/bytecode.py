"""Reads from a function's bytecode what the tracer needs to know of it."""

import dis
from collections import Counter
from functools import cache
from types import CodeType

# A line with none of these can give a name another value, but cannot change the value itself.
_MUTATING = ("STORE_SUBSCR", "STORE_SLICE", "STORE_ATTR", "DELETE_")
_HARMLESS_FUNCTIONS = ("range", "len")  # a call of any other may change a value too
# After a comprehension's loop, these put back the variables that it has hidden.
_RESTORING = ("END_FOR", "POP_ITER", "POP_TOP", "SWAP", "STORE_FAST")


@cache
def names_in(code: CodeType) -> set[str]:
    """Returns the globals and attributes that the code names, with those of the functions inside it."""
    inner = (names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


@cache
def is_straight(code: CodeType) -> bool:
    """Returns whether the code is a helper function: one that has no branch."""
    own = (each for each in dis.get_instructions(code) if each.offset not in inside_comprehensions(code))
    return code.co_name not in ("<module>", "main") and not any("JUMP" in each.opname for each in own)


@cache
def inside_comprehensions(code: CodeType) -> set[int]:
    """Returns the offsets at which the variables of a comprehension stand in for those of the function.

    Since Python 3.12, a comprehension runs in its function's frame. To read the frame's variables there
    corrupts them on 3.12.0 to 3.12.9, and can crash 3.13.0 (CPython issues 130809 and 128396).
    """
    instructions, inside = list(dis.get_instructions(code)), set[int]()
    for index, first in enumerate(instructions):
        if first.opname == "LOAD_FAST_AND_CLEAR":
            later = instructions[index + 1 :]
            loop_end = next((each.argval for each in later if each.opname == "FOR_ITER"), len(code.co_code))
            for each in later:
                if each.offset >= loop_end and not each.opname.startswith(_RESTORING):
                    break
                inside.add(each.offset)
    if inside:  # the code that puts them back after an exception lies elsewhere, and begins with a swap
        inside.update(each.offset for each in instructions if each.opname == "SWAP")
    return inside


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
