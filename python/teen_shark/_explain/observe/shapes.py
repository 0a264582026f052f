"""Reads any value of a transcript that is shaped like a board, without knowing what its numbers mean."""

import marshal
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from .recording import Column, Indexing

_NESTING = 3  # as in `game.saved[depth].board`
_MOST_FIELDS = 8  # of one cell or one fish
_SMALLEST = len(marshal.dumps([[1, 1, 1]] * 3, 2))  # anything that takes fewer bytes holds no board
_FEWEST_FISH = 5  # in a list from which eaten fish are taken

Shape = tuple[str, str, Indexing, Column]  # the path within the variable, the field, …
_Items = tuple[str, Indexing, Sequence[Any]]  # how they were laid out, …, one for each cell or key


def shapes_in(value: Any, nesting: int = _NESTING) -> list[Shape]:
    # Most of a large value is as it was at the last look, so its parts are remembered.
    is_container = isinstance(value, list | dict)
    return (
        _shapes(packed, nesting)
        if is_container and len(packed := marshal.dumps(value, 2)) > _SMALLEST
        else []
    )


@lru_cache(maxsize=5000)
def _shapes(packed: bytes, nesting: int) -> list[Shape]:
    value, shapes = marshal.loads(packed), list[Shape]()
    for layout, indexing, items in _listed(value) if isinstance(value, list) else _mapped(value.get("=", ())):
        records = [_fields(item) for item in items]
        for field in {name: None for record in records for name in record}:
            shapes.append(("", layout + field, indexing, tuple([record.get(field) for record in records])))
    for name, part in _parts(value) if nesting else ():
        shapes += [(name + shape[0], *shape[1:]) for shape in shapes_in(part, nesting - 1)]
    return shapes


def _parts(value: list[Any] | dict[str, Any]) -> list[tuple[str, Any]]:
    if isinstance(value, list):
        return [(f"[{index}]", item) for index, item in enumerate(value)]
    if "=" in value:
        return [(f"[{key}]", item) for key, item in value["="] or ()]
    return [(f".{name}", item) for name, item in value.items()]


def _fields(item: Any, nesting: int = 2) -> dict[str, int]:
    """The numbers of one cell or one fish, by name."""
    if type(item) is int:
        return {"": item}
    if not (nesting and isinstance(item, list | dict) and len(item) <= _MOST_FIELDS):
        return {}
    fields = {}
    for name, part in _parts(item):
        if type(part) is int:
            fields[name] = part
        elif not isinstance(part, list) or len(part) < 4:  # a longer one is a row
            fields.update({name + rest: number for rest, number in _fields(part, nesting - 1).items()})
    return fields


def _listed(items: list[Any]) -> Iterator[_Items]:
    yield from _grids(items)
    if len(items) == 32:
        yield from (("even", "cell", items[::2]), ("odd", "cell", items[1::2]))
    if len(items) >= 16:
        yield from (("flat", "cell", items[:16]), ("table", "key", [*items, None][:17]))
    if _FEWEST_FISH <= len(items) <= 17:
        yield from _keyed_by_field(items)


def _grids(rows: list[Any]) -> Iterator[_Items]:
    # From 0, from 1, or in the middle of a border that is as wide as the shark's reach.
    for start in sorted({0, 1, min(3, max(0, len(rows) - 4) // 2)}):
        window = rows[start : start + 4]
        if len(window) == 4 and all(isinstance(row, list) and len(row) >= start + 4 for row in window):
            yield f"grid{start}", "cell", [item for row in window for item in row[start : start + 4]]
    if len(rows) >= 4 and all(isinstance(row, list) and len(row) == 8 for row in rows[:4]):
        yield "grid even", "cell", [item for row in rows[:4] for item in row[::2]]
        yield "grid odd", "cell", [item for row in rows[:4] for item in row[1::2]]


def _keyed_by_field(items: list[Any]) -> Iterator[_Items]:
    """A list of fish in any order, each of which knows its own number."""
    records = [(fields, item) for item in items if len(fields := _fields(item)) >= 3]
    for field in records[-1][0] if records else ():
        by_key = {fields.get(field): item for fields, item in records}
        is_number = any(key and key > 8 for key in by_key)  # rather than a direction
        if is_number and len(by_key) >= len(records) - 1:
            yield f"by{field}", "key", [by_key.get(key) for key in range(17)]


def _mapped(pairs: list[list[Any]] | None) -> Iterator[_Items]:
    items = {tuple(_fields(key).values()): item for key, item in pairs or ()}
    sizes = set(map(len, items))
    if sizes == {1}:
        yield "flat", "cell", [items.get((cell,)) for cell in range(16)]
        yield "table", "key", [items.get((key,)) for key in range(17)]
    for start in (0, 1) if sizes == {2} else ():
        yield f"grid{start}", "cell", [items.get((start + cell // 4, start + cell % 4)) for cell in range(16)]
