"""Reads the messages of GCC, Clang and their sanitizers. `names` has the learner's name for each file."""

import re
from collections.abc import Iterator, Mapping

from ..._process.limits import MB, Limits
from ..build import CompilerMessage
from ..places import Place
from .compilers import USEFUL_WARNINGS

# The address sanitizer maps terabytes that it never touches, so only what is resident can be limited.
SANITIZER_LIMITS = Limits(1, ceiling=MB << 30, reserves_addresses=True)
SANITIZER_SETTINGS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:print_legend=0:print_summary=0:hard_rss_limit_mb=600",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}

_WARNING = re.compile(r"^(.+?):(\d+):\d+: [^:\n]+: (.+?) \[-W([\w-]+)", re.MULTILINE)
# GCC counts this under -Wparentheses, beside `=` for `==`.
_STYLE_ONLY = re.compile(r"&&.* within .*\|\||around .[+-]. (inside|in operand)")
_FAULT = re.compile(r"runtime error: (.+)|(Assertion '.+' failed)|ERROR: AddressSanitizer: (?!ABRT)([\w-]+)")
_OUT_OF_RANGE = re.compile(r"out of bounds|buffer-(over|under)flow|size\(\)|insufficient space|SEGV")


def read_warnings(names: Mapping[str, str], said: str) -> Iterator[CompilerMessage]:
    """Yields the warnings about the learner's files that point to a fault."""
    for file, line, text, option in dict.fromkeys(_WARNING.findall(said)):
        if file in names and option in USEFUL_WARNINGS and not _STYLE_ONLY.search(text):
            yield CompilerMessage(Place(names[file], int(line)), text)


def read_sanitizer(names: Mapping[str, str], errors: str) -> CompilerMessage | None:
    """Returns the first error that a sanitizer reports, at the learner's own line."""
    if not (fault := _FAULT.search(errors)):
        return None
    text = re.sub(r" ?0x[0-9a-f]+", "", next(filter(None, fault.groups())))  # an address differs between runs
    for line in errors[errors.rfind("\n", 0, fault.start()) + 1 :].splitlines():
        for built, name in names.items():
            if place := re.search(rf"(?:^|[\s/\\]){re.escape(built.rpartition('/')[2])}:(\d+)", line):
                return CompilerMessage(
                    Place(name, int(place[1])), text, "index" if _OUT_OF_RANGE.search(text) else "other"
                )
    return None
