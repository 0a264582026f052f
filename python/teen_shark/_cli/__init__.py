"""The `teen-shark` command. Each subcommand is a module with `configure` and `run`."""

import sys

from .._errors import BoardError, UsageError
from .._messages import LANGUAGES, InLanguage, say
from .._text import printable
from .streams import can_encode, describe_os_error, drop_unwritten, is_closed_pipe, prepare_streams

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    prepare_streams()
    with InLanguage(_language(argv)):
        if sys.stdout is None:
            return _fail(say("cli.no_stdout"))
        try:
            try:
                return _run(argv)
            finally:
                sys.stdout.flush()
        except KeyboardInterrupt:
            return INTERRUPTED
        except (BoardError, UsageError) as error:
            return _fail(str(error))
        except MemoryError:
            return _fail(say("cli.no_memory"))
        except OSError as error:
            drop_unwritten(sys.stdout)
            return 0 if is_closed_pipe(error) else _fail(describe_os_error(error))


def _run(argv: list[str]) -> int:
    if argv[:1] == ["solve"] and not any(argument.startswith("-") for argument in argv):
        # Loading argparse takes about as long as starting Python, and there is nothing to parse.
        from .solve import solve_files

        return solve_files(argv[1:])
    from .arguments import parse

    options = parse(argv)
    status: int = options.run(options)
    return status


def _language(argv: list[str]) -> str | None:
    """Finds `--lang` ahead of parsing, since the help is worded as the parser is built."""
    pairs = zip(argv, [*argv[1:], ""], strict=False)
    codes = [
        following if argument == "--lang" else argument.partition("--lang=")[2]
        for argument, following in pairs
    ]
    return next((code for code in reversed(codes) if code in LANGUAGES), None) if can_encode("상어") else "en"


def _fail(message: str) -> int:
    try:
        print(f"teen-shark: {printable(message)}", file=sys.stderr)
    except OSError:  # as when both streams go to one full disk
        drop_unwritten(sys.stderr)
    return BAD_INPUT
