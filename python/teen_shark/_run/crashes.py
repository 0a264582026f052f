"""Exit codes in words."""

import signal

from .._messages import catalogue, say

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
    """`None` for a code that the program chose."""
    if name := _SIGNALS.get(exit_code or 0):
        return f"{say(f'crashes.{name}') if name in catalogue('crashes') else say('crashes.other')} ({name})"
    if name := _WINDOWS_CODES.get(exit_code or 0):
        return f"{say(f'crashes.{name}')} (0x{exit_code:X})"
    return None
