"""A fact about a program that the report should mention."""

from collections.abc import Mapping
from typing import NamedTuple


class Remark(NamedTuple):
    """The id of a message, and the values for its fields. `_report.wording` makes the sentence."""

    id: str
    fields: Mapping[str, object] = {}
    details: tuple["Remark", ...] = ()  # that follow it in the same note
