"""Reads any value that is shaped like a board, without knowing what the numbers mean."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from types import FunctionType, ModuleType
from typing import Any

from .recording import Column, Indexing

LARGEST = 40  # items in a container that can be, or hold, a board

Found = tuple[str, str, Indexing, Column]  # the path within the variable, the field, …


class Attributes(dict[str, Any]):
    """An object's attributes."""


def plain(value: Any, depth: int = 6) -> Any:
    """`value` as integers, lists and dicts, with `None` for whatever cannot be part of a board."""
    if type(value) is int or value is None:
        return value
    if depth == 0 or isinstance(value, str | float | type | FunctionType | ModuleType | set | deque):
        return None
    if isinstance(value, list | tuple | bytes | bytearray):
        return [plain(item, depth - 1) for item in value] if len(value) <= LARGEST else None
    if isinstance(value, dict):
        return {key: plain(item, depth - 1) for key, item in value.items()} if len(value) <= LARGEST else None
    if isinstance(value, int):
        return int(value)
    if isinstance(value, Enum):
        return plain(value.value, depth - 1)
    kind = type(value)
    if kind.__module__ in ("numpy", "array"):
        return (
            plain(value.tolist(), depth)
            if hasattr(kind, "tolist") and getattr(value, "size", 0) < 2000
            else None
        )
    slots = {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}
    attributes = getattr(value, "__dict__", slots)
    return Attributes({name: plain(item, depth - 1) for name, item in attributes.items()}) or None


def columns(value: Any, path: str = "", depth: int = 3) -> Iterator[Found]:
    """The columns in a `plain` value, and in the values inside it."""
    found = list(_tables(value))
    for layout, indexing, items in found:
        records = [_fields(item) for item in items]
        for field in {name: None for record in records for name in record}:
            yield path, layout + field, indexing, tuple(record.get(field) for record in records)
    is_grid = any(layout.startswith("grid") for layout, _, _ in found) and any(map(_fields, found[0][2]))
    if depth and isinstance(value, list | dict) and not is_grid:
        for name, item in _named(value):
            if isinstance(item, list | dict) and (
                len(item) >= 4 or not _fields(item) or isinstance(item, dict)
            ):
                yield from columns(item, path + name, depth - 1)


def _named(value: list[Any] | dict[Any, Any]) -> Iterator[tuple[str, Any]]:
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield f".{key}" if isinstance(value, Attributes) else f"[{key!r}]", item


def _fields(item: Any, depth: int = 2) -> dict[str, int]:
    """The integers of one cell or one fish, by name."""
    if isinstance(item, int):
        return {"": item}
    if depth and isinstance(item, list | dict) and len(item) <= 6:
        nested = (pair for pair in _named(item) if not isinstance(pair[1], list) or len(pair[1]) <= 3)
        return {
            name + rest: number for name, part in nested for rest, number in _fields(part, depth - 1).items()
        }
    return {}


def _tables(value: Any) -> Iterator[tuple[str, Indexing, Sequence[Any]]]:
    """Each way of reading `value` as one item for each cell, or for each fish."""
    if isinstance(value, list):
        yield from _grids(value)
        if len(value) == 16:
            yield "flat", "cell", value
        if len(value) == 32:
            yield "even", "cell", value[::2]
            yield "odd", "cell", value[1::2]
        if 16 <= len(value) <= 20:
            yield "table", "key", [*value, None][:17]
        if 5 <= len(value) <= 17 and not (isinstance(value[0], list) and len(value[0]) == len(value)):
            yield from _keyed_by_field(value)
    elif isinstance(value, dict) and value and not isinstance(value, Attributes):
        yield from _mapped(value)


def _grids(rows: list[Any]) -> Iterator[tuple[str, Indexing, Sequence[Any]]]:
    if not 4 <= len(rows) <= 12:
        return
    # From 0, from 1, or in the middle of a wide border.
    for start in {0, 1, (len(rows) - 4) // 2}:
        window = rows[start : start + 4]
        if len(window) == 4 and all(isinstance(row, list) and start + 4 <= len(row) <= 12 for row in window):
            yield f"grid{start}", "cell", [item for row in window for item in row[start : start + 4]]
    if all(isinstance(row, list) and len(row) == 8 for row in rows[:4]):
        yield "grid even", "cell", [item for row in rows[:4] for item in row[::2]]
        yield "grid odd", "cell", [item for row in rows[:4] for item in row[1::2]]


def _mapped(value: Mapping[Any, Any]) -> Iterator[tuple[str, Indexing, Sequence[Any]]]:
    if all(isinstance(key, int) for key in value):
        yield "flat", "cell", [value.get(cell) for cell in range(16)]
        yield "table", "key", [value.get(key) for key in range(17)]
    elif all(isinstance(key, tuple) for key in value):
        for start in (0, 1):
            yield (
                f"grid{start}",
                "cell",
                [value.get((start + cell // 4, start + cell % 4)) for cell in range(16)],
            )
    elif all(isinstance(key, complex) for key in value):
        yield "grid0", "cell", [value.get(complex(*divmod(cell, 4))) for cell in range(16)]


def _keyed_by_field(items: list[Any]) -> Iterator[tuple[str, Indexing, Sequence[Any]]]:
    """A list of fish in any order, each of which knows its own number."""
    records = [(fields, item) for item in items if len(fields := _fields(item)) >= 3]
    for field in records[0][0] if records else ():
        by_key = {fields.get(field): item for fields, item in records}
        if len(by_key) >= len(records) - 1 and any(key and key > 8 for key in by_key):
            yield f"by{field}", "key", [by_key.get(key) for key in range(17)]
