"""Lines that print a board in a form that `printed` reads. They go to stderr, which a judge ignores."""

_C = """\
for (int r = 0; r < 4; r++)
    for (int c = 0; c < 4; c++) fprintf(stderr, c < 3 ? "%d " : "%d\\n", board[r][c]);"""

SNIPPETS = {
    "python": """\
for r in range(4):
    print(*(board[r][c] for c in range(4)), file=__import__("sys").stderr)""",
    "c": _C,
    "cpp": "// with #include <cstdio>\n" + _C,
    "java": """\
for (int r = 0; r < 4; r++)
    System.err.println(board[r][0] + " " + board[r][1] + " " + board[r][2] + " " + board[r][3]);""",
    "javascript": """\
for (let r = 0; r < 4; r++) console.error([0, 1, 2, 3].map((c) => board[r][c]).join(" "));""",
}
