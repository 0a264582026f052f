"""The shortcut for Python programs: many boards in one process, each in a fresh `__main__`.

    python -m teen_shark._check.worker SCRIPT HELPER_FOLDER PROGRESS_FILE [INPUT_FILE...] < boards

Boards are separated by blank lines. After each, a line of the progress file gives its exit code and
the sizes of standard output and error so far. Nothing that fails here is believed until it has
failed in an ordinary process too.
"""

import builtins
import os
import sys
import time
from types import CodeType, ModuleType

# It returns by then, however many boards are left, so that the check can look at the results.
SLICE_SECONDS = 0.7
SLICE_BYTES = 4 << 20


class Stage:
    """Runs a script again and again, putting back what each run changes."""

    def __init__(self, script: str, helper_folder: str, input_files: list[str]) -> None:
        self.script, self.input_files = os.path.abspath(script), input_files
        with open(self.script, "rb") as file:
            self.code: CodeType = compile(file.read(), self.script, "exec", dont_inherit=True)
        self.folder, self.helper_folder = os.getcwd(), helper_folder
        self.outputs = os.dup(1), os.dup(2)
        self.builtins, self.path = vars(builtins).copy(), [self.folder, helper_folder, *sys.path]
        self.modules, self.recursion_limit = dict(sys.modules), sys.getrecursionlimit()
        self.files = set(os.listdir())

    def run(self, board: bytes) -> int:
        self._set_up(board)
        streams = sys.stdout, sys.stderr
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = self.script
        exit_code = 0
        try:
            exec(self.code, vars(main))
            if threading := sys.modules.get("threading"):
                for thread in threading.enumerate():
                    if thread is not threading.current_thread() and not thread.daemon:
                        thread.join()
        except SystemExit as request:
            exit_code = int(request.code not in (None, 0))
        except BaseException as error:
            sys.__excepthook__(type(error), error, error.__traceback__)
            exit_code = 1
        vars(builtins).update(self.builtins)
        for stream in (sys.stdout, *streams):
            if not getattr(stream, "closed", True):
                stream.flush()
        self._clean_up()
        return exit_code

    def _set_up(self, board: bytes) -> None:
        for name in self.input_files:
            with open(name, "wb") as file:
                file.write(board)
        # Real descriptors, because programs use `open(0)` and `os.write` as well as `sys.stdin`.
        reader, writer = os.pipe()
        os.write(writer, board)
        os.close(writer)
        if reader != 0:
            os.dup2(reader, 0)
            os.close(reader)
        os.dup2(self.outputs[0], 1)
        os.dup2(self.outputs[1], 2)
        sys.stdin, sys.stdout, sys.stderr = (
            os.fdopen(descriptor, mode, encoding="utf-8", errors="backslashreplace", closefd=False)
            for descriptor, mode in enumerate("rww")
        )
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
        sys.argv, sys.path = [self.script], self.path.copy()

    def _clean_up(self) -> None:
        sys.setrecursionlimit(self.recursion_limit)
        for name in vars(builtins).keys() - self.builtins.keys():
            delattr(builtins, name)
        # Libraries stay loaded; the learner's own modules do not.
        for name in sys.modules.keys() - self.modules.keys():
            if is_learners(getattr(sys.modules[name], "__file__", None) or "", self.helper_folder):
                del sys.modules[name]
            else:
                self.modules[name] = sys.modules[name]
        os.chdir(self.folder)
        remove_new_files(self.folder, self.files)


def is_learners(filename: str, folder: str) -> bool:
    libraries = (os.path.dirname(os.__file__), os.path.dirname(os.path.dirname(__file__)))
    return (
        filename.startswith(folder) and "site-packages" not in filename and not filename.startswith(libraries)
    )


def remove_new_files(folder: str, old: set[str]) -> None:
    for name in set(os.listdir(folder)) - old:
        path = os.path.join(folder, name)
        if os.path.isdir(path) and not os.path.islink(path):
            import shutil

            shutil.rmtree(path, ignore_errors=True)
        else:
            os.remove(path)


def main(script: str, helper_folder: str, progress_file: str, *input_files: str) -> None:
    boards = sys.stdin.buffer.read().split(b"\n\n")
    stage = Stage(script, helper_folder, list(input_files))
    deadline = time.monotonic() + SLICE_SECONDS
    with open(progress_file, "ab", buffering=0) as progress:
        for board in boards:
            exit_code = stage.run(board + b"\n")
            sizes = [os.lseek(descriptor, 0, os.SEEK_CUR) for descriptor in stage.outputs]
            progress.write(b"%d %d %d\n" % (exit_code, *sizes))
            if time.monotonic() > deadline or sum(sizes) > SLICE_BYTES:
                break
    os._exit(0)  # the program's exit handlers and threads belong to boards that are over


if __name__ == "__main__":
    main(*sys.argv[1:])
