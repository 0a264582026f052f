"""The protocol of the shortcuts, which run many boards in one process.

A language's `batch_command` is started with four variables:

- `TEEN_SHARK_BATCH`, a folder. Its file `boards` holds the input for each board, with nothing between them.
- `TEEN_SHARK_BOARD_BYTES`, the size of each input: 71, or 73 with a test count.
- `TEEN_SHARK_INPUTS`, the files to write each board to, one a line. The first is its standard input.
- `TEEN_SHARK_MARK`, which it prints to both streams after each board.

It then appends a line to the folder's file `progress`: the exit code, microseconds, and bytes of memory.
The last two only pick the boards to measure in an ordinary process. If it dies, it is started again on
the boards that are left.

If the folder has a file `variants`, that holds an entry for each board, ended by a zero byte: a count of
fuel, a line break, and the program to run. That is its text, or the choices of an `editing.switchboard`. A
run that has burnt its fuel fails.
"""

import secrets
from collections.abc import Iterator

from .lane import Lane
from .output import read_stream
from .process import Outcome

_MARK = f"\x1e{secrets.token_hex(4)}\x1e"


def prepare(lane: Lane, boards: list[str], input_files: list[str], variants: list[str]) -> dict[str, str]:
    """Writes the files, and gives the variables."""
    (lane.root / "boards").write_bytes("".join(boards).encode())
    if variants:
        (lane.root / "variants").write_bytes("".join(f"{each}\0" for each in variants).encode())
    (lane.root / "progress").write_bytes(b"")
    return {
        "TEEN_SHARK_BATCH": str(lane.root),
        "TEEN_SHARK_BOARD_BYTES": str(len(boards[0])),
        "TEEN_SHARK_INPUTS": "\n".join([str(lane.root / "stdin"), *input_files]),
        "TEEN_SHARK_MARK": _MARK,
    }


def results(lane: Lane, whole: Outcome | None) -> Iterator[tuple[Outcome, bytes, bytes]]:
    """For each board, its outcome and both streams. One more follows if the batch died on a board."""
    stdout, stderr = (read_stream(lane.root, name).split(_MARK.encode()) for name in ("stdout", "stderr"))
    lines = read_stream(lane.root, "progress").split(b"\n")[:-1]
    done = 0
    for line, printed, errors in zip(lines, stdout[:-1], stderr[:-1], strict=False):
        exit_code, microseconds, memory = map(int, line.split())
        yield Outcome("RE" if exit_code else "OK", exit_code, microseconds / 1e6, memory), printed, errors
        done += 1
    if not done:
        yield whole or Outcome("TLE", None, 0, 0), stdout[0], stderr[0]
    # Memory and output add up over a batch, so for those the next board is not to blame.
    elif whole and whole.status not in ("MLE", "OLE"):
        yield whole._replace(seconds=0, memory=0), stdout[done], stderr[done]
