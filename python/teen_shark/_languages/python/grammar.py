"""The grammar of Python."""

import re

from ..syntax.tree import Form, Grammar

_FORMS = {
    Form.NAME: "identifier",
    Form.NUMBER: "integer",
    Form.LITERAL: "true false none string",
    Form.INDEX: "subscript",
    Form.FIELD: "attribute",
    Form.CALL: "call",
    Form.ARGUMENTS: "argument_list",
    Form.BINARY: "binary_operator boolean_operator comparison_operator",
    Form.UNARY: "unary_operator not_operator",
    Form.CHOICE: "conditional_expression",
    Form.GROUP: "parenthesized_expression",
    Form.LIST: "list tuple expression_list pattern_list tuple_pattern list_pattern",
    Form.RECORD: "dictionary",
    Form.COMPREHENSION: "list_comprehension generator_expression set_comprehension dictionary_comprehension",
    Form.ASSIGN: "assignment augmented_assignment",
    Form.SIMPLE: "expression_statement delete_statement",
    Form.JUMP: "break_statement continue_statement return_statement",
    Form.IF: "if_statement elif_clause",
    Form.LOOP: "while_statement for_statement",
    Form.BLOCK: "module block",
    Form.FUNCTION: "function_definition lambda",
}
COMMENT_OR_STRING = "|".join(
    [
        r"#.*",
        r'"""(?:\\[\s\S]|[^\\])*?"""',
        r"'''(?:\\[\s\S]|[^\\])*?'''",
        r'"(?:\\[\s\S]|[^"\\\n])*"',
        r"'(?:\\[\s\S]|[^'\\\n])*'",
    ]
)
_TOKEN = re.compile(rf"{COMMENT_OR_STRING}|[][(){{}}\n]|\\\n".encode())


def _with_joined_lines(source: bytes) -> bytes:
    """Returns as many bytes, with spaces for the line breaks and comments that are inside brackets.

    The grammar would take a lesser indent there for the end of a block.
    """
    depth = 0

    def join(match: re.Match[bytes]) -> bytes:
        nonlocal depth
        token = match[0]
        if token in (b"(", b"[", b"{"):
            depth += 1
        elif token in (b")", b"]", b"}"):
            depth -= 1
        elif token == b"\\\n" or (depth > 0 and token.startswith((b"\n", b"#"))):
            return b" " * len(token)
        return token

    return _TOKEN.sub(join, source)


PYTHON_GRAMMAR = Grammar("tree_sitter_python", _FORMS, _with_joined_lines)
