"""What a C or C++ program may use, if it is to be edited without confinement."""

import posixpath
import re
from collections.abc import Iterator

from ..syntax.allowlist import ARGUMENT, STRING, Allowlist
from ..syntax.tree import SyntaxNode
from .grammar import CPP_GRAMMAR
from .preprocessing import with_trimmed_directives

_HEADERS = """algorithm array assert.h bits/stdc++.h bitset cassert cctype climits cmath cstddef cstdint
    cstdio cstdlib cstring ctime ctype.h deque fstream functional iomanip iostream istream iterator limits
    limits.h list malloc.h map math.h memory memory.h numeric optional ostream queue set sstream stack
    stdbool.h stddef.h stdint.h stdio.h stdlib.h string string.h time.h tuple unordered_map unordered_set
    utility vector"""
# A header is not enough: <cstdio> declares `remove`, and C calls a function that nothing has declared.
_NAMES = """EOF EXIT_SUCCESS FILE INT_MAX INT_MIN LLONG_MAX LLONG_MIN NULL CLOCKS_PER_SEC
    abort abs assert atoi calloc clock exit fclose fflush fgets fprintf fputs free fscanf getchar labs malloc
    memcmp memcpy memmove memset pow printf printf_s putchar puts qsort realloc scanf scanf_s setbuf sprintf
    sqrt sscanf stderr stdin stdout strcmp strcpy strlen strtok time clock_t
    std cerr cin cout endl flush getline ifstream ios ios_base istream istringstream ostream setw stringstream
    sync_with_stdio array bitset deque function greater iterator less list make_pair make_shared make_tuple
    make_unique map multiset nullopt numeric_limits optional pair priority_queue queue set shared_ptr stack
    string tuple unique_ptr unordered_map unordered_set vector accumulate back_inserter begin copy copy_n
    count count_if end fill fill_n find find_if first for_each get ignore iota lower_bound max max_element min
    min_element move reverse second size sort stable_sort stoi swap tie to_string upper_bound
    const_cast static_cast"""
# In and around macros, the grammar takes these for names.
_KEYWORDS = """auto bool break case char const continue double else false for int long return short signed
    sizeof static struct switch true typedef unsigned void while"""
_NAME_NODES = ("identifier", "type_identifier", "namespace_identifier")
_DECLARING = (
    "enumerator",
    "preproc_def",
    "preproc_function_def",
    "alias_declaration",
    "namespace_definition",
)
_HOLDING_NAMES = (
    "reference_declarator",
    "structured_binding_declarator",
    "preproc_params",
    "type_parameter_declaration",
)
_LONGEST_SHORT_NAME = 2  # a macro may declare an `i`, and no function of a library has so short a name


class NativeAllowlist(Allowlist):
    """Looks at headers and free names. Members need no check, as only listed types can have objects."""

    # Every branch of an `#if` is looked at, to be on the safe side.
    GRAMMAR = CPP_GRAMMAR._replace(prepare=with_trimmed_directives)
    # A program may have its own `remove`, and call the library's too.
    GUARDED = "fopen freopen fopen_s freopen_s open remove rename system truncate unlink"
    SAFE_FORMS = (
        rf'\bf(?:re)?open(?=\s*\({ARGUMENT},\s*"r[bt]?"\s*[,)])'
        rf'|\bf(?:re)?open_s(?=\s*\({ARGUMENT},{ARGUMENT},\s*"r[bt]?"\s*[,)])'
        r'|\bfreopen(?=\s*\(\s*"\w+\.\w+"\s*,\s*"w"\s*,\s*stdout)'  # in the working folder, which is ours
        rf"|(?:\.|->)\s*open(?=\s*\({ARGUMENT}\))"
        r"|(?:\.|->)\s*remove\b"
        r'|\bsystem(?=\s*\(\s*"(?:pause|PAUSE|cls)"\s*\))'
    )

    def is_declaration(self, node: SyntaxNode) -> bool:
        parent = node.parent
        if not parent or node.type not in (*_NAME_NODES, "field_identifier"):
            return False
        if parent.type == "function_declarator":
            return _is_more_than_a_prototype(parent)
        if node.role == "name":
            return parent.type in _DECLARING or bool(parent.child("body"))
        return node.role == "declarator" or parent.type in _HOLDING_NAMES

    def unlisted(self, node: SyntaxNode, file: str) -> Iterator[str]:
        if node.type == "preproc_include":
            if not self._is_listed_header(header := node.text_of("path"), file):
                yield header
        elif node.type == "gnu_asm_expression":
            yield "asm"
        elif node.type == "preproc_arg" and node.parent_type != "preproc_call":  # that is a pragma
            code = re.sub(rf"{STRING}|//.*|\.\s*\w+", " ", node.text)
            words = re.findall(r"##|\b[^\W\d]\w*", code)
            yield from (word for word in words if not self._is_listed(word))
        elif node.type in _NAME_NODES and not (self._is_listed(node.text) or _is_macro_test(node)):
            yield node.text

    def _is_listed(self, name: str) -> bool:
        is_short = len(name) <= _LONGEST_SHORT_NAME and name.isidentifier()
        return is_short or name in self.own_names or name in _NAMES.split() or name in _KEYWORDS.split()

    def _is_listed_header(self, header: str, file: str) -> bool:
        name = header[1:-1]
        is_helper = posixpath.normpath(posixpath.join(posixpath.dirname(file), name)) in self.sources
        return is_helper or name in _HEADERS.split()


def _is_more_than_a_prototype(declarator: SyntaxNode) -> bool:
    """Returns whether `declarator` defines a function, or a local variable such as `Sea next(sea);`.

    A mere prototype does not make a name the program's own, as it may declare a library's function.
    """
    owner = declarator.parent
    while owner and owner.type in ("pointer_declarator", "reference_declarator"):
        owner = owner.parent
    if owner and owner.type == "declaration":
        has_plain_arguments = re.fullmatch(r"\(\w+(, *\w+)*\)", declarator.text_of("parameters"))
        return owner.parent_type == "compound_statement" and bool(has_plain_arguments)
    return True


def _is_macro_test(name: SyntaxNode) -> bool:
    """Returns whether `name` is only tested by the preprocessor, as in `#ifdef LOCAL`."""
    return name.parent_type in ("preproc_ifdef", "preproc_defined", "preproc_if")
