"""Says which fields of a result are in its JSON."""

from dataclasses import field, fields
from typing import Any

from .._core import Board


def not_in_json(default: object) -> Any:
    """Declares a field that only a report's text and pages need. It is also left out of `repr` and `==`."""
    return field(default=default, repr=False, compare=False, metadata={"in_json": False})


def json_fields(value: Any) -> dict[str, Any]:
    """Returns the fields of a dataclass that are in its JSON, with a list in place of each tuple."""
    values = {
        each.name: getattr(value, each.name) for each in fields(value) if each.metadata.get("in_json", True)
    }
    return {name: list(each) if isinstance(each, tuple) else each for name, each in values.items()}


def board_as_lists(board: Board) -> list[list[int]]:
    """Returns the sixteen pairs of a board."""
    return [list(pair) for pair in board.pairs]
