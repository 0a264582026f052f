"""Characters that are safe to show, and small pieces of sentences."""

ARROWS = "↑↖←↙↓↘→↗"
COMPASS = ("N", "NW", "W", "SW", "S", "SE", "E", "NE")

# For streams that cannot encode the original.
ASCII_FORMS = dict(zip(ARROWS, COMPASS, strict=True)) | {
    "×": "x",
    "·": ".",
    "…": "...",
    "★": "*",
    "│": "|",
    "├": "+",
    "└": "`",
    "─": "-",
}


def arrow(direction: int) -> str:
    return ARROWS[direction - 1]


def one_line(board: object) -> str:
    """Returns a board as one line, with a slash between its rows."""
    return str(board).replace("\n", " / ")


def printable(text: str) -> str:
    """Returns `text` with control characters spelled out, so that it cannot steer a terminal."""
    return "".join(
        character if character.isprintable() or character in "\n\t" else ascii(character)[1:-1]
        for character in text
    )


def as_line(text: str) -> str:
    """Returns `text` as one line that is safe to print."""
    return printable(text).replace("\n", "\\n").expandtabs(4)
