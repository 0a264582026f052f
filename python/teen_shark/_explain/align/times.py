"""A *time* is an index into a timeline's snapshots, and a set of times is the bits of an integer."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_


def first(times: int) -> int | None:
    return (times & -times).bit_length() - 1 if times else None


def last(times: int) -> int | None:
    return times.bit_length() - 1 if times else None


def before(time: int) -> int:
    return (1 << time) - 1


def since(time: int) -> int:
    return -1 << time


def includes(times: int, time: int) -> bool:
    return bool(times >> time & 1)


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def each_time(times: int) -> Iterator[int]:
    while (time := first(times)) is not None:
        yield time
        times &= times - 1
