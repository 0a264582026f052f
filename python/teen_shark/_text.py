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
    return str(board).replace("\n", " / ")


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that it cannot steer a terminal."""
    return "".join(
        character if character.isprintable() or character in "\n\t" else ascii(character)[1:-1]
        for character in text
    )
