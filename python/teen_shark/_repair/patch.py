"""Makes a unified diff of the file as it is saved, which is not quite the text that was run."""

import codecs
import os
import re
from collections.abc import Iterator
from difflib import SequenceMatcher, unified_diff
from pathlib import Path

from .._core import decode, encode_like
from .._languages.input_paths import REDIRECTED, STDIN_FILE
from .._languages.program import Program
from .._languages.python.script import taken_apart

_CONTEXT = 3
_MOST_EXACT_LINES = 1000
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_LINE_FOR_PATCH = re.compile(r"[^\n]*\n|[^\n]+")


def redirected_lines(program: Program) -> set[int]:
    """Returns the lines that were changed for the program to find its input."""
    lines = enumerate(program.text.split("\n"), 1)
    return {number for number, line in lines if REDIRECTED in line or STDIN_FILE in line}


def line_before_edits(original: str, edited: str, line: int) -> int:
    """Returns the number in `original` of a line of `edited`. A new line gets that of the place it is at."""
    for _, start, end, new_start, new_end in _matcher(original, edited).get_opcodes():
        if new_start < line <= new_end:
            return max(1, min(start + line - new_start, end))
    return line


def without_change(text: str, before: str, after: str) -> str | None:
    """Returns `text` without the change from `before` to `after`, or `None` if later changes overlap it."""
    lines, old = _LINE.findall(text), _LINE.findall(before)
    kept = _matcher(after, text).get_matching_blocks()
    for tag, start, end, new_start, new_end in reversed(_matcher(before, after).get_opcodes()):
        if tag != "equal":
            shifts = [
                each.b - each.a for each in kept if each.a <= new_start and new_end <= each.a + each.size
            ]
            if not shifts:
                return None
            lines[new_start + shifts[0] : new_end + shifts[0]] = old[start:end]
    return "".join(lines)


def diff_for(program: Program, repaired: str) -> str:
    """Returns the diff from the program to `repaired`. A script has one for each of its files or cells."""
    if not program.parts:
        return _diff(program, repaired)
    diffs = ""
    versions = (taken_apart(program.parts, text) for text in (program.text, repaired))
    for old, new in zip(*versions, strict=True):
        name = old.name if old.label.endswith(old.name) else old.label  # a cell's file means nothing
        diffs += _diff(
            Program(Path(name), program.language, {name: old.text}, saved=old.text.encode()), new.text
        )
    return diffs


def _diff(program: Program, repaired: str) -> str:
    saved = decode(program.saved)
    byte_order_mark = "\ufeff" if program.saved.startswith(codecs.BOM_UTF8) else ""
    texts = saved, "".join(_as_saved(program.text, repaired, saved))
    old, new = (_LINE_FOR_PATCH.findall(byte_order_mark + text) for text in texts)
    name = program.path.name
    if " " in name:
        name += "\t"  # which tells `patch` where the name ends
    # With no context at all, `git apply` would put an insertion at the end of the file.
    for context in range(_CONTEXT, 0, -1):
        lines = list(unified_diff(old, new, f"a/{name}", f"b/{name}", n=context))
        # Context in ASCII matches the file, in whatever encoding the diff is saved.
        if _is_utf8(program) or all(line.isascii() for line in lines if line[0] == " "):
            break
    return "".join(line if line[-1] == "\n" else f"{line}\n\\ No newline at end of file\n" for line in lines)


def encoded_diff(program: Program, diff: str) -> bytes:
    """Returns the diff as a file that `patch` applies: its lines are in the program's own encoding."""
    names, at, hunks = diff.partition("\n@@")
    return os.fsencode(names) + encode_like(at + hunks, program.saved)


def may_not_apply(program: Program, diff: str) -> bool:
    """Returns whether `patch` may refuse the diff, which is UTF-8, because the file is not."""
    return not _is_utf8(program) and (b"\0" in program.saved or not diff.partition("@@")[2].isascii())


def _is_utf8(program: Program) -> bool:
    return decode(program.saved).encode() == program.saved.removeprefix(codecs.BOM_UTF8)


def _as_saved(text: str, repaired: str, saved: str) -> Iterator[str]:
    """Yields the lines of `repaired`, with the file's own line breaks and paths."""
    kept, new = _LINE.findall(saved), _LINE.findall(repaired)
    ending = kept[0].removeprefix(kept[0].rstrip("\r\n")) or "\n"
    for tag, start, end, new_start, new_end in _matcher(text, repaired).get_opcodes():
        yield from (
            kept[start:end]
            if tag == "equal"
            else (each.replace("\n", ending) for each in new[new_start:new_end])
        )


def _matcher(before: str, after: str) -> SequenceMatcher[str]:
    lines = _LINE.findall(before)
    # The exact comparison takes time with the square of the number of lines that are alike.
    return SequenceMatcher(None, lines, _LINE.findall(after), autojunk=len(lines) > _MOST_EXACT_LINES)
