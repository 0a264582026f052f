"""Puts the remarks on a program into words."""

from ..._languages.remark import Remark
from ..._messages import say


def note_text(remark: Remark) -> str:
    """Returns the sentences for a remark and its details."""
    return " ".join([say(f"check.{remark.id}", **remark.fields), *map(note_text, remark.details)])
