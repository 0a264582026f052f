"""Makes Clang with libc++ agree with the judge's GCC on the C++ that learners commonly write.

No line moves, and nothing that a program does is changed.
"""

import re

from .implied_headers import included_headers

# With only these headers, it is known which of the names below GCC 11 and 12 declare.
_COMMON_HEADERS = """algorithm array bitset cassert cctype climits cmath cstdio cstdlib cstring ctime deque
    fstream functional iomanip iostream limits limits.h list map math.h memory numeric queue set sstream stack
    stdio.h stdlib.h string string.h tuple unordered_map unordered_set utility vector"""
# Nearly every header of libc++ declares these. GCC needs one of the headers that are named.
_NEEDING_A_HEADER = {
    "cstring string.h": "memcmp memcpy memmove memset strcmp strcpy strlen",
    "climits limits.h": "INT_MAX INT_MIN",
    "algorithm functional": "max_element min_element reverse sort",
    "cmath math.h": "pow sqrt",
}
# libc++ declares `std::visit` in nearly every header too, where it collides with a learner's global `visit`.
_HIDING_VISIT = ["#define visit teen_shark_visit", "#include <variant>", "#undef visit"]
_DIRECTIVE = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_ARRAY_ERROR = r":(\d+):\d+: error: variable-sized object may not be initialized"
_BUILT_IN_TYPE = re.compile(r"\b(?:bool|char|double|int|long|short)\s")
_ZEROED_ARRAY = re.compile(r"(\w+)((?:\s*\[[^\]\n]+\])+)\s*=?\s*\{(?:[\s{},0]|false)*\}")
_FIRST_LINE = "#line 1\n"


def with_names_as_in_gcc(text: str, code: str, implied: list[str]) -> str:
    """Returns `text` with the library's names hidden where GCC would not have declared them.

    `code` is the same text with the learner's own headers, and without comments. The `implied` headers
    are included ahead of it.
    """
    headers, lines = included_headers(code), []
    if re.search(r"\bvisit\b", code) and {"variant", "bits/stdc++.h"}.isdisjoint(headers):
        lines += _HIDING_VISIT
    lines += [f"#include <{header}>" for header in implied]
    if lacking := _lacking_a_header(code, headers):
        # Once the headers have been read, a macro renames only the learner's own uses of a name.
        lines += [f"#include <{header}>" for header in headers]
        for name, header in lacking.items():
            lines += [f"#undef {name}", f"#define {name} {name}_needs_include_{header}"]
    return "\n".join([*lines, _FIRST_LINE + text]) if lines else text


def _lacking_a_header(code: str, headers: list[str]) -> dict[str, str]:
    """Returns the names in `code` that GCC would not know, each with the header that declares it."""
    if not set(headers) <= set(_COMMON_HEADERS.split()):
        return {}
    members_and_macros = re.findall(r"(?:\.|->|#\s*define)\s*(\w+)", code)
    used = set(re.findall(r"\w+", code)).difference(members_and_macros)
    return {
        name: declaring.split()[0]
        for declaring, names in _NEEDING_A_HEADER.items()
        for name in names.split()
        if name in used and set(declaring.split()).isdisjoint(headers)
    }


def with_typed_main(text: str, code: str) -> str:
    """Returns `text` with `int` before a `main` that has no type, which GCC accepts and Clang does not."""
    if re.search(r"\w\s+main\s*\(", _DIRECTIVE.sub(";", code)):
        return text
    return re.sub(r"(?m)^([ \t]*)(main\s*\()", r"\1int \2", text, count=1)


def with_zeroed_arrays(text: str, file: str, errors: str) -> str:
    """Returns `text` with a `memset` in place of each `int a[n][n] = {0,}` that Clang's `errors` refuse."""
    head, first_line, rest = text.rpartition(_FIRST_LINE)
    lines = rest.split("\n")
    for number in set(map(int, re.findall(re.escape(file) + _ARRAY_ERROR, errors))):
        if number <= len(lines) and _BUILT_IN_TYPE.search(lines[number - 1]):
            cleared = r"\1\2, *teen_shark_\1 = (__builtin_memset(\1, 0, sizeof \1), nullptr)"
            lines[number - 1] = _ZEROED_ARRAY.sub(cleared, lines[number - 1])
    return head + first_line + "\n".join(lines)
