"""Knows which standard headers come with which others on the judge's GCC 11.

A program may use `uint8_t` there with only `<iostream>`. Later versions and Clang's library include less.
"""

import re

_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)', re.MULTILINE)
# From `g++ -std=gnu++17 -M` of GCC 11.1. A header that comes through another in the list is left out.
_IMPLIED = {
    "algorithm": "cstdlib functional typeinfo unordered_map vector",
    "array": "utility",
    "bitset": "string",
    "chrono": "cstdint ctime limits type_traits",
    "cinttypes": "cstdint",
    "cmath": "limits type_traits",
    "complex": "cmath sstream",
    "deque": "initializer_list new type_traits",
    "exception": "new type_traits typeinfo",
    "forward_list": "initializer_list new type_traits",
    "fstream": "istream",
    "functional": "algorithm cstdlib typeinfo unordered_map vector",
    "iomanip": "locale sstream",
    "ios": "streambuf",
    "iosfwd": "cwchar",
    "iostream": "istream",
    "istream": "ostream",
    "iterator": "streambuf",
    "list": "initializer_list new type_traits",
    "locale": "ctime streambuf tuple",
    "map": "new tuple",
    "math.h": "cmath",
    "memory": "cstdint exception iosfwd tuple",
    "mutex": "chrono system_error tuple",
    "numeric": "type_traits",
    "optional": "exception utility",
    "ostream": "ios",
    "queue": "deque vector",
    "random": "cmath numeric string vector",
    "regex": "bitset cstring functional iterator locale map memory sstream stack",
    "set": "initializer_list new type_traits",
    "sstream": "istream",
    "stack": "deque",
    "stdexcept": "exception string",
    "stdlib.h": "cstdlib",
    "streambuf": "system_error",
    "string": "cctype cerrno cstdio cstdlib new string_view time.h",
    "string_view": "cstdint initializer_list iosfwd type_traits",
    "system_error": "stdexcept",
    "thread": "cerrno chrono exception iosfwd tuple",
    "tuple": "array",
    "unordered_map": "new tuple",
    "unordered_set": "new tuple",
    "utility": "initializer_list type_traits",
    "valarray": "cmath functional",
    "variant": "new utility",
    "vector": "initializer_list new type_traits",
}


def included_headers(code: str) -> list[str]:
    """Returns the headers that the code names, in order."""
    return list(dict.fromkeys(_INCLUDE.findall(code)))


def implied_headers(code: str) -> list[str]:
    """Returns the standard headers that the code does not name, and gets all the same on the judge."""
    named = included_headers(code)
    reached = named.copy()
    for header in reached:
        reached += [each for each in _IMPLIED.get(header, "").split() if each not in reached]
    return reached[len(named) :]
