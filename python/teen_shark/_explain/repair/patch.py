"""A repair as a unified diff of the file as it is saved, which is not quite the text that was run."""

import codecs
from collections.abc import Iterator
from difflib import SequenceMatcher

from ..._core import decode
from ..._run.program import Program

_CONTEXT = 3


def redirected_lines(program: Program) -> set[int]:
    """Those that were changed for the program to find its input."""
    pairs = zip(_lines(program.text), _saved_lines(program), strict=False)
    return {
        number
        for number, (run, saved) in enumerate(pairs, 1)
        if run.split() != saved.lstrip("\ufeff").split()
    }


def places(before: str, after: str) -> int:
    return sum(tag != "equal" for tag, *_ in _matcher(before, after).get_opcodes())


def unified_diff(program: Program, repaired: str) -> str:
    saved, new = _saved_lines(program), _lines(repaired)
    ending = "\r\n" if saved[0].endswith("\r\n") else "\n"
    new = [line.replace("\n", ending) for line in new]
    matcher, is_utf8 = _matcher(program.text, repaired), "".join(saved).encode() == program.saved

    def hunks(context: int) -> Iterator[str]:
        for group in matcher.get_grouped_opcodes(context):
            (_, start, _, new_start, _), (_, _, end, _, new_end) = group[0], group[-1]
            yield f"@@ -{_range(start, end)} +{_range(new_start, new_end)} @@\n"
            for tag, first, last, new_first, new_last in group:
                yield from (("-", " ")[tag == "equal"] + line for line in saved[first:last])
                yield from ("+" + line for line in new[new_first:new_last] if tag != "equal")

    def is_portable(lines: list[str]) -> bool:
        """Whether its context matches the file in whatever encoding the diff is saved."""
        return is_utf8 or all(line.isascii() for line in lines if line[0] == " ")

    lines = next(filter(is_portable, (list(hunks(context)) for context in range(_CONTEXT, -1, -1))))
    body = "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines
    )
    name = program.path.name + "\t" * (" " in program.path.name)
    return f"--- a/{name}\n+++ b/{name}\n{body}"


def _range(start: int, end: int) -> str:
    return f"{start + (end > start)},{end - start}"


def _matcher(before: str, after: str) -> SequenceMatcher[str]:
    return SequenceMatcher(None, _lines(before), _lines(after), autojunk=False)


def _lines(text: str) -> list[str]:
    """Only at line feeds, as `patch` counts them."""
    *whole, last = text.split("\n")
    return [f"{line}\n" for line in whole] + [last] * bool(last)


def _saved_lines(program: Program) -> list[str]:
    return _lines("\ufeff" * program.saved.startswith(codecs.BOM_UTF8) + decode(program.saved))
