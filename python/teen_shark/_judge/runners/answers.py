"""Finds the answer in what a program has printed, which may include debug output."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..._process.output import abridge

_INTEGER = re.compile(r"(?<![\w.#-])-?\d{1,18}(?!\.?\d)", re.ASCII)
_BARE = re.compile(r"\s*-?(0|[1-9]\d{0,17})\s*", re.ASCII)
_NUMBER_IN_ANY_FORM = re.compile(r"\s*([+-]?\d{1,18})(?:\.0*|n)?\s*", re.ASCII)  # `n` marks a BigInt
_CASE_LABEL = re.compile(r"\A\s*(?:#\s?|(?:test\s?)?case\s?#?)\d+[\s:.]+", re.ASCII | re.IGNORECASE)
_ANSWER_WORD = re.compile(r"ans|result|max|정답|결과|최대", re.IGNORECASE)
_ESCAPE_CODE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\([A-Z])")
READINGS = 6


class Answers(NamedTuple):
    """The numbers in some output that may be its answer."""

    is_bare: bool  # one integer and nothing else
    # The answer by each way of telling it from debug text. A program is judged by the same one on all boards.
    readings: tuple[int | None, ...]
    is_alone: bool = False  # one whole number, though perhaps as `6.0`, `006` or `#1 6`


@lru_cache(maxsize=256)  # most outputs are one of 136 numbers, which then share one value
def _bare(number: int) -> Answers:
    return Answers(True, (number,) * READINGS, is_alone=True)


def answers_in(text: str) -> Answers:
    """Returns the answer in the output by each way of reading it."""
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


def final_answer(text: str) -> int | None:
    """Returns the number on the last line, if it stands alone or has a label such as `answer:`."""
    last_line = without_case_label(uncoloured(text).strip().rpartition("\n")[2]).strip()
    numbers = _INTEGER.findall(last_line)
    is_answer = len(numbers) == 1 and (numbers[0] == last_line or _ANSWER_WORD.search(last_line))
    return int(numbers[0]) if is_answer else None


def without_case_label(text: str) -> str:
    """Returns the output without the `#1` or `Case 1:` that judges with several test cases ask for."""
    return _CASE_LABEL.sub("", text)


def uncoloured(text: str) -> str:
    """Returns the text without terminal escape codes."""
    return _ESCAPE_CODE.sub("", text)
