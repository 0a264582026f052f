"""Watches a Python program line by line, and records each change to anything shaped like a board.

As a module it takes a script and a file, runs the one, and writes the recording to the other as JSON.
"""

import dis
import json
import marshal
import os
import sys
import threading
import time
from collections.abc import Callable
from functools import cache
from itertools import islice
from traceback import walk_stack
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from .._run.languages.python.batch import Stage
from .columns import LARGEST, columns, plain
from .recording import Channel, Column, Ending, Event, Place, Recording, Total
from .totals import Totals

SECONDS = 1.5
_MOST_CHANGES = 60_000  # which bounds the memory that it takes to read the recording
_ROUND_EVENTS = 14  # a first round makes at least this many
_IDLE_LINES = 30_000  # with no change to any board: far more than a round of scanning takes
_NEVER_BOARDS = {str, float, bool, type, type(None), set, range, FunctionType, ModuleType, type(len)}


class Recorder:
    def __init__(self, is_watched: Callable[[str], bool], give_up: Callable[[Recording], None]) -> None:
        """`give_up` gets the recording if the program outlasts it, and must not return."""
        self._is_watched, self._give_up = cache(is_watched), give_up
        self._events: list[Event] = []
        self._fingerprints: dict[tuple[str, str], object] = {}
        self._known: dict[object, list[tuple[str, str, Any, Column]]] = {}
        self._latest: dict[Channel, Column] = {}
        self._place: Place | None = None
        self._branch_place: Place | None = None
        self._called_at: dict[CodeType, int] = {}  # how many events there were at each function's last call
        self._totals = Totals()
        self._crash: tuple[BaseException, Place] | None = None
        self._lines = self._idle = self._changes = 0
        self._deadline = time.monotonic() + SECONDS

    def finish(self, *, crashed: bool) -> Recording:
        if crashed and self._crash:
            error, place = self._crash
            return self._recording("crashed", place)._replace(exception=type(error).__name__)
        return self._recording("cut" if crashed else "finished", None)

    def _recording(self, ending: Ending, place: Place | None) -> Recording:
        return Recording(
            self._events, ending, place, "", self._lines, self._branch_place, self._totals.found()
        )

    def __call__(self, frame: FrameType, event: str, argument: Any) -> "Recorder | None":
        code = frame.f_code
        if event == "call" and (
            code.co_name.endswith(("comp>", "expr>")) or not self._is_watched(code.co_filename)
        ):
            return None
        if event == "exception":
            if not self._crash or self._crash[0] is not argument[1]:
                self._crash = argument[1], _place(frame)
            return self
        self._look(frame)
        if event == "return":
            self._totals.leave(frame, argument, _place(frame))
        # A helper such as `swap` decides nothing, so its caller answers for what it does.
        caller = frame.f_back
        if event == "call" and caller and not self._branch_place:
            # A helper may call itself too, but only the search plays a round before it does.
            if len(self._events) - self._called_at.get(code, 0) >= _ROUND_EVENTS and _is_recursive(frame):
                self._branch_place = _place(caller)
            self._called_at[code] = len(self._events)
        blames_caller = event != "line" or _is_straight(code)
        self._place = _place(
            caller if blames_caller and caller and self._is_watched(caller.f_code.co_filename) else frame
        )

        self._lines += 1
        self._idle += 1
        if self._idle > _IDLE_LINES or self._changes > _MOST_CHANGES or time.monotonic() > self._deadline:
            self._give_up(self._recording("hung" if self._idle > _IDLE_LINES // 10 else "cut", _place(frame)))
        return self

    def _look(self, frame: FrameType) -> None:
        changes: list[tuple[Channel, Column]] = []
        scopes = [("", frame.f_globals)]
        if frame.f_locals is not frame.f_globals:
            scopes.append((frame.f_code.co_name, frame.f_locals))
        for function, variables in scopes:
            for name, value in list(variables.items()):
                if type(value) is int:
                    # Before there is a board, it is a constant.
                    place = self._place if self._events else None
                    self._totals.look_at(frame if function else None, name, value, place)
                elif type(value) not in _NEVER_BOARDS and name[:2] != "__":
                    try:
                        self._look_at(function, name, value, changes)
                    except Exception:  # a value that is half built, or objects to being read
                        continue
        if changes:
            self._events.append(Event(scopes[-1][0], self._place, changes))
            self._idle, self._changes = 0, self._changes + len(changes)

    def _look_at(self, function: str, name: str, value: Any, changes: list[tuple[Channel, Column]]) -> None:
        if isinstance(value, list | tuple | dict) and len(value) > LARGEST:
            return
        fingerprint: object
        try:
            fingerprint = marshal.dumps(value, 2)  # quick, for the plain containers of most programs
        except ValueError:
            fingerprint = repr(plain(value))
        if self._fingerprints.get((function, name)) == fingerprint:
            return
        self._fingerprints[function, name] = fingerprint
        if fingerprint not in self._known:
            self._known[fingerprint] = list(columns(plain(value)))
        for path, field, indexing, column in self._known[fingerprint]:
            channel = Channel(function, name + path, field, indexing)
            if self._latest.get(channel) != column:
                self._latest[channel] = column
                changes.append((channel, column))


def _place(frame: FrameType) -> Place:
    return Place(frame.f_code.co_filename, frame.f_code.co_name, frame.f_lineno or 0)


def _is_recursive(frame: FrameType) -> bool:
    return any(outer.f_code is frame.f_code for outer, _ in islice(walk_stack(frame), 1, 4))


@cache
def _is_straight(code: CodeType) -> bool:
    is_function = code.co_name != "<module>"
    return is_function and not any("JUMP" in instruction.opname for instruction in dis.get_instructions(code))


def from_json(text: bytes) -> Recording:
    def place(fields: Any) -> Place | None:
        return Place(*fields) if fields else None

    events, ending, last_place, exception, lines, branch_place, totals, _ = json.loads(text)
    events = [
        Event(scope, place(at), [(Channel(*channel), tuple(column)) for channel, column in changes])
        for scope, at, changes in events
    ]
    totals = [Total(value, Place(*first), Place(*last)) for value, first, last in totals]
    return Recording(events, ending, place(last_place), exception, lines, place(branch_place), totals)


def main(script: str, report_file: str) -> None:
    def write_and_exit(recording: Recording) -> None:
        sys.settrace(None)
        sys.setrecursionlimit(sys.getrecursionlimit() + 100)
        with open(report_file, "w", encoding="ascii") as file:
            file.write(json.dumps(recording))
        os._exit(0)

    stage = Stage(script)
    lane = os.path.dirname(report_file)
    recorder = Recorder(lambda file: file.startswith(lane), write_and_exit)
    threading.settrace(recorder)
    sys.settrace(recorder)
    write_and_exit(recorder.finish(crashed=stage.run() != 0))


if __name__ == "__main__":
    main(*sys.argv[1:])
