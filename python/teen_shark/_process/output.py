"""Turns a process's output into text of a bounded size."""

from pathlib import Path

from .._core import decode as decode_any


def abridge(text: str, keep: int = 3000) -> str:
    """Returns the text, or its first and last `keep` characters, cut at line breaks where there are any."""
    if len(text) <= 2 * keep:
        return text
    head, tail = text[:keep], text[-keep:]
    return (head.rpartition("\n")[0] or head) + "\n...\n" + (tail.partition("\n")[2] or tail)


def decode(data: bytes) -> str:
    """Returns source code or output as text with plain line breaks, whatever its encoding."""
    return decode_any(data).replace("\r\n", "\n")


def decode_ends(data: bytes, keep: int) -> str:
    """Decodes the two ends of long output. Its whole text could take four times the memory of its bytes."""
    if len(data) > 2 * keep and len(data := data.strip()) > 2 * keep:
        # Latin-1 gives every byte back, and the cuts at line breaks spare characters of several bytes.
        data = abridge((data[: keep + 1] + data[-keep:]).decode("latin-1"), keep).encode("latin-1")
    return decode(data)


def read_stream(streams: Path, name: str) -> bytes:
    """Returns the contents of a file that a process has written."""
    try:
        return (streams / name).read_bytes()
    except FileNotFoundError:  # the program removed it
        return b""
