"""What a Java program may use, if it is to be edited without confinement."""

import re
from collections.abc import Iterator

from ..syntax.allowlist import Allowlist
from ..syntax.tree import SyntaxNode
from .grammar import JAVA_GRAMMAR

_CLASSES = """Boolean Byte Character CharSequence Cloneable Comparable Double IO Integer Iterable Long Math
    Object Override Runnable Short String StringBuffer StringBuilder SuppressWarnings Thread
    ArrayDeque ArrayList Arrays BitSet Collection Collections Collectors Comparator Deque Entry HashMap
    HashSet IntStream Iterator LinkedHashMap LinkedHashSet LinkedList List Map Objects Optional Point
    PriorityQueue Queue Set Stack Stream TreeMap TreeSet Vector
    BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter DataInputStream FileInputStream
    FileReader InputStream InputStreamReader OutputStreamWriter Scanner StandardCharsets StreamTokenizer
    StringReader StringTokenizer MAX_VALUE MIN_VALUE TT_EOF UTF_8"""
_PACKAGES = "java awt charset io lang nio stream util"
_DECLARING = (
    "class_declaration",
    "enum_declaration",
    "interface_declaration",
    "record_declaration",
    "method_declaration",
    "enum_constant",
    "variable_declarator",
    "formal_parameter",
    "catch_formal_parameter",
    "enhanced_for_statement",
    "resource",
)
_NAMING_NO_CLASS = ("package_declaration", "labeled_statement", "break_statement", "continue_statement")


class JavaAllowlist(Allowlist):
    """Looks at classes and not at methods, as all that the library offers is reached through a class."""

    GRAMMAR = JAVA_GRAMMAR
    GUARDED = "File PrintWriter System invoke newInstance"
    SAFE_FORMS = (
        r"\bimport\s+java\.io\.(?:File|PrintWriter)\s*;"
        r"|\b(?:FileInputStream|FileReader|Scanner)\s*\(\s*new\s+(?:java\.io\.)?File\b"
        r"|\bPrintWriter(?=\s+\w|\s*\(\s*(?:System\.out|new\s+(?:BufferedWriter|OutputStreamWriter))\b)"
        r"|\bSystem(?=\s*\.\s*(?:arraycopy|currentTimeMillis|err|exit|in|lineSeparator|nanoTime|out|setIn)\b)"
    )

    def is_declaration(self, node: SyntaxNode) -> bool:
        is_named = node.role == "name" and node.parent_type in _DECLARING
        is_parameter = node.parent_type in ("type_parameter", "inferred_parameters")
        return is_named or is_parameter or (node.type == "identifier" and node.role == "parameters")

    def unlisted(self, node: SyntaxNode, file: str) -> Iterator[str]:
        if (node.type == "import_declaration" and re.match(r"import\s+static\s+(?!java\.)", node.text)) or (
            _may_name_a_class(node) and not self._is_listed(node.text)
        ):
            yield node.text

    def _is_listed(self, name: str) -> bool:
        is_exception = name.endswith(("Exception", "Error"))
        return (
            is_exception or name in self.own_names or name in (*_CLASSES.split(), *_PACKAGES.split(), "var")
        )


def _may_name_a_class(node: SyntaxNode) -> bool:
    """Returns whether `node` is a type, begins with a capital, or stands before a dot as a class can."""
    if node.type != "identifier":
        return node.type == "type_identifier"
    owner = node.parent
    while owner and owner.type == "scoped_identifier":
        owner = owner.parent
    if owner and owner.type in _NAMING_NO_CLASS:
        return False
    return node.text[0].isupper() or node.role == "object"
