"""Finds and removes what a web page leaves in source code that was copied from it."""

import re
from typing import NamedTuple

from .program import Language
from .remark import Remark

_ODD_SPACE = "[\u00a0\u2000-\u200a\u202f\u205f\u3000]"
_ZERO_WIDTH = "[\u00ad\u200b-\u200f\u2060\ufeff]"
_FENCE = r"^[^\S\n]*(?:```+|~~~+)[\w+#]*[^\S\n]*(?:\n|\Z)"
# Tistory and Naver add such a line to whatever is copied. Color Scripter signs its listings.
_CREDIT = (
    r"^[^\S\n]*(?:\[출처\]|출처[^\S\n]*:|Colored by Color Scripter(?:\s+cs$)?).*\n?"
    r"|출처[^\S\n]*:[^\S\n]*https?://.*"
)


class Tidied(NamedTuple):
    """A source without its leftovers, and what they were."""

    text: str
    remarks: list[Remark]  # one for each kind of leftover, with the first line that has it


def tidy(text: str, language: Language) -> Tidied:
    """Returns the text without what a page left in it. A comment or a string may hold any of these."""
    kinds = {"fence": _FENCE, "credit": _CREDIT, "invisible": _ZERO_WIDTH}
    if not language.allows_any_space:
        kinds["space"] = _ODD_SPACE
    leftover = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items())
    remarks: dict[str, Remark] = {}

    def note_and_remove(match: re.Match[str]) -> str:
        if (kind := match.lastgroup) and kind not in remarks:
            line = text.count("\n", 0, match.start()) + 1
            remarks[kind] = Remark(f"pasted_{kind}", {"line": line, "code": f"U+{ord(match[0][0]):04X}"})
        return "" if kind in ("fence", "credit") else match[0]

    tidied = re.sub(f"{leftover}|{language.comment_or_string}", note_and_remove, text, flags=re.MULTILINE)
    # A page that changed the spaces in the code changed those in its strings too.
    if "space" in remarks:
        tidied = re.sub(_ODD_SPACE, " ", tidied)
    if "invisible" in remarks:
        tidied = re.sub(_ZERO_WIDTH, "", tidied)
    if language.indents_blocks and (margin := _margin(tidied)):
        tidied = re.sub(f"(?m)^{margin}", "", tidied)
        remarks["indent"] = Remark("pasted_indent", {"line": _first_indented_line(text)})
    return Tidied(tidied, list(remarks.values()))


def _margin(text: str) -> str:
    """Returns the white space that every line of code begins with."""
    lines = re.findall(r"(?m)^([ \t]*)([^\s#].*)", text)
    # A selection often starts at the first word, and so leaves out the margin of that one line.
    if lines and not lines[0][0] and re.fullmatch(r"(import|from) [\w., *]+", lines[0][1]):
        del lines[0]
    indents = [indent for indent, _ in lines]
    shortest = min(indents, key=len, default="")
    return shortest if all(indent.startswith(shortest) for indent in indents) else ""


def _first_indented_line(text: str) -> int:
    """Returns the number of the first line of code that begins with white space."""
    match = re.search(r"(?m)^[^\S\n]+[^\s#`]", text)
    return text.count("\n", 0, match.start() if match else 0) + 1
