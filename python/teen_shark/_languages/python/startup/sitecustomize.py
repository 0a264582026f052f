"""Python loads this ahead of a learner's program, as its folder is first on PYTHONPATH.

From 3.13 on, printing a traceback takes time for every frame. After endless recursion under
`setrecursionlimit(10**6)` that outlasts the time limit, and a crash would be judged as too slow.
"""

import _thread
import os
import sys

TYPE_CHECKING = False  # the program must not find `typing` loaded, as it may have forgotten to import it
if TYPE_CHECKING:
    from types import TracebackType

_MOST_FRAMES = 1000  # as many as Python prints


def shorten(error: "BaseException | None") -> "TracebackType | None":
    """Keeps only the last frames of `error`, and of those that led to it. Returns its traceback."""
    errors = [error]
    for each in errors:
        if each is None:
            continue
        first_kept = last = each.__traceback__
        count = 0
        while last and first_kept:
            last, count = last.tb_next, count + 1
            if count > _MOST_FRAMES:
                first_kept = first_kept.tb_next
        each.__traceback__ = first_kept
        if len(errors) < _MOST_FRAMES:  # a chain may be as long as the recursion, or a circle
            errors.append(each.__cause__ or each.__context__)
        else:
            each.__cause__ = each.__context__ = None
    return error.__traceback__ if error else None


def _report(kind: "type[BaseException]", error: BaseException, frames: object) -> None:
    sys.__excepthook__(kind, error, shorten(error))


def _report_for_thread(crash: "_thread._ExceptHookArgs") -> None:
    _print_for_thread(type(crash)((crash.exc_type, crash.exc_value, shorten(crash.exc_value), crash.thread)))


def _load_hidden_sitecustomize() -> None:
    """Loads the module of this name that this one hides. Homebrew's Python sets its paths in one."""
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    ours = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = ours


if __name__ == "sitecustomize":
    _load_hidden_sitecustomize()
    if sys.hexversion >= 0x030D0000:  # a `--command` may run any Python
        _print_for_thread = _thread._excepthook
        sys.excepthook, _thread._excepthook = _report, _report_for_thread
