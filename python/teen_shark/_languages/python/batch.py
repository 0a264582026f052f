"""The batch for Python: each board runs in a fresh `__main__`. See `batch` for the protocol.

    python -P batch.py SCRIPT

It imports next to nothing, so that a program cannot lean on a module that it forgot to import.
"""

import atexit
import builtins
import itertools
import os
import sys
import time

_BINARY = getattr(os, "O_BINARY", 0)


class ScriptRunner:
    """Runs a script again and again, putting back what each run changes."""

    def __init__(self, script: str) -> None:
        self.script, self.folder = os.path.abspath(script), os.getcwd()
        with open(self.script, "rb") as file:
            self.code = compile(file.read(), self.script, "exec", dont_inherit=True)
        self.text, self.report_crash = "", sys.excepthook
        self.outputs = os.dup(1), os.dup(2)
        is_safe = bool(os.environ.get("PYTHONSAFEPATH"))  # as in a run of its own
        self.path = sys.path.copy() if is_safe else [self.folder, *sys.path]
        self.builtins, self.modules = vars(builtins).copy(), dict(sys.modules)
        self.recursion_limit, self.files = sys.getrecursionlimit(), set(os.listdir())

    def use_variant(self, entry: bytes) -> None:
        """Has the next run use another text, whose loops take their fuel from two new built-ins."""
        fuel, _, text = entry.decode().partition("\n")
        fuel_left = itertools.chain(itertools.repeat(True, int(fuel)), map(sys.exit, itertools.repeat(1)))
        vars(builtins).update(teen_shark_fuel=fuel_left, teen_shark_metered=itertools.compress)
        vars(sys).update(setrecursionlimit=lambda limit: None)  # recursion need not pass through a loop
        if text != self.text:
            self.text = text
            try:
                self.code = compile(text, self.script, "exec", dont_inherit=True)
            except SyntaxError:
                self.code = compile("raise SystemExit(1)", self.script, "exec")

    def run(self) -> int:
        """Runs the script on what descriptor 0 holds, and returns the exit code."""
        # Real descriptors, because programs use `open(0)` and `os.write` as well as `sys.stdin`.
        sys.stdin, sys.stdout, sys.stderr = streams = [
            os.fdopen(descriptor, mode, encoding="utf-8", errors="backslashreplace", closefd=False)
            for descriptor, mode in enumerate("rww")
        ]
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
        sys.argv, sys.path = [os.path.basename(self.script)], self.path.copy()
        main = sys.modules["__main__"] = type(sys)("__main__")
        main.__file__ = self.script
        exit_code = 0
        try:
            exec(self.code, vars(main))
        except SystemExit as request:
            exit_code = int(request.code not in (None, 0))
        except BaseException as error:
            self.report_crash(type(error), error, error.__traceback__)
            exit_code = 1
        vars(builtins).update(self.builtins)
        if threading := sys.modules.get("threading"):
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
        atexit._run_exitfuncs()
        for stream in (sys.stdout, *streams[1:]):
            try:
                stream.flush()
            except (AttributeError, ValueError):  # it is closed, detached, or no stream
                continue
        vars(main).clear()  # which flushes and closes the files that it opened itself
        vars(sys).update(stdin=streams[0], stdout=streams[1], stderr=streams[2])
        self._clean_up()
        return exit_code

    def _clean_up(self) -> None:
        os.dup2(self.outputs[0], 1)
        os.dup2(self.outputs[1], 2)
        sys.setrecursionlimit(self.recursion_limit)
        for name in vars(builtins).keys() - self.builtins.keys():
            delattr(builtins, name)
        # Libraries stay loaded; the learner's own modules do not.
        for name in sys.modules.keys() - self.modules.keys():
            if is_learners(getattr(sys.modules[name], "__file__", None) or ""):
                del sys.modules[name]
            else:
                self.modules[name] = sys.modules[name]
        os.chdir(self.folder)
        for name in set(os.listdir()) - self.files:
            if os.path.isfile(name):
                os.remove(name)


def is_learners(filename: str) -> bool:
    """Returns whether a file is the learner's, and not a library's or this package's."""
    library, package = os.path.dirname(os.__file__), __file__.rpartition("_languages")[0]
    is_file = filename != "" and not filename.startswith("<frozen")
    return is_file and "site-packages" not in filename and not filename.startswith((library, package))


def _peak_memory() -> int:
    if sys.platform == "win32":
        import ctypes

        counters = (ctypes.c_size_t * 9)()
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return int(counters[1])
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _give(board: bytes, inputs: list[str]) -> None:
    """Writes the board to each input file, and opens the first of them as standard input."""
    for name in inputs:
        # Not truncated first: some file systems would then write it out to the disk.
        descriptor = os.open(name, os.O_WRONLY | os.O_CREAT | _BINARY)
        os.write(descriptor, board)
        os.close(descriptor)
    if descriptor := os.open(inputs[0], os.O_RDONLY | _BINARY):  # it is 0 if the program closed that
        os.dup2(descriptor, 0)
        os.close(descriptor)


def main(script: str) -> None:
    folder, inputs, mark = (os.environ.pop(f"TEEN_SHARK_{name}") for name in ("BATCH", "INPUTS", "MARK"))
    board_bytes = int(os.environ.pop("TEEN_SHARK_BOARD_BYTES"))
    with open(os.path.join(folder, "boards"), "rb") as file:
        boards = file.read()
    variants = []
    if os.path.exists(listed := os.path.join(folder, "variants")):
        with open(listed, "rb") as file:
            variants = file.read().split(b"\0")
    runner, peak = ScriptRunner(script), _peak_memory()
    with open(os.path.join(folder, "progress"), "ab", buffering=0) as progress:
        for start in range(0, len(boards), board_bytes):
            _give(boards[start : start + board_bytes], inputs.split("\n"))
            if variants:
                runner.use_variant(variants[start // board_bytes])
            started, peak_before = time.process_time_ns(), peak
            exit_code = runner.run()
            microseconds, peak = (time.process_time_ns() - started) // 1000, _peak_memory()
            for descriptor in runner.outputs:
                os.write(descriptor, mark.encode())
            progress.write(b"%d %d %d\n" % (exit_code, microseconds, peak - peak_before))
    os._exit(0)  # the program's threads belong to boards that are over


if __name__ == "__main__":
    main(*sys.argv[1:])
