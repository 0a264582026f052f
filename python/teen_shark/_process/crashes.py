"""Puts the exit code of a crash into words."""

import signal

from .._messages import has_message, say

# Windows reports an exception as the exit code. Each is given the name of the signal that is most like it.
_WINDOWS_CODES = {
    0xC0000005: "SIGSEGV",
    0xC000001D: "SIGILL",
    0xC0000094: "SIGFPE",
    0xC0000095: "SIGFPE",
    0xC0000409: "SIGABRT",
    0xC00000FD: "stack_overflow",
    0xC0000374: "heap_corruption",
    0xC0000135: "missing_dll",
    0xC0000139: "missing_dll",
}
_SIGNALS = {-number: number.name for number in signal.Signals if number.name.startswith("SIG")}


def describe_crash(exit_code: int | None) -> str | None:
    """Returns what an exit code means if the system ended the program, and `None` if the program chose it."""
    if name := _SIGNALS.get(exit_code or 0):
        key = f"crashes.{name}" if has_message(f"crashes.{name}") else "crashes.other"
        return f"{say(key)} ({name})"
    if name := _WINDOWS_CODES.get(exit_code or 0):
        return f"{say(f'crashes.{name}')} (0x{exit_code:X})"
    return None
