"""Writes the transcript of a Python program, which runs unedited: see `transcript`.

    python -P tracer.py SCRIPT

As a script it can import nothing of this package.
"""

import atexit
import dis
import json
import os
import pickle
import runpy
import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

_MARK = -99  # for text, such as "S" for the shark
_DEEPEST = 6
_LONGEST = 30_000
_NEVER_READ = (type, range, FunctionType, ModuleType, type(len))
# A line with none of these can give a name another value, but cannot change the value itself.
_MUTATING = ("STORE_SUBSCR", "STORE_SLICE", "STORE_ATTR", "DELETE_")
_HARMLESS_FUNCTIONS = ("range", "len")  # a call of any other may change a value too
_UNSEEN = (None, None, "null")


class Tracer:
    """A function for `sys.settrace` that collects the events of a transcript."""

    def __init__(
        self, budget: Sequence[int], is_recorded: Callable[[str], bool], halt: Callable[[], None]
    ) -> None:
        """`halt` is called once the budget is spent, and must not return."""
        self._most_idle, self._most_events, self._most_bytes, self._most_depth = budget[:4]
        self._tail, self._items, self._flat, self._commas = budget[4:]
        self._is_recorded, self._halt = cache(is_recorded), halt
        self._lines: list[str] = []
        self._statements: dict[tuple[str, str, int, bool], int] = {}
        self._variables: dict[tuple[str, str], int] = {}
        # By function and name: each variable's value, fingerprint and JSON at the last event.
        self._before = defaultdict[str, dict[str, tuple[Any, object, str]]](dict)
        self._stack: list[int] = []
        self._named: set[str] = set()  # by the code that has run. A notebook's other globals may be huge
        self._events = self._idle = self._bytes = 0
        self._may_have_mutated = True
        self._spent: str | None = None

    def transcript(self) -> bytes:
        symbols = [list(self._statements), list(self._variables)]
        end = {"end": self._spent or "exit", "symbols": symbols}
        return "\n".join([*self._lines, json.dumps(end), ""]).encode()

    def __call__(self, frame: FrameType, event: str, argument: Any) -> "Tracer | None":
        code = frame.f_code
        if event == "call":
            is_inline = code.co_name.endswith(("comp>", "expr>", "lambda>")) or code.co_name == "__init__"
            if is_inline or not self._is_recorded(code.co_filename):
                return None
            self._stack.append(-1)
            self._named |= _names_in(code)
            frame.f_trace_opcodes = bool(_jumps_to_themselves(code))
        elif event in ("line", "return") or (
            event == "opcode" and frame.f_lasti in _jumps_to_themselves(code)
        ):
            self._record_event(
                frame, {"return": argument} if event == "return" and type(argument) is int else {}
            )
            if event == "return":
                self._stack.pop()
                self._may_have_mutated = True
        return self

    def _record_event(self, frame: FrameType, returned: dict[str, int]) -> None:
        code, line = frame.f_code, frame.f_lineno or 0
        local_variables, global_variables = frame.f_locals, frame.f_globals
        function = "" if local_variables is global_variables else code.co_name
        changes = self._changes("", global_variables)
        if function:
            changes += self._changes(function, {**local_variables, **returned})
        statement = self._statements.setdefault(
            (code.co_filename, function, line, _is_straight(code)), len(self._statements)
        )
        self._lines.append(f"[{len(self._stack)},{self._stack[-1]},{statement}{changes}]")
        self._bytes += len(self._lines[-1])
        self._stack[-1] = statement
        self._may_have_mutated = line in _mutating_lines(code)
        self._count()

    def _count(self) -> None:
        """Counts an event against the budget, and halts the program once that is spent."""
        self._events, self._idle = self._events + 1, self._idle + 1
        if self._spent:
            self._tail -= 1
            if self._tail < 0 or self._bytes > 2 * self._most_bytes:
                self._halt()
        elif self._idle > self._most_idle:
            self._spent = "idle"
        elif self._events > self._most_events:
            self._spent = "events"
        elif self._bytes > self._most_bytes:
            self._spent = "bytes"
        elif len(self._stack) > self._most_depth:
            self._spent = "depth"

    def _changes(self, function: str, variables: dict[str, Any]) -> str:
        """Returns the part of an event that lists the variables which have changed."""
        changes, before = "", self._before[function]
        for name, value in list(variables.items()):
            held, old_fingerprint, old_text = before.get(name, _UNSEEN)
            # A value that is never read has no fingerprint, and nor has a number.
            if value is held and (old_fingerprint is None or not self._may_have_mutated):
                continue
            if not (function or name in self._named):
                continue
            if type(value) is int:
                fingerprint, text = None, str(value) if abs(value) < 1 << 63 else "null"
            elif isinstance(value, _NEVER_READ) or name[:2] == "__":
                fingerprint, text = None, "null"
            else:
                try:
                    fingerprint = self._fingerprint(value)
                    text = old_text if fingerprint == old_fingerprint else self._text(value)
                except Exception:  # it is half built, or objects to being read
                    continue
            before[name] = value, fingerprint, text
            if text != old_text:
                changes += f",{self._variables.setdefault((function, name), len(self._variables))},{text}"
                if text.count(",") >= self._commas:
                    self._idle = 0
        return changes

    def _fingerprint(self, value: Any) -> object:
        """Returns something that changes whenever the value does, and is quicker to make than its text."""
        if isinstance(value, list | tuple | dict | set | str) and len(value) > self._flat:
            return [self._plain(value)]
        try:
            return pickle.dumps(value, 2)
        except Exception:
            return [self._plain(value)]

    def _text(self, value: Any) -> str:
        text = json.dumps(self._plain(value), separators=(",", ":"))
        is_wanted = self._spent or text.count(",") >= self._commas
        return text if is_wanted and len(text) < _LONGEST else "null"

    def _plain(self, value: Any, nesting: int = 0) -> Any:
        """Returns the value as the numbers, lists and objects that a transcript has."""
        if type(value) is int or value is None:
            return value if value is None or abs(value) < 1 << 63 else None
        if nesting > _DEEPEST or isinstance(value, _NEVER_READ):
            return None
        if isinstance(value, list | tuple | bytes | bytearray):
            kept = value if len(value) <= self._flat else value[: self._items]
            return [
                item if type(item) is int and item < 1 << 63 else self._plain(item, nesting + 1)
                for item in kept
            ]
        if isinstance(value, str):
            return int(value) if len(value) < 5 and value.isdecimal() else _MARK if value else None
        if isinstance(value, int | Enum):
            return int(value) if isinstance(value, int) else self._plain(value.value, nesting)
        if isinstance(value, complex):
            return [int(value.real), int(value.imag)]
        if isinstance(value, dict):
            if len(value) > self._flat:
                return None
            if not all(isinstance(key, str) for key in value):
                return {"=": self._plain(list(value.items()), nesting - 1)}
            return {key: self._plain(item, nesting + 1) for key, item in value.items()}
        kind = type(value)
        if kind.__module__ in ("numpy", "array"):
            is_small = hasattr(kind, "tolist") and getattr(value, "size", 0) < _LONGEST
            return self._plain(value.tolist(), nesting) if is_small else None
        slots = {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}
        return self._plain(dict(getattr(value, "__dict__", slots)), nesting) or None


@cache
def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


@cache
def _is_straight(code: CodeType) -> bool:
    """Returns whether the code is a helper function: one that has no branch."""
    is_function = code.co_name not in ("<module>", "main")
    return is_function and not any("JUMP" in instruction.opname for instruction in dis.get_instructions(code))


@cache
def _jumps_to_themselves(code: CodeType) -> set[int]:
    """Returns the offsets of jumps as in `while True: pass`, for which Python 3.11 reports no line."""
    jumps = (each for each in dis.get_instructions(code) if "JUMP" in each.opname)
    return {jump.offset for jump in jumps if jump.argval == jump.offset}


@cache
def _mutating_lines(code: CodeType) -> set[int | None]:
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


def main(script: str) -> None:
    def write() -> None:
        sys.settrace(None)
        with open(os.environ["TEEN_SHARK_TRANSCRIPT"], "wb") as file:
            file.write(tracer.transcript())

    def halt() -> None:
        write()
        os._exit(0)

    folder = os.path.dirname(os.environ["TEEN_SHARK_TRANSCRIPT"])
    budget = [int(word) for word in os.environ["TEEN_SHARK_BUDGET"].split()]
    tracer = Tracer(budget, lambda file: file.startswith(folder), halt)
    sys.argv = [script]
    if not os.environ.get("PYTHONSAFEPATH"):  # as in a run of its own
        sys.path.insert(0, os.getcwd())
    atexit.register(write)
    threading.settrace(tracer)
    sys.settrace(tracer)
    runpy.run_path(os.path.abspath(script), run_name="__main__")


if __name__ == "__main__":
    main(*sys.argv[1:])
