"""The exceptions, and the wording of those that start in Rust."""

from ._messages import say
from ._pickles import public


@public
class UsageError(ValueError):
    """A request that cannot be met, such as an illegal move or a program whose compiler is missing.

    >>> try:
    ...     random_boards(-1)
    ... except UsageError:
    ...     print("refused")
    refused
    """


@public
class ProgramError(RuntimeError):
    """A program gave `run` no answer.

    `verdict` is "RE", "TLE", "MLE", "OLE" or "CE", or "WA" for output that is no answer. `output` is what
    it printed, or for "CE" what the compiler did. `exit_code` is `None` if it did not end by itself.

    >>> try:
    ...     run(lambda pairs: "no idea", random_boards(1)[0])
    ... except ProgramError as error:
    ...     print(error.verdict, error.output.strip())
    WA 'no idea'
    """

    def __init__(
        self, message: str, verdict: str, output: str, stderr: str = "", exit_code: int | None = None
    ) -> None:
        super().__init__(message)
        self.verdict, self.output, self.stderr, self.exit_code = verdict, output, stderr, exit_code

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.verdict, self.output), vars(self)


@public
class BoardError(ValueError):
    """Input that is not a board. The message names the place and the cause.

    `line` and `column` (from 1) are set for text, and `index` (from 0) for a batch.

    >>> try:
    ...     Board.parse("7 6 2 3 15 6 9 8\\n3 1 1 B 14 7 10 1")
    ... except BoardError as error:
    ...     print(error.line, error.column)
    2 7
    """

    line: int | None = None
    column: int | None = None
    index: int | None = None


def build(class_name: str, key: str, fields: dict[str, object]) -> Exception:
    """Returns an exception of the class with this name, with a sentence from the catalogue."""
    classes = {each.__name__: each for each in (BoardError, MemoryError, TypeError, UsageError)}
    return classes[class_name](say(f"input.{key}", **fields))


def in_batch(error: BaseException, index: int) -> BaseException:
    """Returns the error with the index of the board that it is about."""
    if type(error) in (BoardError, TypeError):
        error.args = (f"boards[{index}]: {error}",)
    if isinstance(error, BoardError):
        error.index = index
    return error


def in_text(error: BoardError, source: object, line: int, column: int, board: int | None) -> BoardError:
    """Returns the error with its place in the input. `source` is the input's name, as `str` gives it."""
    place = [str(source)] if source else []
    if line:
        error.line, error.column = line, column
        place.append(say("input.place", line=line, column=column))
    if board and board > 1:
        place.append(say("input.board", board=board))
    if place:
        error.args = (f"{', '.join(place)}: {error}",)
    return error
