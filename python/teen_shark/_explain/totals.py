"""Notes where a traced program computes each number that could be a total."""

from types import FrameType
from typing import Any

from .recording import Place, Total

# Anything smaller could as well be a fish, a direction or the shark's mark.
TRACEABLE = range(18, 1000)


class Totals:
    def __init__(self) -> None:
        self._held: dict[int, dict[str, int]] = {}  # by frame; 0 for the globals
        self._first: dict[int, Place] = {}
        self._last: dict[int, Place] = {}

    def found(self) -> list[Total]:
        return [Total(value, place, self._last.get(value, place)) for value, place in self._first.items()]

    def look_at(self, frame: FrameType | None, name: str, value: int, place: Place | None) -> None:
        """A variable of `frame`, or a global, just after the line at `place`."""
        held = self._held.setdefault(id(frame) if frame else 0, {})
        if held.get(name) != value:
            held[name] = value
            if place and value in TRACEABLE:
                self._first.setdefault(value, place)
                self._last[value] = place

    def leave(self, frame: FrameType, returned: Any, place: Place) -> None:
        self._held.pop(id(frame), None)
        if type(returned) is int and returned in TRACEABLE:
            self._first.setdefault(returned, place)
