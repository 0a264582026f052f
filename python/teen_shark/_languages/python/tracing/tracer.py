"""Collects the events of a transcript while a Python program runs."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from types import FrameType
from typing import Any

from .bytecode import inside_comprehensions, is_straight, jumps_to_themselves, mutating_lines, names_in
from .thread_order import ThreadOrder
from .values import LONGEST, NEVER_READ, ValueReader, class_attributes, is_special

_CO_OPTIMIZED = 1  # the flag of a function's code. Importing `inspect` for it would slow every run
_UNSEEN = (None, None, "null")


class Tracer:
    """A function for `sys.settrace` that collects the events of a transcript."""

    def __init__(
        self, budget: Sequence[int], is_recorded: Callable[[str], bool], halt: Callable[[], None]
    ) -> None:
        """`halt` is called once the budget is spent, and must not return."""
        self._most_idle, self._most_events, self._most_bytes, self._most_depth = budget[:4]
        self._tail, items, flat, self._commas = budget[4:]
        self._values = ValueReader(items, flat)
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
        self._thread_order = ThreadOrder(lambda: self._events)

    def transcript(self) -> bytes:
        """Returns the transcript, which is empty if the events of several threads have got mixed."""
        if self._thread_order.are_mixed:
            return b""
        symbols = [list(self._statements), list(self._variables)]
        end = {"end": self._spent or "exit", "symbols": symbols}
        return "\n".join([*self._lines, json.dumps(end), ""]).encode()

    def __call__(self, frame: FrameType, event: str, argument: Any) -> "Tracer | None":
        code = frame.f_code
        if event == "call":
            is_inline = code.co_name.endswith(("comp>", "expr>", "lambda>")) or code.co_name == "__init__"
            if is_inline or not self._is_recorded(code.co_filename):
                return None
            self._thread_order.begin_call()
            self._stack.append(-1)
            self._named |= names_in(code)
            frame.f_trace_opcodes = bool(jumps_to_themselves(code))
        elif event == "return":
            self._record_event(frame, {"return": argument} if type(argument) is int else {})
            self._stack.pop()
            self._may_have_mutated = True
            self._thread_order.end_call()
        elif frame.f_lasti in inside_comprehensions(code):
            self._may_have_mutated = True
        elif event == "line" or (event == "opcode" and frame.f_lasti in jumps_to_themselves(code)):
            self._record_event(frame, {})
        return self

    def _record_event(self, frame: FrameType, returned: dict[str, int]) -> None:
        self._thread_order.wait_for_new_threads()
        code, line = frame.f_code, frame.f_lineno or 0
        function = "" if code.co_name == "<module>" else code.co_name
        changes = self._changes("", frame.f_globals)
        # Only a function's own variables are read through the frame: see `inside_comprehensions`.
        if code.co_flags & _CO_OPTIMIZED and frame.f_lasti not in inside_comprehensions(code):
            changes += self._changes(function, {**frame.f_locals, **returned})
        statement = self._statements.setdefault(
            (code.co_filename, function, line, is_straight(code)), len(self._statements)
        )
        self._lines.append(f"[{len(self._stack)},{self._stack[-1]},{statement}{changes}]")
        self._bytes += len(self._lines[-1])
        self._stack[-1] = statement
        self._may_have_mutated = line in mutating_lines(code)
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
            if not (function or name in self._named):
                continue
            if isinstance(value, type) and value.__module__ == variables.get("__name__"):
                value = class_attributes(value)  # a class of this very module may hold the board
            held, old_fingerprint, old_text = before.get(name, _UNSEEN)
            # A value that is never read has no fingerprint, and nor has a number.
            if value is held and (old_fingerprint is None or not self._may_have_mutated):
                continue
            if type(value) is int:
                fingerprint, text = None, str(value) if abs(value) < 1 << 63 else "null"
            elif isinstance(value, NEVER_READ) or is_special(name):
                fingerprint, text = None, "null"
            else:
                try:
                    fingerprint = self._values.fingerprint(value)
                    text = old_text if fingerprint == old_fingerprint else self._text(value)
                except Exception:  # it is half built, or objects to being read
                    continue
            before[name] = value, fingerprint, text
            if text != old_text:
                changes += f",{self._variables.setdefault((function, name), len(self._variables))},{text}"
                if text.count(",") >= self._commas:
                    self._idle = 0
        return changes

    def _text(self, value: Any) -> str:
        text = json.dumps(self._values.plain(value), separators=(",", ":"))
        is_wanted = self._spent or text.count(",") >= self._commas
        return text if is_wanted and len(text) < LONGEST else "null"
