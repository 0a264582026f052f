"""The `teen-shark` command. Each subcommand is a module with `configure` and `run`."""

import errno
import os
import sys

from .._errors import BoardError, UsageError
from .._messages import LANGUAGES, say, use_language
from .._text import printable
from .streams import can_encode, prepare_streams

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    prepare_streams()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except (BoardError, UsageError) as error:
        return _fail(str(error))
    except OSError as error:
        if _is_closed_pipe(error):
            # Python flushes once more as it exits, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        return _fail(_describe(error))
    finally:
        use_language(None)
    return status


def _run(argv: list[str]) -> int:
    _choose_language(argv)
    if argv[:1] == ["solve"] and not any(argument.startswith("-") for argument in argv):
        # Loading argparse takes about as long as starting Python, and there is nothing to parse.
        from .solve import solve_files

        return solve_files(argv[1:])
    from .arguments import parse

    options = parse(argv)
    status: int = options.run(options)
    return status


def _choose_language(argv: list[str]) -> None:
    """Finds `--lang` ahead of parsing, since the help is worded as the parser is built."""
    for argument, following in zip(argv, [*argv[1:], ""], strict=False):
        code = following if argument == "--lang" else argument.partition("--lang=")[2]
        if code in LANGUAGES:
            use_language(code)
    if not can_encode("상어"):
        use_language("en")


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


def _describe(error: OSError) -> str:
    known = {errno.ENOENT: "cli.no_file", errno.EISDIR: "cli.is_folder", errno.EACCES: "cli.no_permission"}
    cause = say(known[error.errno]) if error.errno in known else error.strerror or str(error)
    return f"{error.filename}: {cause}" if error.filename else cause


def _fail(message: str) -> int:
    print(f"teen-shark: {printable(message)}", file=sys.stderr)
    return BAD_INPUT
