"""The protocol of a batch, which runs many boards in one process.

A language's `batch_command` is started with four variables:

- `TEEN_SHARK_BATCH`, a folder. Its file `boards` holds the input for each board, with nothing between them.
- `TEEN_SHARK_BOARD_BYTES`, the size of each input: 71, or 73 with a test count.
- `TEEN_SHARK_INPUTS`, the files to write each board to, one a line. The first is its standard input.
- `TEEN_SHARK_MARK`, which it prints to both streams after each board.

It then appends a line to the folder's file `progress`: the exit code, microseconds, and bytes of memory.
The last two only pick the boards to measure in a process of their own. If it dies, it is started again on
the boards that are left.

If the folder has a file `variants`, that holds an entry for each board, ended by a zero byte: a count of
fuel, a line break, and the program to run. That is its text, or the choices of an `CombinedBuild`. A
run uses fuel in each loop, and fails when it has none left.
"""

import secrets
from collections.abc import Iterator, Sequence

from .._process.monitor import ProcessResult
from .._process.output import read_stream
from .._process.worker_folder import WorkerFolder

_MARK = f"\x1e{secrets.token_hex(4)}\x1e"


def prepare_batch(
    folder: WorkerFolder, boards: list[str], input_files: list[str], variants: Sequence[str]
) -> dict[str, str]:
    """Writes a batch's files, and returns its environment variables."""
    (folder.root / "boards").write_bytes("".join(boards).encode())
    if variants:
        (folder.root / "variants").write_bytes("".join(f"{each}\0" for each in variants).encode())
    (folder.root / "progress").write_bytes(b"")
    return {
        "TEEN_SHARK_BATCH": str(folder.root),
        "TEEN_SHARK_BOARD_BYTES": str(len(boards[0])),
        "TEEN_SHARK_INPUTS": "\n".join([str(folder.root / "stdin"), *input_files]),
        "TEEN_SHARK_MARK": _MARK,
    }


def batch_results(
    folder: WorkerFolder, whole: ProcessResult | None
) -> Iterator[tuple[ProcessResult, bytes, bytes]]:
    """Yields the result and both streams for each board, and last for the one that the batch died on."""
    stdout, stderr = (read_stream(folder.root, name).split(_MARK.encode()) for name in ("stdout", "stderr"))
    lines = read_stream(folder.root, "progress").split(b"\n")[:-1]
    done = 0
    for line, printed, errors in zip(lines, stdout[:-1], stderr[:-1], strict=False):
        exit_code, microseconds, memory = map(int, line.split())
        yield (
            ProcessResult("RE" if exit_code else "OK", exit_code, microseconds / 1e6, memory),
            printed,
            errors,
        )
        done += 1
    if not done:
        yield whole or ProcessResult("TLE", None, 0, 0), stdout[0], stderr[0]
    # Memory and output add up over a batch, so for those the next board is not to blame.
    elif whole and whole.status not in ("MLE", "OLE"):
        yield whole._replace(seconds=0, memory=0), stdout[done], stderr[done]
