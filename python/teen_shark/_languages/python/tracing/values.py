"""Turns a program's values into those of a transcript."""

import pickle
import re
from collections import deque
from enum import Enum
from itertools import islice
from types import FunctionType, MemberDescriptorType, ModuleType
from typing import Any

_MARK = -99  # for text, such as "S" for the shark
_DEEPEST = 6
LONGEST = 30_000
_NUMBERS_AS_TEXT = re.compile(r"\W*\d+(\W+\d+)?\W*")  # a cell is often the key "row,column"
NEVER_READ = (type, range, FunctionType, ModuleType, type(len))


class ValueReader:
    """Keeps the whole of a list of up to `flat` items, and only the first `items` of a longer one."""

    def __init__(self, items: int, flat: int) -> None:
        self._items, self._flat = items, flat

    def fingerprint(self, value: Any) -> object:
        """Returns something that changes whenever the value does, and is quicker to make than its text."""
        if isinstance(value, list | tuple | deque | dict | set | str) and len(value) > self._flat:
            return [self.plain(value)]
        try:
            return pickle.dumps(value, 2)
        except Exception:
            return [self.plain(value)]

    def plain(self, value: Any, nesting: int = 0) -> Any:
        """Returns the value as the numbers, lists and objects that a transcript has."""
        if type(value) is int or value is None:
            return value if value is None or abs(value) < 1 << 63 else None
        if nesting > _DEEPEST or isinstance(value, NEVER_READ):
            return None
        if isinstance(value, list | tuple | deque | bytes | bytearray):
            kept = value if len(value) <= self._flat else islice(value, self._items)
            return [
                item if type(item) is int and item < 1 << 63 else self.plain(item, nesting + 1)
                for item in kept
            ]
        if isinstance(value, str):
            return int(value) if len(value) < 5 and value.isdecimal() else _MARK if value else None
        if isinstance(value, int | Enum):
            return int(value) if isinstance(value, int) else self.plain(value.value, nesting)
        if isinstance(value, complex):
            return [int(value.real), int(value.imag)]
        if isinstance(value, dict):
            return self._plain_dict(value, nesting)
        kind = type(value)
        if kind.__module__ in ("numpy", "array"):
            is_small = hasattr(kind, "tolist") and getattr(value, "size", 0) < LONGEST
            return self.plain(value.tolist(), nesting) if is_small else None
        slots = {name: getattr(value, name, None) for name in _slots_of(kind)}
        return self.plain(slots | dict(getattr(value, "__dict__", {})), nesting) or None

    def _plain_dict(self, value: dict[Any, Any], nesting: int) -> Any:
        """Returns a dict as an object if its keys are names, and else as a map."""
        if len(value) > self._flat:
            return None
        if not all(isinstance(key, str) for key in value):
            return {"=": self.plain(list(value.items()), nesting - 1)}
        if value and all(map(_NUMBERS_AS_TEXT.fullmatch, value)):
            pairs = [(re.findall(r"\d+", key), item) for key, item in value.items()]
            return {"=": self.plain(pairs, nesting - 1)}
        return {key: self.plain(item, nesting + 1) for key, item in value.items()}


def _slots_of(kind: type) -> list[str]:
    """Returns the names of a class's slots, with those that it inherits."""
    members = (
        member for owner in kind.__mro__ if "__slots__" in vars(owner) for member in vars(owner).items()
    )
    return [
        name for name, member in members if isinstance(member, MemberDescriptorType) and not is_special(name)
    ]


def class_attributes(kind: type) -> dict[str, Any] | None:
    """Returns the values that a class itself holds, if there are any. Its methods and properties are none."""
    members = () if issubclass(kind, Enum) else vars(kind).items()
    held = {name: each for name, each in members if not (is_special(name) or hasattr(type(each), "__get__"))}
    return held or None


def is_special(name: str) -> bool:
    """Returns whether a name is one of Python's own, such as `__doc__`."""
    return name.startswith("__") and name.endswith("__")
