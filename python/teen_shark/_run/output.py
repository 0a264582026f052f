"""A program's output: from bytes to text of a bounded size, and the answer in it."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from .._core import decode as decode_any

_INTEGER = re.compile(r"(?<![\w.#-])-?\d{1,18}(?!\.?\d)", re.ASCII)
_BARE = re.compile(r"\s*-?(0|[1-9]\d{0,17})\s*", re.ASCII)
_NUMBER_IN_ANY_FORM = re.compile(r"\s*([+-]?\d{1,18})(?:\.0*|n)?\s*", re.ASCII)  # `n` marks a BigInt
_CASE_LABEL = re.compile(r"\A\s*(?:#\s?|(?:test\s?)?case\s?#?)\d+[\s:.]+", re.ASCII | re.IGNORECASE)
_ANSWER_WORD = re.compile(r"ans|result|max|정답|결과|최대", re.IGNORECASE)
_ESCAPE_CODE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\([A-Z])")
READINGS = 6


class Answers(NamedTuple):
    is_bare: bool  # one integer and nothing else
    # The answer by each way of telling it from debug text. A program is held to one of them.
    readings: tuple[int | None, ...]
    is_alone: bool = False  # one whole number, though perhaps as `6.0`, `006` or `#1 6`


@lru_cache(maxsize=256)  # most outputs are one of 136 numbers, which then share one value
def _bare(number: int) -> Answers:
    return Answers(True, (number,) * READINGS, is_alone=True)


def answers_in(text: str) -> Answers:
    if _BARE.fullmatch(text):
        return _bare(int(text))
    if number := _NUMBER_IN_ANY_FORM.fullmatch(without_case_label(text)):
        return Answers(False, (int(number[1]),) * READINGS, is_alone=True)
    lines = [line.strip() for line in uncoloured(abridge(text)).splitlines() if line.strip()]
    alone = [line for line in lines if _INTEGER.fullmatch(line)]
    labelled = next((line for line in reversed(lines) if _ANSWER_WORD.search(line)), "")
    last, first = _INTEGER.findall("\n".join(lines[-3:])), _INTEGER.findall("\n".join(lines[:3]))
    on_labelled, on_first = _INTEGER.findall(labelled), _INTEGER.findall("".join(lines[:1]))
    found = [alone[-1:], last[-1:], alone[:1], on_labelled[-1:], on_first[-1:], first[:1]]
    return Answers(False, tuple(int(words[0]) if words else None for words in found))


def last_word(text: str) -> int | None:
    """The answer, where no right answer is known to choose a reading by: a last line that is one."""
    last_line = without_case_label(uncoloured(text).strip().rpartition("\n")[2]).strip()
    numbers = _INTEGER.findall(last_line)
    is_answer = len(numbers) == 1 and (numbers[0] == last_line or _ANSWER_WORD.search(last_line))
    return int(numbers[0]) if is_answer else None


def without_case_label(text: str) -> str:
    """Returns the output without the `#1` or `Case 1:` that judges with several test cases ask for."""
    return _CASE_LABEL.sub("", text)


def uncoloured(text: str) -> str:
    return _ESCAPE_CODE.sub("", text)


def abridge(text: str, keep: int = 3000) -> str:
    """Both ends of long output, cut at line breaks where there are any."""
    if len(text) <= 2 * keep:
        return text
    head, tail = text[:keep], text[-keep:]
    return (head.rpartition("\n")[0] or head) + "\n...\n" + (tail.partition("\n")[2] or tail)


def decode(data: bytes) -> str:
    """Source code or output, with plain line breaks, whatever it was written in."""
    return decode_any(data).replace("\r\n", "\n")


def decode_ends(data: bytes, keep: int) -> str:
    """Text takes up to four times the memory of its bytes, so a flood is cut before it is decoded."""
    if len(data) > 2 * keep and len(data := data.strip()) > 2 * keep:
        # Latin-1 gives every byte back, and the cuts at line breaks spare characters of several bytes.
        data = abridge((data[: keep + 1] + data[-keep:]).decode("latin-1"), keep).encode("latin-1")
    return decode(data)


def read_stream(streams: Path, name: str) -> bytes:
    try:
        return (streams / name).read_bytes()
    except FileNotFoundError:  # the program removed it
        return b""
