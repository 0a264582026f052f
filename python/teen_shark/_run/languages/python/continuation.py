"""Joins the lines that Python reads as one. The grammar would take a lesser indent for a block's end."""

import re

from . import COMMENT_OR_STRING

_TOKEN = re.compile(rf"{COMMENT_OR_STRING}|[][(){{}}\n]|\\\n".encode())


def with_joined_lines(source: bytes) -> bytes:
    """Returns as many bytes, with spaces for the line breaks and comments that are inside brackets."""
    depth = 0

    def join(match: re.Match[bytes]) -> bytes:
        nonlocal depth
        token = match[0]
        if token in (b"(", b"[", b"{"):
            depth += 1
        elif token in (b")", b"]", b"}"):
            depth -= 1
        elif token == b"\\\n" or (depth > 0 and token.startswith((b"\n", b"#"))):
            return b" " * len(token)
        return token

    return _TOKEN.sub(join, source)
